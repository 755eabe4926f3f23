//! The windows that lie above and below ours.

use x11rb::protocol::xproto::{
    AtomEnum, ConfigureWindowAux, ConnectionExt as _, MapState, StackMode, Window, WindowClass,
};

use super::connection::server::CLASS;
use super::{Server, reply_to};
use crate::draw::pixels::Rect;
use crate::failure::Failure;

/// A visible child of the root window.
pub struct Stacked {
    pub window: Window,
    pub rect: Rect,
    /// Whether it bypasses the window manager, as menus and lockers do.
    pub is_unmanaged: bool,
}

impl Server {
    /// The visible windows, from the bottom up. A window that closes while we ask is left out.
    pub fn stack(&self) -> Result<Vec<Stacked>, Failure> {
        let mut questions = Vec::new();
        for window in self.connection.query_tree(self.screen.root)?.reply()?.children {
            let attributes = self.connection.get_window_attributes(window)?;
            questions.push((window, attributes, self.connection.get_geometry(window)?));
        }
        let mut stack = Vec::new();
        for (window, attributes, geometry) in questions {
            let (Ok(attributes), Ok(place)) = (attributes.reply(), geometry.reply()) else { continue };
            if attributes.map_state == MapState::VIEWABLE && attributes.class == WindowClass::INPUT_OUTPUT {
                let rect = Rect::new(place.x.into(), place.y.into(), place.width.into(), place.height.into());
                stack.push(Stacked { window, rect, is_unmanaged: attributes.override_redirect });
            }
        }
        Ok(stack)
    }

    /// Moves a window above or below the `sibling`. With no sibling, it goes above or below all windows.
    pub fn restack(&self, window: Window, mode: StackMode, sibling: Option<Window>) -> Result<(), Failure> {
        self.connection
            .configure_window(window, &ConfigureWindowAux::new().sibling(sibling).stack_mode(mode))?;
        Ok(())
    }

    /// Asks the window manager to put one of its windows above another.
    pub fn ask_to_stack_above(&self, window: Window, sibling: Window) -> Result<(), Failure> {
        const FROM_PAGER: u32 = 2;
        let data = [FROM_PAGER, sibling, StackMode::ABOVE.into(), 0, 0];
        self.tell_window_manager(window, self.atoms._NET_RESTACK_WINDOW, data)
    }

    pub fn is_ours(&self, window: Window) -> bool {
        let question = self.connection.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::ANY, 0, 64);
        reply_to(question).is_some_and(|reply| reply.value == CLASS)
    }
}
