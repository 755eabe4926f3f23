//! What a flag, a setting and a page's address all set, and what follows from it.

mod choices;
mod declaration;
mod launch;
pub mod maps;
mod show;
mod table;
pub mod themes;
pub mod values;
mod world;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use choices::MenuOptions;
pub use declaration::{Declaration, Form, Group};
pub use launch::{Launch, Purpose};
pub use table::{DECLARED, Options};

use crate::Error;
use crate::look::Theme;
use crate::show::picture::Pictures;

/// The files that options name. A page has none.
pub trait Files {
    fn read_map(&self, path: &Path) -> io::Result<String>;
    /// `None` if the name does not look like a file's. It counts from the folder of the file `named_in`.
    fn read_scheme(&self, name: &str, named_in: &Path) -> Option<Result<Theme, Error>>;
    fn open_pictures(&self, path: &Path, seed: u64) -> Result<Arc<dyn Pictures>, Error>;
}

/// What `config.toml` holds.
pub struct SettingsFile {
    pub options: Options,
    /// The built-in ones, and the file's own.
    pub themes: Vec<Theme>,
    /// `None` if there is no such file.
    pub path: Option<PathBuf>,
    /// The line that has the key `show`, if there is one.
    pub show_line: usize,
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self { options: Options::default(), themes: Theme::built_in(), path: None, show_line: 0 }
    }
}
