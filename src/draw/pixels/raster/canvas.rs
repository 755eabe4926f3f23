//! Pixels to paint on, wherever they lie, and the ways of filling a part of them.
//!
//! What a pixel becomes never depends on the area being painted, so a patch matches the whole picture exactly.

use super::geometry::{Rect, Vector, vector};
use super::paint::{Rgb, unit};
use crate::look::Colour;

/// The most pixels that a shader works on at once. A canvas has this many to spare after its last row.
pub const RUN: usize = 16;
/// The pixels in a run, for a shader that works in floats.
const SHORT_RUN: usize = RUN / 2;

/// Where a display wants its pixels. Painting straight into them saves a copy.
pub trait Target {
    /// The canvas for a part of the picture that has changed, and will be painted all over.
    fn patch(&mut self, area: Rect) -> Canvas<'_>;

    /// Whether the target holds the frame before the last, as it does when two buffers are shown in turn.
    fn missed_last_frame(&self) -> bool {
        false
    }
}

pub struct Canvas<'a> {
    /// The pixels, from the top left corner of the bounds on.
    pub pixels: &'a mut [u32],
    pub bounds: Rect,
    /// The distance in `pixels` from one row to the next.
    pub stride: usize,
}

impl Canvas<'_> {
    #[inline(always)]
    fn place(&self, x: i32, y: i32) -> usize {
        (y - self.bounds.top) as usize * self.stride + (x - self.bounds.left) as usize
    }

    #[inline(always)]
    pub fn row(&mut self, area: Rect, y: i32) -> &mut [u32] {
        let start = self.place(area.left, y);
        &mut self.pixels[start..start + area.width() as usize]
    }

    #[inline(always)]
    pub fn fill(&mut self, area: Rect, colour: Colour) {
        if area.width() as usize == self.stride {
            let start = self.place(area.left, area.top);
            return fill_run(&mut self.pixels[start..][..area.count()], colour);
        }
        for y in area.top..area.bottom {
            fill_run(self.row(area, y), colour);
        }
    }

    #[inline(always)]
    pub fn change(&mut self, area: Rect, change: impl Fn(u32) -> u32) {
        for y in area.top..area.bottom {
            for pixel in self.row(area, y) {
                *pixel = change(*pixel);
            }
        }
    }

    #[inline(always)]
    pub fn run<const LENGTH: usize>(&mut self, left: i32, y: i32) -> &mut [u32; LENGTH] {
        let start = self.place(left, y);
        self.pixels[start..].first_chunk_mut().expect("a canvas has a run to spare")
    }

    /// Given the centre of a pixel, `shader` returns a colour and how far that covers the pixel.
    #[inline(always)]
    pub fn shade(&mut self, area: Rect, shader: impl Fn(Vector) -> (Rgb, f32)) {
        for left in (area.left..area.right).step_by(SHORT_RUN) {
            for y in area.top..area.bottom {
                for (place, pixel) in self.run::<SHORT_RUN>(left, y).iter_mut().enumerate() {
                    let x = left.wrapping_add(place as i32);
                    let (colour, cover) = shader(vector(x as f32 + 0.5, y as f32 + 0.5));
                    *pixel = colour.over(*pixel, cover * f32::from(x < area.right));
                }
            }
        }
    }

    /// Lays a colour over each pixel by its `coverage`, which is clamped to between 0 and 1.
    #[inline(always)]
    pub fn cover(&mut self, area: Rect, colour: Colour, coverage: impl Fn(Vector) -> f32) {
        let rgb = Rgb::from(colour);
        let opacity = colour.opacity() as f32 / 256.0;
        self.shade(
            area,
            #[inline(always)]
            |at| (rgb, unit(coverage(at)) * opacity),
        );
    }

    /// Fills a large shape, given each point's `distance` to its edge (negative inside). All pixels within that
    /// distance are on the same side of the edge, so most are skipped or filled in runs.
    pub fn trace(&mut self, area: Rect, colour: Colour, distance: impl Fn(Vector) -> f32) {
        let reach = vector(area.width() as f32, area.height() as f32).length() / 2.0 + 1.0;
        match distance(area.centre()) {
            far if far > reach => return,
            deep if deep < -reach => return self.fill(area, colour),
            _ => {}
        }
        for y in area.top..area.bottom {
            let row = self.row(area, y);
            let mut x = 0;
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

#[inline(always)]
fn fill_run(run: &mut [u32], colour: Colour) {
    match colour.opacity() {
        // A loop, because `slice::fill` is not inlined, and so would not be compiled with AVX2.
        256 => {
            for pixel in run.iter_mut() {
                *pixel = colour.0;
            }
        }
        weight => {
            for pixel in run.iter_mut() {
                *pixel = colour.over(*pixel, weight);
            }
        }
    }
}
