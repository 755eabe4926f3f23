//! Keeps a screensaver's walls from burning in. A maze gives way to another; a map's walls sink and stay away for
//! a while.

use std::time::Duration;

use super::watching::Watching;
use super::{Action, Settings};
use crate::Error;
use crate::world::Walls;

const STANDING: Duration = Duration::from_secs(180);
const RESTING: Duration = Duration::from_secs(90);
const SINKING: Duration = Duration::from_secs(2);

pub struct WallCare {
    walls: Walls,
    next_world: Duration,
}

impl WallCare {
    pub fn new(settings: &Settings) -> Option<Self> {
        let walls = settings.world.walls.clone();
        (settings.screensaver && !matches!(walls, Walls::None))
            .then_some(Self { walls, next_world: STANDING })
    }

    pub fn attend(&mut self, watching: &mut Watching, now: Duration) -> Result<(), Error> {
        if now + SINKING >= self.next_world {
            watching.animated.sink_walls();
        }
        if now >= self.next_world {
            let rests = matches!(watching.builder.walls, Walls::Map(_));
            watching.builder.walls = if rests { Walls::None } else { self.walls.clone() };
            self.next_world = now + if rests { RESTING } else { STANDING };
            watching.act(Action::StartOver)?;
            watching.animated.raise_walls();
        }
        Ok(())
    }
}
