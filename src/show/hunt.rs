//! `hunt`: a few hunters in a shower of gems. After the first part, one that crashes is out.

use std::time::Duration;

use super::crowd::Crowd;
use super::{Brief, Director, Look, Moment, Opening, Story};
use crate::{Error, Event, Spawn, World};

const CELLS_A_GEM: u32 = 45;

struct Hunt {
    crowd: Crowd,
    knockout_from: Duration,
    /// It leaves the winner the time for its celebration.
    final_whistle: Duration,
    is_knockout: bool,
}

pub(super) fn open(mut brief: Brief<'_>) -> Result<Opening, Error> {
    let rows = brief.between(25, 30);
    let world = brief
        .world(brief.space.board(rows, (12, 12)), 7)
        .spawn(Spawn::Anywhere)
        .brain_named("hunter")?
        .build()?;
    let director = Box::new(Hunt {
        crowd: Crowd::new(brief.between(4, 5), world.area() / CELLS_A_GEM + 1, Duration::ZERO),
        knockout_from: brief.length * 2 / 5,
        final_whistle: brief.length * 19 / 20,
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

/// Those that reset in the last tick do not come back.
pub(super) fn dismiss_the_reset(world: &mut World) {
    let reset = |event| if let Event::Reset { snake, .. } = event { Some(snake) } else { None };
    let ids: Vec<_> = world.events().filter_map(reset).collect();
    if !ids.is_empty() {
        world.dismiss_the_waiting();
        world.dismiss(|snake| ids.contains(&snake.id()));
    }
}
