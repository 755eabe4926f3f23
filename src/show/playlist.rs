//! Which act comes next.

use std::collections::VecDeque;

use super::{ACTS, Act, Acts, ShowSettings};
use crate::Dice;
use crate::world::Stream;

pub struct Playlist {
    pub settings: ShowSettings,
    /// At night the acts that light much of the screen are left out, unless there are no others.
    pub is_night: bool,
    coming: VecDeque<&'static Act>,
    dice: Dice,
}

impl Playlist {
    pub fn new(settings: ShowSettings, seed: u64) -> Self {
        Self { settings, is_night: false, coming: VecDeque::new(), dice: Dice::new(seed, Stream::Show) }
    }

    /// Takes new settings. The acts that are coming stay, unless the settings list others.
    pub fn change(&mut self, settings: ShowSettings) {
        if settings.acts != self.settings.acts || settings.acts() != self.settings.acts() {
            self.coming.clear();
        }
        self.settings = settings;
    }

    /// The next act when the user skips. If possible it is not the `present` act or, while the plain simulation plays,
    /// the act that looks like the plain simulation.
    pub fn next_unlike(&mut self, present: Option<&'static Act>, elsewhere: &[&'static Act]) -> &'static Act {
        let plain = ACTS.iter().find(|act| act.looks_plain).filter(|_| self.settings.acts == Acts::All);
        self.next(present.or(plain), elsewhere)
    }

    /// The seed for the next run of an act. It is a new one each time, unless the show `repeats_exactly`.
    pub fn draw_seed(&mut self) -> u64 {
        let mut dice = self.dice.clone();
        let seed = dice.below(u32::MAX);
        if !self.settings.repeats_exactly {
            self.dice = dice;
        }
        seed.into()
    }

    /// The next act. If possible it is not the `last` one, nor one of those that are playing `elsewhere`.
    pub fn next(&mut self, last: Option<&'static Act>, elsewhere: &[&'static Act]) -> &'static Act {
        if self.coming.len() < self.settings.acts().len() {
            self.add_round();
        }
        if self.is_night && self.settings.acts().iter().any(|act| !act.is_rich) {
            self.coming.retain(|act| !act.is_rich);
            if self.coming.iter().all(|&act| Some(act) == last) {
                self.add_round();
                self.coming.retain(|act| !act.is_rich);
            }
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
        // Acts that show the user's own text, picture or timer come first.
        let mut given: Vec<_> = self.settings.acts().into_iter().filter(|act| act.needs.is_some()).collect();
        while !round.is_empty() {
            let last = self.coming.back();
            let contrasts = |act: &&Act| last.is_none_or(|last| last.is_rich != act.is_rich);
            let first = given.pop().and_then(|given| round.iter().position(|&act| act == given));
            let place = first.or(round.iter().position(contrasts)).unwrap_or(0);
            self.coming.push_back(round.remove(place));
        }
    }
}

#[test]
fn what_the_user_gave_comes_first_and_then_often_and_the_maze_has_one_share() {
    for seed in 0..20 {
        let text = super::writing::spelling::spell("Hello").ok();
        let mut playlist = Playlist::new(ShowSettings { text, ..ShowSettings::default() }, seed);
        let acts = std::iter::successors(Some(playlist.next(None, &[])), |&last| {
            Some(playlist.next(Some(last), &[]))
        });
        let names: Vec<_> = acts.take(60).map(|act| act.name).collect();
        let count = |wanted| names.iter().filter(|&&name| name == wanted).count();
        assert!(names[0] == "say" && count("say") >= 13 && count("maze") <= 6, "{names:?}");
    }
}
