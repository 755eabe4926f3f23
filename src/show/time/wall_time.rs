//! The real date and time of day. The show is given them as an input, and never reads a clock.

use std::ops::Add;
use std::time::Duration;

use jiff::SignedDuration;
use jiff::civil::Date;

const DAY_MILLISECONDS: i64 = 86_400_000;
const FIRST_DATE: Date = jiff::civil::date(1970, 1, 1);

/// A time zone: maps a time since 1970 to the milliseconds by which local time is then ahead of UTC.
type Zone = fn(Duration) -> i64;

#[derive(Clone, Copy, Debug)]
pub struct WallTime {
    /// The time since 1970 began in Greenwich. It runs on through a stall or a suspend.
    pub utc: Duration,
    /// The milliseconds by which local time is ahead of `utc`. With `--at`, this differs from what `zone` gives.
    pub offset: i64,
    pub zone: Zone,
}

impl Default for WallTime {
    fn default() -> Self {
        Self::new(Duration::ZERO, |_| 0)
    }
}

impl WallTime {
    pub fn new(utc: Duration, zone: Zone) -> Self {
        Self { utc, offset: zone(utc), zone }
    }

    fn local_milliseconds(self) -> i64 {
        self.utc.as_millis() as i64 + self.offset
    }

    /// Converts a local date and time to time since 1970, allowing for any daylight saving change before then.
    pub fn utc_when_the_clock_shows(self, date: Date, of_day: Duration) -> Duration {
        let local = date.duration_since(FIRST_DATE).as_millis() as i64 + of_day.as_millis() as i64;
        let with_change = |change: i64| Duration::from_millis((local - self.offset - change).max(0) as u64);
        let change_by = |utc| (self.zone)(utc) - (self.zone)(self.utc);
        // The first guess may lie on the wrong side of a daylight saving change, so it is corrected once.
        let guess = with_change(change_by(with_change(0)));
        with_change(change_by(guess))
    }

    /// The time since local midnight.
    pub fn of_day(self) -> Duration {
        Duration::from_millis(self.local_milliseconds().rem_euclid(DAY_MILLISECONDS) as u64)
    }

    /// The whole days since 1970 began, in local time.
    pub fn days_since_1970(self) -> i64 {
        self.local_milliseconds().div_euclid(DAY_MILLISECONDS)
    }

    pub fn date(self) -> Date {
        FIRST_DATE.saturating_add(SignedDuration::from_hours(24 * self.days_since_1970()))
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
