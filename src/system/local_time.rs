//! The local date and time of day.

use std::time::{Duration, Instant};

use crate::show::WallTime;

/// How often the zone is looked up afresh. jiff alone would miss a change for five minutes.
const ZONE_CHECK: Duration = Duration::from_secs(2);

pub struct LocalTime {
    zone_checked: Instant,
}

impl LocalTime {
    pub fn new() -> Self {
        Self { zone_checked: Instant::now() }
    }

    pub fn now(&mut self) -> WallTime {
        if self.zone_checked.elapsed() >= ZONE_CHECK {
            self.zone_checked = Instant::now();
            jiff::tz::reset_system_time_zone_cache();
        }
        WallTime::new(jiff::Timestamp::now().as_duration().unsigned_abs(), offset_at)
    }
}

fn offset_at(utc: Duration) -> i64 {
    let moment = jiff::Timestamp::from_second(utc.as_secs() as i64).unwrap_or_default();
    1000 * i64::from(jiff::tz::TimeZone::system().to_offset(moment).seconds())
}

/// A warning, if `TZ` is set to something that cannot be read.
pub fn zone_trouble() -> Option<String> {
    let name = std::env::var_os("TZ").filter(|name| !name.is_empty())?;
    let zone = jiff::tz::TimeZone::try_system().ok().filter(|zone| !zone.is_unknown());
    zone.is_none().then(|| {
        format!("TZ is {name:?}, which is no time zone, so this is UTC; give one such as Europe/Berlin")
    })
}
