//! What outlasts a showing. It is `terrarium.json`, whose field names are those here.
//!
//! A showing never writes over it. It hands in its [`Progress`], which is added to whatever is stored by then, so two
//! copies of the program lose nothing of each other's.

use serde::{Deserialize, Serialize};

use super::creature::Heritage;
use super::family::Family;

/// When the history has this many columns, each two become one.
const MOST_CENSUSES: usize = 96;
/// In ticks, the time between the columns of a young terrarium.
pub const FIRST_INTERVAL: u64 = 100;
/// Of the showings that ran at once, those before these many are put together.
const MOST_HERDS: usize = 6;
pub const MOST_SNAKES: usize = 150;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    /// How often it has been started over. A showing from before that has nothing to add.
    pub epoch: u32,
    /// The ticks for which the terrarium has been shown.
    pub ticks: u64,
    pub families: Vec<Family>,
    pub herds: Vec<Herd>,
    pub history: Vec<Census>,
    pub records: Records,
    /// The last thing that was worth telling.
    pub news: Option<String>,
}

/// The snakes and eggs of one showing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Herd {
    pub id: u64,
    pub snakes: Vec<Heritage>,
}

/// The largest families at one time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Census {
    pub tick: u64,
    /// Each one's id, and its number of snakes.
    pub families: Vec<(u64, u32)>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Records {
    pub generations: u32,
    /// The record length, in cells, and the record size of a family, in snakes.
    pub longest: Record,
    pub largest_family: Record,
    /// These two are counts, and not records.
    pub births: u64,
    pub rare_births: u64,
}

#[derive(Clone, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub struct Record {
    pub value: u32,
    pub family: String,
}

impl Record {
    pub fn beat(&mut self, value: u32, family: &str) {
        if value > self.value {
            *self = Self { value, family: family.into() };
        }
    }
}

/// What a showing has added since it last handed its progress in.
#[derive(Clone)]
pub struct Progress {
    /// Its ticks, history and counts start from nothing.
    pub new: Saved,
    /// The herds that its own descends from, and takes the place of.
    pub replaces: Vec<u64>,
    pub renamed: Vec<u64>,
}

impl Saved {
    pub fn add(&mut self, Progress { new, replaces, renamed }: Progress) {
        if new.epoch < self.epoch {
            return;
        }
        self.epoch = new.epoch;
        for family in new.families {
            match self.families.iter_mut().find(|known| known.id == family.id) {
                Some(known) if renamed.contains(&family.id) => *known = family,
                Some(_) => {}
                None => self.families.push(family),
            }
        }
        self.herds.retain(|herd| !replaces.contains(&herd.id));
        self.herds.extend(new.herds);
        while self.herds.len() > MOST_HERDS {
            let oldest = self.herds.remove(0);
            self.herds[0].snakes =
                thinned([oldest.snakes, self.herds[0].snakes.clone()].concat(), MOST_SNAKES);
        }
        for census in new.history {
            self.note(Census { tick: self.ticks.saturating_add(census.tick), ..census });
        }
        self.ticks = self.ticks.saturating_add(new.ticks);
        let records = &mut self.records;
        records.generations = records.generations.max(new.records.generations);
        records.longest.beat(new.records.longest.value, &new.records.longest.family);
        records.largest_family.beat(new.records.largest_family.value, &new.records.largest_family.family);
        records.births = records.births.saturating_add(new.records.births);
        records.rare_births = records.rare_births.saturating_add(new.records.rare_births);
        self.news = new.news.or(self.news.take());
        self.forget_families(&[]);
    }

    /// The history keeps its columns evenly spaced, ever further apart.
    pub(super) fn note(&mut self, census: Census) {
        let interval =
            (census.tick / FIRST_INTERVAL / MOST_CENSUSES as u64 + 1).next_power_of_two() * FIRST_INTERVAL;
        self.history.push(census);
        self.history.dedup_by_key(|census| census.tick / interval);
    }

    /// Forgets the families that are not `alive`, in a herd or in the history.
    pub(super) fn forget_families(&mut self, alive: &[u64]) {
        let herded = self.herds.iter().flat_map(|herd| &herd.snakes).map(|snake| snake.family);
        let counted = self.history.iter().flat_map(|census| &census.families).map(|count| count.0);
        let known: std::collections::HashSet<_> =
            herded.chain(counted).chain(alive.iter().copied()).collect();
        self.families.retain(|family| known.contains(&family.id));
    }
}

/// No more than `most` of the snakes. Each family keeps its share of them, and its first member comes before any second.
pub fn thinned(snakes: Vec<Heritage>, most: usize) -> Vec<Heritage> {
    let mut members = std::collections::HashMap::<u64, usize>::new();
    let mut place_in_family =
        |snake: &Heritage| *members.entry(snake.family).and_modify(|count| *count += 1).or_default();
    let mut ranked: Vec<_> = snakes.into_iter().map(|snake| (place_in_family(&snake), snake)).collect();
    ranked.sort_by_key(|(place, snake)| 1000 * place / (members[&snake.family] + 1));
    ranked.into_iter().take(most).map(|(_, snake)| snake).collect()
}
