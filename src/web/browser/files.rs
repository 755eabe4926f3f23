//! What stands in for files on a page: an emoji, or a picture that the browser has decoded.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::page;
use crate::Error;
use crate::options::Files;
use crate::show::weaving::picture::{LONGEST_SIDE, Picture, Pictures};
use crate::web::address::OWN_PICTURE;

thread_local! {
    /// The pictures that have been opened, by name: the user's own, and the last emoji.
    static OPENED: RefCell<HashMap<String, Arc<dyn Pictures>>> = RefCell::default();
}

fn open(name: &str) -> Result<Arc<dyn Pictures>, Error> {
    let (width, bytes) = page::picture(if name == OWN_PICTURE { "" } else { name }, LONGEST_SIDE);
    let height = bytes.len() as u32 / 4 / width.max(1);
    let picture = Picture::from_rgba(width, height, &bytes).ok_or_else(|| {
        Error::usage(
            format!("there is nothing to see in the picture `{name}`"),
            "give one emoji, or choose a picture",
        )
    })?;
    let pictures: Arc<dyn Pictures> = Arc::new(Arc::new(picture));
    OPENED.with_borrow_mut(|opened| {
        opened.retain(|other, _| other == OWN_PICTURE || name == OWN_PICTURE);
        opened.insert(name.into(), pictures.clone());
    });
    Ok(pictures)
}

/// Loads the picture that the user has just given the page. If it cannot be used, the previous picture stays.
pub fn take_own_picture() -> Result<(), Error> {
    open(OWN_PICTURE).map(drop)
}

pub struct PageFiles;

impl Files for PageFiles {
    fn open_pictures(&self, name: &str, _: &Path, _: u64) -> Result<Arc<dyn Pictures>, Error> {
        OPENED.with_borrow(|opened| opened.get(name).cloned()).map_or_else(|| open(name), Ok)
    }
}
