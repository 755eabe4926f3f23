//! The parts of a snake's body, as a relief: a pixel's shade follows its depth below the outline, and the
//! deepest part wins. So head, neck, bends and bulges join without a seam.

use std::rc::Rc;

use wide::{f32x4, u32x4};

use super::canvas::Canvas;
use super::geometry::{Rect, Vector, smooth};
use super::simd::{LANES, Points, blend, centres_from, nearest_on_line, unit};
use crate::draw::Colour;

/// The most pixels along a side of an area that is painted at once.
pub const LARGEST_AREA: usize = 128;
const SHADES: usize = 128;
/// Radii given along each cell of a body, both ends included.
pub const KNOTS: usize = 5;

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

/// The depth painted so far at each pixel of a canvas.
#[derive(Default)]
pub struct Relief(Vec<f32>);

impl Relief {
    pub fn reset(&mut self, canvas: &Canvas) {
        self.0.clear();
        self.0.resize(canvas.pixels().len() + LANES, 0.0);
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
        // One loop for each case, so that each does only the work that it needs.
        macro_rules! shade {
            ($at:ident => $depth:expr) => {
                self.shade(
                    canvas,
                    area,
                    relief,
                    #[inline(always)]
                    |$at: Points| $depth,
                )
            };
        }
        match self.form {
            Form::Limb { from, to, radii } => {
                let nearest = nearest_on_line(from, to);
                shade!(at => {
                    let (along, distance) = nearest(at);
                    radii[0] + along * (radii[1] - radii[0]) - distance
                });
            }
            Form::Tube { centre, to_head, to_tail, span, radii } if to_head.dot(to_tail) == 0.0 => {
                let half = self.cell / 2.0;
                let pivot = centre + (to_head + to_tail) * half;
                let from_arc = |at: Points| (at.from(pivot).length_squared().sqrt() - half).abs();
                let along =
                    |at: Points| quarter_turns(at.from(pivot).dot(to_tail), at.from(pivot).dot(to_head));
                if span == [0.0, 1.0] && radii == [radii[0]; KNOTS] {
                    shade!(at => radii[0] - from_arc(at));
                } else {
                    shade!(at => radius(along(at), span, &radii) - from_arc(at));
                }
            }
            Form::Tube { centre, to_tail, span, radii, .. } => {
                // Along a straight, the radius is the same for a whole column or row.
                let level = to_tail.y == 0.0;
                let (pixels, middle) =
                    if level { (area.left..area.right, centre.x) } else { (area.top..area.bottom, centre.y) };
                let mut fours = [f32x4::ZERO; LARGEST_AREA / LANES];
                for (four, first) in fours.iter_mut().zip(pixels.step_by(LANES)) {
                    let along = (centres_from(first) - middle) * ((to_tail.x + to_tail.y) / self.cell) + 0.5;
                    *four = radius(along, span, &radii);
                }
                let each: &[f32; LARGEST_AREA] = bytemuck::cast_ref(&fours);
                if level {
                    shade!(at => fours[at.column % LARGEST_AREA / LANES] - (at.y - centre.y).abs());
                } else {
                    shade!(at => each[at.row % LARGEST_AREA] - (at.x - centre.x).abs());
                }
            }
        }
    }

    #[inline(always)]
    fn shade(&self, canvas: &mut Canvas, area: Rect, relief: &mut Relief, depth: impl Fn(Points) -> f32x4) {
        let (to_shade, deepest) = (2.0 * SHADES as f32 / self.cell, f32x4::splat((SHADES - 1) as f32));
        let (skin, depths) = (&self.skin.0, &mut relief.0[..]);
        canvas.for_each_four(
            area,
            #[inline(always)]
            |four, place, at, inside| {
                let Some(so_far) = depths[place..].first_chunk_mut() else { return };
                let (depth, before) = ((depth(at) + 0.5) * inside, f32x4::from_array(*so_far));
                let deeper = depth.simd_gt(before);
                if deeper.any() {
                    let shades = (depth * to_shade).fast_min(deepest).fast_trunc_int().to_array();
                    let colours = u32x4::from_array(shades.map(|shade| skin[shade as usize % SHADES].0));
                    if depth.simd_gt(before.fast_max(f32x4::ONE)).all() {
                        *four = colours.to_array();
                    } else {
                        blend(four, colours, (deeper & depth.fast_min(f32x4::ONE)) * 256.0);
                    }
                    *so_far = depth.fast_max(before).to_array();
                }
            },
        );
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
