//! Random places on the board, for spawning and refilling to try.

use super::dice::Stream;
use super::grid::Grid;
use super::plane::prefetch;
use super::{Dice, Direction, Point};

/// Darts are drawn this many throws early, so that a large board's cells are in the cache when they land.
const IN_FLIGHT: usize = 8;

/// A uniform cell and a uniform direction.
pub(super) fn draw(dice: &mut Dice, (width, height): (u32, u32)) -> (Point, Direction) {
    let (x, y_and_way) = (dice.below(width), dice.below(4 * height));
    (Point::new(x, y_and_way / 4), Direction::from_bits(y_and_way as u8))
}

pub(super) struct Darts {
    dice: Dice,
    in_flight: [(Point, Direction); IN_FLIGHT],
    next: usize,
}

impl Darts {
    pub fn new(seed: u64, size: (u32, u32)) -> Self {
        let mut dice = Dice::new(seed, Stream::Darts);
        Self { in_flight: std::array::from_fn(|_| draw(&mut dice, size)), dice, next: 0 }
    }

    /// `reach` is how many cells behind a dart may be looked at.
    #[inline]
    pub fn throw(&mut self, grid: &Grid, reach: u32) -> (Point, Direction) {
        let (point, way) = draw(&mut self.dice, (grid.width, grid.height));
        if grid.cells.packed {
            let (dx, dy) = way.offset();
            let behind = |place: u32, step: i32| place.saturating_add_signed(-step * reach as i32);
            prefetch(&grid.cells.bytes, grid.index(point));
            prefetch(&grid.cells.bytes, grid.index(Point::new(behind(point.x, dx), behind(point.y, dy))));
        }
        let landed = std::mem::replace(&mut self.in_flight[self.next], (point, way));
        self.next = (self.next + 1) % IN_FLIGHT;
        landed
    }
}
