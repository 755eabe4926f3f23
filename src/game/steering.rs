//! Turns the player's key presses into at most one turn a tick.

use std::collections::VecDeque;

use crate::{Direction, Snake};

/// The most turns that can be queued: two for a quick about-turn, and one spare. With more, the snake would lag far
/// behind the keys.
const MOST_QUEUED: usize = 3;

pub struct Steering {
    /// The way that the player wants to go. It differs from the snake's own heading while the snake is blocked.
    heading: Direction,
    queued: VecDeque<Direction>,
}

impl Steering {
    pub fn new(heading: Direction) -> Self {
        Self { heading, queued: VecDeque::new() }
    }

    /// Queues a turn. Returns false if the key is ignored because it leads straight back into the snake's neck.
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

    /// Replaces the queued turns with this one, so that during the countdown the last key counts. A key that leads
    /// straight back is ignored.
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
