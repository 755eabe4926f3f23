//! The sparks of a snake that dissolves.

use super::pose::Pose;
use crate::draw::pixels::marks::mark::Marks;
use crate::draw::pixels::scenery::effects::{chances, spark};
use crate::look::Colour;

/// The seconds that a dissolving body takes to melt.
pub const MELTING: f32 = 0.7;
const SPARK_LIFE: f32 = 0.85;
const MOST_SPARKS: u32 = 48;

pub fn sparks(marks: &mut Marks, pose: &Pose<'_>, subject: u64, age: f32, colour: Colour) {
    let count = (3 * pose.snake.length).min(MOST_SPARKS);
    let cell = pose.layout.cell;
    for number in 0..count {
        let [turn, reach, size, light] = chances(subject, number.into());
        let share = number as f32 / count as f32;
        let from = pose.at(pose.front + (pose.back - pose.front) * share, 1.0).0;
        let life = (age - MELTING * (0.1 + share / 2.0)) / SPARK_LIFE;
        let colour = colour.mix(Colour::WHITE, light * 0.4);
        spark(marks, from, turn, (0.4 + reach) * cell, (0.1 + 0.12 * size) * cell, life, colour);
    }
}
