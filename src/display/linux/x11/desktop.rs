//! A wallpaper's place among the desktop's other windows.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, GetPropertyReply, MapState, StackMode, Window};

use super::Server;
use crate::draw::pixels::Rect;
use crate::failure::Failure;

/// The places along each side of a monitor at which it is asked whether a window lies there.
const SAMPLES: i32 = 40;
/// The percent of a monitor that maximised or tiled windows may leave, and still count as covering it.
const FRAMES_AND_PANELS: i32 = 8;

/// Its desktop goes above ours if it starts later.
const PLASMA: &str = "plasmashell";

#[derive(Clone, Copy, PartialEq)]
pub enum Placing {
    /// The window manager keeps it down. This also suits one that has yet to start.
    Managed,
    /// We keep it down, since the window manager would tile it.
    Lowest,
}

pub struct Wallpaper {
    pub monitor: Rect,
    pub placing: Placing,
    pub has_xfce: bool,
}

pub fn has_xfces_desktop(server: &Server) -> bool {
    desktop_windows(server).into_iter().any(|window| server.class_of(window) == "xfdesktop")
}

/// From the bottom up.
fn desktop_windows(server: &Server) -> Vec<Window> {
    let atoms = server.atoms;
    let mut windows = server.property(server.screen.root, atoms._NET_CLIENT_LIST_STACKING);
    windows.retain(|&window| {
        server.property(window, atoms._NET_WM_WINDOW_TYPE).contains(&atoms._NET_WM_WINDOW_TYPE_DESKTOP)
    });
    windows
}

pub fn placing(server: &Server) -> Placing {
    let supported = server.property(server.screen.root, server.atoms._NET_SUPPORTED);
    let knows_desktops = supported.contains(&server.atoms._NET_WM_WINDOW_TYPE_DESKTOP);
    if server.has_window_manager() && !knows_desktops { Placing::Lowest } else { Placing::Managed }
}

impl Wallpaper {
    /// False once a window manager or a desktop has come or gone that needs another kind of window.
    pub fn suits(&self, server: &Server) -> bool {
        self.placing == placing(server) && self.has_xfce == has_xfces_desktop(server)
    }

    pub fn keep_in_place(&self, server: &Server, window: Window) -> Result<(), Failure> {
        match self.placing {
            Placing::Lowest => {
                let mut below = server.stack()?.into_iter().take_while(|other| other.window != window);
                if below.any(|other| !other.is_unmanaged) {
                    server.restack(window, StackMode::BELOW, None)?;
                }
            }
            Placing::Managed => {
                let mut above = desktop_windows(server).into_iter().skip_while(|&other| other != window);
                if let Some(plasma) = above.find(|&other| server.class_of(other) == PLASMA) {
                    server.ask_to_stack_above(window, plasma)?;
                }
            }
        }
        Ok(server.connection.flush()?)
    }

    /// Under a compositor the server takes every window to be visible.
    pub fn is_covered(&self, server: &Server, own: Window) -> bool {
        let windows = server.property(server.screen.root, server.atoms._NET_CLIENT_LIST);
        let others = windows.into_iter().filter(|&window| window != own);
        let answers: Vec<_> = others.filter_map(|window| ask_what_it_hides(server, window)).collect();
        let covers: Vec<_> = answers.into_iter().filter_map(|answer| answer()).collect();
        let Rect { left, top, .. } = self.monitor;
        let along = |side: i32| (0..SAMPLES).map(move |sample| (2 * sample + 1) * side / (2 * SAMPLES));
        let places = along(self.monitor.height())
            .flat_map(|y| along(self.monitor.width()).map(move |x| (left + x, top + y)));
        let seen = places.filter(|&(x, y)| !covers.iter().any(|cover| cover.contains(x, y))).count();
        100 * seen as i32 <= FRAMES_AND_PANELS * SAMPLES * SAMPLES
    }
}

/// Sends the questions about a window, so that those about all windows can be answered in one wait. The answer is
/// `None` for one that does not show, that may be seen through, or that is itself a desktop.
fn ask_what_it_hides(server: &Server, window: Window) -> Option<impl FnOnce() -> Option<Rect>> {
    let Server { connection, atoms, .. } = server;
    let attributes = connection.get_window_attributes(window).ok()?;
    let geometry = connection.get_geometry(window).ok()?;
    let corner = connection.translate_coordinates(window, server.screen.root, 0, 0).ok()?;
    let states = connection.get_property(false, window, atoms._NET_WM_STATE, AtomEnum::ATOM, 0, 64).ok()?;
    let kinds =
        connection.get_property(false, window, atoms._NET_WM_WINDOW_TYPE, AtomEnum::ATOM, 0, 64).ok()?;
    Some(move || {
        let has = |list: &GetPropertyReply, atom| {
            list.value32().is_some_and(|mut all| all.any(|each| each == atom))
        };
        let geometry = geometry.reply().ok()?;
        let corner = corner.reply().ok()?;
        let states = states.reply().ok()?;
        let is_shown = attributes.reply().ok()?.map_state == MapState::VIEWABLE
            && !has(&states, atoms._NET_WM_STATE_HIDDEN);
        let is_opaque = geometry.depth < 32 || has(&states, atoms._NET_WM_STATE_FULLSCREEN);
        let is_desktop = has(&kinds.reply().ok()?, atoms._NET_WM_WINDOW_TYPE_DESKTOP);
        let area = Rect::new(
            corner.dst_x.into(),
            corner.dst_y.into(),
            geometry.width.into(),
            geometry.height.into(),
        );
        (is_shown && is_opaque && !is_desktop).then_some(area)
    })
}
