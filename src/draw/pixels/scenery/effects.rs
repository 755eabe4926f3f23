//! Sparks and confetti. Each is a function of its age, so there is nothing to update.

use std::f32::consts::TAU;
use std::time::Duration;

use crate::chance::scatter;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::Marks;
use crate::draw::pixels::raster::geometry::{Vector, smooth, vector};
use crate::look::{Colour, Theme};
use crate::show::CELEBRATING;

const CONFETTI: u64 = 120;

/// The progress, from 0 to 1, of something such as a blink, or `None` between two. It happens once in each `period`,
/// lasts for `length`, and starts at a moment that is hashed from `subject`. Times are in milliseconds.
pub fn occasion(now: Duration, subject: u64, period: u64, length: u64) -> Option<f32> {
    let clock = now.as_millis() as u64 + scatter(subject, u64::MAX) % period;
    let start = scatter(subject, clock / period) % (period - length);
    (clock % period).checked_sub(start).filter(|&into| into < length).map(|into| into as f32 / length as f32)
}

/// Four numbers from 0 to 1, which look random but depend only on the `subject` and the `item`.
pub fn chances(subject: u64, item: u64) -> [f32; 4] {
    let bits = scatter(subject, item);
    [0, 16, 32, 48].map(|shift| f32::from((bits >> shift) as u16) / 65536.0)
}

/// The direction at this share of a turn, clockwise from the right.
pub fn heading(turns: f32) -> Vector {
    vector((TAU * turns).cos(), (TAU * turns).sin())
}

/// A spark, which drifts as far as `reach` in the [`heading`] of `turn`. As its `life` goes from 0 to 1, it slows,
/// swells and shrinks away.
pub fn spark(marks: &mut Marks, from: Vector, turn: f32, reach: f32, radius: f32, life: f32, colour: Colour) {
    if (0.0..1.0).contains(&life) {
        let at = from + heading(turn) * (reach * life * (2.0 - life));
        marks.disc(at, radius * smooth(life * 6.0) * (1.0 - life), colour);
    }
}

pub fn confetti(marks: &mut Marks, layout: &Layout, theme: &Theme, age: f32) {
    const BURSTS: u64 = 6;
    const LIFE: f32 = 1.6;
    let board = layout.board;
    let span = board.width().min(board.height()) as f32;
    for number in 0..CONFETTI {
        let [x, y, ..] = chances(0, number % BURSTS);
        let [turn, reach, size, _] = chances(1, number);
        let from = board.centre()
            + vector((x - 0.5) * board.width() as f32, (y - 0.5) * board.height() as f32) * 0.7;
        let start = (CELEBRATING.as_secs_f32() - LIFE) * (number % BURSTS) as f32 / BURSTS as f32;
        let colour = if number % 4 == 0 { theme.gem() } else { theme.snake(number as u32 / 2 + 1) };
        let life = (age - start) / LIFE;
        spark(marks, from, turn, (0.08 + 0.2 * reach) * span, (0.012 + 0.014 * size) * span, life, colour);
    }
}
