//! The browser's storage, in place of the data folder.

use super::page::{self, Blocked};
use crate::Error;
use crate::app::store::{Store, Work};

pub struct Storage;

impl From<Blocked> for Error {
    fn from(_: Blocked) -> Self {
        Error::system(
            "this browser's storage is blocked or full",
            "free some space, or allow it for this page",
        )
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
        let text = self.read(name)?.unwrap_or_default();
        let is_free = |key: &String| !matches!(page::load(key), Ok(Some(other)) if other != text);
        let mut keys = (1..).map(|number| format!("{}.{reason}-{number}", key(name)));
        let aside = keys.find(is_free).unwrap_or_default();
        page::save(&aside, &text)?;
        // Users cannot easily reach a browser's storage, so a replaced terrarium's backup is also downloaded.
        if reason == "old" {
            let file = format!("{}.json", aside.trim_start_matches("blackmamba."));
            page::save_terrarium(&file, &text);
            return Ok(format!("the download {file}"));
        }
        Ok(aside)
    }

    fn later(&self, work: Work) {
        work(self);
    }
}
