//! minifb's window, as it is on every system.

mod handle;
mod keyboard;
#[cfg(not(windows))]
mod polled;

pub use handle::Handle;
#[cfg(not(windows))]
pub use polled::Polled;

use crate::Error;
use crate::draw::pixels::PixelSize;
use crate::world::{BoardSize, ErrorKind};

/// The screen size that is assumed where the real one cannot be asked for.
#[cfg(not(any(windows, target_os = "macos")))]
pub const USUAL_SCREEN: PixelSize = PixelSize::new(1920, 1080);

pub fn no_window(cause: impl Into<String>, fix: &str) -> Error {
    Error::new(ErrorKind::NoWindow, cause, fix)
}

/// A window in the shape of the board and its bar, on up to 80% of each side of the screen. minifb cannot tell the
/// screen's density, so the size is a share and not a number of pixels.
fn window_size(screen: PixelSize, board: Option<BoardSize>) -> PixelSize {
    let width = screen.width as f32 * 0.8;
    let height = screen.height as f32 * 0.8;
    let shape = board.map_or(width / height, |BoardSize { columns, rows }| {
        (0.95 * columns as f32 / rows as f32).clamp(0.6, 3.0)
    });
    let height = height.min(width / shape);
    PixelSize::new(((height * shape) as u32).max(1), (height as u32).max(1))
}
