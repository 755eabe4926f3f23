//! Which act comes next.

use std::collections::VecDeque;

use super::{ACTS, Act, Acts, ShowSettings};
use crate::Dice;
use crate::world::Stream;

pub struct Playlist {
    pub settings: ShowSettings,
    coming: VecDeque<&'static Act>,
    dice: Dice,
}

impl Playlist {
    pub fn new(settings: ShowSettings, seed: u64) -> Self {
        Self { settings, coming: VecDeque::new(), dice: Dice::new(seed, Stream::Show) }
    }

    /// What is coming stays, unless the acts differ.
    pub fn change(&mut self, settings: ShowSettings) {
        if settings.acts != self.settings.acts || settings.acts() != self.settings.acts() {
            self.coming.clear();
        }
        self.settings = settings;
    }

    /// The act for a watcher who has asked for another. It does not look like the `present` one, or the plain
    /// simulation, if that can be helped.
    pub fn next_unlike(&mut self, present: Option<&'static Act>, elsewhere: &[&'static Act]) -> &'static Act {
        let plain = ACTS.iter().find(|act| act.looks_plain).filter(|_| self.settings.acts == Acts::All);
        self.next(present.or(plain), elsewhere)
    }

    /// Each run of an act has its own.
    pub fn draw_seed(&mut self) -> u64 {
        let mut dice = self.dice.clone();
        let seed = dice.below(u32::MAX);
        if !self.settings.repeats_exactly {
            self.dice = dice;
        }
        seed.into()
    }

    /// The act to follow the `last`, if one has ended. It avoids that one and those `elsewhere`, as far as it can.
    pub fn next(&mut self, last: Option<&'static Act>, elsewhere: &[&'static Act]) -> &'static Act {
        if self.coming.len() < self.settings.acts().len() {
            self.add_round();
        }
        let is_new = |act: &&'static Act| Some(*act) != last;
        let best = self.coming.iter().position(|act| is_new(act) && !elsewhere.contains(act));
        let place = best.or(self.coming.iter().position(is_new)).unwrap_or(0);
        self.coming.remove(place).expect("a round has an act")
    }

    fn add_round(&mut self) {
        let acts = self.settings.acts();
        if self.settings.acts != Acts::All {
            return self.coming.extend(acts);
        }
        let mut round: Vec<_> =
            acts.into_iter().flat_map(|act| std::iter::repeat_n(act, act.per_round)).collect();
        self.dice.shuffle(&mut round);
        while !round.is_empty() {
            let contrasts = |act: &&Act| self.coming.back().is_none_or(|last| last.is_rich != act.is_rich);
            let place = round.iter().position(contrasts).unwrap_or(0);
            self.coming.push_back(round.remove(place));
        }
    }
}
