//! Snakes that the show directs. They keep to the rules of the board, one free cell a tick, but they have a set
//! length, they can stand still, and they can crawl in and out over its edge.

use crate::world::snake::Course;
use crate::world::stats::RawEvent;
use crate::world::{Direction, Point, Snake, World};

/// A snake that has left holds its last cell for this many more ticks, while its tail glides out of sight.
pub(crate) const LINGERING: u32 = 2;

/// What a directed snake does in a tick.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Move {
    Go(Direction),
    Stay,
    /// It resets, and does not come back.
    Stuck,
}

impl From<Option<Direction>> for Move {
    fn from(way: Option<Direction>) -> Self {
        way.map_or(Self::Stuck, Self::Go)
    }
}

/// The full length of a directed snake, and how it enters or leaves. The board may hold only a part of it.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub length: u32,
    /// The number of steps that the head has taken beyond the board's edge.
    pub gone: u32,
    /// Whether the snake crawls in over the board's edge. If not, it comes out of the ground.
    pub from_outside: bool,
}

impl World {
    /// The extent of the snake with this id. `None` if it has never been directed.
    pub(crate) fn extent(&self, id: u32) -> Option<Extent> {
        self.extents.get(&id).copied()
    }

    /// Puts a new snake's head on a free cell, and returns its id. The body appears as the head moves on.
    pub(crate) fn let_in(&mut self, head: Point, heading: Direction, length: u32) -> Option<u32> {
        if !self.cell(head).is_free() {
            return None;
        }
        let id = self.new_id()?;
        let from_outside = self.neighbour(head, heading.opposite()).is_none();
        self.lay(id, self.board.grid.index(head), Course::new(heading, 0), 1);
        self.extents.insert(id, Extent { length, gone: 0, from_outside });
        Some(id)
    }

    /// Like `let_in`, but the body always comes out of the ground, even at the board's edge.
    pub(crate) fn hatch(&mut self, head: Point, heading: Direction, length: u32) -> Option<u32> {
        let id = self.let_in(head, heading, length)?;
        self.extents.insert(id, Extent { length, gone: 0, from_outside: false });
        Some(id)
    }

    /// In its next step, the snake's tail draws in until it is no longer than this.
    pub(crate) fn shorten(&mut self, id: u32, length: u32) {
        self.extents.entry(id).and_modify(|extent| extent.length = length.clamp(1, extent.length));
    }

    /// Makes a snake grow to this length: its tail stays where it is while its head moves on.
    pub(crate) fn lengthen(&mut self, id: u32, length: u32) {
        self.extents.insert(id, Extent { length, gone: 0, from_outside: false });
    }

    /// Cuts a snake's tail off at once. Call it just before a tick.
    pub(crate) fn trim(&mut self, id: u32, length: u32) {
        if let Some(slot) = self.bodies.iter().position(|body| body.id == id && body.length > length) {
            self.cut(slot, length);
            self.extents.remove(&id);
        }
    }

    /// Lays a new snake from its tail along `moves`, for as far as the cells are free. Returns its id.
    pub(crate) fn lay_along(&mut self, tail: Point, moves: &[Direction]) -> Option<u32> {
        let id = self.hatch(tail, *moves.first()?, moves.len() as u32 + 1)?;
        for &way in moves {
            if !self.stretch(self.bodies.len() - 1, way) {
                break;
            }
        }
        Some(id)
    }

    /// Runs a tick in which `steer` chooses each snake's move. A snake that is sent into a taken cell is stuck, and
    /// leaves for good. No waiting snake enters, and no gem is laid.
    pub(crate) fn tick_directed<M: Into<Move>>(&mut self, mut steer: impl FnMut(&World, Snake<'_>) -> M) {
        self.raw_events.clear();
        for slot in 0..self.bodies.len() {
            let body = self.bodies[slot];
            let whole = Extent { length: body.length, gone: 0, from_outside: false };
            let mut extent = self.extent(body.id).unwrap_or(whole);
            let snake = Snake { grid: &self.board.grid, body: &body };
            let head = snake.head();
            let chosen = if extent.gone > 0 { Move::Go(snake.heading()) } else { steer(self, snake).into() };
            let way = match chosen {
                Move::Go(way) => Some(way),
                Move::Stuck => None,
                Move::Stay => {
                    self.extents.insert(body.id, extent);
                    continue;
                }
            };
            let keep = match way {
                Some(way) if self.neighbour(head, way).is_none() => {
                    self.bodies[slot].trail = body.trail.with_course(Course::new(way, 0));
                    extent.gone += 1;
                    let is_out_of_sight = extent.gone >= extent.length + LINGERING;
                    if is_out_of_sight { 0 } else { extent.length.saturating_sub(extent.gone).max(1) }
                }
                Some(way) if self.stretch(slot, way) => extent.length,
                _ => {
                    self.counts.resets += 1;
                    self.raw_events.push(RawEvent::Reset { snake: body.id, length: body.length });
                    0
                }
            };
            self.cut(slot, keep);
            self.extents.insert(body.id, extent);
            self.counts.steps += 1;
            self.counts.turns += u64::from(way != Some(body.trail.course().heading()));
            self.counts.longest = self.counts.longest.max(self.bodies[slot].length);
        }
        self.sweep();
        self.count_tick();
    }

    /// Moves the head on while the tail stays, unless the way is blocked.
    pub(in crate::world) fn stretch(&mut self, slot: usize, way: Direction) -> bool {
        let course = Course::new(way, 1);
        let is_free = course.carries_on(self.board.grid.taken_around(self.bodies[slot].head));
        if is_free {
            self.advance_head(slot, course);
            self.link_if_grown_long(slot);
        }
        is_free
    }
}
