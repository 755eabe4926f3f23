//! The time on the wall, which is an input like any other.

use std::ops::Add;
use std::time::Duration;

use jiff::SignedDuration;
use jiff::civil::Date;

const DAY_MILLISECONDS: i64 = 86_400_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WallTime {
    /// Since 1970 began in Greenwich. It runs on through a stall or a suspend.
    pub utc: Duration,
    /// How far local time is ahead of that, in milliseconds.
    pub offset: i64,
}

impl WallTime {
    fn local_milliseconds(self) -> i64 {
        self.utc.as_millis() as i64 + self.offset
    }

    /// Since local midnight.
    pub fn of_day(self) -> Duration {
        Duration::from_millis(self.local_milliseconds().rem_euclid(DAY_MILLISECONDS) as u64)
    }

    pub fn date(self) -> Date {
        let days = self.local_milliseconds().div_euclid(DAY_MILLISECONDS);
        jiff::civil::date(1970, 1, 1).saturating_add(SignedDuration::from_hours(24 * days))
    }

    /// The same moment and date, on a clock that has been set to this time of day.
    pub fn set_to(self, of_day: Duration) -> Self {
        let change = of_day.as_millis() as i64 - self.of_day().as_millis() as i64;
        Self { offset: self.offset + change, ..self }
    }
}

impl Add<Duration> for WallTime {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self { utc: self.utc + time, ..self }
    }
}
