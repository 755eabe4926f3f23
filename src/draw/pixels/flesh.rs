//! The parts of a snake's body, as a relief: a pixel's shade follows its depth below the outline, and the
//! deepest part wins. So head, neck, bends and bulges join without a seam.

use std::rc::Rc;

use wide::{f32x4, u32x4};

use super::canvas::Canvas;
use super::lanes::{LANES, Points, blend, nearest_on_line, unit};
use super::plane::{Rect, Vector, smooth};
use crate::draw::Colour;

const SHADES: usize = 128;
/// Radii given along each cell of a body, both ends included.
pub const KNOTS: usize = 6;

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

/// The depth painted so far at each pixel of an area.
#[derive(Default)]
pub struct Relief {
    area: Rect,
    depths: Vec<f32>,
}

impl Relief {
    pub fn reset(&mut self, area: Rect) {
        self.area = area;
        self.depths.clear();
        self.depths.resize((area.width() * area.height()) as usize + LANES, 0.0);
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
                let nearest = nearest_on_line(from, to);
                self.shade(
                    canvas,
                    area,
                    relief,
                    #[inline(always)]
                    |at| {
                        let (along, distance) = nearest(at);
                        radii[0] + along * (radii[1] - radii[0]) - distance
                    },
                );
            }
            Form::Tube { centre, to_head, to_tail, span, radii } => {
                let (half, per_cell) = (self.cell / 2.0, 1.0 / self.cell);
                if to_head.dot(to_tail) == 0.0 {
                    let pivot = centre + (to_head + to_tail) * half;
                    self.shade(
                        canvas,
                        area,
                        relief,
                        #[inline(always)]
                        |at| {
                            let at = at.from(pivot);
                            let along = quarter_turns(at.dot(to_tail), at.dot(to_head));
                            radius(along, span, &radii) - (at.length_squared().sqrt() - half).abs()
                        },
                    );
                } else {
                    self.shade(
                        canvas,
                        area,
                        relief,
                        #[inline(always)]
                        |at| {
                            let at = at.from(centre);
                            radius(at.dot(to_tail) * per_cell + 0.5, span, &radii)
                                - at.dot(to_tail.across()).abs()
                        },
                    );
                }
            }
        }
    }

    #[inline(always)]
    fn shade(&self, canvas: &mut Canvas, area: Rect, relief: &mut Relief, depth: impl Fn(Points) -> f32x4) {
        let (to_shade, deepest) = (2.0 * SHADES as f32 / self.cell, f32x4::splat((SHADES - 1) as f32));
        for top in area.top..area.bottom {
            let start = (top - relief.area.top) * relief.area.width() + area.left - relief.area.left;
            let mut painted = relief.depths[start as usize..].as_chunks_mut::<LANES>().0.iter_mut();
            canvas.for_each_four(
                Rect { top, bottom: top + 1, ..area },
                #[inline(always)]
                |four, at, inside| {
                    let Some(so_far) = painted.next() else { return };
                    let (depth, before) =
                        (((depth(at) + 0.5) * inside).fast_max(f32x4::ZERO), f32x4::from_array(*so_far));
                    let shades = (depth * to_shade).fast_min(deepest).fast_trunc_int().to_array();
                    let colours =
                        u32x4::from_array(shades.map(|shade| self.skin.0[shade as usize % SHADES].0));
                    blend(four, colours, (depth.simd_gt(before) & depth.fast_min(f32x4::ONE)) * 256.0);
                    *so_far = depth.fast_max(before).to_array();
                },
            );
        }
    }
}

/// A tube's radius between its knots, and none outside its span.
#[inline(always)]
fn radius(along: f32x4, span: [f32; 2], radii: &[f32; KNOTS]) -> f32x4 {
    let (place, mut radius) = (along * (KNOTS - 1) as f32, f32x4::splat(radii[0] + 1.0));
    for knot in 0..KNOTS - 1 {
        radius += unit(place - knot as f32) * (radii[knot + 1] - radii[knot]);
    }
    (along.simd_ge(f32x4::splat(span[0])) & along.simd_le(f32x4::splat(span[1])) & radius) - 1.0
}

/// The angle of a point within its quadrant, from 0 to 1, to within half a percent.
#[inline(always)]
fn quarter_turns(x: f32x4, y: f32x4) -> f32x4 {
    let ratio = y / (x + y);
    ratio - 0.47 * ratio * (1.0 - ratio) * (1.0 - 2.0 * ratio)
}
