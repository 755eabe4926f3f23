//! A wallpaper's place among the desktop's other windows.

use x11rb::connection::Connection;
use x11rb::protocol::shape::{ConnectionExt as _, SK, SO};
use x11rb::protocol::xproto::{
    AtomEnum, ClipOrdering, ConnectionExt as _, GetPropertyReply, MapState, StackMode, Window,
};

use super::Server;
use crate::draw::pixels::{Rect, room};
use crate::failure::Failure;
use crate::show::Desktop;

#[derive(Clone, Copy, PartialEq)]
pub enum Placing {
    /// The window manager keeps the wallpaper under the windows. This also suits a manager that has yet to start.
    Managed,
    /// We keep the wallpaper under the windows ourselves, since the window manager would tile it.
    Lowest,
}

/// A change in any of these needs another kind of window, or one that is opened later.
#[derive(Clone, Copy, PartialEq)]
pub struct Setting {
    pub placing: Placing,
    pub has_compositor: bool,
    /// Whether another program draws the desktop, and perhaps icons.
    has_desktop: bool,
    pub has_plasma: bool,
}

impl Setting {
    /// `desktops` are what [`desktop_windows`] gives.
    pub fn of(server: &Server, desktops: &[Window]) -> Self {
        let others: Vec<_> = desktops.iter().copied().filter(|&window| !server.is_ours(window)).collect();
        let has_desktop = !others.is_empty();
        let has_plasma = others.iter().any(|&window| server.class_of(window) == "plasmashell");
        Self { placing: placing(server), has_compositor: server.has_compositor(), has_desktop, has_plasma }
    }
}

pub struct Wallpaper {
    pub monitor: Rect,
    pub setting: Setting,
    /// The child of the root window that ours lies in, and the desktop, as they were last surveyed.
    pub frame: Option<Window>,
    pub desktop: Option<Desktop>,
}

/// The windows of the desktop type, ours included, from the bottom up. It takes a round trip for every window.
pub fn desktop_windows(server: &Server) -> Vec<Window> {
    let atoms = server.atoms;
    let mut windows = server.property(server.screen.root, atoms._NET_CLIENT_LIST_STACKING);
    windows.retain(|&window| {
        server.property(window, atoms._NET_WM_WINDOW_TYPE).contains(&atoms._NET_WM_WINDOW_TYPE_DESKTOP)
    });
    windows
}

pub fn let_clicks_through(server: &Server, window: Window) -> Result<(), Failure> {
    Ok(server
        .connection
        .shape_rectangles(SO::SET, SK::INPUT, ClipOrdering::UNSORTED, window, 0, 0, &[])
        .map(drop)?)
}

/// KWin stacks a dock that keeps below among the ordinary windows, on top of those that were there before.
fn sink_to_the_desktop(server: &Server, window: Window, desktops: &[Window]) -> Result<(), Failure> {
    let stack = server.property(server.screen.root, server.atoms._NET_CLIENT_LIST_STACKING);
    let mut below = stack.into_iter().take_while(|&other| other != window);
    match desktops.last() {
        Some(&desktop) if below.any(|other| !desktops.contains(&other) && !server.is_ours(other)) => {
            server.ask_to_stack_above(window, desktop)
        }
        _ => Ok(()),
    }
}

fn placing(server: &Server) -> Placing {
    let supported = server.property(server.screen.root, server.atoms._NET_SUPPORTED);
    let knows_desktops = supported.contains(&server.atoms._NET_WM_WINDOW_TYPE_DESKTOP);
    if server.has_window_manager() && !knows_desktops { Placing::Lowest } else { Placing::Managed }
}

impl Wallpaper {
    /// Notes all that lies above our window, frames and panels included, and the pointer.
    pub fn survey(&mut self, server: &Server, own: Window) -> Result<(), Failure> {
        let root = server.screen.root;
        let parent = |&window: &Window| Some(server.connection.query_tree(window).ok()?.reply().ok()?.parent);
        let frame = std::iter::successors(Some(own), parent).take_while(|&window| window != root).last();
        // xfwm4 lets clicks through its frame only if it is told so afterwards.
        if std::mem::replace(&mut self.frame, frame) != frame {
            let_clicks_through(server, own)?;
        }
        let above = server.stack()?.into_iter().skip_while(|other| Some(other.window) != frame).skip(1);
        // Under a compositor, one that fills the monitor may be an overlay. If it is opaque, we are resting.
        let is_overlay =
            |rect: &Rect| self.setting.has_compositor && rect.clipped(self.monitor) == self.monitor;
        let windows = above.map(|other| other.rect).filter(|rect| !is_overlay(rect));
        let pointer = server.connection.query_pointer(root)?.reply()?;
        let pointer =
            (i32::from(pointer.root_x) - self.monitor.left, i32::from(pointer.root_y) - self.monitor.top);
        self.desktop = Some(Desktop { pointer: Some(pointer), ..self.desktop_with(windows) });
        Ok(())
    }

    fn desktop_with(&self, windows: impl Iterator<Item = Rect>) -> Desktop {
        let own = windows.map(|rect| rect.moved((-self.monitor.left, -self.monitor.top)));
        Desktop {
            covers: own.map(|rect| [rect.left..rect.right, rect.top..rect.bottom]).collect(),
            pointer: None,
        }
    }

    pub fn keep_in_place(&self, server: &Server, window: Window, desktops: &[Window]) -> Result<(), Failure> {
        match self.setting.placing {
            Placing::Lowest => {
                let mut below = server.stack()?.into_iter().take_while(|other| other.window != window);
                if below.any(|other| !other.is_unmanaged) {
                    server.restack(window, StackMode::BELOW, None)?;
                }
            }
            Placing::Managed => {
                let above = desktops.iter().copied().skip_while(|&other| other != window);
                if let Some(desktop) = above.filter(|&other| !server.is_ours(other)).last() {
                    server.ask_to_stack_above(window, desktop)?;
                }
                if self.setting.has_plasma {
                    sink_to_the_desktop(server, window, desktops)?;
                }
            }
        }
        Ok(server.connection.flush()?)
    }

    /// The server's own word is of no use: it takes every window under a compositor to be visible.
    pub fn is_covered(&self, server: &Server, own: Window) -> bool {
        let size = room(self.monitor.size()).bare;
        if !self.setting.has_compositor {
            return self.desktop.as_ref().is_some_and(|desktop| desktop.hides(size));
        }
        let windows = server.property(server.screen.root, server.atoms._NET_CLIENT_LIST);
        let others = windows.into_iter().filter(|&window| window != own);
        let answers: Vec<_> = others.filter_map(|window| ask_what_it_hides(server, window)).collect();
        self.desktop_with(answers.into_iter().filter_map(|answer| answer())).hides(size)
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
