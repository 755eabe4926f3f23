//! What no event tells reliably, and so is asked twice a second: whether the monitors have changed or are off, and
//! how our window lies among the others.

use std::time::{Duration, Instant};

use x11rb::protocol::xproto::Window;

use super::Server;
use super::desktop::{Setting, Wallpaper, desktop_windows};
use super::guard::Guard;
use crate::draw::pixels::Rect;

const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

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
    /// The monitors that the displays were opened for, if they are to be followed.
    monitors: Option<Vec<Rect>>,
    pub role: WindowRole,
    pub is_outdated: bool,
    pub is_unseen: bool,
}

impl Outlook {
    pub fn follow(&mut self, monitors: Vec<Rect>) {
        self.monitors = Some(monitors);
    }

    /// It looks at once if there `is_news`: of other windows, or of the pointer, which a change of monitors may move.
    pub fn look(&mut self, server: &Server, window: Window, is_news: bool) {
        let is_due = self.last_look.is_none_or(|look| look.elapsed() >= BETWEEN_LOOKS);
        if !(is_due || is_news && self.monitors.is_some()) {
            return;
        }
        self.last_look = Some(Instant::now());
        self.is_outdated = self.monitors.as_ref().is_some_and(|monitors| *monitors != server.monitors());
        self.is_unseen = server.are_monitors_off();
        // A connection that has broken is noticed when events are read.
        match &mut self.role {
            WindowRole::Ordinary => {}
            WindowRole::Cover(guard) => _ = guard.attend(server, window),
            WindowRole::Wallpaper(wallpaper) => {
                let desktops = desktop_windows(server);
                self.is_outdated |= wallpaper.setting != Setting::of(server, &desktops);
                _ = wallpaper.keep_in_place(server, window, &desktops);
                _ = wallpaper.survey(server, window);
                self.is_unseen |= wallpaper.is_covered(server, window);
            }
        }
    }
}
