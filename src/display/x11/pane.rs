//! A display in an X window that is not minifb's: a screensaver host's, or one that covers a monitor.

use std::time::Duration;

use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _, EventMask, Window};

use super::{Server, Surface};
use crate::app::Input;
use crate::app::scene::Scene;
use crate::display::{Display, Failure};
use crate::draw::Theme;
use crate::draw::pixels::{Painter, Rect, board_to_fit};

struct Pane {
    surface: Surface,
    painter: Painter,
}

pub fn pane(surface: Surface, themes: &[Theme]) -> Box<dyn Display> {
    Box::new(Pane { surface, painter: Painter::new(themes) })
}

/// Keys and the mouse are left to the host. The root window gets a board on each monitor.
pub fn open_hosted(window: Option<Window>, themes: &[Theme]) -> Result<Vec<Box<dyn Display>>, Failure> {
    let open =
        |server, window, part| Ok(pane(Surface::new(server, window, part, EventMask::NO_EVENT)?, themes));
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

impl Display for Pane {
    fn board_to_fit(&self, hud: bool) -> (u32, u32) {
        board_to_fit(self.surface.size(), hud)
    }

    fn wait(&mut self, time: Duration) -> Result<(), Failure> {
        self.surface.wait(time);
        Ok(())
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure> {
        self.surface.poll(&self.painter, inputs);
        Ok(())
    }

    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure> {
        if self.surface.is_visible() {
            self.surface.show(&mut self.painter, scene);
        }
        Ok(())
    }

    fn glides(&self) -> bool {
        self.painter.glides() && self.surface.is_visible()
    }
}
