//! `quiet`: a few slow snakes, and now and then a gem. It is what a wallpaper plays.

use std::time::Duration;

use crate::Error;
use crate::show::steering::herd::{self, Plan};
use crate::show::{ActSetup, BoardFitter, Opening};
use crate::world::BoardSize;

/// The default number of cells along the board's shorter side.
const CELLS: u32 = 34;
/// The default number of snakes when no window covers the desktop.
const SNAKES: u32 = 5;

pub fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    // A `--size` of one number gives only the shorter side, so that the board still fills the desktop.
    let side = setup.fitter.given.filter(|board| board.columns == board.rows).map(|board| board.rows);
    let cells = side.unwrap_or(CELLS);
    let fitter = BoardFitter { given: setup.fitter.given.filter(|_| side.is_none()), ..setup.fitter };
    let plan = Plan {
        board: fitter.board(cells, BoardSize::new(cells.min(12), cells.min(12))),
        tick: Duration::from_millis(150),
        snakes: setup.settings.snakes.unwrap_or(SNAKES),
        gems: 1,
        between_gems: 200,
        is_endless: setup.is_endless,
    };
    herd::open(setup, plan)
}
