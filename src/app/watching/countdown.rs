//! The running timer: pausing it, quitting at its end, keeping the monitor on, and carrying it in a page's link.

use std::time::Duration;

use super::Watching;
use crate::app::scene::DisplayOn;
use crate::show::{BEAT, RINGING, Stopwatch, WallTime};

/// The most beats (of 100 ms) that snakes need to write any text.
const WRITING_BEATS: u32 = 200;
/// The beats (of 100 ms) that newly placed snakes take to stretch out.
const STRETCHING_BEATS: u32 = 20;

/// How far a timer has come, as a page's address holds it.
#[cfg(any(test, feature = "web"))]
#[derive(Clone, Copy)]
pub enum Countdown {
    /// The timer is running, and ends at this time since 1970.
    Ends(Duration),
    /// The timer is paused, with this much time left.
    Paused(Duration),
}

impl Watching {
    /// When the timer ends, as time since 1970. `None` where there is no timer.
    fn timer_end(&self) -> Option<Duration> {
        Some(self.settings.show.timer?.end(self.stopwatch))
    }

    pub(super) fn restart_timer(&mut self, now: WallTime) {
        self.stopwatch = Stopwatch::new(now);
        self.paused_since = None;
    }

    /// Pauses. An act that writes text is first run on, with the clock stopped, until the whole text shows.
    pub(super) fn pause_when_written(&mut self, now: WallTime) {
        self.paused = true;
        if !self.playback.act.is_some_and(|act| act.writes) {
            return;
        }
        let since = *self.paused_since.get_or_insert(now);
        let beat_before = WallTime { utc: since.utc.saturating_sub(BEAT), ..since };
        self.leaving.clear();
        for beat in 0..WRITING_BEATS {
            if beat < STRETCHING_BEATS || self.playback.director.status().is_unfinished {
                self.playback.advance(BEAT, beat_before, self.stopwatch);
            }
        }
    }

    /// Whether the timer has come to 0 and been celebrated.
    pub fn has_timer_ended(&self, now: WallTime) -> bool {
        // Just after a pause `paused_since` is still set, and the timer's end has yet to be put off by the pause's
        // length.
        let is_running = !self.paused && self.paused_since.is_none();
        is_running && self.timer_end().is_some_and(|end| now.utc >= end + RINGING)
    }

    /// Whether all the acts that play are clocks, timers or messages.
    pub fn shows_only_writing(&self) -> bool {
        self.settings.plays_show && self.settings.acts().iter().all(|act| act.writes)
    }

    pub fn display_on(&self, now: WallTime) -> DisplayOn {
        let is_counting = |end| !self.paused && now.utc < end + RINGING;
        if self.settings.screensaver {
            DisplayOn::Never
        } else if self.timer_end().is_some_and(is_counting) {
            DisplayOn::Always
        } else if self.shows_only_writing() {
            DisplayOn::InFullScreen
        } else {
            DisplayOn::Never
        }
    }

    /// How far the timer has come. A pause does not put off a time of day, so `--until` always gives
    /// [`Countdown::Ends`].
    #[cfg(any(test, feature = "web"))]
    pub fn countdown(&self) -> Option<Countdown> {
        let end = self.timer_end()?;
        let paused_since = self.paused_since.filter(|_| self.settings.options.timer.is_some());
        let paused = paused_since.map(|since| Countdown::Paused(end.saturating_sub(since.utc)));
        Some(paused.unwrap_or(Countdown::Ends(end)))
    }

    /// Carries on with a timer that was already under way when its link was made.
    #[cfg(any(test, feature = "web"))]
    pub fn resume_countdown(&mut self, countdown: Countdown, now: WallTime) {
        match countdown {
            Countdown::Ends(end) => self.stopwatch.given_end = Some(end),
            Countdown::Paused(_) if self.settings.options.timer.is_none() => {}
            Countdown::Paused(left) => {
                self.stopwatch.given_end = Some(now.utc + left);
                self.pause_when_written(now);
            }
        }
    }
}
