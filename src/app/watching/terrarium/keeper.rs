//! Carries the terrarium from one showing to the next, and between this copy of the program and the store.

use std::cell::{Ref, RefCell};
use std::rc::Rc;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::Error;
use crate::app::store::{Document, Store};
use crate::show::terrarium::stored::{Edit, Life, Saved};
use crate::show::terrarium::{Figures, Owner, Terrarium};

/// The time between two saves, and between two tries after one has failed.
const BETWEEN_SAVES: Duration = Duration::from_secs(60);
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
    /// What the last save left in the store, or why it failed, until the keeper has seen that.
    outcome: Option<Result<Saved, Error>>,
}

fn locked(exchange: &Mutex<Exchange>) -> MutexGuard<'_, Exchange> {
    exchange.lock().unwrap_or_else(PoisonError::into_inner)
}

/// By default it has no store, and its terrarium lasts as long as it does.
#[derive(Default)]
pub struct Keeper {
    store: Option<Rc<dyn Store>>,
    /// False in a host's preview.
    may_write: bool,
    /// What the store holds, as far as this copy knows, with this copy's own edits and progress.
    known: Saved,
    /// The showing on the screen, and one that has just opened to take over from whatever is there.
    showing: Option<Rc<RefCell<Terrarium>>>,
    opened: Option<Rc<RefCell<Terrarium>>>,
    /// The figures of the last showing that has ended.
    last_figures: Option<Figures>,
    exchange: Arc<Mutex<Exchange>>,
    since_save: Duration,
    /// Why the last save failed. `None` once one has succeeded.
    pub trouble: Option<Error>,
    /// A line about the store, until it has been shown.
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

    /// Whether what happens here is stored.
    pub fn is_kept(&self) -> bool {
        self.store.is_some() && self.may_write
    }

    /// A line for a watcher whose terrarium starts afresh each time.
    pub fn why_not_kept(&self) -> Option<&'static str> {
        self.store.is_none().then_some("With a seed this terrarium is not kept. Your own is safe.")
    }

    /// `None` unless the terrarium is the act that plays.
    pub fn showing(&self) -> Option<Ref<'_, Terrarium>> {
        self.showing.as_ref().map(|showing| showing.borrow())
    }

    pub fn change_showing<T>(&self, change: impl FnOnce(&mut Terrarium) -> T) -> Option<T> {
        self.showing.as_ref().map(|showing| change(&mut showing.borrow_mut()))
    }

    pub fn yours(&self) -> &[Life] {
        &self.known.yours
    }

    /// The figures of the last showing that has run.
    pub fn figures(&self) -> Option<Figures> {
        let present = self.showing().filter(|showing| showing.ticks() > showing.opened_at());
        present.map(|showing| showing.figures()).or(self.last_figures.clone())
    }

    /// Whether the wild on the screen has been started over or replaced, here or in another copy.
    pub fn is_outdated(&self) -> bool {
        self.showing().is_some_and(|showing| showing.epoch() < self.known.wild.epoch)
    }

    /// Called when another world takes over the screen, whether or not either is the terrarium.
    pub fn switch_showing(&mut self) {
        self.save();
        self.last_figures = self.figures();
        self.showing = self.opened.take();
    }

    /// Saves when that is due, and takes in how the last save went.
    pub fn pass(&mut self, time: Duration) {
        self.since_save += time;
        if self.since_save >= if self.trouble.is_some() { BETWEEN_TRIES } else { BETWEEN_SAVES } {
            self.save();
            // A wallpaper runs for days, and has to learn of snakes that are founded in another copy.
            let stored = self.store.as_ref().filter(|_| self.showing.is_none());
            if let Some(stored) = stored.and_then(|store| Saved::peek(&**store)) {
                self.take_in(stored);
            }
        }
        self.take_outcome();
    }

    /// The edit shows at once, and is written at once. If that fails, it is tried until it succeeds.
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

    /// Puts the `other` wild in place of the present one, of which a copy is kept. The user's snakes stay, and the
    /// other's join them. Returns the name of the copy, if there is a store.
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
            // A save that began before the wild was replaced has nothing to tell.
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

/// Adds one copy's progress and edits to what is stored.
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
