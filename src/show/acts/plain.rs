//! The plain simulation, which is the rules alone. Its director only stops to celebrate a board that has been filled.

use crate::show::{BEAT, CELEBRATING, Director, Moment, Story};
use crate::{Event, World};

#[derive(Default)]
pub(in crate::show) struct Plain {
    /// The calls of `beat`, 100 ms apart, until the celebration ends. The world stands still until then.
    celebrating: u32,
}

impl Director for Plain {
    fn beat(&mut self, _: &mut World, _: Moment) -> Story {
        self.celebrating = self.celebrating.saturating_sub(1);
        if self.celebrating > 0 { Story::Cheers } else { Story::GoesOn }
    }

    fn tick(&mut self, world: &mut World) -> bool {
        if self.celebrating > 0 {
            return false;
        }
        world.tick();
        if has_just_been_filled(world) {
            self.celebrating = CELEBRATING.div_duration_f32(BEAT) as u32;
        }
        true
    }

    fn queue_snake(&mut self, world: &mut World) -> Option<u32> {
        world.strip()?;
        world.add_snake()
    }
}

fn has_just_been_filled(world: &World) -> bool {
    // On a board with two odd sides, no closed path visits every cell, so one cell stays empty.
    let full = world.area() - world.area() % 2;
    world.brain_makers().iter().any(|maker| maker.solitary)
        && world.events().any(|event| matches!(event, Event::Ate { .. }))
        && world.snakes().any(|snake| snake.length() == full)
}
