//! What no event tells reliably, and so is asked twice a second: whether the monitors have changed or are off,
//! and whether a wallpaper is covered.

use std::time::{Duration, Instant};

use super::Server;
use crate::draw::pixels::Rect;

const BETWEEN_LOOKS: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Outlook {
    last_look: Option<Instant>,
    /// Those that the displays were opened for, if they are to be followed.
    monitors: Option<Vec<Rect>>,
    /// Where a wallpaper lies.
    pub wallpaper: Option<Rect>,
    pub is_outdated: bool,
    pub is_unseen: bool,
}

impl Outlook {
    pub fn follow(&mut self, monitors: Vec<Rect>) {
        self.monitors = Some(monitors);
    }

    /// It looks at once if the pointer `has_moved`, since a change of monitors may be what moved it.
    pub fn look(&mut self, server: &Server, has_moved: bool) {
        if has_moved && self.monitors.is_some()
            || self.last_look.is_none_or(|look| look.elapsed() >= BETWEEN_LOOKS)
        {
            self.last_look = Some(Instant::now());
            self.is_outdated = self.monitors.as_ref().is_some_and(|monitors| *monitors != server.monitors());
            self.is_unseen = server.are_monitors_off()
                || self.wallpaper.is_some_and(|rect| is_under_full_screen(rect, server));
        }
    }
}

/// Under a compositor the server takes every window to be visible.
fn is_under_full_screen(rect: Rect, server: &Server) -> bool {
    server.property(server.screen.root, server.atoms._NET_ACTIVE_WINDOW).first().is_some_and(|&window| {
        server.property(window, server.atoms._NET_WM_STATE).contains(&server.atoms._NET_WM_STATE_FULLSCREEN)
            && server.place_on_screen(window).is_ok_and(|place| place.clipped(rect) == rect)
    })
}
