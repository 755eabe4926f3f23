//! What is saved between runs of the terrarium, as `terrarium.json`. The file's field names are those used here.
//!
//! Several copies of the program may share the file. The user's snakes change only by an [`Edit`] to what is stored
//! at that moment. All else, the [`Wild`], is saved whole, and the copy that has run for longer wins.

pub mod chronicle;
mod life;
mod version_1;

use serde::{Deserialize, Serialize};

pub use life::{Life, SHORTEST};

use super::garden::Plant;
use super::genes::Genes;
use chronicle::Chronicle;

/// The most snakes that the user can own. There can be one more if two copies of the program each add the last at once.
pub const MOST_OF_YOURS: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Saved {
    pub yours: Vec<Life>,
    pub wild: Wild,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wild {
    /// How often the terrarium has been started over, or replaced by another.
    pub epoch: u32,
    /// The ticks for which the terrarium has run in all.
    pub ticks: u64,
    /// The seed for the terrarium's rocks, patches of plants and names.
    pub seed: u32,
    /// How many snakes have been named. The next name is made from this count, as a family's is from `families_named`.
    pub snakes_named: u32,
    pub families_named: u32,
    /// The genes with which each kind began. Empty until the terrarium has first run.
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

    /// Replaces the wild part with `other`'s, in a new epoch so that all copies adopt it. The user gains `other.yours`.
    pub fn replace_wild(&mut self, other: &Self) {
        for snake in &other.yours {
            self.apply(&Edit::Keep(snake.clone()));
        }
        self.wild = Wild { epoch: self.wild.epoch.saturating_add(1), ..other.wild.clone() };
    }
}
