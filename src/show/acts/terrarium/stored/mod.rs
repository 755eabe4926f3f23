//! What outlasts a showing. It is `terrarium.json`, whose field names are those here.
//!
//! Several copies of the program may share the file. The user's snakes change only by an [`Edit`], which any copy
//! makes to what is stored at that moment. The wild is a snapshot, and the one that has lived longer wins.

pub mod chronicle;
mod life;
mod version_1;

use serde::{Deserialize, Serialize};

pub use life::{Life, SHORTEST};

use super::garden::Plant;
use super::genes::Genes;
use chronicle::Chronicle;

/// The most snakes that the user can found or keep. Two copies that each add the last one at once make one more.
pub const MOST_OF_YOURS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub yours: Vec<Life>,
    pub wild: Wild,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wild {
    /// How often it has been started over, or replaced by another.
    pub epoch: u32,
    /// The ticks for which it has been shown.
    pub ticks: u64,
    /// Decides its rocks, its patches of plants and its names.
    pub seed: u32,
    /// How many snakes and families it has named.
    pub snakes_named: u32,
    pub families_named: u32,
    /// The genes with which each kind began. Empty until it has been shown.
    pub first_genes: Vec<Genes>,
    pub snakes: Vec<Life>,
    pub eggs: Vec<Life>,
    pub plants: Vec<Plant>,
    #[serde(flatten)]
    pub chronicle: Chronicle,
}

/// What the user does to their own snakes. Making an edit twice is the same as making it once.
#[derive(Clone, Debug)]
pub enum Edit {
    /// Makes a snake the user's, whether it is new or was wild.
    Keep(Life),
    Rename(u64, String),
    SetFree(u64),
}

impl Saved {
    pub fn your_snake(&self, id: u64) -> Option<&Life> {
        self.yours.iter().find(|snake| snake.id == id)
    }

    pub fn apply(&mut self, edit: &Edit) {
        match edit {
            Edit::Keep(snake) if self.your_snake(snake.id).is_some() => {}
            Edit::Keep(snake) => {
                let name = self.unused_name(&snake.name, snake.id);
                self.yours.push(Life { name, family: snake.id, ..snake.clone() });
            }
            Edit::Rename(id, name) => {
                let name = self.unused_name(name, *id);
                if let Some(snake) = self.yours.iter_mut().find(|snake| snake.id == *id) {
                    snake.name = name;
                }
            }
            Edit::SetFree(id) => self.yours.retain(|snake| snake.id != *id),
        }
    }

    /// The name, with a number after it if another copy has just given it to another of the user's snakes.
    fn unused_name(&self, name: &str, id: u64) -> String {
        let is_unused = |name: &String| self.yours.iter().all(|snake| snake.id == id || snake.name != *name);
        let numbered = (2..).map(|number| format!("{name} {number}"));
        std::iter::once(name.into()).chain(numbered).find(is_unused).unwrap_or_default()
    }

    /// Takes in another copy's progress. Which snakes the user has, and their names, stay as they are here, unless
    /// nothing at all is here, as when the file has gone or was damaged.
    pub fn catch_up_with(&mut self, other: &Self) {
        if *self == Self::default() {
            self.yours.clone_from(&other.yours);
        }
        for snake in &mut self.yours {
            if let Some(same) = other.your_snake(snake.id) {
                snake.catch_up_with(same);
            }
        }
        if (other.wild.epoch, other.wild.ticks) >= (self.wild.epoch, self.wild.ticks) {
            self.wild.clone_from(&other.wild);
        }
    }

    /// Puts the `other` wild in this one's place, in every copy. The other's own snakes join those that the user has.
    pub fn replace_wild(&mut self, other: &Self) {
        for snake in &other.yours {
            self.apply(&Edit::Keep(snake.clone()));
        }
        self.wild = Wild { epoch: self.wild.epoch.saturating_add(1), ..other.wild.clone() };
    }
}
