//! Which kind of window a wallpaper needs on this desktop, and keeping it between the desktop and the windows.

use x11rb::connection::Connection;
use x11rb::protocol::shape::{ConnectionExt as _, SK, SO};
use x11rb::protocol::xproto::{ClipOrdering, StackMode, Window};

use super::Server;
use super::survey::{Kind, Survey};
use crate::draw::pixels::Rect;
use crate::failure::Failure;

/// A change in any of these needs a new window.
#[derive(Clone, Copy, PartialEq)]
pub struct Placing {
    /// Whether we keep the wallpaper under the windows ourselves, since the window manager would tile it.
    pub is_unmanaged: bool,
    /// Whether a clear window can be trusted to leave the user's picture as it is.
    pub is_blended: bool,
    /// The window in which another program draws this monitor's picture, and perhaps icons.
    pub desktop: Option<Window>,
}

impl Placing {
    pub fn new(server: &Server, survey: &Survey, monitor: Rect) -> Self {
        let middle = monitor.centre();
        let mut desktops = survey.windows.iter().rev().filter(|window| {
            let is_here = window.area.rect().contains(middle.x as i32, middle.y as i32);
            window.kind == Kind::Desktop && is_here && !server.is_ours(window.id)
        });
        let desktop = desktops.next().map(|window| window.id);
        let supported = server.property(server.screen.root, server.atoms._NET_SUPPORTED);
        let knows_desktops = supported.contains(&server.atoms._NET_WM_WINDOW_TYPE_DESKTOP);
        let manager = server.window_manager();
        Self {
            is_unmanaged: manager.is_some() && !knows_desktops,
            is_blended: manager.is_some_and(|manager| is_compositing(server, manager)),
            desktop,
        }
    }

    pub fn keep_in_place(&self, server: &Server, survey: &Survey, window: Window) -> Result<(), Failure> {
        if self.is_unmanaged {
            let mut below = server.stack()?.into_iter().take_while(|other| other.window != window);
            if below.any(|other| !other.is_unmanaged) {
                server.restack(window, StackMode::BELOW, None)?;
            }
        } else if let Some(desktop) = self.desktop {
            let below: Vec<_> = survey.windows.iter().take_while(|other| other.id != window).collect();
            let is_under_the_desktop = below.iter().all(|other| other.id != desktop);
            // KWin and Openbox stack a dock that keeps below among the ordinary windows, on top of the older ones.
            let is_over_a_window =
                || below.iter().any(|other| other.kind != Kind::Desktop && !server.is_ours(other.id));
            if is_under_the_desktop || is_over_a_window() {
                server.ask_to_stack_above(window, desktop)?;
            }
        }
        Ok(server.connection.flush()?)
    }
}

/// Whether the window manager is the compositor too. One that runs by itself may show a clear window as black, as
/// `xcompmgr -a` does, or blur all that lies behind it, as picom can, and neither tells.
fn is_compositing(server: &Server, manager: Window) -> bool {
    // The high bits of an id stand for the client that made it.
    let client = |id: Window| id & !server.connection.setup().resource_id_mask;
    server.compositor().is_some_and(|compositor| client(compositor) == client(manager))
}

pub fn let_clicks_through(server: &Server, window: Window) -> Result<(), Failure> {
    server.connection.shape_rectangles(SO::SET, SK::INPUT, ClipOrdering::UNSORTED, window, 0, 0, &[])?;
    Ok(())
}
