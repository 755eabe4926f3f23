//! Which kind of window a wallpaper needs on this desktop, and keeping it between the desktop and the windows.

use x11rb::connection::Connection;

use x11rb::protocol::xproto::{StackMode, Window};

use super::Server;
use super::survey::{Kind, Survey};
use crate::draw::pixels::Rect;
use crate::failure::Failure;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// A desktop window, which a window manager keeps under all others, even a manager that starts after us.
    Desktop,
    /// A window that bypasses a window manager that would tile it. We keep it under the others ourselves.
    Unmanaged,
    /// A dock above this window, in which another program draws the desktop's picture and icons. A second desktop
    /// window would not do: a click would raise the first above it, and KWin shows nothing under it.
    Over(Window),
    /// A child of another program's desktop window, which lies at this rectangle. A dock would not do, since a
    /// standalone compositor would give it a shadow as large as the monitor.
    Inside(Window, Rect),
}

/// The kind of window that a wallpaper needs. If either field changes, a new window has to be opened.
#[derive(Clone, Copy, PartialEq)]
pub struct Placing {
    pub place: Place,
    /// Whether the compositor can be trusted to show the user's background unchanged through a transparent window.
    pub is_blended: bool,
}

impl Placing {
    pub fn new(server: &Server, survey: &Survey, monitor: Rect) -> Self {
        let middle = monitor.centre();
        let desktop = survey.windows.iter().rfind(|window| {
            let is_here = window.area.rect().contains(middle.x as i32, middle.y as i32);
            window.kind == Kind::Desktop && is_here && !server.is_ours(window.id)
        });
        let supported = server.property(server.screen.root, server.atoms._NET_SUPPORTED);
        let knows_desktops = supported.contains(&server.atoms._NET_WM_WINDOW_TYPE_DESKTOP);
        let manager = server.window_manager();
        let is_blended = manager.is_some_and(|manager| is_compositing(server, manager));
        let place = match desktop {
            _ if manager.is_some() && !knows_desktops => Place::Unmanaged,
            Some(desktop) if is_blended => Place::Over(desktop.id),
            Some(desktop) => Place::Inside(desktop.id, desktop.area.rect()),
            None => Place::Desktop,
        };
        Self { place, is_blended }
    }

    pub fn keep_in_place(&self, server: &Server, survey: &Survey, window: Window) -> Result<(), Failure> {
        match self.place {
            Place::Unmanaged => {
                let mut below = server.stack()?.into_iter().take_while(|other| other.window != window);
                if below.any(|other| !other.is_unmanaged) {
                    server.restack(window, StackMode::BELOW, None)?;
                }
            }
            // KWin stacks a dock that keeps below among the ordinary windows, on top of the older ones.
            Place::Over(desktop) => {
                let mut below = survey.windows.iter().take_while(|other| other.id != window);
                if below.any(|other| other.kind == Kind::Ordinary) {
                    server.ask_to_stack_above(window, desktop)?;
                }
            }
            Place::Desktop | Place::Inside(..) => {}
        }
        Ok(server.connection.flush()?)
    }
}

/// Whether the window manager is the compositor too. A standalone compositor may, without telling, show a transparent
/// window as black, as `xcompmgr -a` does, or blur all that lies behind it, as picom can.
fn is_compositing(server: &Server, manager: Window) -> bool {
    // The high bits of an id stand for the client that made it.
    let client = |id: Window| id & !server.connection.setup().resource_id_mask;
    server.compositor().is_some_and(|compositor| client(compositor) == client(manager))
}
