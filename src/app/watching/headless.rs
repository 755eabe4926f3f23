//! Watching with no display, a tick at a time.

use std::time::Duration;

use super::Watching;
use crate::app::{Outside, Room};
use crate::options::Settings;
use crate::show::WallTime;
use crate::{Error, World};

pub struct Headless {
    pub watching: Watching,
    pub outside: Outside,
}

impl Headless {
    pub fn new(settings: Settings, room: Room, time: WallTime) -> Result<Self, Error> {
        let outside = Outside::at_start(room, time);
        Ok(Self { watching: Watching::new(settings, &outside, Default::default())?, outside })
    }

    pub fn world(&self) -> &World {
        self.watching.playback.animated.world()
    }

    /// Runs until the next tick is done. If the act ends first, this returns the act's final world.
    pub fn tick(&mut self) -> Result<Option<&World>, Error> {
        let ticks = self.world().stats().ticks;
        // Clear the list of leaving worlds, so that any world in it after the loop is one that has just ended.
        self.watching.leaving.clear();
        while self.watching.leaving.is_empty() && self.world().stats().ticks == ticks {
            let playback = &self.watching.playback;
            let time = match playback.animated.timeline.until_tick() {
                // A world that skips its ticks always has one due, so advance to the next beat instead.
                Duration::ZERO => playback.until_beat(),
                until_tick => until_tick.min(playback.until_beat()),
            };
            self.watching.advance(time, &self.outside)?;
            self.outside.time = self.outside.time + time;
        }
        Ok(self.watching.leaving.last().map(|ended| ended.playback.animated.world()))
    }
}
