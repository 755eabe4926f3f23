//! The animations' clock, and the times on it at which ticks fall due.

use std::time::Duration;

pub struct Timeline {
    /// The animation's own time. It stands still in a pause.
    now: Duration,
    tick: Duration,
    since_tick: Duration,
}

impl Timeline {
    pub fn new(tick: Duration) -> Self {
        Self { now: Duration::ZERO, tick, since_tick: Duration::ZERO }
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn tick(&self) -> Duration {
        self.tick
    }

    /// The share of the time from the last tick to the next that has passed, from 0 to 1.
    pub fn phase(&self) -> f32 {
        self.since_tick.div_duration_f32(self.tick)
    }

    /// The seconds since `then`. Subtracting before the conversion to `f32` keeps it precise after a month's running.
    pub fn age(&self, then: Duration) -> f32 {
        self.now.saturating_sub(then).as_secs_f32()
    }

    pub fn until_tick(&self) -> Duration {
        self.tick - self.since_tick
    }

    pub fn set_tick(&mut self, tick: Duration) {
        self.since_tick = tick.mul_f32(self.phase()).min(tick);
        self.tick = tick;
    }

    /// Lets time pass. A tick that falls due stays due until it is [taken](Self::take_tick).
    pub fn pass(&mut self, time: Duration) {
        self.now += time;
        self.since_tick = self.tick.min(self.since_tick + time);
    }

    pub fn take_tick(&mut self) {
        self.since_tick = Duration::ZERO;
    }
}
