//! Which acts a show has, and what they are told.

use std::time::Duration;

use super::{ACTS, Act, MAX_SHOW_SIDE, Showing, Space};
use crate::{Dice, Error};

const USUAL_EVERY: Duration = Duration::from_secs(120);

#[derive(Clone, Debug, Default)]
pub enum Acts {
    #[default]
    All,
    /// Not empty.
    Listed(Vec<&'static Act>),
}

#[derive(Clone)]
pub struct Programme {
    pub acts: Acts,
    /// From the opening of one act to the next, unless its story ends sooner.
    pub every: Duration,
    /// For all acts, in place of their own.
    pub tick: Option<Duration>,
    /// In percent.
    pub speed: u32,
    pub board: Option<(u32, u32)>,
    /// What `say` writes, as [`spell`](super::spell) gives it.
    pub text: Option<String>,
    pub twelve_hours: bool,
    /// Whether even the clock, when it is the only act, has to end: for the next theme, or for a run of one act.
    pub always_ends: bool,
}

impl Default for Programme {
    fn default() -> Self {
        Self {
            acts: Acts::All,
            every: USUAL_EVERY,
            tick: None,
            speed: 100,
            board: None,
            text: None,
            twelve_hours: false,
            always_ends: false,
        }
    }
}

impl Programme {
    fn acts(&self) -> Vec<&'static Act> {
        match &self.acts {
            Acts::All => ACTS.iter().filter(|act| act.name != "say" || self.text.is_some()).collect(),
            Acts::Listed(acts) => acts.clone(),
        }
    }

    /// What becomes of an act's `own` tick.
    pub fn tick_for(&self, own: Duration) -> Duration {
        (self.tick.unwrap_or(own) * 100 / self.speed).max(Duration::from_millis(1))
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.acts().iter().map(|act| act.name).collect()
    }

    /// One round. That of `all` is shuffled only once, so that no act stays away for longer than a round.
    pub(super) fn running_order(&self, dice: &mut Dice) -> Vec<&'static Act> {
        let mut order = self.acts();
        if matches!(self.acts, Acts::All) {
            for last in (2..order.len()).rev() {
                order.swap(last, 1 + dice.below(last as u32) as usize);
            }
            order.insert(order.len() / 2 + 1, order[0]);
        }
        order
    }

    /// Whether an act that can go on for ever may do so.
    pub(super) fn is_endless(&self) -> bool {
        !self.always_ends && self.acts().windows(2).all(|pair| pair[0].name == pair[1].name)
    }

    /// So that no act fails when its turn comes.
    pub fn check(&self) -> Result<(), Error> {
        if let Some((columns, rows)) = self.board.filter(|board| board.0.max(board.1) > MAX_SHOW_SIDE) {
            let cause = format!("a board of {columns} x {rows} is too large for the show");
            return Err(Error::bad_option(cause, "size", format!("at most {MAX_SHOW_SIDE} cells a side")));
        }
        self.acts().into_iter().try_for_each(|act| Showing::open(act, self, Space::USUAL, 0).map(drop))
    }
}
