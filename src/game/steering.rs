//! The player's keys, as at most one turn a tick.

use std::collections::VecDeque;

use crate::{Direction, Snake};

/// Enough for a quick about-turn and one more; any more would be steering long after the keys.
const MOST_QUEUED: usize = 3;

pub struct Steering {
    /// Differs from the snake's own heading while it is blocked.
    heading: Direction,
    queued: VecDeque<Direction>,
}

impl Steering {
    pub fn new(heading: Direction) -> Self {
        Self { heading, queued: VecDeque::new() }
    }

    /// Returns false if the key is ignored for leading straight back.
    pub fn press(&mut self, way: Direction, snake: Snake<'_>) -> bool {
        let last = self.queued.back().copied();
        if reverses(way, last.unwrap_or(snake.heading()), snake) {
            return false;
        }
        // A held key repeats, and must count once.
        if way != last.unwrap_or(self.heading) && self.queued.len() < MOST_QUEUED {
            self.queued.push_back(way);
        }
        true
    }

    /// A key that leads straight back is ignored, and the turns stay.
    pub fn replace_turns(&mut self, way: Direction, snake: Snake<'_>) {
        if !reverses(way, snake.heading(), snake) {
            self.queued = [way].into();
        }
    }

    pub fn next(&mut self, snake: Snake<'_>) -> Direction {
        // The snake may have grown a neck, or been blocked, since the key was pressed.
        let turn = self.queued.pop_front().filter(|&way| !reverses(way, snake.heading(), snake));
        self.heading = turn.unwrap_or(self.heading);
        self.heading
    }
}

fn reverses(way: Direction, heading: Direction, snake: Snake<'_>) -> bool {
    way == heading.opposite() && snake.length() > 1
}
