//! Random places on the board, for spawning and refilling to try.

use super::cell_store::prefetch;
use super::grid::Grid;
use crate::world::dice::Stream;
use crate::world::{BoardSize, Dice, Direction, Point};

/// Each cell is drawn this many draws before it is used, so that on a large board it is in the cache by then.
const DRAWN_AHEAD: usize = 8;

/// A uniform cell and a uniform direction.
pub(in crate::world) fn draw(
    dice: &mut Dice,
    BoardSize { columns: width, rows: height }: BoardSize,
) -> (Point, Direction) {
    let x = dice.below(width);
    let y_and_way = dice.below(4 * height);
    (Point::new(x, y_and_way / 4), Direction::from_bits(y_and_way as u8))
}

#[derive(Clone)]
pub(in crate::world) struct RandomCells {
    dice: Dice,
    drawn: [(Point, Direction); DRAWN_AHEAD],
    next: usize,
}

impl RandomCells {
    pub fn new(seed: u64, size: BoardSize) -> Self {
        let mut dice = Dice::new(seed, Stream::RandomCells);
        Self { drawn: std::array::from_fn(|_| draw(&mut dice, size)), dice, next: 0 }
    }

    /// The next random cell and direction. On a large board, that cell and the one `reach` behind it are prefetched.
    #[inline]
    pub fn take(&mut self, grid: &Grid, reach: u32) -> (Point, Direction) {
        let (point, way) = draw(&mut self.dice, grid.size());
        if grid.cells.packed {
            let (dx, dy) = way.offset();
            let behind = |place: u32, step: i32| place.saturating_add_signed(-step * reach as i32);
            prefetch(&grid.cells.bytes, grid.index(point));
            prefetch(&grid.cells.bytes, grid.index(Point::new(behind(point.x, dx), behind(point.y, dy))));
        }
        let oldest = std::mem::replace(&mut self.drawn[self.next], (point, way));
        self.next = (self.next + 1) % DRAWN_AHEAD;
        oldest
    }
}
