//! The picture's pixels, and the ways of filling a part of it.
//!
//! What a pixel becomes never depends on the area being painted, so a patch matches the whole picture exactly.

use wide::{f32x4, u32x4};

use super::geometry::{Rect, Vector, vector};
use super::simd::{LANES, Points, blend, centres_from, unit};
use crate::draw::Colour;

/// The pixels of a whole picture, or of one patch of it.
#[derive(Default)]
pub struct Canvas {
    bounds: Rect,
    /// With a few to spare, so that four can be read from anywhere.
    pixels: Vec<u32>,
}

impl Canvas {
    /// Moves it to other bounds. Its pixels are then arbitrary.
    pub fn place(&mut self, bounds: Rect) {
        self.bounds = bounds;
        if self.pixels.len() < self.count() + LANES {
            self.pixels.resize(self.count() + LANES, 0);
        }
    }

    fn count(&self) -> usize {
        self.bounds.width() as usize * self.bounds.height() as usize
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels[..self.count()]
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    #[inline(always)]
    fn span(&self, area: Rect, y: i32) -> std::ops::Range<usize> {
        let start = (y - self.bounds.top) as usize * self.bounds.width() as usize
            + (area.left - self.bounds.left) as usize;
        start..start + area.width() as usize
    }

    pub fn row(&self, area: Rect, y: i32) -> &[u32] {
        &self.pixels[self.span(area, y)]
    }

    #[inline]
    pub fn row_mut(&mut self, area: Rect, y: i32) -> &mut [u32] {
        let span = self.span(area, y);
        &mut self.pixels[span]
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        if area == self.bounds {
            let count = self.count();
            return fill_run(&mut self.pixels[..count], colour);
        }
        (area.top..area.bottom).for_each(|y| fill_run(self.row_mut(area, y), colour));
    }

    /// Hands `paint` each four pixels of an area: their place among the pixels, their centres, and 1 for each
    /// that is really inside.
    #[inline(always)]
    pub fn for_each_four(
        &mut self,
        area: Rect,
        mut paint: impl FnMut(&mut [u32; LANES], usize, Points, f32x4),
    ) {
        let (stride, right) = (self.bounds.width() as usize, f32x4::splat(area.right as f32));
        for (column, left) in (area.left..area.right).enumerate().step_by(LANES) {
            let (x, y) = (centres_from(left), f32x4::splat(area.top as f32 + 0.5));
            let (mut at, inside) = (Points { x, y, column, row: 0 }, x.simd_lt(right) & f32x4::ONE);
            let mut place = self.span(Rect { left, ..area }, area.top).start;
            for _ in area.top..area.bottom {
                let Some(four) = self.pixels[place..].first_chunk_mut() else { return };
                paint(four, place, at, inside);
                at.y += f32x4::ONE;
                at.row += 1;
                place += stride;
            }
        }
    }

    /// Lays a colour over each pixel by its `coverage`, which is clamped to between 0 and 1.
    #[inline(always)]
    pub fn cover(&mut self, area: Rect, colour: Colour, coverage: impl Fn(Points) -> f32x4) {
        let (colours, opacity) = (u32x4::splat(colour.0), colour.opacity() as f32);
        self.for_each_four(
            area,
            #[inline(always)]
            |four, _, at, inside| blend(four, colours, unit(coverage(at)) * inside * opacity),
        );
    }

    /// Fills a large shape, given the distance to its edge (negative inside). No edge can be nearer than that
    /// distance, so most pixels are skipped or filled in runs.
    pub fn trace(&mut self, area: Rect, colour: Colour, distance: impl Fn(Vector) -> f32) {
        let reach = vector(area.width() as f32, area.height() as f32).length() / 2.0 + 1.0;
        match distance(area.centre()) {
            far if far > reach => return,
            deep if deep < -reach => return self.fill(area, colour),
            _ => {}
        }
        for y in area.top..area.bottom {
            let (row, mut x) = (self.row_mut(area, y), 0);
            while x < row.len() {
                let edge = distance(vector((area.left + x as i32) as f32 + 0.5, y as f32 + 0.5));
                let run = ((edge.abs() - 0.5) as usize).clamp(1, row.len() - x);
                let weight = (0.5 - edge).clamp(0.0, 1.0) * colour.opacity() as f32;
                if edge <= -0.5 {
                    fill_run(&mut row[x..x + run], colour);
                } else {
                    row[x] = colour.over(row[x], weight as u32);
                }
                x += run;
            }
        }
    }
}

#[inline]
fn fill_run(run: &mut [u32], colour: Colour) {
    match colour.opacity() {
        256 => run.fill(colour.0),
        weight => run.iter_mut().for_each(|pixel| *pixel = colour.over(*pixel, weight)),
    }
}
