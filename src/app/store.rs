//! What is kept between runs: JSON documents with a version, in the data folder or in a browser's storage.

use std::cell::RefCell;
use std::collections::HashMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Error;

pub type Work = Box<dyn FnOnce(&dyn Store) -> Option<Error> + Send>;

/// Texts by their names, such as `scores`.
pub trait Store {
    fn read(&self, name: &str) -> Result<Option<String>, Error>;
    /// Replaces the text whole. Where the platform has locks, no other copy writes it while `make_text` runs.
    fn write(&self, name: &str, make_text: &mut dyn FnMut() -> Result<String, Error>) -> Result<(), Error>;
    /// Keeps a copy of the text under a new name, which has the `reason` in it. Returns that name.
    fn set_aside(&self, name: &str, reason: &str) -> Result<String, Error>;
    /// Does the work after any that came before, and out of the way of the frames, where there are threads. What it
    /// returns is [reported](Self::report).
    fn later(&self, work: Work);
    /// Whether all the work that was left for [`later`](Self::later) is done, and went well.
    fn is_up_to_date(&self) -> bool {
        true
    }
    /// What the user knows the text as.
    fn label(&self, name: &str) -> String {
        format!("the entry `{name}`")
    }
    /// Told of whatever goes wrong, for a platform that can say it again when the display has closed.
    fn report(&self, _: &Error) {}
}

/// Keeps nothing beyond this run.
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

/// What was read, and a notice if a damaged document had to be set aside for it.
pub type Loaded<T> = (T, Option<Error>);

pub trait Document: Default + Serialize + DeserializeOwned {
    const NAME: &str;
    const VERSION: u64;
    /// What happens once a damaged document has been set aside.
    const FRESH_START: &str;

    fn load(store: &dyn Store) -> Result<Loaded<Self>, Error> {
        // Another copy may have dealt with the damage by the time the lock is ours, so `update` reads it again.
        read(store)?.map_or_else(|| Self::update(store, &mut |_| ()), |sound| Ok((sound, None)))
    }

    /// Changes what is stored now, which another copy may have written. One of a newer version is left alone.
    fn update(store: &dyn Store, change: &mut dyn FnMut(&mut Self)) -> Result<Loaded<Self>, Error> {
        let mut loaded = Loaded::<Self>::default();
        store.write(Self::NAME, &mut || {
            match read(store)? {
                Some(sound) => loaded.0 = sound,
                None => {
                    let aside = store.set_aside(Self::NAME, "damaged")?;
                    let cause = format!("{} was damaged, and is kept as {aside}", store.label(Self::NAME));
                    loaded.1 = Some(Error::system(cause, Self::FRESH_START));
                }
            }
            change(&mut loaded.0);
            let versioned = Versioned { version: Self::VERSION, content: &loaded.0 };
            Ok(serde_json::to_string_pretty(&versioned).expect("a document is plain data") + "\n")
        })?;
        Ok(loaded)
    }
}

/// `None` if the document is damaged.
fn read<T: Document>(store: &dyn Store) -> Result<Option<T>, Error> {
    #[derive(Deserialize)]
    struct Anything {}
    let Some(text) = store.read(T::NAME)? else { return Ok(Some(T::default())) };
    match serde_json::from_str::<Versioned<Anything>>(&text).map(|found| found.version) {
        Ok(version) if version > T::VERSION => {
            let cause = format!("{} has the newer format {version}", store.label(T::NAME));
            Err(Error::system(cause, "update Black Mamba"))
        }
        Ok(version) if version == T::VERSION => {
            Ok(serde_json::from_str::<Versioned<T>>(&text).ok().map(|found| found.content))
        }
        _ => Ok(None),
    }
}
