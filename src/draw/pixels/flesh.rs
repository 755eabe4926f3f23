//! The parts of a snake's body, as a relief: a pixel's shade follows its depth below the outline, and the
//! deepest part wins. So head, neck, bends and bulges join without a seam.

use std::rc::Rc;

use super::canvas::{Canvas, whole};
use super::mark::distance_to_line;
use super::plane::{Rect, Vector, smooth, vector};
use crate::draw::Colour;

const SHADES: usize = 128;
/// Radii given along each cell of a body, both ends included.
pub const KNOTS: usize = 9;
/// The widest area that is painted at once.
pub const MAX_WIDTH: usize = 128;

/// A snake's shades, from its outline to half a cell deep.
#[derive(PartialEq, Eq)]
pub struct Skin([Colour; SHADES]);

impl Skin {
    pub fn new(colour: Colour) -> Self {
        let (rim, back) = (colour.mix(Colour::BLACK, 0.42), colour.mix(Colour::WHITE, 0.16));
        Self(std::array::from_fn(|shade| {
            let depth = shade as f32 / (2 * SHADES) as f32;
            rim.mix(colour, smooth((depth + 0.03) / 0.17)).mix(back, smooth((depth - 0.11) / 0.19))
        }))
    }

    pub fn shades(&self) -> &[Colour] {
        &self.0
    }
}

/// The depth painted so far at each pixel of an area, in sixteenths of a pixel.
#[derive(Default)]
pub struct Relief {
    area: Rect,
    depths: Vec<u16>,
}

impl Relief {
    pub fn reset(&mut self, area: Rect) {
        self.area = area;
        self.depths.clear();
        self.depths.resize((area.width() * area.height()) as usize, 0);
    }
}

#[derive(Clone, PartialEq)]
pub struct Flesh {
    pub skin: Rc<Skin>,
    /// The size of a cell, in pixels.
    pub cell: f32,
    pub form: Form,
}

#[derive(Clone, PartialEq)]
pub enum Form {
    /// A line with round ends, whose radius changes along it.
    Limb { from: Vector, to: Vector, radii: [f32; 2] },
    /// The body's way through one cell, straight or round a quarter circle. It is measured from 0 at the edge
    /// towards the head to 1 at the edge towards the tail, and exists only within `span`.
    Tube { centre: Vector, to_head: Vector, to_tail: Vector, span: [f32; 2], radii: [f32; KNOTS] },
}

impl Flesh {
    pub fn paint(&self, canvas: &mut Canvas, area: Rect, relief: &mut Relief) {
        match self.form {
            Form::Limb { from, to, radii } => {
                let (distance, along) =
                    (distance_to_line(from, to), (to - from) * (1.0 / (to - from).dot(to - from).max(1e-6)));
                let radius =
                    |at: Vector| radii[0] + (radii[1] - radii[0]) * (at - from).dot(along).clamp(0.0, 1.0);
                self.shade(canvas, area, relief, |at, _| radius(at) - distance(at));
            }
            Form::Tube { centre, to_head, to_tail, span, ref radii } => {
                let radius = |along: f32| {
                    let place = along.clamp(0.0, 0.9999) * (KNOTS - 1) as f32;
                    let knot = place as usize % (KNOTS - 1);
                    let radius = radii[knot] + (radii[knot + 1] - radii[knot]) * (place - knot as f32);
                    if along < span[0] || along > span[1] { -1.0 } else { radius }
                };
                if to_head.dot(to_tail) == 0.0 {
                    let pivot = centre + (to_head + to_tail) * (self.cell / 2.0);
                    let place = |at: Vector| vector((pivot - at).dot(to_tail), (pivot - at).dot(to_head));
                    let depth =
                        |at| radius(quarter_turns(place(at))) - (place(at).length() - self.cell / 2.0).abs();
                    return self.shade(canvas, area, relief, |at, _| depth(at));
                }
                // Along a straight, the radius is the same for a whole column or row.
                let mut radii = [0.0; MAX_WIDTH];
                let count = if to_tail.y == 0.0 { area.width() } else { area.height() };
                for (step, slot) in radii.iter_mut().enumerate().take(count as usize) {
                    let at =
                        vector((area.left + step as i32) as f32 + 0.5, (area.top + step as i32) as f32 + 0.5);
                    *slot = radius((at - centre).dot(to_tail) / self.cell + 0.5);
                }
                if to_tail.y == 0.0 {
                    self.shade(canvas, area, relief, |at, [column, _]| {
                        radii[column] - (at.y - centre.y).abs()
                    });
                } else {
                    self.shade(canvas, area, relief, |at, [_, row]| radii[row] - (at.x - centre.x).abs());
                }
            }
        }
    }

    /// `depth` is given a pixel's centre, and its column and row within the area.
    #[inline(always)]
    fn shade(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        relief: &mut Relief,
        depth: impl Fn(Vector, [usize; 2]) -> f32,
    ) {
        let width = (area.width() as usize).min(MAX_WIDTH);
        let to_shade = (SHADES as f32 * 2.0 / 16.0 / self.cell * 4096.0) as u32;
        let mut depths = [0; MAX_WIDTH];
        for (row, y) in (area.top..area.bottom).enumerate().take(MAX_WIDTH) {
            // Two passes, so that the first compiles to vector code.
            for (column, slot) in depths[..width].iter_mut().enumerate() {
                let at = vector((area.left + column as i32) as f32 + 0.5, y as f32 + 0.5);
                *slot = whole(((depth(at, [column, row]) + 0.5) * 16.0).max(0.0));
            }
            let start = (y - relief.area.top) * relief.area.width() + area.left - relief.area.left;
            let so_far = &mut relief.depths[start as usize..];
            for ((pixel, so_far), &depth) in
                canvas.row_mut(area, y).iter_mut().zip(so_far).zip(&depths[..width])
            {
                if depth > u32::from(*so_far) {
                    *so_far = depth as u16;
                    let colour = self.skin.0[((depth * to_shade) as usize >> 12).min(SHADES - 1)];
                    *pixel = if depth >= 16 { colour.0 } else { colour.over(*pixel, depth * 16) };
                }
            }
        }
    }
}

/// The angle of a point in the first quadrant, from 0 to 1, to within half a percent.
#[inline(always)]
fn quarter_turns(at: Vector) -> f32 {
    let ratio = at.y / (at.x + at.y);
    ratio - 0.47 * ratio * (1.0 - ratio) * (1.0 - 2.0 * ratio)
}
