//! Small round things, in the same light as the snakes: a stone, and the lump of a meal.

use crate::draw::pixels::raster::canvas::Canvas;
use crate::draw::pixels::raster::geometry::{Rect, Vector, vector};
use crate::draw::pixels::raster::paint::{LIGHT, Rgb, least, most, unit};
use crate::look::Colour;

/// A stone with six sides. Its measures are in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Stone {
    pub centre: Vector,
    /// Each side's outward direction, divided by its distance from the centre.
    pub sides: [Vector; 6],
    pub radius: f32,
    pub colour: Colour,
}

impl Stone {
    /// Its outline is that of its sides with the corners worn off, and it has a flat top.
    #[inline(always)]
    pub fn paint(self, canvas: &mut Canvas<'_>, area: Rect) {
        let colour = Rgb::from(self.colour);
        canvas.shade(
            area,
            #[inline(always)]
            |at| {
                let mut sum = 1e-6;
                let mut slope = Vector::default();
                for side in self.sides {
                    let reach = most((at - self.centre).dot(side), 0.0);
                    let fourth = reach * reach * reach * reach;
                    sum += fourth * fourth;
                    slope = slope + side * (fourth * self.radius);
                }
                let out = sum.sqrt().sqrt().sqrt();
                let up = most(1.0 - 0.6 * slope.dot(slope), 0.0).sqrt();
                let tilt = least(most(0.8 * slope.dot(LIGHT), -0.6), 0.6);
                (colour.lit(tilt, up, 14.0), unit((1.0 - out) * self.radius + 0.5))
            },
        );
    }
}

/// A swelling on a body, which fades into that at both ends. In pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Lump {
    pub centre: Vector,
    pub forward: Vector,
    /// The radius where it is widest, and the radius at its ends.
    pub radius: f32,
    pub waist: f32,
    /// From the centre to each end.
    pub reach: f32,
    pub colour: Colour,
    pub skin: Colour,
}

impl Lump {
    #[inline(always)]
    pub fn paint(self, canvas: &mut Canvas<'_>, area: Rect) {
        let colour = Rgb::from(self.colour);
        let skin = Rgb::from(self.skin);
        let light = vector(self.forward.dot(LIGHT), self.forward.across().dot(LIGHT));
        canvas.shade(
            area,
            #[inline(always)]
            |at| {
                let offset = at - self.centre;
                let along = least(most(offset.dot(self.forward) * (1.0 / self.reach), -1.0), 1.0);
                let across = offset.dot(self.forward.across());
                let hump = 1.0 - along * along;
                let radius = self.waist + (self.radius - self.waist) * hump * hump;
                let side = least(most(across / radius, -1.0), 1.0);
                let slope = vector(1.3 * along * hump, side);
                let up = most(1.0 - 0.8 * slope.dot(slope), 0.0).sqrt();
                // The gem shines through where the skin is stretched thinnest.
                let shade = skin.mix(colour, unit(2.6 * hump * hump - 0.5 - 0.9 * side * side)).lit(
                    slope.dot(light),
                    up,
                    90.0,
                );
                (shade, unit(radius + 0.5 - across.abs()) * unit(2.4 * hump))
            },
        );
    }
}
