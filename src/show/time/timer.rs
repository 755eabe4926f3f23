//! A time that is counted down, by the real clock.

use std::time::Duration;

use jiff::civil::Date;

use crate::show::WallTime;

/// How long the celebration lasts once a timer has come to 0.
pub const RINGING: Duration = Duration::from_secs(12);
/// The widest gap between two time zones. A timer shared by a link may end this much later than it would here.
const WIDEST_ZONE_GAP: Duration = Duration::from_secs(26 * 3600);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timer {
    Lasting(Duration),
    /// A time of day on this date or, with no date, the next time that the clock shows it.
    Until(Option<Date>, Duration),
}

/// What a timer counts from: the start of the program, or the last press of R.
#[derive(Clone, Copy)]
pub struct Stopwatch {
    pub started: WallTime,
    /// The total time spent paused since `started`.
    pub paused: Duration,
    /// The end, as time since 1970, of a timer that was already running when its link was made.
    pub given_end: Option<Duration>,
}

impl Stopwatch {
    pub fn new(started: WallTime) -> Self {
        Self { started, paused: Duration::ZERO, given_end: None }
    }
}

impl Timer {
    /// When the timer reaches 0, as time since 1970. Pauses delay only a `Lasting` timer.
    pub fn end(self, Stopwatch { started, paused, given_end }: Stopwatch) -> Duration {
        // A link that has been edited, or a clock that is wrong, must not give more digits than there is room for.
        let given_or = |own: Duration, slack| given_end.map_or(own, |given| given.min(own + slack));
        match self {
            Self::Lasting(length) => given_or(started.utc + length, Duration::ZERO) + paused,
            Self::Until(date, time) => {
                let is_tomorrow = time <= started.of_day();
                let next = started.date().tomorrow().ok().filter(|_| is_tomorrow);
                let own = started.utc_when_the_clock_shows(date.or(next).unwrap_or(started.date()), time);
                given_or(own, WIDEST_ZONE_GAP)
            }
        }
    }

    /// The time that the timer had at its start.
    pub fn length(self, stopwatch: Stopwatch) -> Duration {
        match self {
            Self::Lasting(length) => length,
            Self::Until(..) => self.end(stopwatch).saturating_sub(stopwatch.started.utc),
        }
    }
}

#[test]
fn a_time_of_day_is_met_when_the_clocks_change_before_it() {
    const HOUR: Duration = Duration::from_secs(3600);
    // At 01:00 in Greenwich, the clocks go from 02:00 to 03:00, or from 03:00 to 02:00.
    let spring = |utc: Duration| if utc < HOUR { 3_600_000_i64 } else { 7_200_000 };
    let autumn = |utc: Duration| if utc < HOUR { 7_200_000_i64 } else { 3_600_000 };
    for (zone, minutes) in [(spring as fn(Duration) -> i64, 70), (autumn, 130)] {
        let stopwatch = Stopwatch::new(WallTime::new(Duration::ZERO, zone));
        let timer = Timer::Until(None, Duration::from_secs(3 * 3600 + 600));
        assert_eq!(timer.length(stopwatch).as_secs(), 60 * minutes);
    }
}
