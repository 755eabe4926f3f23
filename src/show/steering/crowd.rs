//! For the acts in which snakes follow their own brains.

use std::time::Duration;

use crate::show::{Director, Moment, Story};
use crate::{Event, World};

const BETWEEN_SNAKES: Duration = Duration::from_millis(400);

/// Brings on snakes and gems a few at a time.
pub(in crate::show) struct Crowd {
    snakes_to_come: u32,
    gems: u32,
    gems_so_far: u32,
    next_snake: Duration,
}

impl Crowd {
    pub fn new(snakes: u32, gems: u32) -> Self {
        Self { snakes_to_come: snakes, gems, gems_so_far: 0, next_snake: Duration::ZERO }
    }
}

impl Director for Crowd {
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story {
        while moment.age >= self.next_snake {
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

/// The ids of the snakes that reset in the last tick.
pub(in crate::show) fn those_reset(world: &World) -> Vec<u32> {
    let reset = |event| if let Event::Reset { snake, .. } = event { Some(snake) } else { None };
    world.events().filter_map(reset).collect()
}

/// Takes away the snakes that reset in the last tick, so that they do not come back.
pub(in crate::show) fn dismiss_the_reset(world: &mut World) {
    let ids = those_reset(world);
    if !ids.is_empty() {
        world.dismiss_the_waiting();
        world.dismiss(|snake| ids.contains(&snake.id()));
    }
}
