//! What stands in for files on a page: an emoji, or a picture that the browser has decoded.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::page;
use crate::Error;
use crate::look::Theme;
use crate::options::Files;
use crate::show::picture::{LONGEST_SIDE, Picture, Pictures};

/// The name of the one that the user has given the page. It is in no address.
pub const OWN_PICTURE: &str = "Your picture";

pub struct PageFiles;

impl Files for PageFiles {
    fn read_map(&self, _: &Path) -> io::Result<String> {
        Err(io::Error::new(io::ErrorKind::NotFound, "a page can read no file"))
    }

    fn read_scheme(&self, _: &str, _: &Path) -> Option<Result<Theme, Error>> {
        None
    }

    fn open_pictures(&self, path: &Path, _: u64) -> Result<Arc<dyn Pictures>, Error> {
        let name = path.to_string_lossy();
        let (width, bytes) = page::picture(if name == OWN_PICTURE { "" } else { &name }, LONGEST_SIDE);
        let height = bytes.len() as u32 / 4 / width.max(1);
        let picture = Picture::from_rgba(width, height, &bytes).ok_or_else(|| {
            Error::usage(
                format!("there is nothing to see in the picture `{name}`"),
                "give one emoji, or choose a picture",
            )
        })?;
        Ok(Arc::new(Arc::new(picture)))
    }
}
