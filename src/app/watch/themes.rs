//! The themes that T and the show go round.

use crate::look::Theme;

pub struct Themes {
    /// Each, and its bare form.
    all: Vec<[Theme; 2]>,
    /// How many were asked for. They come first.
    chosen: usize,
    pub place: usize,
}

impl Themes {
    pub fn new(themes: &[Theme], chosen: usize) -> Self {
        Self { all: themes.iter().map(|theme| [theme.clone(), theme.bare()]).collect(), chosen, place: 0 }
    }

    pub fn get(&self, place: usize, bare: bool) -> &Theme {
        &self.all[place][usize::from(bare)]
    }

    /// New colours for the themes in the same places.
    pub fn recolour(&mut self, themes: &[Theme]) {
        for (old, new) in self.all.iter_mut().zip(themes) {
            *old = [new.clone(), new.bare()];
        }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Theme> {
        self.all.iter().map(|[theme, _]| theme)
    }

    pub fn name(&self) -> &str {
        &self.get(self.place, false).name
    }

    /// Goes on to the next of all.
    pub fn skip(&mut self) {
        self.place = (self.place + 1) % self.all.len();
    }

    /// Through all the acts that follow.
    pub fn stay_at(&mut self, place: usize) {
        self.place = place;
        self.chosen = 0;
    }

    /// For a new act. A theme that T has reached beyond the chosen ones stays.
    pub fn go_on(&mut self) {
        if self.place < self.chosen {
            self.place = (self.place + 1) % self.chosen;
        }
    }
}
