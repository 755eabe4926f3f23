//! Keeps a screensaver's walls from burning in. A maze gives way to another; a map's walls sink and stay away for
//! a while.

use std::time::Duration;

use super::Watching;
use crate::app::animation::walls::SINKING;
use crate::chance::next_seed;
use crate::options::Settings;
use crate::world::Walls;
use crate::{Builder, Error};

const TIME_WITH_WALLS: Duration = Duration::from_secs(180);
const TIME_WITHOUT_WALLS: Duration = Duration::from_secs(90);

pub struct WallCare {
    walls: Walls,
    until_next_world: Duration,
}

impl WallCare {
    pub fn new(settings: &Settings) -> Option<Self> {
        let walls = settings.world.walls.clone();
        let is_needed = settings.screensaver && !settings.plays_show && !matches!(walls, Walls::None);
        is_needed.then_some(Self { walls, until_next_world: TIME_WITH_WALLS })
    }
}

impl Watching {
    pub(super) fn care_for_walls(&mut self, time: Duration) -> Result<(), Error> {
        let Some(care) = &mut self.wall_care else { return Ok(()) };
        care.until_next_world = care.until_next_world.saturating_sub(time);
        if care.until_next_world <= SINKING {
            self.playback.animated.sink_walls();
        }
        if care.until_next_world.is_zero() {
            let goes_without = matches!(self.plain.walls, Walls::Map(_));
            let walls = if goes_without { Walls::None } else { care.walls.clone() };
            care.until_next_world = if goes_without { TIME_WITHOUT_WALLS } else { TIME_WITH_WALLS };
            self.replace_plain(Builder { walls, seed: next_seed(self.plain.seed), ..self.plain.clone() })?;
            self.playback.animated.raise_walls();
        }
        Ok(())
    }
}
