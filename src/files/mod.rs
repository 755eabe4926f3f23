//! The files that the program reads, as people save them.

mod browsing;
mod data_folder;
mod disk;
mod keeping;
mod picture;
mod scheme;
pub mod settings;
mod slideshow;
mod theme_table;
mod toml_text;

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

pub use data_folder::DataFolder;
pub use disk::{Disk, is_same_file};

pub const MEBIBYTE: u64 = 1 << 20;

/// Resolves a path that is `named` in `file`: `~` is the home folder, and a relative path starts at the file's folder.
pub fn beside(file: &Path, named: &Path) -> PathBuf {
    match named.strip_prefix("~").ok().zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => file.with_file_name("").join(named),
    }
}

/// Reads a whole file. Fails once it has more than `limit` bytes, so that an endless file is refused at once.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        return Err(io::Error::other(format!("it is larger than the limit of {} MiB", limit / MEBIBYTE)));
    }
    Ok(bytes)
}

/// Reads a file that the user did not name. It must be an ordinary file, since a pipe would block the start for ever.
pub fn read_own_file(path: &Path) -> io::Result<Vec<u8>> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    read_bytes(path, MEBIBYTE)
}

/// Decodes UTF-8, or UTF-16 with a byte-order mark. Line endings become `\n`, and invalid bytes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n")
}
