//! Keeps the terrarium between its showings (the times that its act plays), and loads and saves it.

use std::cell::{Ref, RefCell};
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::Error;
use crate::app::store::{Document, Store};
use crate::show::terrarium::stored::{Edit, Life, Saved};
use crate::show::terrarium::{Figures, Owner, Terrarium};

/// The time between two regular saves.
const BETWEEN_SAVES: Duration = Duration::from_secs(60);
/// The time before a failed save is tried again.
const BETWEEN_TRIES: Duration = Duration::from_secs(5);

impl Document for Saved {
    const NAME: &str = "terrarium";
    const VERSION: u64 = 2;
    const FRESH_START: &str = "a new terrarium starts";

    fn from_older(version: u64, text: &str) -> Option<Self> {
        (version == 1).then(|| Self::from_version_1(text))?
    }
}

/// What the keeper shares with its saves, which may run on another thread, one after the other.
#[derive(Default)]
struct Exchange {
    /// The user's edits that have yet to reach the store, the oldest first.
    edits: Vec<Edit>,
    /// The last save's result, which is the stored terrarium or an error. The keeper takes it out when it reads it.
    outcome: Option<Result<Saved, Error>>,
}

fn locked(exchange: &Mutex<Exchange>) -> MutexGuard<'_, Exchange> {
    exchange.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Loads and saves the terrarium. The default keeper has no store, so its terrarium is lost when it is dropped.
#[derive(Default)]
pub struct Keeper {
    store: Option<Rc<dyn Store>>,
    /// Whether saving is allowed. False in a preview of the screensaver.
    may_write: bool,
    /// What the store holds, as far as this copy knows, with this copy's own edits and progress.
    known: Saved,
    /// The terrarium that is on the screen, if any.
    showing: Option<Rc<RefCell<Terrarium>>>,
    /// A terrarium that has just been opened. `switch_showing` moves it to `showing`.
    opened: Option<Rc<RefCell<Terrarium>>>,
    /// The terrarium's statistics from the last time that it left the screen.
    last_figures: Option<Figures>,
    exchange: Arc<Mutex<Exchange>>,
    since_save: Duration,
    /// Why the last save failed. `None` once one has succeeded.
    pub trouble: Option<Error>,
    /// A message for the user about loading or saving. The app takes it, and shows it as a toast.
    pub notice: Option<String>,
}

impl Keeper {
    pub fn new(store: Rc<dyn Store>, may_write: bool) -> Self {
        let mut keeper = Self::default();
        keeper.known = Saved::peek(&*store).unwrap_or_default();
        keeper.store = Some(store);
        keeper.may_write = may_write;
        keeper
    }

    /// A keeper that shows the same snakes, and stores nothing.
    pub fn for_a_preview(&self) -> Self {
        self.store.clone().map(|store| Self::new(store, false)).unwrap_or_default()
    }

    /// Whether this keeper saves the terrarium.
    pub fn is_kept(&self) -> bool {
        self.store.is_some() && self.may_write
    }

