//! The acts in which snakes only come on and follow their own brains: `wander` and `maze`.

use std::time::Duration;

use super::{Brief, Director, Moment, Opening, Story};
use crate::{Error, Spawn, World};

/// The time that a maze takes to draw itself.
pub const MAZE_RISING: Duration = Duration::from_secs(5);
const BETWEEN_SNAKES: Duration = Duration::from_millis(400);

/// Brings on snakes and gems a few at a time.
pub(super) struct Crowd {
    snakes_to_come: u32,
    gems: u32,
    gems_so_far: u32,
    next_snake: Duration,
}

impl Crowd {
    pub fn new(snakes: u32, gems: u32, from: Duration) -> Self {
        Self { snakes_to_come: snakes, gems, gems_so_far: 0, next_snake: from }
    }
}

impl Director for Crowd {
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story {
        if moment.age >= self.next_snake {
            self.next_snake += BETWEEN_SNAKES;
            self.gems_so_far = self.gems.min(self.gems_so_far + 1);
            world.refill_to(self.gems_so_far);
            if self.snakes_to_come > 0 {
                self.snakes_to_come -= 1;
                world.add_snake();
            }
        }
        moment.story()
    }
}

pub(super) fn wander(mut brief: Brief<'_>) -> Result<Opening, Error> {
    let world = brief.world(brief.space.board(25, (12, 12)), 9).build()?;
    let director = Box::new(Crowd::new(brief.between(9, 13), 3, Duration::ZERO));
    Ok(Opening { world, tick: Duration::from_millis(100), director })
}

pub(super) fn maze(mut brief: Brief<'_>) -> Result<Opening, Error> {
    let rows = brief.between(24, 34);
    let world = brief.world(brief.space.board(rows, (14, 14)), 6).maze().spawn(Spawn::Anywhere);
    let world = world.brain_named("hunter")?.brain_named("wary")?.build()?;
    let snakes = (world.area() / brief.between(120, 170)).clamp(2, 12);
    let director = Box::new(Crowd::new(snakes, snakes, MAZE_RISING * 4 / 5));
    Ok(Opening { world, tick: Duration::from_millis(90), director })
}
