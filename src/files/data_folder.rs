//! The folder of `scores.json` and `terrarium.json`.

use std::cell::{Cell, RefCell};
use std::io::{self, Write};
use std::path::PathBuf;
use std::thread::JoinHandle;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::Error;
use crate::app::store::{Store, Work};
use crate::system::draft::{self, with_fix};

pub struct DataFolder {
    /// `None` if the user has no home folder.
    folder: Option<PathBuf>,
    troubles: RefCell<Vec<Error>>,
    /// The thread of the last work, which waits for the one before. It returns what went wrong in all of them.
    working: RefCell<Option<JoinHandle<Vec<Error>>>>,
    has_failed: Cell<bool>,
}

impl DataFolder {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self {
            folder,
            troubles: RefCell::default(),
            working: RefCell::default(),
            has_failed: Cell::new(false),
        }
    }

    pub fn usual() -> Self {
        Self::new(choose_native_strategy().ok().map(|folders| folders.data_dir().join("blackmamba")))
    }

    fn finish_work(&self) {
        let Some(thread) = self.working.take() else { return };
        let troubles = thread.join().unwrap_or_default();
        self.has_failed.set(!troubles.is_empty());
        for trouble in &troubles {
            self.report(trouble);
        }
    }

    /// Waits for all work, and returns what has gone wrong, for stderr once the display has closed.
    pub fn take_troubles(&self) -> Vec<Error> {
        self.finish_work();
        self.troubles.take()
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

    fn set_aside(&self, name: &str, reason: &str) -> Result<String, Error> {
        let path = self.path(name)?;
        let mut names = (1..).map(|number| format!("{name}.{reason}-{number}.json"));
        let aside =
            names.find(|aside| path.with_file_name(aside).symlink_metadata().is_err()).unwrap_or_default();
        // The file is copied and not renamed, since it may be a link, which has to stay.
        std::fs::copy(&path, path.with_file_name(&aside)).map_err(|cause| with_fix(cause.into()))?;
        Ok(aside)
    }

    fn later(&self, work: Work) {
        let before = self.working.take();
        let folder = self.folder.clone();
        let thread = std::thread::Builder::new().spawn(move || {
            let mut troubles = before.and_then(|thread| thread.join().ok()).unwrap_or_default();
            troubles.extend(work(&Self::new(folder)).filter(|trouble| !troubles.contains(trouble)));
            troubles
        });
        self.working.replace(thread.ok());
    }

    fn is_up_to_date(&self) -> bool {
        if self.working.borrow().as_ref().is_some_and(JoinHandle::is_finished) {
            self.finish_work();
        }
        self.working.borrow().is_none() && !self.has_failed.get()
    }

    fn label(&self, name: &str) -> String {
        format!("{name}.json")
    }

    fn report(&self, trouble: &Error) {
        let trouble = self.locate(trouble.clone());
        let mut troubles = self.troubles.borrow_mut();
        if !troubles.contains(&trouble) {
            troubles.push(trouble);
        }
    }
}
