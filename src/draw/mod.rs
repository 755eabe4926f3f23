//! A scene as pixels, or as terminal cells.

pub mod cells;
mod colour;
mod low_detail;
pub mod pixels;
mod theme;

pub use colour::Colour;
pub use theme::Theme;

/// The cells along the shorter side of a board that is made to fit.
const FITTED_CELLS: u32 = 25;

/// The board that fills an area with square cells.
fn fitted_board(width: u32, height: u32) -> (u32, u32) {
    let shorter = width.min(height).max(1);
    // Cells are a whole number of pixels, where there are enough of them.
    let along = |side: u32| side.checked_div(shorter / FITTED_CELLS).unwrap_or(side * FITTED_CELLS / shorter);
    let cells = along(width.max(height)).clamp(FITTED_CELLS, crate::world::rules::MAX_SIDE);
    if width >= height { (cells, FITTED_CELLS) } else { (FITTED_CELLS, cells) }
}
