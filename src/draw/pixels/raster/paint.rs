//! What a shader makes of one pixel, and the light that falls on everything.
//!
//! Shaders are plain arithmetic without branches, so that the compiler runs them on several pixels at once.

use std::ops::Mul;

use super::geometry::{Vector, vector};
use crate::look::Colour;

/// Towards the light, which hangs above the top left corner.
pub const LIGHT: Vector = vector(-0.42, -0.56);
/// A surface's brightness is `AMBIENT`, plus `DIRECT` as far as it faces the light, plus `OVERHEAD` as it faces up.
pub const AMBIENT: f32 = 0.47;
pub const DIRECT: f32 = 0.62;
pub const OVERHEAD: f32 = 0.52;
/// The direction halfway between the light and the viewer, as the weights of a normal's tilt and of its height. The
/// highlight is brightest on a surface that faces this way.
const HALFWAY: [f32; 2] = [0.54, 0.926];

/// Adding this to a small float leaves the nearest integer in the sum's lowest bits, without a cast's overflow check.
pub const ROUNDER: f32 = 12_582_912.0;

/// Red, green and blue, each from 0 to 255.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgb(f32, f32, f32);

impl From<Colour> for Rgb {
    #[inline(always)]
    fn from(Colour(bits): Colour) -> Self {
        let channel = |shift: u32| (bits >> shift & 255) as i32 as f32;
        Self(channel(16), channel(8), channel(0))
    }
}

impl Mul<f32> for Rgb {
    type Output = Self;
    #[inline(always)]
    fn mul(self, factor: f32) -> Self {
        Self(self.0 * factor, self.1 * factor, self.2 * factor)
    }
}

impl Rgb {
    #[inline(always)]
    pub fn mix(self, other: Self, amount: f32) -> Self {
        let channel = |own: f32, other: f32| own + (other - own) * amount;
        Self(channel(self.0, other.0), channel(self.1, other.1), channel(self.2, other.2))
    }

    /// This colour as it is lit on a surface. `up` is the height of the surface's normal, `tilt` is the dot product of
    /// the normal with [`LIGHT`], and `gloss` is the strength of the highlight.
    #[inline(always)]
    pub fn lit(self, tilt: f32, up: f32, gloss: f32) -> Self {
        let shade = AMBIENT + DIRECT * tilt + OVERHEAD * up;
        let squarely = most(5.0 * HALFWAY[0] * tilt + 5.0 * HALFWAY[1] * up - 4.0, 0.0);
        let channel = |value: f32| least(value * shade + squarely * squarely * gloss, 255.0);
        Self(channel(self.0), channel(self.1), channel(self.2))
    }

    /// This colour laid over a pixel, by a `cover` from 0 to 1.
    #[inline(always)]
    pub fn over(self, pixel: u32, cover: f32) -> u32 {
        let Self(red, green, blue) = Self::from(Colour(pixel)).mix(self, cover);
        let alpha = (pixel >> 24) as i32 as f32;
        let byte = |value: f32| (value + ROUNDER).to_bits() & 255;
        byte(alpha + (255.0 - alpha) * cover) << 24 | byte(red) << 16 | byte(green) << 8 | byte(blue)
    }
}

/// `least` and `most` stand in for `f32::min` and `max`, which are slower because they handle NaN.
#[inline(always)]
pub fn least(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

#[inline(always)]
pub fn most(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[inline(always)]
pub fn unit(value: f32) -> f32 {
    least(most(value, 0.0), 1.0)
}
