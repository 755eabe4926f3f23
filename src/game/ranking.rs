//! The top ten of each game and level.

use serde::{Deserialize, Serialize};

use super::{ANONYMOUS, Variant};

const PLACES: usize = 10;

/// One score in the ranking. The field names are those of `scores.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub game: String,
    pub level: Option<String>,
    pub name: String,
    pub score: u64,
    pub date: String,
}

impl Entry {
    /// Whether it belongs to this game and level, in any letter case, since the file may have been edited.
    pub fn is_for(&self, game: &str, level: Option<&str>) -> bool {
        let same = |own: &str, other: &str| own.trim().eq_ignore_ascii_case(other.trim());
        same(&self.game, game) && same(self.level.as_deref().unwrap_or(""), level.unwrap_or(""))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    pub last_name: Option<String>,
    pub scores: Vec<Entry>,
}

impl Ranking {
    /// The entries of one game and level, best first, and the earlier of two equal scores first.
    pub fn table(&self, game: &str, level: Option<&str>) -> Vec<&Entry> {
        let mut table: Vec<_> = self.scores.iter().filter(|entry| entry.is_for(game, level)).collect();
        table.sort_by_key(|entry| std::cmp::Reverse(entry.score));
        table.truncate(PLACES);
        table
    }

    pub fn table_for(&self, variant: Variant) -> Vec<&Entry> {
        self.table(variant.game.name, variant.level.name)
    }

    /// Removes the entry. If there are two alike, only the later one goes.
    pub fn remove(&mut self, entry: &Entry) {
        if let Some(place) = self.scores.iter().rposition(|other| other == entry) {
            self.scores.remove(place);
        }
    }

    /// Adds the entry if it makes the top ten of its game and level, and returns its place there, counted from 0.
    pub fn add(&mut self, entry: Entry) -> Option<usize> {
        if entry.name != ANONYMOUS {
            self.last_name = Some(entry.name.clone());
        }
        let mut table: Vec<_> =
            self.table(&entry.game, entry.level.as_deref()).into_iter().cloned().collect();
        let place = table.partition_point(|other| other.score >= entry.score);
        if entry.score == 0 || place == PLACES {
            return None;
        }
        self.scores.retain(|other| !other.is_for(&entry.game, entry.level.as_deref()));
        table.insert(place, entry);
        self.scores.extend(table.into_iter().take(PLACES));
        Some(place)
    }
}
