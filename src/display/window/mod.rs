//! The minifb window, by itself or with a connection of our own to its X server.

mod handle;
mod keyboard;
mod polled;

pub use handle::Handle;
use polled::Polled;

use super::x11::{self, Server};
use super::{Display, Failure, Request, is_set};

use crate::Error;
use crate::world::ErrorKind;

/// Assumed where the screen's size cannot be asked for.
const USUAL_SCREEN: (u32, u32) = (1920, 1080);

pub fn has_display_server() -> bool {
    !x11::POSSIBLE || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

pub fn no_window(cause: impl Into<String>, fix: &str) -> Error {
    Error::new(ErrorKind::NoWindow, cause, fix)
}

pub fn open(request: &Request<'_>) -> Result<Vec<Box<dyn Display>>, Failure> {
    if !has_display_server() {
        return Err(no_window("no display to open a window on", "set DISPLAY").into());
    }
    let server = Server::for_minifb()?;
    let screen = server.as_ref().map_or(USUAL_SCREEN, Server::main_monitor_size);
    let size = if request.screensaver { screen } else { window_size(screen, request.board) };
    let open = || Handle::open(size, request.screensaver);
    let handle = server.as_ref().map_or_else(open, |server| server.steering_minifb(open))?;
    match server.filter(|server| server.has(&handle)) {
        Some(server) => x11::adopt(server, handle, request),
        None => Ok(vec![Box::new(Polled::new(handle, request.themes))]),
    }
}

/// The board's shape with the bar below it, on most of the screen. There is no asking for the screen's density.
fn window_size(screen: (u32, u32), board: Option<(u32, u32)>) -> (u32, u32) {
    let (width, height) = (screen.0 as f32 * 0.8, screen.1 as f32 * 0.8);
    let shape =
        board.map_or(width / height, |(columns, rows)| (0.95 * columns as f32 / rows as f32).clamp(0.6, 3.0));
    let height = height.min(width / shape);
    (((height * shape) as u32).max(1), (height as u32).max(1))
}
