//! A snake's head and its eyes. The head is rigid, and fades at the back into the neck that lies under it.

use super::body::{GLOSS, SHADOW, SHADOW_BLUR, SHADOW_SPREAD};
use crate::draw::pixels::raster::canvas::Canvas;
use crate::draw::pixels::raster::geometry::{Rect, Vector, vector};
use crate::draw::pixels::raster::paint::{LIGHT, Rgb, least, most, unit};
use crate::look::Colour;

/// In cells, from the middle of the head.
pub const NOSE: f32 = 0.6;
const NAPE: f32 = 0.55;
/// Where it is widest, and the radius there.
const JAW_AT: f32 = -0.08;
pub const JAW: f32 = 0.4;
/// It ends thinner than the neck, so that nothing of it sticks out in a corner.
const NAPE_RADIUS: f32 = 0.12;
pub const NECK: f32 = 0.245;

pub const PUPIL: Colour = Colour::hex(0x101016);
const WHITE_OF_EYE: Colour = Colour::hex(0xfff6d8);

#[derive(Clone, Copy, PartialEq)]
pub struct Head {
    pub centre: Vector,
    pub forward: Vector,
    /// The pixels in a cell, as far as the head goes.
    pub scale: f32,
}

impl Head {
    /// With a `margin` in cells.
    pub fn bounds(self, margin: f32) -> Rect {
        let around = |ahead: f32, radius: f32| {
            Rect::around(
                self.centre + self.forward * (ahead * self.scale),
                (radius + margin) * self.scale + 0.5,
            )
        };
        around(NOSE - 0.26, 0.26).joined(around(JAW_AT, JAW + 0.01)).joined(around(0.2 - NAPE, 0.26))
    }

    /// The part of the surface's normal along the ground, how deep inside the outline the point is in cells, and
    /// how far the head has faded in there.
    #[inline(always)]
    fn surface(self, at: Vector) -> (Vector, f32, f32) {
        let offset = (at - self.centre) * (1.0 / self.scale);
        let ahead = offset.dot(self.forward) - JAW_AT;
        let aside = offset.dot(self.forward.across());
        let front = most(ahead * (1.0 / (NOSE - JAW_AT)), 0.0);
        let back = unit(ahead * (-1.0 / 0.66));
        let width = JAW * (1.0 - 0.3 * least(front * front, 1.0))
            - (JAW - NAPE_RADIUS) * back * back * (3.0 - 2.0 * back);
        let normal = vector(front, aside / width);
        let depth = (1.0 - normal.length()) * (width + 0.35 * front * front);
        let slope = self.forward * (normal.x - back * (1.0 - back)) + self.forward.across() * normal.y;
        (slope, depth, unit((ahead + NAPE + JAW_AT) * 4.0))
    }

    #[inline(always)]
    pub fn paint(self, colour: Rgb, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.shade(
            area,
            #[inline(always)]
            |at| {
                let (slope, depth, shows) = self.surface(at);
                let up = most(1.0 - slope.dot(slope), 0.0).sqrt();
                let tilt = most(slope.dot(LIGHT), -0.7);
                (colour.lit(least(tilt, 0.7), up, GLOSS), unit(depth * self.scale + 0.5) * shows)
            },
        );
    }

    #[inline(always)]
    pub fn paint_shadow(self, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.shade(
            area,
            #[inline(always)]
            |at| {
                let (_, depth, _) = self.surface(at);
                // The neck's own shadow takes over behind the middle.
                let shows = unit((at - self.centre).dot(self.forward) * (3.0 / self.scale) + 1.2);
                (Rgb::default(), SHADOW * unit((depth + SHADOW_SPREAD - 0.01) / SHADOW_BLUR) * shows)
            },
        );
    }
}

/// In pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Eye {
    pub centre: Vector,
    pub radius: f32,
    /// The way in which it narrows as it shuts.
    pub lids: Vector,
    /// From 0 to 1.
    pub open: f32,
    pub pupil: Vector,
    pub pupil_radius: f32,
}

impl Eye {
    /// The dark rim makes it show on a head of any colour, and is all that is left of it in a blink.
    #[inline(always)]
    pub fn paint(self, canvas: &mut Canvas<'_>, area: Rect) {
        let dark = Rgb::from(PUPIL);
        let white = Rgb::from(WHITE_OF_EYE);
        let shine = Rgb::from(Colour::WHITE);
        let rim = 0.17 * self.radius;
        let squeeze = 1.0 / (0.2 + 0.8 * self.open);
        let spot = self.pupil + LIGHT * (0.62 * self.pupil_radius);
        let spot_radius = 0.36 * self.pupil_radius.max(0.0);
        canvas.shade(
            area,
            #[inline(always)]
            |at| {
                let offset = at - self.centre;
                let inside = self.radius + 0.5
                    - vector(offset.dot(self.lids) * squeeze, offset.dot(self.lids.across())).length();
                let within = |centre: Vector, radius: f32| unit(radius + 0.5 - (at - centre).length());
                let ball = white
                    .mix(dark, within(self.pupil, self.pupil_radius))
                    .mix(shine, within(spot, spot_radius) * least(spot_radius, 1.0));
                (dark.mix(ball, unit(inside - rim) * self.open), unit(inside))
            },
        );
    }
}
