//! The picture's pixels, and the ways of filling a part of it.
//!
//! What a pixel becomes never depends on the area being painted, so a patch matches the whole picture exactly.

use super::plane::{Rect, Vector, vector};
use crate::draw::Colour;

#[derive(Default)]
pub struct Canvas {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u32>,
}

impl Canvas {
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

    /// Lays a colour over each pixel by its `coverage`, which is clamped to between 0 and 1.
    #[inline]
    pub fn cover(&mut self, area: Rect, colour: Colour, coverage: impl Fn(Vector) -> f32) {
        let opacity = colour.opacity() as f32;
        for y in area.top..area.bottom {
            for (pixel, x) in self.row_mut(area, y).iter_mut().zip(area.left..area.right) {
                let weight = coverage(vector(x as f32 + 0.5, y as f32 + 0.5)).clamp(0.0, 1.0) * opacity;
                *pixel = colour.over(*pixel, whole(weight));
            }
        }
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
                    row[x] = colour.over(row[x], whole(weight));
                }
                x += run;
            }
        }
    }
}

/// Rounds a number from 0 to 2^22. Unlike a cast, which must saturate, this compiles to vector code.
#[inline(always)]
pub fn whole(number: f32) -> u32 {
    (number + 8_388_608.0).to_bits() & 0x7f_ffff
}

#[inline]
fn fill_run(run: &mut [u32], colour: Colour) {
    match colour.opacity() {
        256 => run.fill(colour.0),
        weight => run.iter_mut().for_each(|pixel| *pixel = colour.over(*pixel, weight)),
    }
}
