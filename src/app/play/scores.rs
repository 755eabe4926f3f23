//! The ranking, as it is stored and as the app knows it.

use std::rc::Rc;

use crate::Error;
use crate::app::store::{Document, Loaded, Store};
use crate::game::{ANONYMOUS, Entry, Ranking, Round, check_name};
use crate::show::WallTime;

impl Document for Ranking {
    const NAME: &str = "scores";
    const VERSION: u64 = 1;
    const FRESH_START: &str = "a new ranking starts";
}

pub struct Scores {
    store: Rc<dyn Store>,
    pub ranking: Ranking,
    /// Entries that could not be stored. They last until the program ends.
    unsaved: Vec<Entry>,
    /// The entry that was stored last, and when it was stored.
    last_saved: Option<(Entry, WallTime)>,
    /// The stored entry of a game that is still under way. The game's final score will replace it.
    provisional: Option<Entry>,
    /// The nickname. It is empty until one is given, remembered or typed.
    pub name: String,
    /// Why the ranking could not be read or saved, for the panels to show.
    pub trouble: Option<Error>,
    pub now: WallTime,
}

impl Scores {
    pub fn new(store: Rc<dyn Store>, name: Option<String>, now: WallTime) -> Self {
        Self {
            store,
            ranking: Ranking::default(),
            unsaved: Vec::new(),
            last_saved: None,
            provisional: None,
            name: name.unwrap_or_default(),
            trouble: None,
            now,
        }
    }

    pub fn refresh(&mut self) {
        // Damage is reported only once, and the player may not have seen that yet.
        let earlier = self.trouble.take();
        self.use_loaded(Ranking::load(&*self.store));
        self.trouble = self.trouble.take().or(earlier);
        if check_name(&self.name).is_err() {
            self.name =
                self.ranking.last_name.clone().filter(|name| check_name(name).is_ok()).unwrap_or_default();
        }
    }

    /// Stores the round's score, and returns its place in the ranking. A round in which nothing was eaten is not
    /// stored.
    pub fn record(&mut self, round: &Round) -> Option<usize> {
        round.has_eaten.then(|| self.add(self.entry_for(round))).flatten()
    }

    /// Records the score of a round that may yet go on.
    pub fn record_so_far(&mut self, round: &Round) {
        let place = self.record(round);
        self.provisional = place.map(|_| self.entry_for(round));
    }

    fn entry_for(&self, round: &Round) -> Entry {
        Entry {
            game: round.variant.game.name.into(),
            level: round.variant.level.name.map(String::from),
            name: check_name(&self.name).map_or(ANONYMOUS, |()| &self.name).into(),
            score: round.score,
            date: self.now.date().to_string(),
        }
    }

    pub fn add(&mut self, entry: Entry) -> Option<usize> {
        let mut place = None;
        let provisional = self.provisional.take();
        self.unsaved.pop_if(|last| Some(&*last) == provisional.as_ref());
        let stored = Ranking::update(&*self.store, &mut |ranking| {
            if let Some(provisional) = &provisional {
                ranking.remove(provisional);
            }
            place = ranking.add(entry.clone());
        });
        let is_saved = stored.is_ok();
        self.use_loaded(stored.map_err(|error| error.within("The score was not saved")));
        if is_saved {
            self.last_saved = place.map(|_| (entry, self.now));
            return place;
        }
        if let Some(provisional) = &provisional {
            self.ranking.remove(provisional);
        }
        self.unsaved.push(entry.clone());
        self.ranking.add(entry)
    }

    /// Stores our last entry again if it vanished within 5 seconds of being saved. A browser's tabs share no lock, so
    /// another tab may have overwritten it.
    #[cfg(feature = "web")]
    pub fn restore_overwritten_entry(&mut self) {
        const RACE: std::time::Duration = std::time::Duration::from_secs(5);
        let is_lost = |(entry, saved): &mut (Entry, WallTime)| {
            self.now.utc < saved.utc + RACE
                && Ranking::load(&*self.store).is_ok_and(|(stored, _)| !stored.scores.contains(entry))
        };
        if let Some((entry, _)) = self.last_saved.take_if(is_lost) {
            let provisional = self.provisional.take();
            self.add(entry);
            self.provisional = provisional;
            self.last_saved = None;
        }
    }

    /// Takes the ranking that was read, with the unsaved entries added, and reports any trouble in reading it.
    fn use_loaded(&mut self, loaded: Result<Loaded<Ranking>, Error>) {
        self.trouble = loaded.map_or_else(Some, |(stored, notice)| {
            self.ranking = stored;
            for entry in &self.unsaved {
                self.ranking.add(entry.clone());
            }
            notice
        });
        if let Some(trouble) = &self.trouble {
            self.store.report(trouble);
        }
    }
}
