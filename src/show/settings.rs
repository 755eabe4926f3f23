//! The show's settings: which acts play, and their options.

use std::sync::Arc;
use std::time::Duration;

use super::weaving::picture::Pictures;
use super::writing::spelling::Text;
use super::{ACTS, Act, BoardFitter, Conventions, MAX_SHOW_SIDE, Material, Timer};
use crate::Error;
use crate::world::BoardSize;

/// The most snakes that an act can be given. More would not fit on its board.
const MOST_SNAKES: u32 = 100;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Acts {
    #[default]
    All,
    /// The acts that were listed. There is at least one.
    Listed(Vec<&'static Act>),
}

#[derive(Clone)]
pub struct ShowSettings {
    pub acts: Acts,
    /// The time from the opening of one act to the next, unless its story ends sooner.
    pub every: Duration,
    /// A tick for all acts, in place of their own.
    pub tick: Option<Duration>,
    /// The speed of every act, in percent of its own.
    pub speed: u32,
    pub board: Option<BoardSize>,
    /// The number of snakes, for an act that takes one.
    pub snakes: Option<u32>,
    pub text: Option<Text>,
    pub timer: Option<Timer>,
    /// Whether a few extra snakes wander round the text in acts that write.
    pub has_strays: bool,
    pub pictures: Option<Arc<dyn Pictures>>,
    pub conventions: Conventions,
    /// Whether an act ends even when it is the only one: so that the theme can change, or because it is to run once.
    pub always_ends: bool,
    /// Whether each run of an act is the same as the first, for a film that loops.
    pub repeats_exactly: bool,
    /// Whether the show is recorded as a greeting card, whose text fills the frame or stands under a picture.
    pub is_card: bool,
    /// Whether only one frame will be seen, which has to hold all of a text.
    pub is_still: bool,
    /// Whether the show plays as the desktop's wallpaper.
    pub is_wallpaper: bool,
}

impl Default for ShowSettings {
    fn default() -> Self {
        Self {
            acts: Acts::All,
            every: Duration::from_secs(120),
            tick: None,
            speed: 100,
            board: None,
            snakes: None,
            text: None,
            pictures: None,
            timer: None,
            has_strays: true,
            conventions: Conventions::default(),
            always_ends: false,
            repeats_exactly: false,
            is_card: false,
            is_still: false,
            is_wallpaper: false,
        }
    }
}

impl ShowSettings {
    fn lacks(&self, act: &Act) -> Option<Material> {
        act.needs.filter(|material| match material {
            Material::Text => self.text.is_none(),
            Material::Timer => self.timer.is_none(),
            Material::Picture => self.pictures.is_none(),
        })
    }

    /// The first act that has not been given what it needs.
    pub fn first_lack(&self) -> Option<(&'static Act, Material)> {
        self.acts().into_iter().find_map(|act| Some(act).zip(self.lacks(act)))
    }

    pub fn acts(&self) -> Vec<&'static Act> {
        match &self.acts {
            Acts::All => ACTS.iter().filter(|act| act.per_round > 0 && self.lacks(act).is_none()).collect(),
            Acts::Listed(acts) => acts.clone(),
        }
    }

    /// Turns the show into a greeting card if its only acts are a text, or a text and a picture. One act shows both.
    pub fn make_one_card(&mut self) {
        let mut acts = self.acts();
        acts.sort_by_key(|act| act.needs != Some(Material::Picture));
        let needs: Vec<_> = acts.iter().map(|act| act.needs).collect();
        if matches!(needs[..], [Some(Material::Text)] | [Some(Material::Picture), Some(Material::Text)]) {
            self.acts = Acts::Listed(vec![acts[0]]);
            self.is_card = true;
            self.has_strays = false;
        }
    }

    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub fn names(&self) -> Vec<&'static str> {
        self.acts().iter().map(|act| act.name).collect()
    }

    /// The tick of an act whose `own` tick this is, once `--tick` and `--speed` have changed it.
    pub fn tick_for(&self, own: Duration) -> Duration {
        (self.tick.unwrap_or(own) * 100 / self.speed).max(Duration::from_millis(1))
    }

    /// Opens each act once, so that none fails when its turn comes.
    pub fn check(&self) -> Result<(), Error> {
        if let Some(board) = self.board.filter(|board| board.longer_side() > MAX_SHOW_SIDE) {
            let cause = format!("a board of {board} is too large for the show");
            return Err(Error::bad_option(cause, "size", format!("at most {MAX_SHOW_SIDE} cells a side")));
        }
        if let Some(snakes) = self.snakes.filter(|&snakes| snakes > MOST_SNAKES) {
            let cause = format!("{snakes} snakes are too many for a quiet desktop");
            return Err(Error::bad_option(cause, "snakes", format!("at most {MOST_SNAKES}")));
        }
        self.acts().into_iter().try_for_each(|act| act.open(self, BoardFitter::USUAL, 0, &mut ()).map(drop))
    }
}
