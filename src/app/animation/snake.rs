//! A snake as it is shown: its cells with the turns and meals along them, and how it got there.

use std::collections::VecDeque;
use std::time::Duration;

use super::sway::{PHASES, Sway};
use crate::show::{Look, Role};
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
    /// Given by the show.
    pub look: Option<Look>,
    pub is_player: bool,
    /// From the head back, and a little past the tail.
    pub links: VecDeque<Link>,
    pub length: u32,
    /// Counts the links that it has ever had.
    pub moves: u32,
    /// What the last tick did to it.
    pub moved: bool,
    pub grew: bool,
    /// The cells by which its tail drew in.
    pub shrank: u32,
    /// `None` if it crawled in from outside, and needs no time to stretch out.
    pub born: Option<Duration>,
    /// How many of its cells have crawled out over the edge.
    gone: u32,
    /// The gem it looked at before the last tick, and the one it looks at now.
    pub gaze: [Option<Point>; 2],
}

impl AnimatedSnake {
    /// For a snake that has just come on.
    pub fn new(snake: Snake<'_>, world: &World, now: Duration) -> Self {
        let id = snake.id();
        let heading = snake.heading();
        let extent = world.extent(snake.id());
        let outside = extent.filter(|extent| extent.from_outside);
        let mut new = Self {
            id,
            look: None,
            is_player: snake.is_player(),
            links: VecDeque::new(),
            length: outside.map_or(snake.length(), |extent| extent.length),
            moves: 0,
            moved: outside.is_some(),
            grew: false,
            shrank: 0,
            born: outside.is_none().then_some(now),
            gone: 0,
            gaze: [None; 2],
        };
        let mut cells = snake.body();
        let way = |from, to| {
            let leads_there = |&way: &Direction| {
                Point::step(from, way) == to || world.wraps() && world.wrapped(from, way) == to
            };
            [heading].into_iter().chain(Direction::ALL).find(leads_there).unwrap_or(heading)
        };
        let back = cells.windows(2).last().map_or(heading, |pair| way(pair[1], pair[0])).opposite();
        while cells.len() <= new.length as usize + TRAIL {
            let last = cells[cells.len() - 1];
            cells.push(if world.wraps() { world.wrapped(last, back) } else { last.step(back) });
        }
        for pair in cells.windows(2).rev() {
            new.extend(pair[0], way(pair[1], pair[0]), false);
        }
        new
    }

    pub fn look(&self) -> Look {
        self.look.unwrap_or(Look::of(self.id))
    }

    /// For a newcomer.
    pub fn dress(&mut self, look: Look) {
        self.look = Some(look);
        if look.role == Role::Weaver {
            for link in &mut self.links {
                link.sway = Sway::Level;
            }
        }
    }

    pub fn dissolving(self, since: Duration) -> Remains {
        Remains { snake: self, since, has_head: true }
    }

    pub fn is_out_of_sight(&self) -> bool {
        self.gone > self.length
    }

    fn extend(&mut self, at: Point, entered: Direction, meal: bool) {
        let sway = match self.links.front() {
            // A bulge needs the whole width of its cell.
            Some(neck) if meal || neck.meal || self.look().role == Role::Weaver => Sway::Level,
            Some(neck) => {
                let before = self.links.get(1).unwrap_or(neck).entered;
                neck.sway.next([before, neck.entered, entered], self.look().role == Role::Writer)
            }
            None => Sway::Wave { phase: (self.id % u32::from(PHASES)) as u8, gentle: false },
        };
        self.links.push_front(Link { at, entered, sway, meal });
        self.moves = self.moves.wrapping_add(1);
    }

    /// Catches up with one tick. Returns what the snake lost in it, if it was cut short.
    pub fn follow(&mut self, snake: Snake<'_>, world: &World) -> Option<Self> {
        if let Some(extent) = world.extent(self.id) {
            // Some of it may lie beyond the edge, and it grows only by hatching.
            self.moved = true;
            self.grew = snake.length() > self.length;
            self.gone = extent.gone;
            self.extend(self.links[0].at.step(snake.heading()), snake.heading(), false);
            self.shrank = self.length.saturating_sub(extent.length);
            self.length = self.length.max(snake.length()).min(extent.length);
            self.links.truncate((self.length + self.shrank) as usize + TRAIL);
            return None;
        }
        self.moved = snake.head() != self.links[0].at;
        self.grew = snake.length() > self.length;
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
