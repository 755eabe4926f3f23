//! The room that a display has for a board, and the boards that fill it.

use crate::world::rules::MAX_SIDE;

/// The cells along the shorter side of `--size fit`.
pub const FITTED_CELLS: u32 = 25;

/// Each is a width and a height in square units: pixels, or a terminal's half blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub bare: (u32, u32),
    /// Inside the board's frame.
    pub framed: (u32, u32),
    /// The same, above the button and the counts.
    pub with_bar: (u32, u32),
    /// Whether the units are so large that a cell has to be a whole number of them.
    pub coarse: bool,
}

/// The board of square cells that fills an area.
pub fn fitted_board((width, height): (u32, u32)) -> (u32, u32) {
    let shorter = width.min(height).max(1);
    // Cells are a whole number of units, where there are enough of them.
    let along = |side: u32| side.checked_div(shorter / FITTED_CELLS).unwrap_or(side * FITTED_CELLS / shorter);
    let cells = along(width.max(height)).clamp(FITTED_CELLS, MAX_SIDE);
    if width >= height { (cells, FITTED_CELLS) } else { (FITTED_CELLS, cells) }
}
