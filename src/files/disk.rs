//! The maps, schemes and pictures that options name, each read once.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use percent_encoding::percent_decode_str;
use walkdir::WalkDir;

use super::{MEBIBYTE, beside, browsing, decode, keeping, read_bytes, scheme, settings, slideshow};
use crate::Error;
use crate::look::Theme;
use crate::options::values::list;
use crate::options::{Change, Files, OptionId, SettingsFile, map_names};
use crate::show::weaving::picture::Pictures;
use crate::world::Map;

const MAX_MAP_BYTES: u64 = 64 * MEBIBYTE;

#[derive(Default)]
pub struct Disk {
    /// Whether callers may block until the next picture is read. True where there is no live display to hold up.
    may_wait: bool,
    read: Mutex<Read>,
}

#[derive(Default)]
struct Read {
    map: Option<(PathBuf, Map)>,
    pictures: Option<(PathBuf, Arc<dyn Pictures>)>,
    schemes: HashMap<PathBuf, Watched>,
}

/// A scheme whose file may change.
struct Watched {
    shown: scheme::Scheme,
    /// The theme that the scheme's file gave when it was last read, which may not be on show yet.
    latest: Option<Theme>,
}

impl Disk {
    pub fn unhurried() -> Self {
        Self { may_wait: true, ..Self::default() }
    }

    fn read(&self) -> MutexGuard<'_, Read> {
        self.read.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Reads the schemes again, with their links and imports, and returns whether one has changed. New colours count
    /// only once they have been read twice, so that a half-written file changes nothing.
    pub fn reread_schemes(&self) -> bool {
        let mut has_changed = false;
        for (path, Watched { shown, latest }) in &mut self.read().schemes {
            let read = scheme::read(path).ok();
            let before = std::mem::replace(latest, read.as_ref().map(|read| read.theme.clone()));
            if let Some(read) = read.filter(|read| before == *latest && read.theme != shown.theme) {
                *shown = read;
                has_changed = true;
            }
        }
        has_changed
    }

    /// Whether this file, by any path or link, has been read already, or lies in the folder of pictures.
    pub fn has_read(&self, file: &Path) -> bool {
        let read = self.read();
        let schemes = read.schemes.values().flat_map(|watched| &watched.shown.files);
        let map = read.map.iter().map(|(path, _)| path);
        let inputs = schemes.chain(map).chain(read.pictures.iter().map(|(path, _)| path));
        let walk = |input| {
            WalkDir::new(input).follow_links(true).into_iter().take(slideshow::MOST_ENTRIES).flatten()
        };
        file.is_file() && inputs.flat_map(walk).any(|entry| is_same_file(entry.path(), file))
    }
}

/// Whether two paths lead to one ordinary file. Other kinds of file give false, since opening one may block.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// The path that a name stands for. A name from the menu has been through no shell, so it may have a `~`. One that was
/// copied from a file manager may be in quotes, or be a `file://` address.
fn locate(name: &str, named_in: &Path) -> PathBuf {
    let exact = named_in.with_file_name("").join(name);
    let name = name.trim().trim_matches(['"', '\'']);
    match name.strip_prefix("file://") {
        _ if exact.exists() => exact,
        Some(address) => {
            let path = address.trim_start_matches("localhost");
            // A drive's letter has a slash before it.
            let path = if cfg!(windows) { path.trim_start_matches('/') } else { path };
            percent_decode_str(path).decode_utf8_lossy().into_owned().into()
        }
        None => beside(named_in, name.as_ref()),
    }
}

impl Files for Disk {
    fn has_file(&self, name: &str, named_in: &Path) -> bool {
        locate(name, named_in).is_file()
    }

    fn full_name(&self, name: &str) -> String {
        let path = std::path::absolute(locate(name, "".as_ref()));
        path.map_or(name.into(), |path| path.to_string_lossy().into())
    }

    fn read_map(&self, name: &str, named_in: &Path) -> Result<Map, Error> {
        let path = locate(name, named_in);
        let known = &mut self.read().map;
        if let Some((_, map)) = known.as_ref().filter(|known| known.0 == path) {
            return Ok(map.clone());
        }
        let refusal = |cause: String| {
            let fix = format!("give --map a text file, or one of {}", list(map_names()));
            Error::usage(format!("cannot read the map {}: {cause}", path.display()), fix)
        };
        let text = decode(&read_bytes(&path, MAX_MAP_BYTES).map_err(|cause| refusal(cause.to_string()))?);
        if text.contains('\0') {
            return Err(refusal("it is no text (--picture draws a picture)".into()));
        }
        let map = text.parse().map_err(|error: Error| error.within(path.display()))?;
        Ok(known.insert((path, map)).1.clone())
    }

    fn read_scheme(&self, name: &str, named_in: &Path) -> Option<Result<Theme, Error>> {
        let path = locate(name, named_in);
        let schemes = &mut self.read().schemes;
        if let Some(watched) = schemes.get(&path) {
            return Some(Ok(watched.shown.theme.clone()));
        }
        if !name.contains(['/', '.', '\\']) && !path.is_file() {
            return None;
        }
        Some(scheme::read(&path).map(|shown| {
            let theme = shown.theme.clone();
            schemes.insert(path, Watched { shown, latest: None });
            theme
        }))
    }

    fn open_pictures(&self, name: &str, named_in: &Path, seed: u64) -> Result<Arc<dyn Pictures>, Error> {
        let path = locate(name, named_in);
        let known = &mut self.read().pictures;
        if let Some((_, pictures)) = known.as_ref().filter(|known| known.0 == path) {
            return Ok(pictures.clone());
        }
        let pictures = slideshow::open(&path, seed, self.may_wait)?;
        Ok(known.insert((path, pictures)).1.clone())
    }

    fn completions(&self, typed: &str) -> Vec<String> {
        let (folder, start) = typed.rsplit_once(std::path::is_separator).unwrap_or(("~", typed));
        let names = browsing::names_in(&locate(&format!("{folder}/"), "".as_ref()), start);
        names.into_iter().map(|name| format!("{folder}/{name}")).collect()
    }

    fn read_settings(&self, path: Option<&Path>) -> Result<SettingsFile, Error> {
        path.map_or(Ok(SettingsFile::default()), |path| settings::read(path, false))
    }

    fn rewrite_settings(&self, path: Option<&Path>, change: Change<'_>) -> Result<Vec<OptionId>, Error> {
        keeping::rewrite(path, change)
    }
}
