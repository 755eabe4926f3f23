//! The tick's third stage: gems are put on empty cells, uniformly.
//!
//! Which of the three methods is used depends only on counts of cells, and is part of what a seed means.

use super::storage::grid::code;
use super::{Point, World};

/// With fewer than one cell in this many empty, trying random cells takes too long, so empty cells are counted.
const SCARCE: u32 = 64;
/// With more than one cell in this many empty, the board stops counting its empty cells span by span. The gap to
/// [`SCARCE`] keeps it from rebuilding those counts again and again.
const PLENTIFUL: u32 = 16;

impl World {
    #[inline]
    pub(super) fn refill(&mut self) {
        if self.board.gems < self.gems || self.board.tallying {
            self.put_missing_gems();
        }
    }

    #[inline(never)]
    fn put_missing_gems(&mut self) {
        let area = self.board.grid.area();
        let missing = self.gems.saturating_sub(self.board.gems).min(self.board.empty);
        if missing > area / 4 {
            self.scatter_in_one_pass(missing);
        } else {
            for _ in 0..missing {
                let point =
                    if self.board.empty > area / SCARCE { self.guess_empty() } else { self.rank_empty() };
                self.board.put_gem(point);
            }
        }
        self.board.tallying &= self.board.empty <= area / PLENTIFUL;
    }

    /// Lays the `missing` gems in one pass over the board. Each empty cell is equally likely to get one.
    fn scatter_in_one_pass(&mut self, mut missing: u32) {
        let mut unseen = self.board.empty;
        for point in self.board_size().cells() {
            if self.board.grid.at(point) == code::EMPTY {
                if missing == unseen || self.dice.below(unseen) < missing {
                    self.board.put_gem(point);
                    missing -= 1;
                }
                unseen -= 1;
            }
        }
    }

    fn guess_empty(&mut self) -> Point {
        loop {
            let (point, _) = self.random_cells.take(&self.board.grid, 0);
            if self.board.grid.at(point) == code::EMPTY {
                return point;
            }
        }
    }

    fn rank_empty(&mut self) -> Point {
        let rank = self.dice.below(self.board.empty);
        self.board.nth_empty(rank)
    }
}
