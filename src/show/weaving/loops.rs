//! Closed loops that cover any shape made of blocks of 2 x 2 cells. A snake can go round each for ever.
//!
//! ```text
//!   v < < <     Within a block a snake goes round anticlockwise. Wherever a block that is
//!   v > > ^     joined to it lies straight ahead, it goes on into that one instead.
//!   v ^
//!   > ^
//! ```

use crate::Direction::{Down, Left, Right, Up};
use crate::show::space::per_cell::{PerCell, Step, square};
use crate::world::BoardSize;
use crate::{Direction, Point};

/// A group of fewer blocks than this joins a neighbour even of another colour, since so short a snake is all head.
const FEW_BLOCKS: u32 = 4;

/// Each loop's steps, over the cells of the `blocks` that are wanted. `is_joined` has to agree from both sides of a join.
pub fn loops_round(blocks: &PerCell<bool>, is_joined: impl Fn(Point, Direction) -> bool) -> Vec<Vec<Step>> {
    let way_on = |cell: Point| {
        let ways = [[(Left, Down), (Up, Left)], [(Down, Right), (Right, Up)]];
        let (out, round) = ways[cell.y as usize % 2][cell.x as usize % 2];
        if is_joined(block_of(cell), out) { out } else { round }
    };
    let cells = BoardSize::new(2 * blocks.size().columns, 2 * blocks.size().rows);
    let mut unvisited = PerCell::from_fn(cells, |cell| blocks[block_of(cell)]);
    let mut loops = Vec::new();
    for mut cell in cells.cells() {
        let mut steps = Vec::new();
        while unvisited[cell] {
            unvisited[cell] = false;
            steps.push((cell, way_on(cell)));
            cell = cell.step(way_on(cell));
        }
        if !steps.is_empty() {
            loops.push(steps);
        }
    }
    loops
}

pub fn cells_of(block: Point) -> impl Iterator<Item = Point> {
    square(Point::new(2 * block.x, 2 * block.y), 2)
}

pub fn block_of(cell: Point) -> Point {
    Point::new(cell.x / 2, cell.y / 2)
}

/// Where two blocks touch only at a corner, adds a block that joins them. Of the two possible blocks it takes the one
/// farther from the middle, so that a letter stays symmetrical and its holes stay open.
pub fn join_corners(blocks: &mut PerCell<bool>) {
    let before = blocks.clone();
    let Some((corner, size)) = before.bounds(|is_filled| is_filled) else { return };
    // The middle, in half blocks.
    let across = 2 * corner.x + size.columns - 1;
    let down = 2 * corner.y + size.rows - 1;
    let outness = |at: &Point| (2 * at.x).abs_diff(across) + (2 * at.y).abs_diff(down);
    for at in before.size().cells() {
        let square = [at, at.step(Right), at.step(Down), at.step(Down).step(Right)];
        let candidates = match square.map(|block| before.get(block) == Some(true)) {
            [true, false, false, true] => [square[1], square[2]],
            [false, true, true, false] => [square[0], square[3]],
            _ => continue,
        };
        blocks[std::cmp::max_by_key(candidates[0], candidates[1], outness)] = true;
    }
}

/// Whether a loop goes round a hole. Such a loop runs clockwise, so its first step in reading order is to the right.
pub fn is_round_a_hole(steps: &[Step]) -> bool {
    steps[0].1 == Right
}

/// The cost of joining two blocks: `Along` within one colour, `Across` between two. Any `Along` is the cheaper.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Join {
    Along(u32),
    Across(u32),
}

