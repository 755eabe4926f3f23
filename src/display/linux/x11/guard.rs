//! Keeps a screensaver's window above every other but a screen locker's, and keeps the focus on it.

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt as _, InputFocus, StackMode, Window};

use super::Server;
use super::stacking::Stacked;
use crate::draw::pixels::Rect;
use crate::failure::Failure;

/// Whether an unmanaged window covers over nine tenths of the monitor. Some lockers leave a pixel free all round.
pub fn could_be_a_locker(other: &Stacked, monitor: Rect) -> bool {
    let covered = other.rect.clipped(monitor);
    other.is_unmanaged && !covered.is_empty() && covered.count() > monitor.count() / 10 * 9
}

pub struct Guard {
    monitor: Rect,
    takes_focus: bool,
    /// The last window that the focus was taken from.
    focused_before: Option<Window>,
}

impl Guard {
    pub fn new(monitor: Rect, takes_focus: bool) -> Self {
        Self { monitor, takes_focus, focused_before: None }
    }

    /// Gets `window` back on top and takes the focus back, unless a locker has come.
    pub fn keep_on_top(&mut self, server: &Server, window: Window) -> Result<(), Failure> {
        let stack = server.stack()?;
        let mut above: Vec<_> = stack.iter().skip_while(|other| other.window != window).skip(1).collect();
        above.retain(|other| !other.rect.clipped(self.monitor).is_empty() && !server.is_ours(other.window));
        if above.iter().any(|other| could_be_a_locker(other, self.monitor)) {
            return Ok(());
        }
        if let Some(top) = above.last() {
            // The window goes just above the top one in `stack`, and so never above a locker that has opened since.
            server.restack(window, StackMode::ABOVE, Some(top.window))?;
        }
        let focused = server.connection.get_input_focus()?.reply()?.focus;
        if self.takes_focus && focused != window {
            let is_unmanaged = stack.iter().any(|other| other.window == focused && other.is_unmanaged);
            let is_another_cover = is_unmanaged && server.is_ours(focused);
            if !is_another_cover {
                self.focused_before = Some(focused);
            }
            server.connection.set_input_focus(InputFocus::POINTER_ROOT, window, CURRENT_TIME)?;
        }
        Ok(server.connection.flush()?)
    }

    /// Returns the focus to the window that had it. The window manager does not know that we took it, so it would not.
    pub fn give_focus_back(&self, server: &Server, window: Window) -> Result<(), Failure> {
        let Some(before) = self.focused_before else { return Ok(()) };
        if server.connection.get_input_focus()?.reply()?.focus == window {
            server.connection.set_input_focus(InputFocus::POINTER_ROOT, before, CURRENT_TIME)?.check()?;
        }
        Ok(())
    }
}
