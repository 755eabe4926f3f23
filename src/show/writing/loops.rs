//! From a glyph to the closed loops that cover it: one round its outline, and one round each hole.
//!
//! ```text
//!   v < < <     Within a block a snake goes round against the clock. Wherever another block
//!   v > > ^     lies straight ahead, it goes on into that one instead.
//!   v ^
//!   > ^
//! ```

use super::font::{GLYPH_HEIGHT, has_pixel, width_of};
use crate::Direction::{Down, Left, Right, Up};
use crate::Point;
use crate::show::per_cell::Step;
use crate::world::BoardSize;

/// Each loop's steps, for a glyph whose top left cell is `corner`.
pub fn loops_of(character: char, corner: Point) -> Vec<Vec<Step>> {
    let is_inked = |cell: Point| has_pixel(character, cell.x / 2, cell.y / 2);
    let way_on = |cell: Point| {
        let (out, round) = [[(Left, Down), (Up, Left)], [(Down, Right), (Right, Up)]][cell.y as usize % 2]
            [cell.x as usize % 2];
        if is_inked(cell.step(out)) { out } else { round }
    };
    let mut unvisited: Vec<_> =
        BoardSize::new(width_of(character), GLYPH_HEIGHT).cells().filter(|&cell| is_inked(cell)).collect();
    let mut loops = Vec::new();
    while let Some(&start) = unvisited.first() {
        let next = |&cell: &Point| Some(cell.step(way_on(cell))).filter(|&next| next != start);
        let cells: Vec<_> = std::iter::successors(Some(start), next).collect();
        unvisited.retain(|cell| !cells.contains(cell));
        loops.push(
            cells
                .iter()
                .map(|&cell| (Point::new(corner.x + cell.x, corner.y + cell.y), way_on(cell)))
                .collect(),
        );
    }
    loops
}

/// A loop round a hole runs with the clock, so it leaves its first cell in reading order to the right.
pub fn is_round_a_hole(steps: &[Step]) -> bool {
    steps[0].1 == Right
}
