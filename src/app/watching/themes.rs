//! Which theme is on the screen, as the T key and the show's acts change it.

use crate::chance::scatter;
use crate::look::Theme;
use crate::look::land::LANDS;
use crate::options::themes::ThemeList;

/// A theme by its index in the list, and the index of the land (a variant of the default theme) to show it in.
#[derive(Clone, Copy)]
pub struct ShownTheme {
    pub place: usize,
    land: usize,
}

pub struct Themes {
    /// Each theme in three forms: as defined, without frame or pattern, and for the night.
    all: Vec<[Theme; 3]>,
    /// The places in `all` of the themes that the show uses in turn.
    rotation: Vec<usize>,
    /// How often the show has gone on to the next theme.
    turn: usize,
    /// The default theme as it looks in each land. Empty if the user has chosen a theme.
    in_lands: Vec<Theme>,
    land: usize,
}

impl Themes {
    /// Starts at the first theme of the list's rotation. The `seed` chooses the first land.
    pub fn new(list: &ThemeList, seed: u64) -> Self {
        let forms = |theme: &Theme| [theme.clone(), theme.bare(), theme.at_night()];
        let all = list.all.iter().map(|named| forms(&named.theme)).collect();
        let lands = LANDS.iter().filter(|_| list.has_lands);
        let in_lands = lands.map(|land| list.all[0].theme.bare().in_land(land)).collect();
        let land = (scatter(seed, 0) % LANDS.len() as u64) as usize;
        Self { all, rotation: list.rotation.clone(), turn: 0, in_lands, land }
    }

    pub fn change(&mut self, list: &ThemeList) {
        let turn = if list.rotation == self.rotation { self.turn } else { 0 };
        *self = Self { turn, land: self.land, ..Self::new(list, 0) };
    }

    pub fn place(&self) -> usize {
        self.rotation[self.turn % self.rotation.len()]
    }

    pub fn get(&self, place: usize, bare: bool) -> &Theme {
        &self.all[place % self.all.len()][usize::from(bare)]
    }

    /// The current theme, without the changes that the night or a land makes to it.
    pub fn present(&self, bare: bool) -> &Theme {
        self.get(self.place(), bare)
    }

    pub fn shown(&self) -> ShownTheme {
        ShownTheme { place: self.place(), land: self.land }
    }

    /// The default theme as it looks in the land of `shown`. `None` if the user has chosen or changed the theme.
    pub fn in_land(&self, shown: ShownTheme) -> Option<&Theme> {
        self.in_lands.get(shown.land)
    }

    pub fn at_night(&self, place: usize) -> &Theme {
        &self.all[place % self.all.len()][2]
    }

    /// Goes on to the next theme of the rotation, and the next land, for a new act.
    pub fn go_on(&mut self) {
        self.turn += 1;
        self.land = (self.land + 1) % LANDS.len();
    }
}