    /// The message that tells the user why this terrarium is not saved. `None` if there is a store.
    pub fn why_not_kept(&self) -> Option<&'static str> {
        self.store.is_none().then_some("With a seed this terrarium is not kept. Your own is safe.")
    }

    /// The terrarium that is on the screen. `None` while anything else plays.
    pub fn showing(&self) -> Option<Ref<'_, Terrarium>> {
        self.showing.as_ref().map(|showing| showing.borrow())
    }

    pub fn change_showing<T>(&self, change: impl FnOnce(&mut Terrarium) -> T) -> Option<T> {
        self.showing.as_ref().map(|showing| change(&mut showing.borrow_mut()))
    }

    pub fn yours(&self) -> &[Life] {
        &self.known.yours
    }

    /// The statistics of the terrarium on the screen if it has ticked, or else those of the last one that did.
    pub fn figures(&self) -> Option<Figures> {
        let present = self.showing().filter(|showing| showing.ticks() > showing.opened_at());
        present.map(|showing| showing.figures()).or(self.last_figures.clone())
    }

    /// Whether the wild snakes on the screen have since been reset or replaced, by this process or another.
    pub fn is_outdated(&self) -> bool {
        self.showing().is_some_and(|showing| showing.epoch() < self.known.wild.epoch)
    }

    /// Called when another world takes over the screen, whether or not either is the terrarium.
    pub fn switch_showing(&mut self) {
        self.save();
        self.last_figures = self.figures();
        self.showing = self.opened.take();
    }

    /// Counts `time` towards the next save, saves if one is due, and handles the last save's result.
    pub fn pass(&mut self, time: Duration) {
        self.since_save += time;
        if self.since_save >= if self.trouble.is_some() { BETWEEN_TRIES } else { BETWEEN_SAVES } {
            self.save();
            // A wallpaper runs for days, and has to learn of snakes that the user adds in another process.
            let stored = self.store.as_ref().filter(|_| self.showing.is_none());
            if let Some(stored) = stored.and_then(|store| Saved::peek(&**store)) {
                self.take_in(stored);
            }
        }
        self.take_outcome();
    }

    /// Applies the user's edit on the screen, and saves it at once. A failed save is retried until it succeeds.
    pub fn edit(&mut self, edit: Edit) {
        self.note_progress();
        self.known.apply(&edit);
        self.change_showing(|showing| showing.set_your_snakes(&self.known.yours));
        if self.is_kept() {
            locked(&self.exchange).edits.push(edit);
        }
        self.save();
    }

    pub fn save(&mut self) {
        self.since_save = Duration::ZERO;
        self.note_progress();
        let has_news =
            self.showing.is_some() || self.trouble.is_some() || !locked(&self.exchange).edits.is_empty();
        let Some(store) = self.store.as_ref().filter(|_| self.may_write && has_news) else { return };
        let known = self.known.clone();
        let exchange = self.exchange.clone();
        store.later(Box::new(move |store| {
            let edits = locked(&exchange).edits.clone();
            let written = Saved::update(store, &mut |stored| merge(stored, &known, &edits));
            let written = written.map_err(|error| error.within("the terrarium was not saved"));
            let mut exchange = locked(&exchange);
            exchange.outcome = Some(written.clone().map(|(stored, _)| stored));
            exchange.edits.drain(..if written.is_ok() { edits.len() } else { 0 });
            written.map_or_else(Some, |(_, notice)| notice)
        }));
        self.take_outcome();
    }

    /// Replaces the wild snakes and their history with those of `other`, after a backup. The user's snakes stay, and
    /// those that the user owns in `other` join them. Returns the backup's name, if one was made.
    pub fn replace_wild(&mut self, other: &Saved) -> Result<Option<String>, Error> {
        self.note_progress();
        let Some(store) = self.store.clone().filter(|_| self.may_write) else {
            self.known.replace_wild(other);
            return Ok(None);
        };
        let edits = locked(&self.exchange).edits.clone();
        Saved::update(&*store, &mut |stored| merge(stored, &self.known, &edits))?;
        let aside = store.set_aside(Saved::NAME, "old")?;
        let (stored, _) = Saved::update(&*store, &mut |stored| stored.replace_wild(other))?;
        self.take_in(stored);
        Ok(Some(aside))
    }

    /// The text of `terrarium.json`, up to this tick.
    #[cfg(any(test, feature = "web"))]
    pub fn as_text(&mut self) -> String {
        self.note_progress();
        self.known.to_text()
    }

    fn note_progress(&mut self) {
        if let Some(showing) = &self.showing {
            self.known.catch_up_with(&showing.borrow().snapshot());
        }
    }

    fn take_outcome(&mut self) {
        let outcome = locked(&self.exchange).outcome.take();
        match outcome {
            // A save that began before the wild snakes were replaced is out of date.
            Some(Ok(stored)) if stored.wild.epoch < self.known.wild.epoch => {}
            Some(Ok(stored)) => {
                if self.trouble.take().is_some() {
                    self.notice = Some("The terrarium is saved again".into());
                }
                self.take_in(stored);
            }
            Some(Err(trouble)) if self.trouble.as_ref() != Some(&trouble) => {
                self.notice.get_or_insert(trouble.to_string());
                self.trouble = Some(trouble);
            }
            _ => {}
        }
    }

    fn take_in(&mut self, mut stored: Saved) {
        merge(&mut stored, &self.known, &locked(&self.exchange).edits);
        self.known = stored;
        self.change_showing(|showing| showing.set_your_snakes(&self.known.yours));
    }
}

/// Adds this process's progress (`known`) and `edits` to the `stored` terrarium.
fn merge(stored: &mut Saved, known: &Saved, edits: &[Edit]) {
    stored.catch_up_with(known);
    for edit in edits {
        stored.apply(edit);
    }
}

impl Owner for Keeper {
    fn stored(&mut self) -> Saved {
        self.note_progress();
        let Some(store) = self.store.clone() else { return self.known.clone() };
        let loaded = if self.may_write { Saved::load(&*store) } else { Ok((self.known.clone(), None)) };
        let trouble = loaded.map_or_else(Some, |(stored, notice)| {
            self.take_in(stored);
            notice
        });
        if let Some(trouble) = trouble {
            store.report(&trouble);
            self.notice = Some(trouble.to_string());
        }
        self.known.clone()
    }

    fn note_showing(&mut self, showing: Rc<RefCell<Terrarium>>) {
        self.opened = Some(showing);
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.save();
    }
}
