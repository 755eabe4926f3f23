//! A grid with a value for each cell of a board, and helpers that list a board's cells and entrances.

use std::ops::{Index, IndexMut};

use crate::world::BoardSize;
use crate::{Direction, Point};

/// A cell, and the direction in which a snake leaves it.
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

    pub fn map<U>(&self, change: impl FnMut(T) -> U) -> PerCell<U> {
        PerCell { size: self.size, values: self.values.iter().copied().map(change).collect() }
    }

    /// The part of this `size` whose top left cell is `corner`.
    pub fn part(&self, corner: Point, size: BoardSize) -> Self {
        Self::from_fn(size, |at| self[Point::new(corner.x + at.x, corner.y + at.y)])
    }

    /// The top left cell and the size of the smallest rectangle that holds every cell whose value `is_such`.
    pub fn bounds(&self, is_such: impl Fn(T) -> bool) -> Option<(Point, BoardSize)> {
        let cells = || self.size.cells().filter(|&at| is_such(self[at]));
        let corner = Point::new(cells().map(|at| at.x).min()?, cells().next()?.y);
        let last = Point::new(cells().map(|at| at.x).max()?, cells().last()?.y);
        Some((corner, BoardSize::new(last.x + 1 - corner.x, last.y + 1 - corner.y)))
    }

    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn size(&self) -> BoardSize {
        self.size
    }

    /// The cell's value, or `None` if the cell is off the board.
    pub fn get(&self, cell: Point) -> Option<T> {
        self.size.contains(cell).then(|| self[cell])
    }

    /// Sets the cell's value. Does nothing if the cell is off the board.
    pub fn set(&mut self, cell: Point, value: T) {
        if self.size.contains(cell) {
            self[cell] = value;
        }
    }
}

impl PerCell<char> {
    /// A line for each row, as `--map` reads it.
    pub fn to_text(&self) -> String {
        self.values.chunks(self.size.columns as usize).flat_map(|row| row.iter().chain(&['\n'])).collect()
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

/// The cells of the square whose top left cell is `corner`, in reading order.
pub fn square(corner: Point, side: u32) -> impl Iterator<Item = Point> {
    BoardSize::new(side, side).cells().map(move |at| Point::new(corner.x + at.x, corner.y + at.y))
}

/// The cells along a board's edges, each with the way in.
pub fn entrances(BoardSize { columns, rows }: BoardSize) -> Vec<Step> {
    let across = (0..columns)
        .flat_map(|x| [(Point::new(x, 0), Direction::Down), (Point::new(x, rows - 1), Direction::Up)]);
    let down = (1..rows.max(2) - 1)
        .flat_map(|y| [(Point::new(0, y), Direction::Right), (Point::new(columns - 1, y), Direction::Left)]);
    across.chain(down).collect()
}
