//! The ready-made worlds of the menu.

use super::OptionId::{Brain, Gems, Ground, Map, Size, Snakes, Spawn, Walk};
use super::{DECLARED, Layer, OptionId, Settings, Source, Subject};
use crate::Error;

/// A preset's title, and the options in which it differs from the standard world. Empty words undo an option.
type Preset = (&'static str, &'static [(OptionId, &'static str)]);

pub const PRESETS: [Preset; 5] = [
    ("Standard", &[(Ground, "")]),
    ("Crowd", &[(Snakes, "80"), (Gems, "30"), (Size, "50"), (Spawn, "anywhere")]),
    (
        "Hunt",
        &[(Snakes, "6"), (Gems, "10"), (Size, "33"), (Spawn, "anywhere"), (Brain, "hunter"), (Map, "maze")],
    ),
    ("Runners", &[(Snakes, "12"), (Size, "50"), (Spawn, "anywhere"), (Walk, "15-25")]),
    ("Perfect", &[(Snakes, "1"), (Gems, "1"), (Size, "12"), (Brain, "perfect")]),
];

fn world_options() -> impl Iterator<Item = OptionId> {
    DECLARED.iter().map(|option| option.id).filter(|option| option.is_of_world())
}

impl Settings {
    pub fn with_preset(&self, (_, differences): Preset) -> Result<Self, Error> {
        let mut layer = Layer::default();
        for (option, words) in world_options().map(|option| (option, "")).chain(differences.iter().copied()) {
            layer.set_or_undo(option, words, Source::Chosen).expect("a preset's words are sound");
        }
        let mut choices = self.choices.clone();
        choices.chosen.cover_with(&layer.only(|option, _| !option.is_of_world()));
        choices.subject = Some(Subject::Plain(layer.only(|option, _| option.is_of_world())));
        choices.resolve()
    }

    pub fn has_preset(&self, (_, differences): Preset) -> bool {
        let given = |option| differences.iter().find(|own| own.0 == option).map(|own| own.1);
        let agrees = |option: OptionId| {
            let usual = option.row().about.described_default.as_deref();
            let words = self.layer.words(option);
            words == given(option) || given(option).is_none() && words == usual
        };
        !self.plays_show
            && world_options().all(agrees)
            && given(Ground).is_none_or(|words| self.has(Ground, words))
    }
}
