//! Reading text as people save it, and replacing a file without ever spoiling it.

pub mod config;
mod scheme;
pub mod scores;
mod theme_table;
pub mod themes;
mod toml_text;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::Error;
use crate::display::Failure;

pub const MEBIBYTE: u64 = 1 << 20;

pub fn config_folder() -> Option<PathBuf> {
    Some(choose_native_strategy().ok()?.config_dir().join("blackmamba"))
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

/// Writes a new file beside `path`, which takes its place only once it is whole and on the disk.
pub fn replace(path: &Path, write: impl FnOnce(&mut File) -> Result<(), Failure>) -> Result<(), Failure> {
    // Through a link, the file that it points at is the one to replace.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Err(Error::system("it is not an ordinary file", "move it away, or give another name").into());
    }
    let create = |name: &Path| File::create_new(name);
    let folder = path.parent().unwrap_or(&path);
    if !folder.is_dir() {
        return Err(Error::system("there is no such folder", "make it first").into());
    }
    let mut draft = tempfile::Builder::new()
        .prefix(".blackmamba-")
        .make_in(folder, create)
        .map_err(|cause| Error::system(cause.kind().to_string(), "use a folder that you can write to"))?;
    #[cfg(unix)]
    crate::display::deadline::set_draft(draft.path());
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    write(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(&path).map_err(|failed| failed.error)?;
    Ok(())
}
