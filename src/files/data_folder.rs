//! The folder of `scores.json` and `terrarium.json`.

use std::cell::RefCell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::thread::JoinHandle;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::Error;
use crate::app::store::{Store, Work};
use crate::system::draft::{self, with_fix};

pub struct DataFolder {
    /// The folder's path. `None` if the user has no home folder.
    folder: Option<PathBuf>,
    troubles: RefCell<Vec<Error>>,
    /// The thread of the latest background work. Each thread waits for the one before it, and returns the troubles of
    /// all so far.
    working: RefCell<Option<JoinHandle<Vec<Error>>>>,
}

impl DataFolder {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, troubles: RefCell::default(), working: RefCell::default() }
    }

    pub fn usual() -> Self {
        Self::new(choose_native_strategy().ok().map(|folders| folders.data_dir().join("blackmamba")))
    }

    fn finish_work(&self) {
        let Some(thread) = self.working.take() else { return };
        let troubles = thread.join().unwrap_or_default();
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
        let no_home = || Error::system("there is no home folder", "set HOME to one");
        let folder = self.folder.as_ref().ok_or_else(no_home)?;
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
        draft::replace(&path, |file| {
            // A file that is not valid text is backed up first, since reading it replaced its bad bytes.
            if super::read_own_file(&path).is_ok_and(|bytes| encoding_rs::UTF_8.decode(&bytes).2) {
                self.set_aside(name, "damaged")?;
            }
            Ok(file.write_all(make_text()?.as_bytes())?)
        })
    }

    fn set_aside(&self, name: &str, reason: &str) -> Result<String, Error> {
        let path = self.path(name)?;
        let bytes = super::read_own_file(&path).map_err(|cause| with_fix(cause.into()))?;
        let is_unused = |aside: &String| path.with_file_name(aside).symlink_metadata().is_err();
        let is_a_copy =
            |aside: &String| super::read_own_file(&path.with_file_name(aside)).is_ok_and(|old| old == bytes);
        let mut names = (1..).map(|number| format!("{name}.{reason}-{number}.json"));
        let aside = names.find(|aside| is_unused(aside) || is_a_copy(aside)).unwrap_or_default();
        // The file is copied and not renamed, since it may be a link, which has to stay. A full disk leaves no part of
        // the copy behind.
        if is_unused(&aside) {
            let copy = path.with_file_name(&aside);
            std::fs::copy(&path, &copy)
                .inspect_err(|_| _ = std::fs::remove_file(&copy))
                .map_err(|cause| with_fix(cause.into()))?;
        }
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
