//! A meal: crumbs at the bite, a lump in the gem's colour that travels down the body, and a glint as the tail grows.

use super::pose::{GROWING, Pose};
use crate::app::scene::Scene;
use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::raster::geometry::{Rect, smooth, swell};
use crate::draw::pixels::scenery::effects::{chances, spark};
use crate::draw::pixels::shaders::rounded::Lump;
use crate::look::Colour;

/// The radius of a meal's lump, in cells.
const RADIUS: f32 = 0.56;
const RADIUS_IN_A_CROWD: f32 = 0.43;
const REACH: f32 = 0.88;
/// The ticks from the world's meal until the drawn head has closed its jaws on the gem.
const BITE: f32 = 1.3;
const CRUMBS: u64 = 7;
const CRUMB_TICKS: f32 = 6.0;

/// Draws the lumps of a snake's meals. They go over the body, and under the head.
pub fn meals(marks: &mut Marks, pose: &Pose<'_>, scene: &Scene<'_>, skin: Colour) {
    let cell = pose.layout.cell;
    let girth = pose.snake.look().build.girth();
    let crowding = scene.animated.crowding();
    let plumpest = RADIUS + (RADIUS_IN_A_CROWD - RADIUS) * crowding;
    for meal in &pose.snake.meals {
        let colour = scene.food_colour(meal.at);
        let age = meal.age as f32 + scene.animated.timeline.phase() - BITE;
        let travel = meal.ticks as f32 - BITE - GROWING / 2.0;
        let progress = (age / travel).clamp(0.0, 1.0);
        let distance = pose.front + 0.5 + (pose.back - pose.front - 0.9).max(0.0) * progress;
        let size = smooth(age / 1.5) * smooth((travel + 1.0 - age) / 2.0);
        // The lump shrinks with the tail, so that it stays a part of the snake.
        let waist = pose.radius(distance + 0.4) * cell;
        let radius =
            waist + (plumpest * girth * (1.0 - 0.35 * smooth(4.0 * progress - 3.0)) * cell - waist) * size;
        let (centre, forward) = pose.at(distance, 1.0);
        if size > 0.0 {
            // The lump is straight, so in a bend it has to be rounder.
            let bend = 1.0 - pose.at(distance + 0.6, 1.0).1.dot(pose.at(distance - 0.4, 1.0).1);
            let reach = REACH * plumpest / RADIUS * girth * cell * size.sqrt() * (1.0 - 0.25 * bend.min(1.0));
            let waist = 0.9 * waist * (1.0 - 0.8 * bend.min(1.0));
            let lump = Lump { centre, forward, radius, waist, reach, colour, skin };
            marks.add(Rect::around(centre, reach.max(radius) + 1.0), Shape::Lump(lump));
        }
        // In a crowd, and among plants, someone is eating all the time, so crumbs and glints shrink to nothing.
        let cell = cell * (1.0 - crowding);
        if scene.calm || scene.habitat.is_some() || cell == 0.0 {
            continue;
        }
        let glint = swell((age - travel + GROWING / 2.0) / GROWING);
        if glint > 0.0 {
            let tip = pose.at(pose.back - 0.2, 1.0).0;
            marks.sparkle(tip, 0.75 * cell * glint, 0.24, colour);
            marks.sparkle(tip, 0.42 * cell * glint, 0.24, Colour::WHITE);
        }
        for crumb in (0..CRUMBS).filter(|_| age < CRUMB_TICKS) {
            let [turn, reach, size, _] = chances(u64::from(meal.at.x << 16 | meal.at.y), crumb);
            let turn = (crumb as f32 + turn) / CRUMBS as f32;
            let from = pose.layout.centre(meal.at);
            let radius = (0.1 + 0.08 * size) * cell;
            spark(marks, from, turn, (0.9 + reach) * cell, radius, age / CRUMB_TICKS, colour);
        }
    }
}
