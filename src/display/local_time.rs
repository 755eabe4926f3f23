//! The time on the wall.

use std::time::{Duration, Instant};

/// How often the zone is looked up afresh. jiff alone would miss a change for five minutes.
const ZONE_CHECK: Duration = Duration::from_secs(2);

pub struct LocalTime {
    zone_checked: Instant,
}

impl LocalTime {
    pub fn new() -> Self {
        Self { zone_checked: Instant::now() }
    }

    pub fn since_midnight(&mut self) -> Duration {
        if self.zone_checked.elapsed() >= ZONE_CHECK {
            self.zone_checked = Instant::now();
            jiff::tz::reset_system_time_zone_cache();
        }
        jiff::ZonedDateTime::now().time().duration_since(jiff::civil::Time::midnight()).unsigned_abs()
    }
}
