//! What each window on an X display really covers, which is seldom its outer rectangle.

mod asking;
#[cfg(test)]
mod tests;

use x11rb::protocol::xproto::Window;

use crate::display::linux::coverage::{Area, Coverage};
use crate::draw::pixels::Rect;

/// In `_NET_WM_DESKTOP`, a window that is on every workspace.
pub const ALL_WORKSPACES: u32 = u32::MAX;

/// What the server and the window manager tell of the windows at one moment. It holds no title and no pixel.
#[cfg_attr(test, derive(serde::Deserialize))]
pub struct Survey {
    /// The child of the root window that our own window lies in.
    pub own_frame: Window,
    workspace: Option<u32>,
    /// Whether Show Desktop is on. KWin then leaves its windows mapped, and only stops drawing them.
    shows_desktop: bool,
    /// The part of each monitor that GNOME's panels, which are not windows, leave free. Empty on other desktops.
    work_areas: Vec<Area>,
    /// The managed windows from the bottom up, and then the unmanaged ones that lie above ours.
    pub windows: Vec<Surveyed>,
}

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(test, derive(serde::Deserialize))]
pub enum Kind {
    /// It draws the desktop's picture or icons.
    Desktop,
    /// A panel, a menu or a locker, which Show Desktop leaves where it is.
    Fixture,
    Ordinary,
}

#[cfg_attr(test, derive(serde::Deserialize))]
pub struct Surveyed {
    pub id: Window,
    pub kind: Kind,
    /// False if it is unmapped or minimised. KWin and mutter leave it true on other workspaces.
    is_shown: bool,
    workspace: Option<u32>,
    /// The window's rectangle on the screen, without the window manager's frame.
    pub area: Area,
    /// The widths of the window manager's frame: left, right, top, bottom.
    frame: [i32; 4],
    /// The widths of the shadow that the window draws inside its own area, in the same order as `frame`.
    shadow: [i32; 4],
    /// The rectangles that make up the window's shape, measured from the corner of `area`.
    outline: Vec<Area>,
    /// The rectangles in which the window takes clicks, measured from the corner of `area`.
    clickable: Vec<Area>,
}

impl Survey {
    /// What the windows and panels cover of a wallpaper on `monitor`.
    pub fn coverage(&self, monitor: Rect) -> Coverage {
        let windows = self.windows.iter().flat_map(|window| self.covered_by(window));
        Coverage::new(monitor, windows.chain(self.panels_on(monitor)))
    }

    /// Whether enough of this window shows to be read. True for a window that the survey does not list.
    pub fn is_in_sight(&self, id: Window) -> bool {
        let mut upwards = self.windows.iter().skip_while(|window| window.id != id);
        let Some(own) = upwards.next() else { return true };
        let above = upwards.flat_map(|window| self.covered_by(window));
        self.is_drawn(own) && !Coverage::new(own.area.rect(), above).is_hidden
    }

    fn is_drawn(&self, window: &Surveyed) -> bool {
        let workspaces = window.workspace.zip(self.workspace);
        let is_elsewhere = workspaces.is_some_and(|(its, current)| its != current && its != ALL_WORKSPACES);
        let has_made_way = self.shows_desktop && window.kind == Kind::Ordinary;
        window.is_shown && !is_elsewhere && !has_made_way
    }

    fn covered_by(&self, window: &Surveyed) -> Vec<Rect> {
        let area = window.area.rect();
        if window.kind == Kind::Desktop || !self.is_drawn(window) {
            return Vec::new();
        }
        if window.frame != [0; 4] {
            return vec![widened(area, window.frame)];
        }
        // Docks, desktop pets and overlays are mostly transparent, so only the part that takes clicks counts.
        let on_screen = |part: &Area| part.rect().moved((area.left, area.top));
        let clickable = window.clickable.iter().map(on_screen).reduce(Rect::joined).unwrap_or_default();
        let body = widened(area, window.shadow.map(|width| -width)).clipped(clickable);
        let parts = window.outline.iter().map(|part| on_screen(part).clipped(body));
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// The four strips round the monitor's work area.
    fn panels_on(&self, monitor: Rect) -> impl Iterator<Item = Rect> {
        let areas = self.work_areas.iter().map(|area| area.rect().clipped(monitor));
        let free = areas.filter(|area| !area.is_empty()).reduce(Rect::joined).unwrap_or(monitor);
        [
            Rect { right: free.left, ..monitor },
            Rect { left: free.right, ..monitor },
            Rect { bottom: free.top, ..monitor },
            Rect { top: free.bottom, ..monitor },
        ]
        .into_iter()
    }
}

fn widened(rect: Rect, [left, right, top, bottom]: [i32; 4]) -> Rect {
    Rect {
        left: rect.left - left,
        top: rect.top - top,
        right: rect.right + right,
        bottom: rect.bottom + bottom,
    }
}
