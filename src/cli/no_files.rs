//! Stands in for `files` on a web page, which can read none.

use std::path::Path;

use crate::Error;
use crate::draw::Theme;

pub fn read_scheme(_: &str, _: &Path) -> Option<Result<Theme, Error>> {
    None
}

pub fn read_map(_: &Path) -> std::io::Result<String> {
    Err(std::io::Error::new(std::io::ErrorKind::NotFound, "a page can read no file"))
}
