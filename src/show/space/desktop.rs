//! What a wallpaper knows of the desktop round it: where its windows lie, and nothing else about them.

use std::ops::Range;

use crate::Point;
use crate::show::{DisplaySize, PerCell};
use crate::world::BoardSize;

/// What lies over a wallpaper. All is measured in the display's pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Desktop {
    /// The ranges of x and of y that each window or panel covers.
    pub covers: Vec<[Range<i32>; 2]>,
    pub pointer: Option<(i32, i32)>,
}

impl Desktop {
    /// Which cells lie under a window, and which cell the pointer is in, for a board that fills the display.
    pub fn on_board(&self, board: BoardSize, display: DisplaySize) -> (PerCell<bool>, Option<Point>) {
        let sides = [(display.width, board.columns), (display.height, board.rows)];
        let [across, down] = sides.map(|(pixels, cells)| pixels as f32 / cells as f32);
        let cell = across.min(down);
        let margins = sides.map(|(pixels, cells)| (pixels as f32 - cells as f32 * cell) / 2.0);
        let in_cells = |axis: usize, pixel: i32| (pixel as f32 - margins[axis]) / cell;
        // A snake is narrower than its cell, so a window may overlap a cell by 15% without covering it.
        let overlaps = |axis: usize, span: &Range<i32>, place: u32| {
            in_cells(axis, span.start) < place as f32 + 0.85 && in_cells(axis, span.end) > place as f32 + 0.15
        };
        let is_covered = |at: Point| {
            self.covers.iter().any(|[columns, rows]| overlaps(0, columns, at.x) && overlaps(1, rows, at.y))
        };
        let pointer = self
            .pointer
            .map(|(x, y)| [in_cells(0, x), in_cells(1, y)].map(|place| place.floor() as i32 as u32));
        let pointer = pointer.map(|[x, y]| Point::new(x, y)).filter(|&at| board.contains(at));
        (PerCell::from_fn(board, is_covered), pointer)
    }
}
