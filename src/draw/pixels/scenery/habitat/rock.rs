//! A rock of flat faces, painted into a sprite.

use std::array::from_fn;

use super::super::effects::{chances, heading};
use crate::chance::scatter;
use crate::draw::pixels::raster::geometry::Vector;
use crate::draw::pixels::raster::paint::{LIGHT, Rgb, unit};
use crate::draw::pixels::shaders::sprite::Sprite;
use crate::look::Colour;

const SIDES: usize = 9;
const UPPER_FACES: usize = 5;

/// A rock of this `radius`, in cells, with a few small ones at its foot. `subject` seeds their random shapes.
pub fn rocks(sprite: &mut Sprite, subject: u64, radius: f32, is_flat: bool, colour: Colour) {
    rock(sprite, subject, Vector::default(), radius, if is_flat { 0.3 } else { 0.85 }, colour);
    for small in 1..4 {
        let [turn, size, ..] = chances(subject, 50 + small / 3);
        let at = heading(turn + 0.06 * small as f32) * (1.12 * radius);
        rock(
            sprite,
            subject + small,
            at,
            radius * (0.1 + 0.1 * size) / (small as f32).sqrt() + 0.04,
            0.85,
            colour,
        );
    }
}

/// Paints one rock, whose surface at each point is the lowest of several sloping planes. Its `height` is in radii.
fn rock(sprite: &mut Sprite, subject: u64, centre: Vector, radius: f32, height: f32, colour: Colour) {
    // For each face: its height at the rock's centre, and its downhill direction times its steepness.
    let faces: [(f32, Vector); SIDES + UPPER_FACES] = from_fn(|face| {
        let [turn, distance, steepness, _] = chances(subject, face as u64);
        if face < SIDES {
            let steepness = 1.3 + 0.9 * steepness;
            let way = heading((face as f32 + 0.7 * turn) / SIDES as f32);
            (steepness * (0.8 + 0.24 * distance), way * steepness)
        } else {
            let way = heading((face as f32 + 0.8 * turn) / UPPER_FACES as f32);
            (height * (0.9 + 0.25 * distance), way * (height * (0.1 + 0.6 * steepness)))
        }
    });
    let heights = move |at: Vector| faces.map(|(middle, down)| middle - at.dot(down) / radius);
    let lowest = |heights: &[f32]| heights.iter().copied().fold(f32::MAX, f32::min);
    let pixels = radius * sprite.cell;
    sprite.shade(centre - LIGHT * (0.4 * height * radius), 1.35 * radius, |at| {
        (Rgb::default(), 0.6 * unit(0.6 + 2.2 * lowest(&heights(at)[..SIDES])).powi(2))
    });
    sprite.shade(centre, 1.2 * radius, |at| {
        let heights = heights(at);
        let surface = lowest(&heights);
        // To round the edges, each face that is nearly the lowest here adds to the slope.
        let says = heights.map(|height| unit(1.0 - (height - surface) / 0.07));
        let slope = faces.iter().zip(says).fold(Vector::default(), |sum, (face, say)| sum + face.1 * say);
        let slope = slope * (1.0 / says.iter().sum::<f32>());
        let up = 1.0 / (1.0 + slope.dot(slope)).sqrt();
        let speck = scatter((at.x * 26.0 + 99.0) as u64, (at.y * 26.0 + 99.0) as u64) % 16;
        let layers =
            (7.0 * at.dot(faces[0].1) / radius + 3.0 * (2.5 * at.dot(faces[2].1) / radius).sin()).sin();
        let grain = Rgb::from(colour) * (0.9 + 0.007 * speck as f32 + 0.035 * layers);
        (grain.lit(up * slope.dot(LIGHT), up, 8.0), unit(0.55 * surface * pixels + 0.5))
    });
}
