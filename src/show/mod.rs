//! The show: acts in turn, each a world with a director. The acts may improve from one release to the next.

mod act;
mod clock;
mod crowd;
mod fill;
mod headless;
mod hunt;
mod programme;
mod say;
mod showing;
mod space;
mod swarm;
#[cfg(test)]
pub mod tests;
mod writing;

use std::time::Duration;

pub use act::{Act, Look, Moment};
use act::{Brief, Director, Opening, Story};
pub use crowd::MAZE_RISING;
pub use headless::Headless;
pub use programme::{Acts, Programme};
pub use showing::{BEAT, Showing};
pub use space::{MAX_SHOW_SIDE, Space};
pub use writing::font::spell;

use crate::world::Stream;
use crate::{Dice, Error, World};

pub const ACTS: &[Act] = &[
    Act { name: "wander", open: crowd::wander },
    Act { name: "hunt", open: hunt::open },
    Act { name: "maze", open: crowd::maze },
    Act { name: "fill", open: fill::open },
    Act { name: "swarm", open: swarm::open },
    Act { name: "clock", open: clock::open },
    Act { name: "say", open: say::open },
];

pub struct Show {
    programme: Programme,
    /// The acts of one round, with the next one first.
    order: Vec<&'static Act>,
    dice: Dice,
}

impl Show {
    pub fn new(programme: Programme, seed: u64) -> Self {
        let mut dice = Dice::new(seed, Stream::Show);
        Self { order: programme.running_order(&mut dice), programme, dice }
    }

    /// Opens the next act that is not `avoided`, if there is such a one. Returns its world and its tick too.
    pub fn open_next(&mut self, space: Space, avoided: &[&str]) -> Result<(Showing, World, Duration), Error> {
        // The first to be avoided is the last to be put up with.
        let place = (0..=avoided.len())
            .rev()
            .find_map(|count| self.order.iter().position(|act| !avoided[..count].contains(&act.name)));
        let act = self.order[place.unwrap_or(0)];
        self.order.rotate_left(place.unwrap_or(0) + 1);
        self.open(act, space)
    }

    pub fn open(&mut self, act: &'static Act, space: Space) -> Result<(Showing, World, Duration), Error> {
        Showing::open(act, &self.programme, space, self.dice.below(u32::MAX).into())
    }
}
