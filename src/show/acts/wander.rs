//! `wander`: the standard simulation, on a board that fills the display.

use std::time::Duration;

use crate::Error;
use crate::show::crowd::Crowd;
use crate::show::{ActSetup, Opening};
use crate::world::BoardSize;

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let world = setup.world(setup.fitter.board(25, BoardSize::new(12, 12)), 9).build()?;
    let director = Box::new(Crowd::new(setup.dice.between(9, 13), 3));
    Ok(Opening { world, tick: Duration::from_millis(100), director })
}
