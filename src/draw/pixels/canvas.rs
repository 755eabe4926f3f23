//! The picture's pixels, and the ways of filling a part of it.
//!
//! What a pixel becomes never depends on the area being painted, so a patch matches the whole picture exactly.

use wide::{f32x4, u32x4};

use super::lanes::{LANES, Points, blend, unit};
use super::plane::{Rect, Vector, vector};
use crate::draw::Colour;

#[derive(Default)]
pub struct Canvas {
    pub width: u32,
    pub height: u32,
    /// With a few to spare, so that four can be read from anywhere.
    pixels: Vec<u32>,
}

impl Canvas {
    pub fn new((width, height): (u32, u32), colour: Colour) -> Self {
        Self { width, height, pixels: vec![colour.0; width as usize * height as usize + LANES] }
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels[..self.width as usize * self.height as usize]
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    fn span(&self, area: Rect, y: i32) -> std::ops::Range<usize> {
        let start = y as usize * self.width as usize;
        start + area.left as usize..start + area.right as usize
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
        (area.top..area.bottom).for_each(|y| fill_run(self.row_mut(area, y), colour));
    }

    /// Hands `paint` each four pixels of an area with their centres, and 1 for each that is really inside.
    #[inline(always)]
    pub fn for_each_four(&mut self, area: Rect, mut paint: impl FnMut(&mut [u32; LANES], Points, f32x4)) {
        let (first, right) =
            (f32x4::from_array([0.5, 1.5, 2.5, 3.5]) + area.left as f32, f32x4::splat(area.right as f32));
        let width = (area.width() as usize).next_multiple_of(LANES);
        for y in area.top..area.bottom {
            let (start, mut at) =
                (self.span(area, y).start, Points { x: first, y: f32x4::splat(y as f32 + 0.5) });
            for four in self.pixels[start..start + width].as_chunks_mut().0 {
                paint(four, at, at.x.simd_lt(right) & f32x4::ONE);
                at.x += f32x4::splat(LANES as f32);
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
            |four, at, inside| blend(four, colours, unit(coverage(at)) * inside * opacity),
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
