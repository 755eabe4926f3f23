//! Families: a name and a look that snakes inherit.

use serde::{Deserialize, Serialize};

use crate::Dice;

/// Looks whose numbers differ by this have one colour in the default theme, and different skins.
const COLOURS: u32 = 10;
const LOOKS: u32 = 30;

const BEGINNINGS: [&str; 24] = [
    "Amber", "Ash", "Bramble", "Cinder", "Copper", "Dune", "Dusk", "Ember", "Fern", "Flint", "Frost",
    "Honey", "Ink", "Jade", "Moon", "Moss", "Pebble", "Reed", "Rust", "Salt", "Silk", "Star", "Thistle",
    "Wind",
];
const ENDINGS: [&str; 12] =
    ["back", "belly", "coil", "fang", "glide", "hiss", "loop", "scale", "skin", "tail", "tongue", "whip"];

/// The field names are those of `terrarium.json`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Family {
    /// It is drawn at random, so that two copies of the program never give out the same one.
    pub id: u64,
    pub name: String,
    /// Chooses its colour and its skin from the theme.
    pub look: u32,
    /// Whether the watcher founded it.
    pub is_yours: bool,
}

impl Family {
    /// Its colour and its name differ from those of the `living` ones as far as they can.
    pub fn new(living: &[&Family], is_yours: bool, dice: &mut Dice) -> Self {
        let first = dice.below(LOOKS);
        let likeness = |look: &u32| {
            let alike = living.iter().filter(|other| other.look % COLOURS == look % COLOURS);
            alike.map(|other| if other.look == *look { 3 } else { 1 }).sum::<u32>()
        };
        let look = (first..first + LOOKS).map(|look| look % LOOKS).min_by_key(likeness).unwrap_or(first);
        let names = (0..8).map(|_| format!("{}{}", dice.pick(&BEGINNINGS), dice.pick(&ENDINGS)));
        let name =
            names.min_by_key(|name| living.iter().any(|other| other.name == *name)).unwrap_or_default();
        Self { id: draw_id(dice), name, look, is_yours }
    }
}

/// An id for the terrarium's file. It is below 2^53, so that it is exact in any JSON reader.
pub fn draw_id(dice: &mut Dice) -> u64 {
    u64::from(dice.below(1 << 21)) << 32 | u64::from(dice.below(u32::MAX))
}
