//! `wander`: the standard simulation, on a board that fills the display. From showing to showing it has a few large
//! snakes, or gathers into a crowd of small ones.

use std::time::Duration;

use crate::show::steering::crowd::Crowd;
use crate::show::{ActSetup, Opening};
use crate::world::BoardSize;
use crate::{Error, Spawn};

/// The cells along the shorter side, the cells for each snake, and where the snakes come on.
const SCALES: [(u32, u32, Spawn); 4] =
    [(17, 85, Spawn::Corner), (25, 100, Spawn::Corner), (38, 50, Spawn::Anywhere), (54, 35, Spawn::Anywhere)];
const SNAKES_A_GEM: u32 = 5;
/// On a board that is given, more snakes would cost too much to draw.
const MOST_SNAKES: u32 = 200;

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let (cells, cells_a_snake, spawn) = setup.dice.pick(&SCALES);
    let world = setup.world(setup.fitter.board(cells, BoardSize::new(12, 12)), 9).spawn(spawn).build()?;
    let snakes = (world.area() / cells_a_snake).clamp(3, MOST_SNAKES);
    let director = Box::new(Crowd::new(snakes, (snakes / SNAKES_A_GEM).max(3)));
    Ok(Opening { world, tick: Duration::from_millis(100), director })
}
