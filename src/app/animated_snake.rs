//! A snake as it is shown: its cells with the turns and meals along them, and how it got there.

use std::collections::VecDeque;
use std::time::Duration;

use crate::{Direction, Point, Snake, World};

/// Cells remembered behind the tail, for it to glide out of.
const TRAIL: usize = 2;

#[derive(Clone, Copy)]
pub struct Link {
    pub at: Point,
    /// The way the head was going when it came into this cell.
    pub entered: Direction,
    /// Whether the snake ate here.
    pub meal: bool,
}

#[derive(Clone)]
pub struct AnimatedSnake {
    pub id: u32,
    pub is_player: bool,
    /// From the head back, and a little past the tail.
    pub links: VecDeque<Link>,
    pub length: u32,
    /// What the last tick did to it.
    pub moved: bool,
    pub grew: bool,
    pub born: Duration,
    /// The gem it looked at before the last tick, and the one it looks at now.
    pub gaze: [Option<Point>; 2],
}

impl AnimatedSnake {
    /// For a snake that has just come on, and so lies straight.
    pub fn new(snake: Snake<'_>, world: &World, now: Duration) -> Self {
        let (entered, length) = (snake.heading(), snake.length());
        let cells =
            std::iter::successors(Some(snake.head()), |&at| Some(world.wrapped(at, entered.opposite())));
        let links = cells.take(length as usize + TRAIL).map(|at| Link { at, entered, meal: false }).collect();
        Self {
            id: snake.id(),
            is_player: snake.is_player(),
            links,
            length,
            moved: false,
            grew: false,
            born: now,
            gaze: [None; 2],
        }
    }

    /// Catches up with one tick. Returns what the snake lost in it, if it was cut short.
    pub fn follow(&mut self, snake: Snake<'_>) -> Option<Self> {
        (self.moved, self.grew) = (snake.head() != self.links[0].at, snake.length() > self.length);
        let lost = (snake.length() < self.length).then(|| {
            let links = self.links.range(snake.length() as usize - 1..).copied().collect();
            Self { links, length: self.length - snake.length() + 1, ..*self }
        });
        if self.moved {
            self.links.push_front(Link { at: snake.head(), entered: snake.heading(), meal: self.grew });
        }
        self.length = snake.length();
        self.links.truncate(self.length as usize + TRAIL);
        lost
    }
}

/// A snake, or a piece of one, that is dissolving.
pub struct Remains {
    pub snake: AnimatedSnake,
    pub since: Duration,
    pub has_head: bool,
}

pub struct AnimatedGem {
    pub at: Point,
    /// When it came, or for one that is gone, when it went.
    pub since: Duration,
}
