//! The board's cells, inside a border of wall.

use super::cell_store::{CellStore, Index};
use crate::world::{BoardSize, Direction, Error, Point};

/// What a cell holds, in two bits. The lower one is set if the cell is not free.
pub(crate) mod code {
    pub const EMPTY: u8 = 0;
    pub const SNAKE: u8 = 1;
    pub const GEM: u8 = 2;
    pub const WALL: u8 = 3;

    pub const fn is_free(cell: u8) -> bool {
        cell & 1 == 0
    }
}

/// The link of a snake's head. Every other link is the direction of the next cell towards the head.
pub(in crate::world) const HEAD_LINK: u8 = 4;

/// A packed grid interleaves this many rows, which makes each cache line a square of cells.
pub(in crate::world) const TILE: u32 = 16;

/// Boards with more cells than this would outgrow the cache at a byte a cell, and are packed.
const MOST_UNPACKED_CELLS: u32 = 1 << 20;

#[derive(Clone)]
pub(in crate::world) struct Grid {
    pub(in crate::world) cells: CellStore<2>,
    /// Each body cell's direction towards its head. It is kept only for long snakes, or for all if any has a brain.
    pub(in crate::world) links: CellStore<4>,
    pub width: u32,
    pub height: u32,
    pub wrap: bool,
    /// The number of columns in the store, counting the border and any padding.
    columns: u32,
    /// Log2 of the number of interleaved rows.
    shift: u32,
    /// What a step adds to an index, by the index's low bits and the direction.
    pub(in crate::world) offsets: [[i32; 4]; TILE as usize],
}

pub(in crate::world) fn no_memory(width: u32, height: u32) -> Error {
    Error::no_memory(format!("a {width} x {height} board"), "size")
}

impl Grid {
    pub fn new(width: u32, height: u32, wrap: bool) -> Result<Self, Error> {
        Self::with_layout(width, height, wrap, width * height > MOST_UNPACKED_CELLS)
    }

    pub fn with_layout(width: u32, height: u32, wrap: bool, packed: bool) -> Result<Self, Error> {
        let rows = if packed { TILE } else { 1 };
        let columns = (width + 2).next_multiple_of(rows);
        let size = columns * (height + 2).next_multiple_of(rows);
        let cells = CellStore::new(size, packed).map_err(|_| no_memory(width, height))?;
        let links = CellStore::new(size, packed).map_err(|_| no_memory(width, height))?;
        cells.ask_for_huge_pages();
        let next_band = (columns * rows - (rows - 1)) as i32;
        let offsets = std::array::from_fn(|low_bits| {
            let row = low_bits as u32 % rows;
            let up = if row == 0 { -next_band } else { -1 };
            let down = if row == rows - 1 { next_band } else { 1 };
            [up, rows as i32, down, -(rows as i32)]
        });
        let mut grid = Self { cells, links, width, height, wrap, columns, shift: rows.ilog2(), offsets };
        let top_and_bottom = (0..width + 2).flat_map(|x| [(x, 0), (x, height + 1)]);
        let sides = (1..=height).flat_map(|y| [(0, y), (width + 1, y)]);
        for (x, y) in top_and_bottom.chain(sides) {
            grid.cells.set(grid.padded_index(x, y), code::WALL);
        }
        Ok(grid)
    }

    pub fn size(&self) -> BoardSize {
        BoardSize::new(self.width, self.height)
    }

    pub fn area(&self) -> u32 {
        self.width * self.height
    }

