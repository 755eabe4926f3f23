//! A time that is counted down, by the real clock.

use std::time::Duration;

use super::WallTime;

const DAY: Duration = Duration::from_secs(86_400);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timer {
    Lasting(Duration),
    /// A time of day.
    Until(Duration),
}

/// Since the program started, or since R.
#[derive(Clone, Copy)]
pub struct Stopwatch {
    pub started: WallTime,
    /// In all.
    pub paused: Duration,
}

impl Stopwatch {
    pub fn new(started: WallTime) -> Self {
        Self { started, paused: Duration::ZERO }
    }
}

impl Timer {
    /// The time that it had at its start, and how much has passed by `now`, which may be more.
    pub fn progress(self, stopwatch: Stopwatch, now: WallTime) -> (Duration, Duration) {
        let passed = now.utc.saturating_sub(stopwatch.started.utc);
        match self {
            Self::Lasting(length) => (length, passed.saturating_sub(stopwatch.paused)),
            Self::Until(end) => {
                let start = stopwatch.started.of_day();
                let length = if end > start { end - start } else { end + DAY - start };
                // The clocks may have been put forward or back since.
                let change = now.offset - stopwatch.started.offset;
                let length = (length.as_millis() as i64 - change).max(1);
                (Duration::from_millis(length as u64), passed)
            }
        }
    }
}
