//! The folder of `scores.json`.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::Error;
use crate::app::store::Store;
use crate::system::draft::{self, with_fix};

pub struct DataFolder {
    /// `None` if the user has no home folder.
    folder: Option<PathBuf>,
    troubles: RefCell<Vec<Error>>,
}

impl DataFolder {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, troubles: RefCell::default() }
    }

    pub fn usual() -> Self {
        Self::new(choose_native_strategy().ok().map(|folders| folders.data_dir().join("blackmamba")))
    }

    /// What has gone wrong so far, for stderr once the display has closed.
    pub fn take_troubles(&self) -> Vec<Error> {
        let mut troubles = self.troubles.take();
        troubles.dedup();
        troubles
    }

    pub fn locate(&self, trouble: Error) -> Error {
        self.folder.iter().fold(trouble, |trouble, folder| trouble.within(format!("in {}", folder.display())))
    }

    fn path(&self, name: &str) -> Result<PathBuf, Error> {
        let folder = self
            .folder
            .as_ref()
            .ok_or_else(|| Error::system("there is no home folder", "set HOME to one"))?;
        Ok(folder.join(self.label(name)))
    }
}

impl Store for DataFolder {
    fn read(&self, name: &str) -> Result<Option<String>, Error> {
        match super::read_own_file(&self.path(name)?) {
            Ok(bytes) => Ok(Some(super::decode(&bytes))),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(Error::system(
                format!("{} cannot be read: {cause}", self.label(name)),
                "mend it or move it away",
            )),
        }
    }

    fn write(&self, name: &str, make_text: &mut dyn FnMut() -> Result<String, Error>) -> Result<(), Error> {
        let path = self.path(name)?;
        draft::make_private_folder(&path.with_file_name(""))?;
        draft::replace(&path, |file| Ok(file.write_all(make_text()?.as_bytes())?))
    }

    fn set_aside(&self, name: &str) -> Result<String, Error> {
        let path = self.path(name)?;
        let mut names = (1..).map(|number| format!("{name}.damaged-{number}.json"));
        let aside =
            names.find(|aside| path.with_file_name(aside).symlink_metadata().is_err()).unwrap_or_default();
        // A copy, since the file may be a link, which has to stay.
        std::fs::copy(&path, path.with_file_name(&aside)).map_err(|cause| with_fix(cause.into()))?;
        Ok(aside)
    }

    fn label(&self, name: &str) -> String {
        format!("{name}.json")
    }

    fn report(&self, trouble: &Error) {
        self.troubles.borrow_mut().push(self.locate(trouble.clone()));
    }
}
