//! What a running timer means beyond its act: for the program's end, the monitor and a page's link.

use std::time::Duration;

use super::scene::DisplayOn;
use super::{App, Mode};
use crate::show::RINGING;

impl App {
    /// When the timer ends, as time since 1970. `None` where there is no timer.
    pub fn timer_end(&self) -> Option<Duration> {
        Some(self.settings.show.timer?.end(self.watching.stopwatch))
    }

    /// Sets the end of a timer that was already running when its link was made.
    #[cfg(target_arch = "wasm32")]
    pub fn give_timer_its_end(&mut self, end: Duration) {
        self.watching.stopwatch.given_end = Some(end);
    }

    pub(super) fn quit_if_the_timer_has_ended(&mut self) {
        let may_quit = self.settings.options.quit_at_end == Some(true)
            && matches!(self.mode, Mode::Watch | Mode::Menu(_))
            && !self.watching.is_resting();
        self.done |= may_quit && self.timer_end().is_some_and(|end| self.outside.time.utc >= end + RINGING);
    }

    pub(super) fn display_on(&self) -> DisplayOn {
        let is_counting = |end| !self.watching.paused && self.outside.time.utc < end + RINGING;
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
}
