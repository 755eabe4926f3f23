//! Tests of the world that need its insides, and pictures for other modules' tests to use.

mod odds;
mod picture;
mod plain;
mod properties;
mod rules;

pub(crate) use picture::world_from;
pub(crate) use properties::assert_sound;

use super::Dice;
use super::dice::Stream;

/// Seeded dice for a property test.
pub(crate) fn dice(seed: u64) -> Dice {
    Dice::new(seed, Stream::Draws)
}
