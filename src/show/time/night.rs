//! The hours in which the picture is dim and warm.

use std::time::Duration;

use crate::show::WallTime;

const DAY: f32 = 86_400.0;
/// The seconds that dusk and dawn each take. Both lie outside the night hours, so those hours are fully dark.
const TWILIGHT: f32 = 30.0;

/// The times of day at which the night starts and ends. The night may run across midnight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct NightHours {
    pub start: Duration,
    pub end: Duration,
}

impl NightHours {
    /// How deep the night is, from 0 by day to 1 within the hours.
    pub fn depth(self, time: WallTime) -> f32 {
        let since = |from: Duration, to: Duration| (to.as_secs_f32() - from.as_secs_f32()).rem_euclid(DAY);
        let now = time.of_day();
        if since(self.start, now) <= since(self.start, self.end) {
            return 1.0;
        }
        (1.0 - since(now, self.start).min(since(self.end, now)) / TWILIGHT).max(0.0)
    }
}
