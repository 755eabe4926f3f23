//! One-way moves between cells, on which a snake can tell, by looking at one place, whether a move keeps it safe.
//!
//! The board is cut into *blocks* of 2 x 2 cells, each a small anticlockwise ring. At most cells a snake can
//! either stay on its ring or cross into the next block. Crossing at the doors of any spanning tree of the
//! blocks tours every cell, and a snake that lies along such a tour can always follow it, so it cannot lose.
//!
//! ```text
//!   Two blocks, each a ring     Joined at their door, they are one tour
//!
//!      v  <    v  <                 v  <    <  <
//!      >  ^    >  ^                 >  >    >  ^
//! ```
//!
//! The four cells around a corner between blocks form a *corner*, and all the cells along the walls form one
//! more. Each choice enters either a new block or a new corner. A body lies along some tour exactly when it
//! never enters one of these *regions* twice, except back through the door by which it left.
//!
//! An odd side makes the last blocks 3 cells long. If both sides are odd, the top right block is a ring of 8
//! around a spare cell, which can stand in for the board's top right cell.

use crate::world::BoardSize;
use crate::{Direction, Point};

/// A move that the graph allows.
#[derive(Clone, Copy)]
pub struct Way {
    /// The cell's number, in reading order.
    pub to: u32,
    /// The door that this move goes through. `None` if it is the only move from its cell.
    pub door: Option<Door>,
}

#[derive(Clone, Copy)]
pub struct Door {
    /// The region that the move enters.
    pub region: u32,
    /// The cell from which a snake leaves that region by this door.
    pub exit: u32,
}

#[derive(Clone, Copy)]
pub struct TourGraph {
    width: u32,
    height: u32,
}

impl TourGraph {
    pub fn new(BoardSize { columns: width, rows: height }: BoardSize) -> Option<Self> {
        (width.min(height) >= 2).then_some(Self { width, height })
    }

    pub fn cell_count(self) -> usize {
        (self.width * self.height) as usize
    }

    pub fn region_count(self) -> usize {
        2 * self.blocks() as usize
    }

    fn blocks(self) -> u32 {
        (self.width / 2) * (self.height / 2)
    }

    /// The cell that can stand in for the top right one on a tour. `None` unless both sides of the board are odd.
    pub fn spare(self) -> Option<Point> {
        (self.width % 2 == 1 && self.height % 2 == 1).then(|| Point::new(self.width - 2, 1))
    }

    /// A cell's number, in reading order. The spare cell shares the number of the board's top right cell.
    pub fn number(self, point: Point) -> u32 {
        if Some(point) == self.spare() { self.width - 1 } else { point.y * self.width + point.x }
    }

    pub fn point(self, cell: u32) -> Point {
        Point::new(cell % self.width, cell / self.width)
    }

    pub fn beside(self, cell: u32, way: Direction) -> Option<u32> {
        let at = self.point(cell);
        let (dx, dy) = way.offset();
        let x = at.x.checked_add_signed(dx)?;
        let y = at.y.checked_add_signed(dy)?;
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// A cell's column and row. Rows count from the bottom, so that the graph runs the way a new snake lies.
    fn place(self, cell: u32) -> (u32, u32) {
        (cell % self.width, self.height - 1 - cell / self.width)
    }

    fn block_place(self, cell: u32) -> (u32, u32) {
        let (x, up) = self.place(cell);
        ((x / 2).min(self.width / 2 - 1), (up / 2).min(self.height / 2 - 1))
    }

    /// The block and the corner that a cell belongs to.
    pub fn regions(self, cell: u32) -> [u32; 2] {
        let columns = self.width / 2;
        let rows = self.height / 2;
        let (column, row) = self.block_place(cell);
        let (x, up) = self.place(cell);
        let across = x.div_ceil(2);
        let above = up.div_ceil(2);
        let inside = (1..columns).contains(&across) && (1..rows).contains(&above);
        [row * columns + column, self.blocks() + if inside { above * columns + across } else { 0 }]
    }

    /// The steps from a cell to a point: along the graph for up to `depth` steps, and straight from there.
    pub fn fewest_steps(self, from: u32, to: Point, depth: u32) -> u32 {
        match depth {
            0 => to.distance(self.point(from)),
            _ if from == self.number(to) => 0,
            _ => self.ways(from).map(|way| 1 + self.fewest_steps(way.to, to, depth - 1)).min().unwrap_or(0),
        }
    }

    pub fn allow(self, from: Point, to: Point) -> bool {
        self.ways(self.number(from)).any(|way| way.to == self.number(to))
    }

    pub fn ways(self, cell: u32) -> impl Iterator<Item = Way> {
        let (column, row) = self.block_place(cell);
        let (x, up) = self.place(cell);
        let last_column = column == self.width / 2 - 1;
        let last_row = row == self.height / 2 - 1;
        let right = 1 + u32::from(last_column) * (self.width % 2);
        let top = 1 + u32::from(last_row) * (self.height % 2);
        let within = (x - 2 * column, up - 2 * row);
        let ring = match within {
            (i, 0) if i < right => Direction::Right,
            (i, j) if i == right && j < top => Direction::Up,
            (i, j) if j == top && i > 0 => Direction::Left,
            _ => Direction::Down,
        };
        let crossing = match within {
            (0, 0) if row > 0 => Some(Direction::Down),
            (1, 0) if !last_column => Some(Direction::Right),
            (1, 1) if !last_row => Some(Direction::Up),
            (0, 1) if column > 0 => Some(Direction::Left),
            _ => None,
        };
        let go = |from: u32, way: Direction| {
            from.wrapping_add_signed(way.offset().0 + way.offset().1 * self.width as i32)
        };
        let along = go(cell, ring);
        let door = |to: u32, kind: usize| {
            crossing.map(|way| Door { region: self.regions(to)[kind], exit: go(along, way) })
        };
        let across = crossing.map(|way| go(cell, way)).map(|to| Way { to, door: door(to, 0) });
        [Some(Way { to: along, door: door(along, 1) }), across].into_iter().flatten()
    }
}
