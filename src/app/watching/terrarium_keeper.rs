//! Carries the terrarium from one showing to the next.

use std::rc::Rc;

use super::Playback;
use crate::Error;
use crate::app::store::{Document, Store};
use crate::show::terrarium::Saved;

/// Three minutes, at the terrarium's usual pace.
const TICKS_BETWEEN_SAVES: u64 = 1800;

impl Document for Saved {
    const NAME: &str = "terrarium";
    const VERSION: u64 = 1;
    const FRESH_START: &str = "a new terrarium starts";
}

pub struct TerrariumKeeper {
    store: Rc<dyn Store>,
    /// False in a host's preview.
    may_write: bool,
    /// What the store holds, or would if our last save had got there.
    latest: Option<Saved>,
    /// The terrarium's age at the last save.
    saved_at: u64,
}

impl TerrariumKeeper {
    pub fn new(store: Rc<dyn Store>, may_write: bool) -> Self {
        Self { store, may_write, latest: None, saved_at: 0 }
    }

    /// Resumes a world that has just opened. Returns a line to show, if it is the terrarium and there is anything to say.
    pub fn resume(&mut self, playback: &mut Playback) -> Option<String> {
        let terrarium = playback.director.terrarium_mut()?;
        let mut trouble = None;
        if self.latest.is_none() || self.store.is_up_to_date() {
            trouble = Saved::load(&*self.store).map_or_else(Some, |(stored, notice)| {
                self.latest = Some(stored);
                notice
            });
        }
        let saved = self.latest.get_or_insert_default().clone();
        playback.animated.edit(|world| terrarium.resume(world, saved));
        self.saved_at = terrarium.ticks();
        let news = terrarium.news();
        playback.dress_newcomers();
        trouble.inspect(|trouble| self.store.report(trouble)).map(|trouble| trouble.to_string()).or(news)
    }

    pub fn save_if_due(&mut self, playback: &mut Playback) {
        if playback
            .director
            .terrarium()
            .is_some_and(|terrarium| terrarium.ticks() >= self.saved_at + TICKS_BETWEEN_SAVES)
        {
            self.save(playback);
        }
    }

    /// Nothing happens unless the world is the terrarium.
    pub fn save(&mut self, playback: &mut Playback) {
        let Some(terrarium) = playback.director.terrarium_mut() else { return };
        self.saved_at = terrarium.ticks();
        let progress = terrarium.take_progress();
        self.latest.get_or_insert_default().add(progress.clone());
        if self.may_write {
            self.store.later(Box::new(move |store| {
                let stored = Saved::update(store, &mut |saved| saved.add(progress.clone()));
                stored.map_or_else(
                    |error| Some(error.within("the terrarium was not saved")),
                    |(_, notice)| notice,
                )
            }));
        }
    }

    /// Starts the terrarium over for good. Returns the name under which the old one is kept.
    pub fn start_over(&mut self, playback: &mut Playback) -> Result<String, Error> {
        // The copy has to hold the latest progress too.
        let progress = playback.director.terrarium_mut().map(|terrarium| terrarium.take_progress());
        let store = &*self.store;
        Saved::update(store, &mut |saved| progress.iter().for_each(|progress| saved.add(progress.clone())))?;
        let aside = store.set_aside(Saved::NAME, "old")?;
        let (fresh, _) = Saved::update(store, &mut |saved| {
            *saved = Saved { epoch: saved.epoch.saturating_add(1), ..Saved::default() }
        })?;
        self.latest = Some(fresh);
        Ok(aside)
    }
}
