//! `wander`: a few large snakes roam, dart at gems, and sleep.

use std::time::Duration;

use crate::Error;
use crate::show::steering::herd::{self, Plan};
use crate::show::{ActSetup, Opening};
use crate::world::BoardSize;

const CELLS_A_SNAKE: u32 = 100;
/// A limit for the large boards that `--size` can give. More snakes would cost too much to draw.
const MOST_SNAKES: u32 = 100;

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let board = setup.fitter.board(setup.dice.between(18, 23), BoardSize::new(12, 12));
    let plan = Plan {
        board,
        tick: Duration::from_millis(300),
        snakes: (board.area() / CELLS_A_SNAKE).clamp(3, MOST_SNAKES),
        gems: 3,
        between_gems: 24,
        is_endless: false,
    };
    herd::open(setup, plan)
}
