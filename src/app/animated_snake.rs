//! A snake as it is shown: its cells with the turns and meals along them, and how it got there.

use std::collections::VecDeque;
use std::time::Duration;

use super::sway::{PHASES, Sway};
use crate::{Direction, Point, Snake, World};

/// Cells remembered behind the tail, for it to glide out of.
const TRAIL: usize = 2;

#[derive(Clone, Copy)]
pub struct Link {
    pub at: Point,
    /// The way the head was going when it came into this cell.
    pub entered: Direction,
    pub sway: Sway,
    /// Whether the snake ate here.
    pub meal: bool,
}

#[derive(Clone)]
pub struct AnimatedSnake {
    pub id: u32,
    /// Chooses its colour and its skin.
    pub look: u32,
    pub is_player: bool,
    /// From the head back, and a little past the tail.
    pub links: VecDeque<Link>,
    pub length: u32,
    /// Counts the links that it has ever had.
    pub moves: u32,
    /// What the last tick did to it.
    pub moved: bool,
    pub grew: bool,
    pub born: Duration,
    /// The gem it looked at before the last tick, and the one it looks at now.
    pub gaze: [Option<Point>; 2],
}

impl AnimatedSnake {
    /// For a snake that has just come on.
    pub fn new(snake: Snake<'_>, world: &World, now: Duration) -> Self {
        let (id, length, entered) = (snake.id(), snake.length(), snake.heading());
        let behind =
            std::iter::successors(Some(snake.head()), |&at| Some(world.wrapped(at, entered.opposite())));
        let cells: Vec<_> = behind.take(length as usize + TRAIL).collect();
        let mut new = Self {
            id,
            look: id,
            is_player: snake.is_player(),
            links: VecDeque::new(),
            length,
            moves: 0,
            moved: false,
            grew: false,
            born: now,
            gaze: [None; 2],
        };
        cells.into_iter().rev().for_each(|at| new.extend(at, entered, false));
        new
    }

    fn extend(&mut self, at: Point, entered: Direction, meal: bool) {
        let sway = match self.links.front() {
            // A bulge needs the whole width of its cell.
            Some(neck) if meal || neck.meal => Sway::Level,
            Some(neck) => {
                let before = self.links.get(1).unwrap_or(neck).entered;
                neck.sway.next([before, neck.entered, entered], false)
            }
            None => Sway::Wave { phase: (self.id % u32::from(PHASES)) as u8, gentle: false },
        };
        self.links.push_front(Link { at, entered, sway, meal });
        self.moves = self.moves.wrapping_add(1);
    }

    /// Catches up with one tick. Returns what the snake lost in it, if it was cut short.
    pub fn follow(&mut self, snake: Snake<'_>) -> Option<Self> {
        (self.moved, self.grew) = (snake.head() != self.links[0].at, snake.length() > self.length);
        let lost = (snake.length() < self.length).then(|| {
            let links = self.links.range(snake.length() as usize - 1..).copied().collect();
            Self { links, length: self.length - snake.length() + 1, ..*self }
        });
        if self.moved {
            self.extend(snake.head(), snake.heading(), self.grew);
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
