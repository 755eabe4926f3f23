//! What stands in for files on a page: an emoji, or a picture that the browser has decoded.

use std::cell::RefCell;
use std::path::Path;
use std::sync::Arc;

use super::page;
use crate::Error;
use crate::options::Files;
use crate::show::weaving::picture::{LONGEST_SIDE, Picture, Pictures};
use crate::web::address::OWN_PICTURE;

thread_local! {
    /// The picture that was last opened, with its name.
    static OPENED: RefCell<Option<(String, Arc<dyn Pictures>)>> = RefCell::default();
}

/// Empties the cache, once the user has given the page another picture.
pub fn forget_picture() {
    OPENED.take();
}

pub struct PageFiles;

impl Files for PageFiles {
    fn open_pictures(&self, name: &str, _: &Path, _: u64) -> Result<Arc<dyn Pictures>, Error> {
        if let Some((_, pictures)) =
            OPENED.with_borrow(|opened| opened.clone().filter(|opened| opened.0 == name))
        {
            return Ok(pictures);
        }
        let (width, bytes) = page::picture(if name == OWN_PICTURE { "" } else { name }, LONGEST_SIDE);
        let height = bytes.len() as u32 / 4 / width.max(1);
        let picture = Picture::from_rgba(width, height, &bytes).ok_or_else(|| {
            Error::usage(
                format!("there is nothing to see in the picture `{name}`"),
                "give one emoji, or choose a picture",
            )
        })?;
        let pictures: Arc<dyn Pictures> = Arc::new(Arc::new(picture));
        OPENED.set(Some((name.into(), pictures.clone())));
        Ok(pictures)
    }
}
