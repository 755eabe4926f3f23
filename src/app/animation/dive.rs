//! A stuck snake looks about, and dives into the ground. A ripple runs on from there, and the hollow fills in.
//!
//! The world frees a stuck snake's cells at once, so the dive speeds up when another snake comes near those cells.

use std::time::Duration;

use super::snake::AnimatedSnake;
use super::timeline::Timeline;
use crate::Point;

/// The share of a dive that is spent looking about.
const LOOKING: f32 = 0.42;
/// An unhurried dive takes 1 second, and 0.06 more for each cell of the snake, but no more than 2.6 in all.
const LEAST_SECONDS: f32 = 1.0;
const SECONDS_A_CELL: f32 = 0.06;
const MOST_SECONDS: f32 = 2.6;
/// A dive hurries when any snake's head comes within this many steps of the diver's body.
const ALARM: u32 = 3;
/// The seconds after a dive in which its hollow fills in.
const FILLING_IN: f32 = 3.0;
/// The ripple runs at 5 cells a second, for 1.8 seconds.
const RIPPLE_SPEED: f32 = 5.0;
const RIPPLE_SECONDS: f32 = 1.8;

pub struct Dive {
    pub snake: AnimatedSnake,
    /// 1 for a usual dive, down to 0.6 in a crowd, where dives are smaller and quicker.
    pub size: f32,
    /// When the dive last changed its pace, and its progress by then. From there it goes on evenly until `end`.
    from: (Duration, f32),
    /// When the tip of the tail is under.
    pub end: Duration,
    /// The latest that `end` may be. Set when the same snake returns, since it cannot show until this dive ends.
    deadline: Duration,
}

impl Dive {
    pub fn new(snake: AnimatedSnake, size: f32, now: Duration) -> Self {
        let mut dive = Self { snake, size, from: (now, 0.0), end: now, deadline: Duration::MAX };
        dive.end += dive.unhurried();
        dive
    }

    fn unhurried(&self) -> Duration {
        let seconds = (LEAST_SECONDS + SECONDS_A_CELL * self.snake.length as f32).min(MOST_SECONDS);
        Duration::from_secs_f32(seconds * self.size)
    }

    /// How far the whole dive has got, from 0 to 1.
    fn progress(&self, now: Duration) -> f32 {
        let (since, done) = self.from;
        if now >= self.end {
            1.0
        } else {
            done + (1.0 - done) * (now - since).div_duration_f32(self.end - since)
        }
    }

    /// How far the snake has got with looking about, from 0 to 1.
    pub fn looked(&self, now: Duration) -> f32 {
        (self.progress(now) / LOOKING).min(1.0)
    }

    /// How many of the snake's cells have gone into the hole. They go slowly at first.
    pub fn cells_under(&self, now: Duration) -> f32 {
        let share = ((self.progress(now) - LOOKING) / (1.0 - LOOKING)).max(0.0);
        share * (0.25 + 0.75 * share) * (self.snake.length as f32).max(2.0)
    }

    /// The cells on which the snake still shows, from the hole back.
    pub fn cells(&self, now: Duration) -> impl Iterator<Item = Point> {
        let showing = (self.snake.length as f32 - self.cells_under(now)).ceil();
        self.snake.links.iter().take(showing as usize).map(|link| link.at)
    }

    /// How much of the hollow is left, from 1 at the dive's end to 0.
    pub fn hollow(&self, timeline: &Timeline) -> f32 {
        (1.0 - timeline.age(self.end) / (FILLING_IN * self.size)).max(0.0)
    }

    /// Where the ripple was `ago` seconds ago, in cells, and its height then, from 0 to 1. The ripple heads for the
    /// `burrow`, or runs straight on if there is none.
    pub fn ripple(&self, timeline: &Timeline, ago: f32, burrow: Option<Point>) -> Option<([f32; 2], f32)> {
        let age = timeline.age(self.end) - ago;
        let head = self.snake.links[0];
        let (ahead, down) = head.entered.offset();
        let from = [head.at.x as f32, head.at.y as f32];
        let whole = RIPPLE_SPEED * RIPPLE_SECONDS * self.size * self.size;
        let line = burrow.map_or([ahead as f32 * whole, down as f32 * whole], |burrow| {
            [burrow.x as f32 - from[0], burrow.y as f32 - from[1]]
        });
        let distance = line[0].hypot(line[1]).max(0.1);
        let run = RIPPLE_SPEED * age;
        let height = (run / 0.8).min((whole.min(distance) - run) / 2.5).min(1.0);
        let aside = 0.3 * (1.5 * run).sin();
        let offset = [line[0] * run - line[1] * aside, line[1] * run + line[0] * aside];
        (height > 0.0).then(|| ([0, 1].map(|axis| from[axis] + offset[axis] / distance), height))
    }

    pub fn end_by(&mut self, deadline: Duration, now: Duration) {
        self.from = (now, self.progress(now));
        self.end = self.end.min(deadline);
        self.deadline = self.end;
    }

    /// Sets the dive's pace, so that the diver is gone before any of the `snakes` is drawn on it. To be called once in
    /// each tick.
    pub fn make_way(&mut self, snakes: &[AnimatedSnake], timeline: &Timeline) {
        let now = timeline.now();
        if now >= self.end {
            return;
        }
        let steps_to = |head: Point| self.cells(now).map(|cell| cell.distance(head)).min();
        let heads = snakes.iter().map(|snake| snake.links[0].at);
        let is_near = |head: &Point| head.distance(self.snake.links[0].at) <= self.snake.length + ALARM;
        let steps = heads.filter(is_near).filter_map(steps_to).min().filter(|&steps| steps <= ALARM);
        // A head is drawn a cell behind its true place, so its nose reaches a cell 0.6 ticks after the move.
        let allowed = steps.map_or(Duration::MAX, |steps| timeline.tick().mul_f32(1.5 * steps as f32 + 0.6));
        self.from = (now, self.progress(now));
        let left = self.unhurried().mul_f32(1.0 - self.from.1);
        self.end = (now + left.min(allowed)).min(self.deadline);
    }
}
