//! What is kept between runs: JSON documents with a version, in the data folder or in a browser's storage.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::collections::HashMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Error;

pub type Work = Box<dyn FnOnce(&dyn Store) -> Option<Error> + Send>;

/// A place that keeps texts between runs, each under a name such as `scores`.
pub trait Store {
    fn read(&self, name: &str) -> Result<Option<String>, Error>;
    /// Replaces the whole text. Where there are locks, no other process can write it while `make_text` runs.
    fn write(&self, name: &str, make_text: &mut dyn FnMut() -> Result<String, Error>) -> Result<(), Error>;
    /// Copies the text to a name that includes the `reason`, unless that copy already exists. Returns the copy's name.
    fn set_aside(&self, name: &str, reason: &str) -> Result<String, Error>;
    /// Queues the work, on a background thread where there are threads, so that no frame waits for it. An error that it
    /// returns is [reported](Self::report).
    fn later(&self, work: Work);
    /// How messages to the user name the text, such as by its file's path.
    fn label(&self, name: &str) -> String {
        format!("the entry `{name}`")
    }
    /// Called with each error, so that a platform can print it again once the display has closed.
    fn report(&self, _: &Error) {}
}

/// A store in memory, which keeps nothing beyond this run.
#[derive(Default)]
pub struct Memory(RefCell<HashMap<String, String>>);

impl Store for Memory {
    fn read(&self, name: &str) -> Result<Option<String>, Error> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, make_text: &mut dyn FnMut() -> Result<String, Error>) -> Result<(), Error> {
        let text = make_text()?;
        self.0.borrow_mut().insert(name.into(), text);
        Ok(())
    }

    fn set_aside(&self, name: &str, reason: &str) -> Result<String, Error> {
        let aside = format!("{name}.{reason}");
        self.write(&aside, &mut || Ok(self.read(name)?.unwrap_or_default()))?;
        Ok(aside)
    }

    fn later(&self, work: Work) {
        work(self);
    }
}

#[derive(Serialize, Deserialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    content: T,
}

/// A document that was read, and a notice if the stored one was damaged and had to be set aside.
pub type Loaded<T> = (T, Option<Error>);

pub trait Document: Default + Serialize + DeserializeOwned {
    const NAME: &str;
    const VERSION: u64;
    /// Tells the user what happens once a damaged document has been set aside, such as "a new ranking starts".
    const FRESH_START: &str;

    /// Parses a document that was stored in an earlier version of the format. `None` if it is damaged.
    fn from_older(_version: u64, _text: &str) -> Option<Self> {
        None
    }

    /// Parses a document, and returns it with the version of its format, or `None` if it is damaged. A newer version is
    /// an error, whose message calls the document `label`.
    fn from_text(text: &str, label: &str) -> Result<Option<(Self, u64)>, Error> {
        #[derive(Deserialize)]
        struct Anything {}
        let Ok(Versioned { version, content: Anything {} }) = serde_json::from_str(text) else {
            return Ok(None);
        };
        let document = match version.cmp(&Self::VERSION) {
            Ordering::Less => Self::from_older(version, text),
            Ordering::Equal => serde_json::from_str::<Versioned<Self>>(text).ok().map(|found| found.content),
            Ordering::Greater => {
                let cause = format!("{label} has the newer format {version}");
                return Err(Error::system(cause, "update Black Mamba"));
            }
        };
        Ok(document.map(|document| (document, version)))
    }

    fn to_text(&self) -> String {
        let versioned = Versioned { version: Self::VERSION, content: self };
        serde_json::to_string_pretty(&versioned).expect("a document is plain data") + "\n"
    }

    /// The stored document, or `None` if it cannot be read. Unlike `load`, this never writes.
    fn peek(store: &dyn Store) -> Option<Self> {
        read(store).ok()?.map(|(stored, _)| stored)
    }

    fn load(store: &dyn Store) -> Result<Loaded<Self>, Error> {
        // `update` reads the document again, since another copy of the program may repair it before we get the lock.
        read(store)?.map_or_else(|| Self::update(store, &mut |_| ()), |(stored, _)| Ok((stored, None)))
    }

    /// Reads the document afresh, since another copy of the program may have written it, changes it and writes it back.
    /// A document of a newer version is left alone. One of an older version is backed up first.
    fn update(store: &dyn Store, change: &mut dyn FnMut(&mut Self)) -> Result<Loaded<Self>, Error> {
        let mut loaded = Loaded::<Self>::default();
        store.write(Self::NAME, &mut || {
            match read(store)? {
                Some((stored, version)) => {
                    if version < Self::VERSION {
                        store.set_aside(Self::NAME, &format!("version-{version}"))?;
                    }
                    loaded.0 = stored;
                }
                None => {
                    let aside = store.set_aside(Self::NAME, "damaged")?;
                    let cause = format!("{} was damaged, and is kept as {aside}", store.label(Self::NAME));
                    loaded.1 = Some(Error::system(cause, Self::FRESH_START));
                }
            }
            change(&mut loaded.0);
            Ok(loaded.0.to_text())
        })?;
        Ok(loaded)
    }
}

/// The document and the version that it is stored in. `None` if it is damaged.
fn read<T: Document>(store: &dyn Store) -> Result<Option<(T, u64)>, Error> {
    let Some(text) = store.read(T::NAME)? else { return Ok(Some((T::default(), T::VERSION))) };
    T::from_text(&text, &store.label(T::NAME))
}
