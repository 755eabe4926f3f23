//! The crown that floats over a leader's head.

use crate::draw::pixels::marks::mark::Marks;
use crate::draw::pixels::raster::geometry::{Vector, vector};
use crate::look::Colour;

const GOLD: Colour = Colour::hex(0xffc83d);

/// The crown stays upright, whichever way the head points. The `cell` is in pixels.
pub fn crown(marks: &mut Marks, head: Vector, cell: f32) {
    let at = |x: f32, y: f32| head + vector(x, y - 0.62) * cell;
    marks.glow(at(0.0, -0.3), 1.3 * cell, GOLD.faded(0.25));
    for (tip, height) in [(-0.55, -0.62), (0.0, -0.8), (0.55, -0.62)] {
        marks.quad([at(tip, height), at(0.42, 0.0), at(-0.42, 0.0), at(tip, height)], GOLD);
        marks.disc(at(tip, height), 0.1 * cell, GOLD);
    }
}