    pub fn contains(&self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    #[inline]
    fn padded_index(&self, x: u32, y: u32) -> Index {
        ((y >> self.shift) * self.columns + x) << self.shift | y & ((1 << self.shift) - 1)
    }

    #[inline]
    pub fn index(&self, point: Point) -> Index {
        self.padded_index(point.x + 1, point.y + 1)
    }

    /// The point at this index. An index on the border gives a point that the grid does not [contain](Self::contains).
    #[inline]
    pub fn point(&self, index: Index) -> Point {
        let column = index >> self.shift;
        let y = (column / self.columns) << self.shift | index & ((1 << self.shift) - 1);
        Point::new((column % self.columns).wrapping_sub(1), y.wrapping_sub(1))
    }

    #[inline]
    pub fn get(&self, index: Index) -> u8 {
        self.cells.get(index)
    }

    #[inline]
    pub fn at(&self, point: Point) -> u8 {
        self.get(self.index(point))
    }

    #[inline]
    fn beside(&self, index: Index, direction: Direction) -> Index {
        index.wrapping_add_signed(self.offsets[(index % TILE) as usize][direction as usize])
    }

    /// The index of the cell one step away. A step over an edge that does not join leads onto the border of wall.
    #[inline]
    pub fn neighbour(&self, index: Index, direction: Direction) -> Index {
        if self.wrap { self.through_edges(index, direction) } else { self.beside(index, direction) }
    }

    /// The index of the cell one step away, as if the edges joined. Bodies are followed with this, since one may lie
    /// across an edge that has since been closed.
    #[inline]
    pub(in crate::world) fn through_edges(&self, index: Index, direction: Direction) -> Index {
        let next = self.beside(index, direction);
        if self.get(next) == code::WALL {
            self.index(self.wrapped(self.point(index), direction))
        } else {
            next
        }
    }

    /// The point one step on, as if the edges joined.
    pub fn wrapped(&self, point: Point, direction: Direction) -> Point {
        let (dx, dy) = direction.offset();
        let along = |place: u32, step: i32, side: u32| match place.checked_add_signed(step) {
            None => side - 1,
            Some(next) => {
                if next < side {
                    next
                } else {
                    0
                }
            }
        };
        Point::new(along(point.x, dx, self.width), along(point.y, dy, self.height))
    }

    /// Bit `d` is set if the neighbour in direction `d` is not free.
    #[inline]
    pub fn taken_around(&self, index: Index) -> u8 {
        let taken = |way| (self.get(self.neighbour(index, way)) & 1) << way as u8;
        taken(Direction::Up) | taken(Direction::Right) | taken(Direction::Down) | taken(Direction::Left)
    }

    /// See [`View::read_rows_unclipped`](crate::View::read_rows_unclipped).
    #[inline(always)]
    pub fn read_rows_unclipped(&self, left: i32, top: i32, rows: &mut [[u8; 32]]) -> Option<()> {
        let columns = self.columns as usize;
        let first =
            usize::try_from((top + 1) * columns as i32 + left + 1).ok().filter(|_| !self.cells.packed)?;
        let cells = self.cells.bytes.get(first..)?;
        let links = self.links.bytes.get(first..first + cells.len())?;
        for (row, start) in rows.iter_mut().zip((0..).step_by(columns)) {
            let words = |bytes: &[u8]| {
                Some(bytemuck::cast::<[u8; 32], [u64; 4]>(*bytes.get(start..)?.first_chunk()?))
            };
            let mut cells = words(cells)?;
            for (cells, links) in cells.iter_mut().zip(words(links)?) {
                *cells |= links << 2;
            }
            *row = bytemuck::cast(cells);
        }
        Some(())
    }

    /// See [`View::read_row`](super::View::read_row).
    #[inline]
    pub fn read_row(&self, start: Point, row: &mut [u8]) {
        let first = self.index(start);
        if self.cells.packed {
            for (copy, index) in row.iter_mut().zip((first..).step_by(TILE as usize)) {
                *copy = self.get(index);
                if *copy == code::SNAKE {
                    *copy |= self.links.get(index) << 2;
                }
            }
        } else {
            let span = first as usize..first as usize + row.len();
            let both = self.cells.bytes[span.clone()].iter().zip(&self.links.bytes[span]);
            for (copy, (cell, link)) in row.iter_mut().zip(both) {
                *copy = cell | link << 2;
            }
        }
    }
}
