//! The screensaver: a cover on each monitor, which stays above every window but a locker's, and keeps the focus.
//!
//! Nothing is grabbed, so that a locker can start at any moment.

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ConnectionExt as _, CreateGCAux, CreateWindowAux, Cursor, EventMask, GrabMode, GrabStatus, Rectangle,
    StackMode, Window,
};

use super::guard::{Guard, could_be_a_locker};
use super::input::raw_input::RawInput;
use super::outlook::WindowRole;
use super::surface::mouse_events;
use super::view::XView;
use super::{Server, Surface};
use crate::display::{Displays, Request};
use crate::draw::pixels::Rect;
use crate::failure::Failure;

pub fn open_screensaver(server: &Server, request: &Request) -> Result<Displays, Failure> {
    let monitors = server.monitors();
    let chosen = request.among_rects(&monitors)?;
    let covers = chosen.iter().map(|&monitor| cover(monitor, &monitors));
    let mut covers = covers.collect::<Result<Vec<_>, _>>()?;
    covers[0].raw_input = Some(RawInput::listen(&covers[0].server)?);
    covers[0].outlook.role = WindowRole::Cover(Guard::new(chosen[0], true));
    Ok(covers.into_iter().map(|cover| XView::new(cover).boxed()).collect())
}

/// Covers a monitor with a window that bypasses the window manager. A managed one could not be placed at will, nor put
/// over a menu.
pub fn cover(monitor: Rect, monitors: &[Rect]) -> Result<Surface, Failure> {
    let server = Server::connect()?;
    let attributes = CreateWindowAux::new().override_redirect(1).cursor(no_cursor(&server)?);
    let window = server.create_window(monitor, attributes)?;
    if let Some(locker) = server.running_locker(monitor)? {
        server.restack(window, StackMode::BELOW, Some(locker))?;
    }
    server.listen(server.screen.root, EventMask::SUBSTRUCTURE_NOTIFY)?;
    server.connection.map_window(window)?;
    let mut surface = Surface::new(server, window, None, mouse_events() | EventMask::FOCUS_CHANGE)?;
    surface.note_pointer()?;
    surface.outlook.monitors = Some(monitors.to_vec());
    surface.outlook.role = WindowRole::Cover(Guard::new(monitor, false));
    Ok(surface)
}

impl Server {
    /// The window of a screen locker on this monitor. Unlike another program's wallpaper, a locker grabs the keyboard.
    pub fn running_locker(&self, monitor: Rect) -> Result<Option<Window>, Failure> {
        let stack = self.stack()?;
        let on_top = stack.iter().rev().take_while(|other| other.is_unmanaged);
        let lowest =
            on_top.filter(|other| could_be_a_locker(other, monitor) && !self.is_ours(other.window)).last();
        let Some(lowest) = lowest else { return Ok(None) };
        let connection = &self.connection;
        let root = self.screen.root;
        // While the server is grabbed no other client runs, so this trial cannot make a locker's own grab fail.
        connection.grab_server()?;
        let trial = connection.grab_keyboard(false, root, CURRENT_TIME, GrabMode::ASYNC, GrabMode::ASYNC)?;
        connection.ungrab_keyboard(CURRENT_TIME)?;
        connection.ungrab_server()?;
        Ok((trial.reply()?.status != GrabStatus::SUCCESS).then_some(lowest.window))
    }
}

fn no_cursor(server: &Server) -> Result<Cursor, Failure> {
    let connection = &server.connection;
    let mask = connection.generate_id()?;
    let context = connection.generate_id()?;
    let cursor = connection.generate_id()?;
    connection.create_pixmap(1, mask, server.screen.root, 1, 1)?;
    connection.create_gc(context, mask, &CreateGCAux::new().foreground(0))?;
    connection.poly_fill_rectangle(mask, context, &[Rectangle { x: 0, y: 0, width: 1, height: 1 }])?;
    connection.create_cursor(cursor, mask, mask, 0, 0, 0, 0, 0, 0, 0, 0)?;
    Ok(cursor)
}
