//! `maze`: hunters and wary snakes run a maze.

use std::time::Duration;

use crate::show::crowd::Crowd;
use crate::show::{ActSetup, Opening};
use crate::world::BoardSize;
use crate::{Error, Spawn};

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let rows = setup.dice.between(24, 34);
    let world =
        setup.world(setup.fitter.board(rows, BoardSize::new(14, 14)), 6).maze().spawn(Spawn::Anywhere);
    let world = world.brain_named("hunter")?.brain_named("wary")?.build()?;
    let snakes = (world.area() / setup.dice.between(120, 170)).clamp(2, 12);
    let director = Box::new(Crowd::new(snakes, snakes, Duration::from_secs(4)));
    Ok(Opening { world, tick: Duration::from_millis(90), director })
}
