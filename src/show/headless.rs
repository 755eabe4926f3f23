//! The show with no display, a tick at a time.

use std::time::Duration;

use super::{BEAT, Programme, Show, Showing, Space};
use crate::{Error, World};

pub struct Headless {
    show: Show,
    space: Space,
    pub showing: Showing,
    pub world: World,
    tick: Duration,
    since_beat: Duration,
    /// At the last beat.
    pub time_of_day: Duration,
}

impl Headless {
    pub fn new(programme: Programme, seed: u64, space: Space, time_of_day: Duration) -> Result<Self, Error> {
        let mut show = Show::new(programme, seed);
        let (showing, world, tick) = show.open_next(space, &[])?;
        Ok(Self { show, space, showing, world, tick, since_beat: Duration::ZERO, time_of_day })
    }

    /// Runs up to the next tick, and through it. Returns false if the act was over first.
    pub fn tick(&mut self) -> bool {
        loop {
            self.since_beat += self.tick;
            while self.since_beat > BEAT && !self.showing.is_over() {
                self.since_beat = self.since_beat - BEAT;
                self.time_of_day = self.time_of_day + BEAT;
                self.showing.beat(&mut self.world, self.tick, self.time_of_day);
            }
            if self.showing.is_over() || self.showing.tick(&mut self.world) {
                return !self.showing.is_over();
            }
        }
    }

    /// Returns the world of the act that has ended.
    pub fn open_next(&mut self) -> Result<World, Error> {
        let avoided = self.showing.act.map(|act| act.name);
        let world;
        (self.showing, world, self.tick) = self.show.open_next(self.space, avoided.as_slice())?;
        self.since_beat = Duration::ZERO;
        Ok(std::mem::replace(&mut self.world, world))
    }
}
