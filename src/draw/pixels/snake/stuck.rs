//! A snake that is stuck. It bumps, looks left and right at what is in its way, gives up, and a wisp of it goes home.
//! Its cells are free all the while, so it pales, and other snakes pass over it. Times are seconds since it stopped.

use super::pose::Pose;
use crate::app::animation::world::GOING_HOME;
use crate::app::scene::Scene;
use crate::draw::pixels::marks::mark::Marks;
use crate::draw::pixels::raster::geometry::{Vector, smooth, vector};
use crate::draw::pixels::scenery::burrow;
use crate::look::Colour;

/// The seconds at which a stuck snake looks ahead, to the left and to the right, and when it gives up.
const LOOKS: [f32; 3] = [0.0, 0.16, 0.42];
pub const GIVING_UP: f32 = 0.75;
/// How long its body takes to draw into its head, and the wisp to fly.
pub const SHRIVELLING: f32 = 0.45;
const FLIGHT: f32 = GOING_HOME.as_secs_f32() - GIVING_UP - SHRIVELLING / 2.0;
const ALARM: Colour = Colour::hex(0xff3b30);
/// With smaller cells, in pixels, there is a crowd, in which one or another is stuck all the time.
const SMALLEST_FOR_ALARM: f32 = 22.0;

/// How far its head is turned to the right, in radians.
pub fn turn(age: f32) -> f32 {
    let swing = |since: f32| smooth((age - since) / 0.11);
    1.15 * (2.0 * swing(LOOKS[2]) - swing(LOOKS[1]) - swing(GIVING_UP - 0.08))
}

pub fn opacity(age: f32) -> f32 {
    1.0 - 0.25 * smooth(age / 0.3) - 0.35 * smooth((age - GIVING_UP) / 0.2)
}

/// What lies over all the snakes: a cross on each way that it tried, and the wisp.
pub fn signs(marks: &mut Marks, pose: &Pose<'_>, scene: &Scene<'_>, age: f32, colour: Colour) {
    let cell = pose.layout.cell;
    let head = pose.snake.links[0];
    let centre = pose.layout.centre(head.at);
    let fading = 1.0 - smooth((age - GIVING_UP) / 0.25);
    if fading > 0.0 && cell >= SMALLEST_FOR_ALARM {
        let ways = [head.entered, head.entered.turned_left(), head.entered.turned_right()];
        for (way, since) in ways.into_iter().zip(LOOKS) {
            let size = 0.24 * cell * smooth((age - since - 0.04) / 0.08) * fading;
            cross(marks, centre + Vector::of(way) * (0.95 * cell), size);
        }
    }
    let flown = (age - GIVING_UP - SHRIVELLING / 2.0) / FLIGHT;
    if flown > 0.0 {
        // Where there is no burrow, the wisp only rises.
        let home =
            scene.strip.map_or(centre - vector(0.0, 2.0 * cell), |_| burrow::centre(scene, pose.layout));
        wisp(marks, [centre, home], flown, cell, colour);
    }
}

fn cross(marks: &mut Marks, centre: Vector, size: f32) {
    for (weight, colour) in [(0.52, Colour::WHITE), (0.3, ALARM)] {
        for arm in [vector(size, size), vector(size, -size)] {
            marks.stroke(centre - arm, centre + arm, weight * size, colour);
        }
    }
}

/// A ball of light with two eyes, which leaves sparkles in the air.
fn wisp(marks: &mut Marks, [from, to]: [Vector; 2], flown: f32, cell: f32, colour: Colour) {
    const SPARKLES: f32 = 16.0;
    const TRAILING: u8 = 4;
    let line = to - from;
    let at = |share: f32| from + line * share - vector(0.0, 0.7 * share * (1.0 - share) * line.length());
    let size = cell * smooth(flown * 8.0) * smooth((1.0 - flown) * 9.0);
    let pale = colour.mix(Colour::WHITE, 0.45);
    let share = smooth(flown);
    for behind in (0..TRAILING).map(f32::from) {
        let left_at = ((share * SPARKLES).floor() - behind).max(0.0);
        let life = (share * SPARKLES - left_at) / f32::from(TRAILING);
        marks.sparkle(at(left_at / SPARKLES), 0.36 * size * (1.0 - life), 0.3, pale);
    }
    marks.glow(at(share), 1.0 * size + 1.0, colour);
    marks.disc(at(share), 0.36 * size, pale);
    for side in [-0.13, 0.13] {
        marks.disc(at(share) + vector(side, -0.04) * size, 0.07 * size, Colour::BLACK);
    }
}
