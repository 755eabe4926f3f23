//! The files and folders that the menu lists while the user browses for photos.

use std::path::Path;

use walkdir::WalkDir;

use super::picture::has_pictures_name;
use super::slideshow::is_the_users;

/// The most entries of a folder that are looked at. The limit is low, since each key press lists the folder again.
const MOST_ENTRIES: usize = 20_000;

/// The subfolders, each with a slash, and then the pictures, whose names begin with `start` in any letter case.
pub fn names_in(folder: &Path, start: &str) -> Vec<String> {
    let start = start.to_lowercase();
    let entries = WalkDir::new(folder).min_depth(1).max_depth(1).follow_links(true).into_iter();
    let name_of = |entry: walkdir::DirEntry| {
        let name = entry.file_name().to_str().filter(|name| name.to_lowercase().starts_with(&start))?;
        match entry.file_type().is_dir() {
            true => Some(format!("{name}/")),
            false => has_pictures_name(entry.path()).then(|| name.into()),
        }
    };
    let mut names: Vec<_> =
        entries.take(MOST_ENTRIES).flatten().filter(is_the_users).filter_map(name_of).collect();
    names.sort_by_cached_key(|name| (!name.ends_with('/'), name.to_lowercase()));
    names
}
