//! From a glyph to the closed loops that cover it: one round its outline, and one round each hole.

use super::font::{GLYPH_HEIGHT, has_pixel, width_of};
use crate::Point;
use crate::show::loops::loops_round;
use crate::show::per_cell::{PerCell, Step};
use crate::world::BoardSize;

/// Each loop's steps, for a glyph whose top left cell is `corner`.
pub fn loops_of(character: char, corner: Point) -> Vec<Vec<Step>> {
    let size = BoardSize::new(width_of(character) / 2, GLYPH_HEIGHT / 2);
    let pixels = PerCell::from_fn(size, |pixel| has_pixel(character, pixel.x, pixel.y));
    let mut loops = loops_round(&pixels, |pixel, way| pixels.get(pixel.step(way)) == Some(true));
    for (cell, _) in loops.iter_mut().flatten() {
        *cell = Point::new(corner.x + cell.x, corner.y + cell.y);
    }
    loops
}
