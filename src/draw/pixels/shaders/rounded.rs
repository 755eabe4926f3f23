//! Small round things, in the same light as the snakes: a stone, an egg, and the lump of a meal.

use crate::draw::pixels::raster::canvas::Canvas;
use crate::draw::pixels::raster::geometry::{Rect, Vector, vector};
use crate::draw::pixels::raster::paint::{LIGHT, ROUNDER, Rgb, least, most, unit};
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
    /// Paints the stone as a hexagon with rounded corners and a flat top.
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

/// An egg, or one half of its shell. Its measures are in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Shell {
    pub centre: Vector,
    /// The way to its narrow end.
    pub up: Vector,
    pub radius: f32,
    pub specks: Colour,
    /// How far the crack round its middle has run, from 0 to 1.
    pub cracked: f32,
    /// 1 for the narrow half alone, -1 for the other, and 0 for both.
    pub half: f32,
}

impl Shell {
    #[inline(always)]
    pub fn paint(self, canvas: &mut Canvas<'_>, area: Rect) {
        let white = Rgb::from(Colour::hex(0xf2ead6));
        let specks = Rgb::from(self.specks);
        // A sawtooth wave: the signed distance from the nearest whole number, from -0.5 to 0.5.
        let saw = |phase: f32| phase - ((phase + ROUNDER) - ROUNDER);
        canvas.shade(
            area,
            #[inline(always)]
            |at| {
                let offset = (at - self.centre) * (1.0 / self.radius);
                let along = offset.dot(self.up) * 0.77;
                let across = offset.dot(self.up.across()) * (1.0 + 0.17 * along);
                let out = vector(across, along).length();
                let from_speck =
                    vector(saw(1.3 * across + 0.7 * along + 0.3), saw(1.9 * along - 0.6 * across + 0.2))
                        .length();
                let speck = unit((0.2 + 0.07 * across - from_speck) * 0.7 * self.radius + 0.5);
                let above_crack = (along - 0.5 * saw(1.6 * across).abs() + 0.1) * self.radius;
                let crack = unit(1.2 - above_crack.abs()) * unit((2.0 * self.cracked - 1.0 - across) * 9.0);
                let colour = white.mix(specks, 0.85 * speck) * (1.0 - 0.8 * crack);
                let lit = colour.lit(0.6 * offset.dot(LIGHT), most(1.0 - 0.8 * out * out, 0.0).sqrt(), 20.0);
                (lit, unit((1.0 - out) * self.radius + 0.5) * unit(1.0 + self.half * above_crack))
            },
        );
    }
}

/// The swelling of a meal, which blends into the snake's body at both ends. Its measures are in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Lump {
    pub centre: Vector,
    pub forward: Vector,
    /// The radius at the lump's widest point.
    pub radius: f32,
    /// The radius at the lump's ends.
    pub waist: f32,
    /// The distance from the centre to each end.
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
                let stretched = skin.mix(colour, unit(2.6 * hump * hump - 0.5 - 0.9 * side * side));
                let shade = stretched.lit(slope.dot(light), up, 90.0);
                (shade, unit(radius + 0.5 - across.abs()) * unit(2.4 * hump))
            },
        );
    }
}
