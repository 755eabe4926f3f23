//! Drawing in a screensaver host's window, or on the root window.

use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, EventMask, Window};

use super::view::XView;
use super::{Server, Surface};
use crate::display::{Display, Failure};
use crate::draw::Theme;
use crate::draw::pixels::Rect;

/// Keys and the mouse are left to the host. The root window gets a board on each monitor.
pub fn open_hosted(window: Option<Window>, themes: &[Theme]) -> Result<Vec<Box<dyn Display>>, Failure> {
    let open = |server, window, part| {
        Ok(XView::new(Surface::new(server, window, part, EventMask::NO_EVENT)?, themes).boxed())
    };
    let server = Server::connect()?;
    let root = server.screen.root;
    match window.or_else(|| virtual_root(&server)).filter(|&window| window != root) {
        Some(window) => Ok(vec![open(server, window, None)?]),
        None => {
            let monitors = server.monitors();
            let part = |monitor: &Rect| Some(*monitor).filter(|_| monitors.len() > 1);
            monitors.iter().map(|monitor| open(Server::connect()?, root, part(monitor))).collect()
        }
    }
}

/// The window that some hosts and desktops put in the root's place.
fn virtual_root(server: &Server) -> Option<Window> {
    let name = server.connection.intern_atom(true, b"__SWM_VROOT").ok()?.reply().ok()?.atom;
    let children = server.connection.query_tree(server.screen.root).ok()?.reply().ok()?.children;
    children
        .into_iter()
        .filter(|_| name != u32::from(AtomEnum::NONE))
        .find_map(|child| server.property(child, name).pop())
}
