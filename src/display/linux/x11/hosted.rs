//! Drawing in a screensaver host's window, or on the root window.

use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, EventMask, Window};

use super::view::XView;
use super::{Server, Surface, reply_to};
use crate::display::{Displays, Request};
use crate::draw::pixels::Rect;
use crate::failure::Failure;

/// Opens a display in a host's window, or one for each monitor on the root window. Input is left to the host.
pub fn open_hosted(window: Option<Window>, request: &Request) -> Result<Displays, Failure> {
    let surface = |server, window, part| Surface::new(server, window, part, EventMask::NO_EVENT);
    let server = Server::connect()?;
    let root = server.screen.root;
    let monitors = server.monitors();
    if let Some(window) = window.or_else(|| virtual_root(&server)).filter(|&window| window != root) {
        return Ok(vec![XView::new(surface(server, window, None)?).boxed()]);
    }
    let open = |&monitor: &Rect| {
        let mut surface = surface(Server::connect()?, root, Some(monitor))?;
        surface.outlook.monitors = Some(monitors.clone());
        Ok(XView::new(surface).boxed())
    };
    request.among_rects(&monitors)?.iter().map(open).collect()
}

/// The window that some hosts and desktops put in the root's place.
fn virtual_root(server: &Server) -> Option<Window> {
    let name = reply_to(server.connection.intern_atom(true, b"__SWM_VROOT"))?.atom;
    if name == u32::from(AtomEnum::NONE) {
        return None;
    }
    let children = reply_to(server.connection.query_tree(server.screen.root))?.children;
    children.into_iter().find_map(|child| server.property(child, name).pop())
}
