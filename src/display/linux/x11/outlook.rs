//! What no event tells reliably, and so has to be asked: whether the monitors have changed or are off, and how our
//! window lies among the others.

use std::time::{Duration, Instant};

use x11rb::protocol::shape::SK;
use x11rb::protocol::xproto::Window;

use super::Server;
use super::guard::Guard;
use super::placing::Placing;
use super::survey::Survey;
use crate::display::linux::coverage::Coverage;
use crate::draw::pixels::Rect;
use crate::failure::Failure;

const BETWEEN_LOOKS: Duration = Duration::from_millis(500);
/// The pause between a wallpaper's surveys of the windows, just after any window has changed. It then doubles up to
/// `LONGEST_PAUSE`. The later surveys find changes that send no event, or that settle after their event.
const SHORTEST_PAUSE: Duration = Duration::from_millis(90);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

#[derive(Default)]
pub enum WindowRole {
    /// The window's place is up to a window manager or a host.
    #[default]
    Ordinary,
    Cover(Guard),
    Wallpaper(Wallpaper),
}

#[derive(Default)]
pub struct Outlook {
    last_look: Option<Instant>,
    /// The monitors that the displays were opened for. `None` if a change of monitors does not matter to this window.
    pub monitors: Option<Vec<Rect>>,
    pub role: WindowRole,
    /// What other windows cover. It is known only for a wallpaper.
    pub coverage: Coverage,
    pub is_outdated: bool,
    pub are_monitors_off: bool,
}

impl Outlook {
    /// Asks the server for these facts twice a second, or sooner if `is_news` says that a window or the pointer has
    /// moved. Failures are dropped, since a broken connection is noticed when events are read.
    pub fn look(&mut self, server: &Server, window: Window, is_news: bool) {
        let mut is_due = self.last_look.is_none_or(|look| look.elapsed() >= BETWEEN_LOOKS);
        if let WindowRole::Wallpaper(wallpaper) = &mut self.role {
            if wallpaper.is_survey_due(is_news)
                && let Ok(survey) = Survey::take(server, window)
            {
                self.is_outdated |= wallpaper.placing != Placing::new(server, &survey, wallpaper.monitor);
                self.coverage = survey.coverage(wallpaper.monitor);
                _ = wallpaper.keep_in_place(server, &survey, window);
                is_due = true;
            }
            if is_due
                && !self.coverage.is_hidden
                && let Some(desktop) = &mut self.coverage.desktop
            {
                desktop.pointer = wallpaper.pointer(server);
            }
        } else {
            is_due |= is_news && self.monitors.is_some();
        }
        if !is_due {
            return;
        }
        self.last_look = Some(Instant::now());
        self.is_outdated |= self.monitors.as_ref().is_some_and(|monitors| *monitors != server.monitors());
        self.are_monitors_off = server.are_monitors_off();
        if let WindowRole::Cover(guard) = &mut self.role {
            _ = guard.keep_on_top(server, window);
        }
    }
}

pub struct Wallpaper {
    monitor: Rect,
    placing: Placing,
    /// The child of the root window that held our window at the last survey.
    frame: Option<Window>,
    last_survey: Option<Instant>,
    pause: Duration,
}

impl Wallpaper {
    pub fn new(monitor: Rect, placing: Placing) -> Self {
        Self { monitor, placing, frame: None, last_survey: None, pause: SHORTEST_PAUSE }
    }

    /// Whether it is time to survey the windows again. If so, this also starts the pause before the next survey.
    fn is_survey_due(&mut self, is_news: bool) -> bool {
        if is_news {
            self.pause = SHORTEST_PAUSE;
        }
        let is_due = self.last_survey.is_none_or(|survey| survey.elapsed() >= self.pause);
        if is_due {
            self.last_survey = Some(Instant::now());
            self.pause = LONGEST_PAUSE.min(2 * self.pause);
        }
        is_due
    }

    fn keep_in_place(&mut self, server: &Server, survey: &Survey, window: Window) -> Result<(), Failure> {
        // xfwm4 lets clicks through its frame only if it is told so after it has made the frame.
        if self.frame.replace(survey.own_frame) != Some(survey.own_frame) {
            server.clear_shape(window, SK::INPUT)?;
        }
        self.placing.keep_in_place(server, survey, window)
    }

    /// The pointer's place, from the monitor's corner. `None` under XWayland, which knows only where the pointer last
    /// left an X window.
    fn pointer(&self, server: &Server) -> Option<(i32, i32)> {
        if crate::display::linux::is_set("WAYLAND_DISPLAY") {
            return None;
        }
        server.pointer().map(|(x, y)| (x - self.monitor.left, y - self.monitor.top))
    }
}