/// Groups the blocks into trees of at most `most_blocks`, the cheapest joins first (Kruskal's method), and returns the
/// loop round each tree. While there are more than `enough_loops`, it joins across edges too.
pub fn loops_along(
    blocks: &PerCell<bool>,
    most_blocks: u32,
    enough_loops: usize,
    mut cost: impl FnMut(Point, Point) -> Join,
) -> Vec<Vec<Step>> {
    let mut candidates = Vec::new();
    for block in blocks.size().cells().filter(|&block| blocks[block]) {
        for way in [Right, Down].into_iter().filter(|&way| blocks.get(block.step(way)) == Some(true)) {
            candidates.push((cost(block, block.step(way)), block, way));
        }
    }
    candidates.sort_by_key(|&(cost, ..)| cost);
    let mut forest = Forest {
        joins: blocks.map(|_| [false; 4]),
        parents: PerCell::from_fn(blocks.size(), |block| block),
        sizes: blocks.map(|_| 1),
    };
    // The first pass leaves room in each tree for the tiny groups that the second pass adds.
    for (limit, takes_scraps) in [(most_blocks * 4 / 5, false), (most_blocks, true)] {
        for &(cost, block, way) in &candidates {
            let sizes = [block, block.step(way)].map(|block| forest.sizes[forest.root(block)]);
            let is_wanted =
                matches!(cost, Join::Along(_)) || takes_scraps && sizes[0].min(sizes[1]) < FEW_BLOCKS;
            if is_wanted && sizes[0] + sizes[1] <= limit {
                forest.join(block, way);
            }
        }
    }
    let mut trees =
        blocks.size().cells().filter(|&block| blocks[block] && forest.root(block) == block).count();
    for &(_, block, way) in &candidates {
        let [own, other] = [block, block.step(way)].map(|block| forest.root(block));
        if trees > enough_loops && own != other && forest.sizes[own] + forest.sizes[other] <= most_blocks {
            forest.join(block, way);
            trees -= 1;
        }
    }
    loops_round(blocks, |block, way| forest.joins[block][way as usize])
}

struct Forest {
    /// For each block, whether it is joined to its neighbour in each direction.
    joins: PerCell<[bool; 4]>,
    /// A block nearer the root of its tree, or the root itself.
    parents: PerCell<Point>,
    /// For each root, the number of blocks in its tree.
    sizes: PerCell<u32>,
}

impl Forest {
    fn root(&self, mut block: Point) -> Point {
        while self.parents[block] != block {
            block = self.parents[block];
        }
        block
    }

    /// Joins a block to its neighbour, unless the two are in one tree already.
    fn join(&mut self, block: Point, way: Direction) {
        let [own, other] = [block, block.step(way)].map(|block| self.root(block));
        if own != other {
            self.parents[other] = own;
            self.sizes[own] += self.sizes[other];
            self.joins[block][way as usize] = true;
            self.joins[block.step(way)][way.opposite() as usize] = true;
        }
    }
}

#[test]
fn the_loops_of_any_grid_are_closed_and_cover_each_wanted_cell_once() {
    for seed in 0..300 {
        let mut dice = crate::world::tests::dice(seed);
        let size = BoardSize::new(dice.between(1, 30), dice.between(1, 20));
        let holes = dice.below(6);
        let blocks = PerCell::from_fn(size, |_| dice.below(8) >= holes);
        let most_blocks = dice.between(1, 60);
        let loops = loops_along(&blocks, most_blocks, seed as usize, |_, _| {
            dice.pick(&[Join::Along, Join::Across])(dice.below(9))
        });
        let mut visits = PerCell::new(BoardSize::new(2 * size.columns, 2 * size.rows), 0);
        for steps in &loops {
            assert!(steps.len() as u32 <= 4 * most_blocks, "seed {seed}");
            for (place, &(cell, way)) in steps.iter().enumerate() {
                assert_eq!(cell.step(way), steps[(place + 1) % steps.len()].0, "seed {seed}");
                visits[cell] += 1;
            }
        }
        assert!(
            visits.size().cells().all(|cell| visits[cell] == u32::from(blocks[block_of(cell)])),
            "seed {seed}"
        );
    }
}

#[test]
fn a_grid_that_is_all_edges_gets_no_more_loops_than_are_enough() {
    let mut dice = crate::world::tests::dice(1);
    let blocks = PerCell::new(BoardSize::new(80, 45), true);
    assert_eq!(loops_along(&blocks, 56, 96, |_, _| Join::Across(dice.below(200))).len(), 96);
}
