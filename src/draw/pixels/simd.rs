//! Four pixels at once. Left to itself, the compiler paints the short rows of small shapes a pixel at a time.

use bytemuck::cast;
use wide::{f32x4, u16x8, u32x4};

use super::geometry::Vector;

pub const LANES: usize = 4;

/// The centres of four pixels in a row.
#[derive(Clone, Copy)]
pub struct Points {
    pub x: f32x4,
    pub y: f32x4,
    /// The first one's place within the area that is being painted.
    pub column: usize,
    pub row: usize,
}

impl Points {
    #[inline(always)]
    pub fn from(self, origin: Vector) -> Self {
        Self { x: self.x - origin.x, y: self.y - origin.y, ..self }
    }

    #[inline(always)]
    pub fn dot(self, other: Vector) -> f32x4 {
        self.x * other.x + self.y * other.y
    }

    #[inline(always)]
    pub fn length_squared(self) -> f32x4 {
        self.x * self.x + self.y * self.y
    }
}

/// The centres of four pixels along an axis.
#[inline(always)]
pub fn centres_from(first: i32) -> f32x4 {
    f32x4::from_array([0.5, 1.5, 2.5, 3.5]) + first as f32
}

#[inline(always)]
pub fn unit(values: f32x4) -> f32x4 {
    values.fast_max(f32x4::ZERO).fast_min(f32x4::ONE)
}

/// For each point, how far along the line its nearest point is, from 0 to 1, and the distance to that.
#[inline(always)]
pub fn nearest_on_line(from: Vector, to: Vector) -> impl Fn(Points) -> (f32x4, f32x4) {
    let line = to - from;
    let scaled = line * (1.0 / line.dot(line).max(1e-6));
    move |at| {
        let at = at.from(from);
        let along = unit(at.dot(scaled));
        (along, Points { x: at.x - along * line.x, y: at.y - along * line.y, ..at }.length_squared().sqrt())
    }
}

/// Lays colours over pixels, each by a weight from 0 to 256.
#[inline(always)]
pub fn blend(pixels: &mut [u32; LANES], colours: u32x4, weights: f32x4) {
    let weights: u32x4 = cast(weights.fast_round_int());
    let weights: u16x8 = cast(weights | weights << 16_u32);
    let mix = |over: u16x8, under: u16x8| over * weights + under * (u16x8::splat(256) - weights);
    let (over, under, low): (u16x8, u16x8, _) = (cast(colours), cast(*pixels), u16x8::splat(0xff));
    let mixed: u32x4 =
        cast(mix(over & low, under & low) >> 8_u32 | mix(over >> 8_u32, under >> 8_u32) & !low);
    *pixels = cast(mixed | u32x4::splat(0xff00_0000));
}
