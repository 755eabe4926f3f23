//! The theme that is on the screen, among those that T and the show go round.

use crate::look::Theme;
use crate::options::themes::ThemeList;

pub struct Themes {
    /// Each theme, its bare form, and its form for the night.
    all: Vec<[Theme; 3]>,
    /// The places of the themes that the show goes round, and how often it has gone on.
    round: Vec<usize>,
    turn: usize,
}

impl Themes {
    pub fn new(list: &ThemeList) -> Self {
        let all = list
            .all
            .iter()
            .map(|named| [named.theme.clone(), named.theme.bare(), named.theme.at_night()])
            .collect();
        Self { all, round: list.round.clone(), turn: 0 }
    }

    pub fn change(&mut self, list: &ThemeList) {
        let turn = if list.round == self.round { self.turn } else { 0 };
        *self = Self { turn, ..Self::new(list) };
    }

    pub fn place(&self) -> usize {
        self.round[self.turn % self.round.len()]
    }

    pub fn get(&self, place: usize, bare: bool) -> &Theme {
        &self.all[place % self.all.len()][usize::from(bare)]
    }

    pub fn at_night(&self, place: usize) -> &Theme {
        &self.all[place % self.all.len()][2]
    }

    /// Goes on to the next theme of the round, for a new act.
    pub fn go_on(&mut self) {
        self.turn += 1;
    }
}
