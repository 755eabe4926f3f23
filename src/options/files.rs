//! The files that options name. Each method's default is for a platform that has no files.

use std::path::Path;
use std::sync::Arc;

use super::{OptionId, SettingsFile};
use crate::Error;
use crate::look::Theme;
use crate::show::weaving::picture::Pictures;
use crate::world::Map;

/// Each `name` is relative to the folder of the file `named_in`, or to the current folder if that path is empty.
/// Options are resolved again at every choice, so an implementation has to cache what is slow to read.
pub trait Files: Send + Sync {
    fn has_file(&self, _name: &str, _named_in: &Path) -> bool {
        false
    }

    /// The absolute path of the file, which is right from any folder.
    fn full_name(&self, name: &str) -> String {
        name.into()
    }

    fn read_map(&self, name: &str, _named_in: &Path) -> Result<Map, Error> {
        let fix = format!("give --map one of {}", super::values::list(super::map_names()));
        Err(Error::usage(format!("there is no map `{name}`"), fix))
    }

    /// Reads a colour scheme's file as a theme. `None` if the name does not look like a file's.
    fn read_scheme(&self, _name: &str, _named_in: &Path) -> Option<Result<Theme, Error>> {
        None
    }

    fn open_pictures(&self, name: &str, _named_in: &Path, _seed: u64) -> Result<Arc<dyn Pictures>, Error> {
        Err(Error::usage(format!("cannot show {name}"), "there are no files here"))
    }

    /// The paths of the folders and pictures that could complete what has been typed. A folder's path ends in a slash.
    fn completions(&self, _typed: &str) -> Vec<String> {
        Vec::new()
    }

    /// Reads the settings file at this path afresh.
    fn read_settings(&self, _: Option<&Path>) -> Result<SettingsFile, Error> {
        Ok(SettingsFile::default())
    }

    /// Passes the stored settings file through `change`, writes the result, and returns the keys that changed.
    fn rewrite_settings(&self, _: Option<&Path>, _change: Change<'_>) -> Result<Vec<OptionId>, Error> {
        Err(Error::system("there is no settings file here", "run the program itself"))
    }
}

pub type Change<'a> = &'a dyn Fn(&SettingsFile) -> SettingsFile;

pub struct NoFiles;

impl Files for NoFiles {}
