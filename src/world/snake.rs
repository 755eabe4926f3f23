//! A snake: the record that the tick works on, and the view that the library hands out.

use std::fmt;

use super::storage::cell_store::Index;
use super::storage::grid::{Grid, HEAD_LINK};
use super::{Direction, Point};

/// Where a snake is going: a heading in the two lowest bits, and above them the cells left until its next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Course(pub u8);

impl Course {
    const PROMISED: u8 = 0x40;

    pub const fn new(heading: Direction, run: u8) -> Self {
        Self(heading as u8 | run << 2)
    }

    pub const fn heading(self) -> Direction {
        Direction::from_bits(self.0)
    }

    pub const fn run(self) -> u8 {
        self.0 >> 2 & 7
    }

    pub const fn after_move(self) -> Self {
        Self::new(self.heading(), self.run().saturating_sub(1))
    }

    /// This course, marked so that the snake's next step follows it without asking its brain.
    pub const fn promised(self) -> Self {
        Self(self.0 | Self::PROMISED)
    }

    pub const fn is_promised(self) -> bool {
        self.0 & Self::PROMISED != 0
    }

    /// Whether the snake goes straight on: its run has cells left, and the mask `taken` has the cell ahead as free.
    pub const fn carries_on(self, taken: u8) -> bool {
        self.run() > 0 && taken >> self.heading() as u8 & 1 == 0
    }
}

/// A snake's course in the lowest byte, and above it its last moves, two bits each. Most snakes are short enough
/// to be described by this alone, so the grid needs only two bits a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trail(u64);

impl Trail {
    pub const MOVES: u32 = 28;

    /// The trail of a snake that lies straight behind its head.
    pub const fn straight(course: Course) -> Self {
        Self((course.heading() as u64 * 0x5555_5555_5555_5500) | course.0 as u64)
    }

    pub const fn course(self) -> Course {
        Course(self.0 as u8)
    }

    pub const fn with_course(self, course: Course) -> Self {
        Self(self.0 & !0xff | course.0 as u64)
    }

    /// The trail after a move in the heading of `course`.
    pub const fn moved(self, course: Course) -> Self {
        self.with_entry(Self::entry(course))
    }

    /// What a move adds to a trail: the new course, with the move's direction above it. Tables hold these.
    pub const fn entry(course: Course) -> u16 {
        // The bits are read directly, since going through `heading` compiles to a jump that is mispredicted.
        (course.0 as u16 & 3) << 8 | course.0 as u16
    }

    pub const fn with_entry(self, entry: u16) -> Self {
        Self(((self.0 & !0xff) << 2) + entry as u64)
    }

    /// The move made `back` moves before the last one.
    pub const fn move_back(self, back: u32) -> Direction {
        Direction::from_bits((self.0 >> (8 + 2 * back)) as u8)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct SnakeRecord {
    pub trail: Trail,
    pub head: Index,
    pub tail: Index,
    pub id: u32,
    /// The snake's length in cells. 0 marks a snake that has left the board during this tick.
    pub length: u32,
}

impl SnakeRecord {
    /// The direction towards the head from the body cell at `index`, which lies `behind` cells behind the head.
    #[inline]
    pub fn onward(&self, grid: &Grid, index: Index, behind: u32) -> Direction {
        match behind {
            1..=Trail::MOVES => self.trail.move_back(behind - 1),
            _ => Direction::from_bits(grid.links.get(index)),
        }
    }

    /// The same snake without its course's promised mark, for a world in which it has no brain.
    pub fn without_promise(self) -> Self {
        Self { trail: self.trail.with_course(Course(self.trail.course().0 & !Course::PROMISED)), ..self }
    }

    /// Writes into the grid's `links`, for each of the snake's cells, the direction towards its head.
    pub fn link(&self, grid: &mut Grid) {
        let mut index = self.tail;
        for behind in (1..self.length).rev() {
            let onward = self.onward(grid, index, behind);
            grid.links.set(index, onward as u8);
            index = grid.through_edges(index, onward);
        }
        grid.links.set(self.head, HEAD_LINK);
    }
}

/// A snake on the board.
#[derive(Clone, Copy)]
pub struct Snake<'a> {
    pub(super) grid: &'a Grid,
    pub(super) body: &'a SnakeRecord,
}

impl<'a> Snake<'a> {
    /// The snake's id, which it keeps through resets. Ids count up from 0.
    pub fn id(&self) -> u32 {
        self.body.id
    }

    /// Where its head is.
    pub fn head(&self) -> Point {
        self.grid.point(self.body.head)
    }

    /// Where the tip of its tail is.
    pub fn tail(&self) -> Point {
        self.grid.point(self.body.tail)
    }

    /// The way it faces.
    pub fn heading(&self) -> Direction {
        self.body.trail.course().heading()
    }

    /// The number of its cells.
    pub fn length(&self) -> u32 {
        self.body.length
    }

    /// Its cells, head first.
    pub fn body(&self) -> Vec<Point> {
        let mut cells: Vec<_> = self.cells_from_tail().collect();
        cells.reverse();
        cells
    }

    /// Its cells, tail first. Unlike [`body`](Self::body), this allocates nothing.
    pub fn cells_from_tail(&self) -> impl ExactSizeIterator<Item = Point> + use<'a> {
        let grid = self.grid;
        let body = self.body;
        let mut index = self.body.tail;
        (0..body.length).rev().map(move |behind| {
            let point = grid.point(index);
            if behind > 0 {
                index = grid.through_edges(index, body.onward(grid, index, behind));
            }
            point
        })
    }
}

impl fmt::Debug for Snake<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Snake").field("id", &self.id()).field("body", &self.body()).finish()
    }
}
