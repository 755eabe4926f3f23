//! All that is stored of one snake: what it has inherited, and how it has fared. Energy is counted in cells of body.

use serde::{Deserialize, Serialize};

use crate::look::SkinGenes;
use crate::show::terrarium::garden::Food;
use crate::show::terrarium::genes::Genes;
use crate::show::terrarium::place::Place;
use crate::show::{Build, Look, Morph};

/// The least length of a snake, in cells. A hungry snake shrinks to this, and then starves.
pub const SHORTEST: u32 = 3;
/// A child hatches with this share of its adult size.
const HATCHLING: f32 = 0.5;
/// A snake born as a giant grows to this multiple of the length that its genes give.
const GIANT: f32 = 1.8;
/// A snake grows by a cell for every 3 treats. Only 9 treats count in a day, and 54 in all.
const TREATS_A_CELL: u32 = 3;
const TREATS_A_DAY: u32 = 9;
const MOST_TREATS: u32 = 54;
/// The base lifespan of a wild snake, in ticks. Each cell of its adult length adds 35 ticks, and each treat 60.
const LIFE: u64 = 1500;
const LIFE_A_CELL: u64 = 35;
const LIFE_A_TREAT: u64 = 60;

/// One snake as it is stored in `terrarium.json`, under these field names.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Life {
    pub id: u64,
    pub name: String,
    /// The id of the snake's family. For one of the user's snakes, this is the snake's own id.
    pub family: u64,
    /// The id of the snake that laid its egg. A founder has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub parent: Option<u64>,
    pub food: Food,
    pub generation: u32,
    pub genes: Genes,
    pub skin: SkinGenes,
    pub morph: Morph,
    /// The snake's age, in ticks.
    pub age: u64,
    pub length: u32,
    pub energy: f32,
    pub children: u32,
    pub treats: Treats,
    /// Where the snake was on the board. `None` if it is only stored, and was not on the board.
    pub place: Option<Place>,
}

/// The treats that have counted towards a snake's growth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Treats {
    pub in_all: u32,
    /// The day of the last treat, counted from 1970. `on_that_day` counts that day's treats.
    day: u32,
    on_that_day: u32,
}

impl Treats {
    pub fn add(&mut self, today: u32) {
        let earlier_today = if self.day == today { self.on_that_day } else { 0 };
        if earlier_today < TREATS_A_DAY && self.in_all < MOST_TREATS {
            *self = Self { in_all: self.in_all + 1, day: today, on_that_day: earlier_today + 1 };
        }
    }

    /// The cells that these treats have added to the snake's length.
    pub fn growth(self) -> u32 {
        self.in_all.min(MOST_TREATS) / TREATS_A_CELL
    }
}

impl Life {
    /// A grown snake with no parent, which has yet to be named and placed.
    pub fn founder(id: u64, food: Food, genes: Genes, skin: SkinGenes) -> Self {
        Self {
            id,
            name: String::new(),
            family: id,
            parent: None,
            food,
            generation: 0,
            genes,
            skin,
            morph: Morph::Usual,
            age: 0,
            length: genes.size.round() as u32,
            energy: 3.0,
            children: 0,
            treats: Treats::default(),
            place: None,
        }
    }

    /// This snake with its genes, length and energy clamped to their limits, since the file may have been edited.
    pub fn within_limits(mut self) -> Self {
        self.genes = self.genes.within_limits();
        self.length = self.length.clamp(SHORTEST, self.adult_length());
        self.energy = self.energy.clamp(0.0, self.most_energy());
        self
    }

    pub fn adult_length(&self) -> u32 {
        let inherited = self.genes.size * if self.morph == Morph::Giant { GIANT } else { 1.0 };
        inherited.round() as u32 + self.treats.growth()
    }

    pub fn hatching_length(&self) -> u32 {
        ((self.genes.size * HATCHLING) as u32).max(SHORTEST + 1)
    }

    pub fn cost_of_an_egg(&self) -> f32 {
        1.0 + self.genes.size * HATCHLING
    }

    /// The most energy that the snake can hold. Near this, it stops looking for food.
    pub fn most_energy(&self) -> f32 {
        5.0 + 2.0 * self.cost_of_an_egg()
    }

    /// The age at which it dies if it is wild. Its id adds up to a minute, so that a clutch does not die together.
    pub fn lifespan(&self) -> u64 {
        let for_treats = LIFE_A_TREAT * u64::from(self.treats.in_all.min(MOST_TREATS));
        LIFE + LIFE_A_CELL * u64::from(self.adult_length()) + for_treats + self.id % 300
    }

    pub fn is_giant(&self) -> bool {
        self.morph == Morph::Giant || self.treats.in_all >= MOST_TREATS
    }

    pub fn look(&self, is_yours: bool) -> Look {
        let build = match self.adult_length() {
            ..8 => Build::Slim,
            8..15 => Build::Usual,
            _ => Build::Stout,
        };
        Look { build, morph: self.morph, is_yours, ..Look::inherited(self.skin) }
    }

    /// Merges in the same snake's progress from another copy of the program. The name is not changed.
    pub fn catch_up_with(&mut self, other: &Self) {
        if other.age > self.age {
            self.age = other.age;
            self.length = other.length;
            self.energy = other.energy;
            self.place = other.place;
        }
        self.children = self.children.max(other.children);
        self.treats = self.treats.max(other.treats);
    }
}
