//! `hunt`: a few hunters in a shower of gems. After the first part, one that crashes is out.

use std::time::Duration;

use crate::show::crowd::{Crowd, dismiss_the_reset};
use crate::show::{ActSetup, Director, Look, Moment, Opening, Story};
use crate::world::BoardSize;
use crate::{Error, Spawn, World};

const CELLS_A_GEM: u32 = 45;

struct Hunt {
    crowd: Crowd,
    knockout_from: Duration,
    /// It leaves the winner the time for its celebration.
    final_whistle: Duration,
    is_knockout: bool,
}

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let rows = setup.dice.between(25, 30);
    let world = setup
        .world(setup.fitter.board(rows, BoardSize::new(12, 12)), 7)
        .spawn(Spawn::Anywhere)
        .brain_named("hunter")?
        .build()?;
    let director = Box::new(Hunt {
        crowd: Crowd::new(setup.dice.between(4, 5), world.area() / CELLS_A_GEM + 1, Duration::ZERO),
        knockout_from: setup.settings.every * 2 / 5,
        final_whistle: setup.settings.every * 19 / 20,
        is_knockout: false,
    });
    Ok(Opening { world, tick: Duration::from_millis(90), director })
}

impl Director for Hunt {
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story {
        self.crowd.beat(world, moment);
        self.is_knockout = moment.age >= self.knockout_from;
        if !self.is_knockout || world.snakes().len() > 1 && moment.age < self.final_whistle {
            return Story::GoesOn;
        }
        let winner = world.snakes().max_by_key(|snake| snake.length()).map(|snake| snake.id());
        world.dismiss(|snake| Some(snake.id()) != winner);
        winner.map_or(Story::Over, |_| Story::Won)
    }

    fn tick(&mut self, world: &mut World) -> bool {
        world.tick();
        if self.is_knockout {
            dismiss_the_reset(world);
        }
        true
    }

    /// Each keeps its own colour however long it grows, so that one can follow the race.
    fn look(&self, id: u32) -> Look {
        Look { patterned: Some(20), ..Look::of(id) }
    }
}
