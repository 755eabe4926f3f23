//! The terrarium's past: its families with their lines of skins, its censuses, and its records. The field names are
//! those of `terrarium.json`.

use serde::{Deserialize, Serialize};

use super::Life;
use crate::look::SkinGenes;
use crate::show::Morph;

/// The ticks between two censuses, until the history is full and has to be thinned.
pub const BETWEEN_CENSUSES: u64 = 50;
/// When the history has this many censuses, every other one is dropped.
const MOST_CENSUSES: u64 = 96;
/// A census counts only the 16 largest families.
const COUNTED_FAMILIES: usize = 16;
/// The most skins that are kept in a family's history.
pub const LONGEST_LINE: usize = 5;
/// The least ticks between two skins in a family's history, which is five minutes.
const BETWEEN_SKINS: u64 = 1500;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chronicle {
    pub families: Vec<Family>,
    pub history: Vec<Census>,
    pub generations: u32,
    pub births: u64,
    pub rare_births: u64,
    /// The greatest length that a snake has reached, in cells.
    pub longest: Record,
    /// The greatest number of snakes that a family has had.
    pub largest_family: Record,
    /// The family and the morph of the last rare birth.
    pub last_rarity: Option<(u64, Morph)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Family {
    pub id: u64,
    pub name: String,
    /// The founder's skin and those of a few descendants, each with the tick at which it lived.
    pub line: Vec<(u64, SkinGenes)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Census {
    pub tick: u64,
    /// Each family's id, and its number of snakes.
    pub families: Vec<(u64, u32)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub value: u32,
    pub family: u64,
}

impl Record {
    fn raise_to(&mut self, value: u32, family: u64) {
        if value > self.value {
            *self = Self { value, family };
        }
    }
}

/// Counts these snakes by family. Returns each family's id and count, the largest first.
pub fn numbers<'a>(snakes: impl Iterator<Item = &'a Life>) -> Vec<(u64, u32)> {
    let mut numbers = Vec::<(u64, u32)>::new();
    for snake in snakes {
        match numbers.iter_mut().find(|count| count.0 == snake.family) {
            Some(count) => count.1 += 1,
            None => numbers.push((snake.family, 1)),
        }
    }
    numbers.sort_by_key(|&(id, snakes)| (std::cmp::Reverse(snakes), id));
    numbers
}

impl Family {
    /// Adds a skin to the family's history, if one is due. A full history drops the skin that leaves the least gap.
    fn note_skin(&mut self, tick: u64, skin: SkinGenes) {
        let since =
            |entry: Option<&(u64, SkinGenes)>| entry.map_or(u64::MAX, |entry| tick.saturating_sub(entry.0));
        if since(self.line.last()) < BETWEEN_SKINS.max(since(self.line.first()) / LONGEST_LINE as u64) {
            return;
        }
        self.line.push((tick, skin));
        while self.line.len() > LONGEST_LINE {
            let gap = |place: &usize| self.line[place + 1].0.saturating_sub(self.line[place - 1].0);
            let least_missed = (1..self.line.len() - 1).min_by_key(gap).unwrap_or(1);
            self.line.remove(least_missed);
        }
    }
}

impl Chronicle {
    pub fn family(&self, id: u64) -> Option<&Family> {
        self.families.iter().find(|family| family.id == id)
    }

    /// Gives the snake's family this name. If the family is new, the snake is its founder.
    pub fn name_family(&mut self, snake: &Life, name: &str, tick: u64) {
        let id = snake.family;
        match self.families.iter_mut().find(|family| family.id == id) {
            Some(family) => family.name = name.into(),
            None => self.families.push(Family { id, name: name.into(), line: vec![(tick, snake.skin)] }),
        }
    }

    /// Raises the records to what these living snakes have reached.
    pub fn note_records(&mut self, living: &[&Life]) {
        for snake in living {
            self.generations = self.generations.max(snake.generation);
            self.longest.raise_to(snake.length, snake.family);
        }
        if let Some(&(family, snakes)) = numbers(living.iter().copied()).first() {
            self.largest_family.raise_to(snakes, family);
        }
    }

    /// Records the families' sizes and skins. As the history grows it is thinned, so its censuses stay evenly spaced.
    pub fn take_census(&mut self, tick: u64, living: &[&Life]) {
        self.note_records(living);
        let mut families = numbers(living.iter().copied());
        families.truncate(COUNTED_FAMILIES);
        let interval = (tick / BETWEEN_CENSUSES / MOST_CENSUSES + 1).next_power_of_two() * BETWEEN_CENSUSES;
        self.history.push(Census { tick, families });
        self.history.dedup_by_key(|census| census.tick / interval);
        for family in &mut self.families {
            let members = living.iter().filter(|snake| snake.family == family.id);
            if let Some(youngest) = members.max_by_key(|snake| snake.generation) {
                family.note_skin(tick, youngest.skin);
            }
        }
    }

    /// Forgets the families that are not `alive`, and that no census or record names.
    pub fn forget_families(&mut self, alive: impl Iterator<Item = u64>) {
        let counted = self.history.iter().flat_map(|census| &census.families).map(|count| count.0);
        let mut named: std::collections::HashSet<_> = alive.chain(counted).collect();
        named.extend([self.longest.family, self.largest_family.family]);
        named.extend(self.last_rarity.map(|(family, _)| family));
        self.families.retain(|family| named.contains(&family.id));
    }
}
