//! The ready-made worlds of the menu.

use super::OptionId::{Brain, Gems, Map, Size, Snakes, Spawn, Walk};
use super::{Declaration, Group, OptionId, Settings, Source};
use crate::Error;

/// A title, and where its options differ from the standard world's.
type Preset = (&'static str, &'static [(OptionId, &'static str)]);

pub const PRESETS: [Preset; 5] = [
    ("Standard", &[]),
    ("Crowd", &[(Snakes, "80"), (Gems, "30"), (Size, "50"), (Spawn, "anywhere")]),
    (
        "Hunt",
        &[(Snakes, "6"), (Gems, "10"), (Size, "33"), (Spawn, "anywhere"), (Brain, "hunter"), (Map, "maze")],
    ),
    ("Runners", &[(Snakes, "12"), (Size, "50"), (Spawn, "anywhere"), (Walk, "15-25")]),
    ("Perfect", &[(Snakes, "1"), (Gems, "1"), (Size, "12"), (Brain, "perfect")]),
];

/// All that make up a world, but for its seed.
fn world_options() -> impl Iterator<Item = OptionId> {
    Declaration::of(&[Group::World]).map(|option| option.id).filter(|&option| option != OptionId::Seed)
}

impl Settings {
    pub fn with_preset(&self, (_, differences): Preset) -> Result<Self, Error> {
        let mut choices = self.choices.clone();
        for option in world_options() {
            choices.chosen.take_away(option);
        }
        for &(option, words) in differences {
            choices.chosen.put(option, words, Source::Chosen);
        }
        choices.resolve()?.with_choice(OptionId::Show, "none")
    }

    pub fn has_preset(&self, (_, differences): Preset) -> bool {
        let given = |option| differences.iter().find(|own| own.0 == option).map(|own| own.1);
        let agrees = |option: OptionId| {
            let usual = option.row().about.described_default.as_deref();
            let words = self.layer.words(option);
            words == given(option) || given(option).is_none() && words == usual
        };
        !self.plays_show && world_options().all(agrees)
    }
}
