//! Sparks and confetti. Each is a function of its age, so there is nothing to update.

use std::f32::consts::TAU;
use std::time::Duration;

use super::geometry::{Vector, smooth, vector};
use super::layout::Layout;
use super::mark::Marks;
use super::pose::Pose;
use crate::app::cues::CELEBRATING;
use crate::app::scatter;
use crate::draw::{Colour, Theme};

/// Seconds that a dissolving body takes to melt, and that each of its sparks lasts.
pub const MELTING: f32 = 0.7;
const SPARK_LIFE: f32 = 0.85;
const MOST_SPARKS: u32 = 48;
const CONFETTI: u64 = 120;

/// How far along something is that `subject` does once in each period, at a moment of its own, if it is doing
/// it now. Times are in milliseconds.
pub fn occasion(now: Duration, subject: u64, period: u64, length: u64) -> Option<f32> {
    let clock = now.as_millis() as u64 + scatter(subject, u64::MAX) % period;
    let start = scatter(subject, clock / period) % (period - length);
    (clock % period).checked_sub(start).filter(|&into| into < length).map(|into| into as f32 / length as f32)
}

/// Four numbers from 0 to 1.
fn chances(subject: u64, item: u64) -> [f32; 4] {
    let bits = scatter(subject, item);
    [0, 16, 32, 48].map(|shift| f32::from((bits >> shift) as u16) / 65536.0)
}

/// Drifts from `from` as far as `reach`, slowing, while it swells and shrinks away.
fn spark(marks: &mut Marks, from: Vector, angle: f32, reach: f32, radius: f32, life: f32, colour: Colour) {
    if (0.0..1.0).contains(&life) {
        let at = from + vector((angle * TAU).cos(), (angle * TAU).sin()) * (reach * life * (2.0 - life));
        marks.disc(at, radius * smooth(life * 6.0) * (1.0 - life), colour);
    }
}

pub fn sparks(marks: &mut Marks, pose: &Pose<'_>, subject: u64, age: f32, colour: Colour) {
    let count = (3 * pose.snake.length).min(MOST_SPARKS);
    let cell = pose.layout.cell;
    for number in 0..count {
        let [angle, reach, size, light] = chances(subject, number.into());
        let share = number as f32 / count as f32;
        let from = pose.at(pose.front + (pose.back - pose.front) * share, 1.0).0;
        let life = (age - MELTING * (0.1 + share / 2.0)) / SPARK_LIFE;
        let colour = colour.mix(Colour::WHITE, light * 0.4);
        spark(marks, from, angle, (0.4 + reach) * cell, (0.1 + 0.12 * size) * cell, life, colour);
    }
}

pub fn confetti(marks: &mut Marks, layout: &Layout, theme: &Theme, age: f32) {
    const BURSTS: u64 = 6;
    const LIFE: f32 = 1.6;
    let board = layout.board;
    let span = layout.board.width().min(layout.board.height()) as f32;
    for number in 0..CONFETTI {
        let [x, y, ..] = chances(0, number % BURSTS);
        let [angle, reach, size, _] = chances(1, number);
        let from = board.centre()
            + vector((x - 0.5) * board.width() as f32, (y - 0.5) * board.height() as f32) * 0.7;
        let start = (CELEBRATING.as_secs_f32() - LIFE) * (number % BURSTS) as f32 / BURSTS as f32;
        let colour = if number % 4 == 0 { theme.gem() } else { theme.snake(number as u32 / 2 + 1) };
        spark(
            marks,
            from,
            angle,
            (0.08 + 0.2 * reach) * span,
            (0.012 + 0.014 * size) * span,
            (age - start) / LIFE,
            colour,
        );
    }
}
