//! The browser's storage, in place of the data folder.

use std::cell::Cell;

use super::page::{self, Blocked};
use crate::Error;
use crate::app::store::{Store, Work};

#[derive(Default)]
pub struct Storage {
    has_failed: Cell<bool>,
}

impl From<Blocked> for Error {
    fn from(_: Blocked) -> Self {
        Error::system("this browser's storage is blocked or full", "It lasts until the page is closed.")
    }
}

fn key(name: &str) -> String {
    format!("blackmamba.{name}")
}

impl Store for Storage {
    fn read(&self, name: &str) -> Result<Option<String>, Error> {
        Ok(page::load(&key(name))?)
    }

    fn write(&self, name: &str, make_text: &mut dyn FnMut() -> Result<String, Error>) -> Result<(), Error> {
        Ok(page::save(&key(name), &make_text()?)?)
    }

    fn set_aside(&self, name: &str, reason: &str) -> Result<String, Error> {
        let mut keys = (1..).map(|number| format!("{}.{reason}-{number}", key(name)));
        let aside = keys.find(|key| !matches!(page::load(key), Ok(Some(_)))).unwrap_or_default();
        page::save(&aside, &self.read(name)?.unwrap_or_default())?;
        Ok(aside)
    }

    fn later(&self, work: Work) {
        self.has_failed.set(work(self).is_some());
    }

    fn is_up_to_date(&self) -> bool {
        !self.has_failed.get()
    }
}
