//! The files that the program reads, as people save them.

pub mod keeping;
mod picture;
mod scheme;
pub mod scores;
pub mod settings;
pub mod slideshow;
mod theme_table;
mod toml_text;

use std::cell::RefCell;
use std::collections::HashMap;
use std::fs::{
    File, {self},
};
use std::io::{
    Read, {self},
};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::Error;
use crate::look::Theme;
use crate::options::Files;
use crate::show::picture::Pictures;

pub const MEBIBYTE: u64 = 1 << 20;
const MAX_MAP_BYTES: u64 = 64 * MEBIBYTE;

#[derive(Default)]
pub struct Disk {
    /// Whether there is time to wait for a picture, as there is with no display.
    may_wait: bool,
    /// The most colours that each scheme has given. One that has lost some since is cut short, and is refused.
    scheme_sizes: RefCell<HashMap<PathBuf, usize>>,
}

impl Disk {
    pub fn unhurried() -> Self {
        Self { may_wait: true, ..Self::default() }
    }
}

impl Files for Disk {
    fn read_map(&self, path: &Path) -> io::Result<String> {
        let text = decode(&read_bytes(path, MAX_MAP_BYTES)?);
        if text.contains('\0') {
            return Err(io::Error::other("it is no text (--picture draws a picture)"));
        }
        Ok(text)
    }

    fn read_scheme(&self, name: &str, named_in: &Path) -> Option<Result<Theme, Error>> {
        let path = beside(named_in, name.as_ref());
        if !name.contains(['/', '.', '\\']) && !path.is_file() {
            return None;
        }
        Some(scheme::read(&path).and_then(|(theme, given)| {
            let mut sizes = self.scheme_sizes.borrow_mut();
            let most = sizes.entry(path).or_default();
            *most = given.max(*most);
            if given < *most {
                Err(Error::usage("the scheme is not whole", "write all of it"))
            } else {
                Ok(theme)
            }
        }))
    }

    fn open_pictures(&self, path: &Path, seed: u64) -> Result<Arc<dyn Pictures>, Error> {
        slideshow::open(&as_typed(path), seed, self.may_wait)
    }
}

pub fn usual_config() -> Option<PathBuf> {
    Some(choose_native_strategy().ok()?.config_dir().join("blackmamba").join("config.toml"))
}

pub fn data_folder() -> Option<PathBuf> {
    Some(choose_native_strategy().ok()?.data_dir().join("blackmamba"))
}

/// A path that a file names counts from that file's folder, since a screensaver starts in no folder in particular.
pub fn beside(file: &Path, named: &Path) -> PathBuf {
    match named.strip_prefix("~").ok().zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => file.with_file_name("").join(named),
    }
}

/// No shell has seen a path from the menu, so it may have a `~`, or the quotes that a file manager copies.
fn as_typed(path: &Path) -> PathBuf {
    match path.to_str() {
        Some(text) if !path.exists() => beside("".as_ref(), text.trim().trim_matches(['"', '\'']).as_ref()),
        _ => path.into(),
    }
}

/// Stops at `limit` bytes, so that an endless file is refused at once.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {} MiB", limit / MEBIBYTE)));
    }
    Ok(bytes)
}

/// For a file that the program looks for by itself: a pipe in its place would block the start for ever.
pub fn read_own_file(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    read_bytes(path, MEBIBYTE)
}

/// UTF-8, or UTF-16 with its byte-order mark, with any line ending. A byte that is neither becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}

/// With any that are missing above it.
pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
