//! Which kind of window a wallpaper needs on this desktop, and keeping it between the desktop and the windows.

use x11rb::connection::Connection;

use x11rb::protocol::xproto::{StackMode, Window};

use super::Server;
use super::survey::{Kind, Survey};
use crate::draw::pixels::Rect;
use crate::failure::Failure;

#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// As a desktop, which the window manager keeps under the windows. This suits one that has yet to start, too.
    Desktop,
    /// Outside a window manager that would tile it. We keep it under the windows ourselves.
    Unmanaged,
    /// As a dock over the window in which another program draws the picture and the icons. A click would raise that
    /// above a second desktop, and KWin shows nothing under one.
    Over(Window),
    /// As a child of such a window, which lies at this rectangle. A compositor that runs by itself would give a dock a
    /// shadow as large as the monitor.
    Inside(Window, Rect),
}

/// The kind of window that a wallpaper needs. If either field changes, a new window has to be opened.
#[derive(Clone, Copy, PartialEq)]
pub struct Placing {
    pub place: Place,
    /// Whether a clear window can be trusted to leave the user's picture as it is.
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

/// Whether the window manager is the compositor too. One that runs by itself may show a clear window as black, as
/// `xcompmgr -a` does, or blur all that lies behind it, as picom can, and neither tells.
fn is_compositing(server: &Server, manager: Window) -> bool {
    // The high bits of an id stand for the client that made it.
    let client = |id: Window| id & !server.connection.setup().resource_id_mask;
    server.compositor().is_some_and(|compositor| client(compositor) == client(manager))
}
