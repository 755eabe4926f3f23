//! A value for each cell of a board, and the ways into one.

use std::ops::{Index, IndexMut};

use crate::world::BoardSize;
use crate::{Direction, Point};

/// A cell, and the way on from it.
pub type Step = (Point, Direction);

#[derive(Clone, PartialEq)]
pub struct PerCell<T> {
    size: BoardSize,
    values: Vec<T>,
}

impl<T: Copy> PerCell<T> {
    pub fn new(size: BoardSize, value: T) -> Self {
        Self { size, values: vec![value; size.area() as usize] }
    }

    pub fn from_fn(size: BoardSize, value: impl FnMut(Point) -> T) -> Self {
        Self { size, values: size.cells().map(value).collect() }
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// `None` off the board.
    pub fn get(&self, cell: Point) -> Option<T> {
        self.size.contains(cell).then(|| self[cell])
    }

    /// Does nothing off the board.
    pub fn set(&mut self, cell: Point, value: T) {
        if self.size.contains(cell) {
            self[cell] = value;
        }
    }
}

impl<T> Index<Point> for PerCell<T> {
    type Output = T;

    fn index(&self, cell: Point) -> &T {
        &self.values[(cell.y * self.size.columns + cell.x) as usize]
    }
}

impl<T> IndexMut<Point> for PerCell<T> {
    fn index_mut(&mut self, cell: Point) -> &mut T {
        &mut self.values[(cell.y * self.size.columns + cell.x) as usize]
    }
}

/// The cells along a board's edges, each with the way in.
pub fn entrances(BoardSize { columns, rows }: BoardSize) -> Vec<Step> {
    let across = (0..columns)
        .flat_map(|x| [(Point::new(x, 0), Direction::Down), (Point::new(x, rows - 1), Direction::Up)]);
    let down = (1..rows.max(2) - 1)
        .flat_map(|y| [(Point::new(0, y), Direction::Right), (Point::new(columns - 1, y), Direction::Left)]);
    across.chain(down).collect()
}
