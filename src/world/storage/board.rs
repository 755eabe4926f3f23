//! The grid, with the bookkeeping that finds gems and empty cells without searching all of it.

use bytemuck::allocation::try_zeroed_vec;

use super::cell_store::Index;
use super::grid::{self, Grid, code};
use super::rank_tree::RankTree;
use crate::world::{Direction, Error, Point};

/// Gems and empty cells are counted in spans of this many cells, in reading order.
const SPAN: u32 = 64;

#[derive(Clone)]
pub(in crate::world) struct Board {
    pub grid: Grid,
    pub gems: u32,
    pub walls: u32,
    pub empty: u32,
    gems_in_span: Vec<u8>,
    empty_in_span: RankTree,
    /// Whether `empty_in_span` is kept up. That slows every step, so it is done only on a nearly full board.
    pub(in crate::world) tallying: bool,
}

impl Board {
    pub fn new(grid: Grid) -> Result<Self, Error> {
        let spans = grid.area().div_ceil(SPAN) as usize;
        let no_memory = |()| grid::no_memory(grid.width, grid.height);
        Ok(Self {
            gems: 0,
            walls: 0,
            empty: grid.area(),
            gems_in_span: try_zeroed_vec(spans).map_err(no_memory)?,
            empty_in_span: RankTree::new(try_zeroed_vec(spans).map_err(no_memory)?),
            tallying: false,
            grid,
        })
    }

    /// Puts a wall on an empty cell. Call it only before any snake or gem is on the board.
    pub(in crate::world) fn build_wall(&mut self, point: Point) {
        self.grid.cells.set(self.grid.index(point), code::WALL);
        self.walls += 1;
        self.empty -= 1;
    }

    pub(in crate::world) fn put_gem(&mut self, point: Point) {
        let index = self.grid.index(point);
        let span = span_of(&self.grid, point);
        self.grid.cells.set(index, code::GEM);
        self.gems += 1;
        self.gems_in_span[span] += 1;
        self.count_empty(index, -1);
    }

    pub(in crate::world) fn take_gem(&mut self, point: Point) {
        self.occupy(self.grid.index(point));
        self.vacate(self.grid.index(point));
    }

    /// Puts a part of a snake on a free cell, and says whether a gem lay there.
    #[inline]
    pub(in crate::world) fn occupy(&mut self, index: Index) -> bool {
        let had_gem = self.grid.get(index) == code::GEM;
        self.grid.cells.set(index, code::SNAKE);
        if had_gem {
            self.gems -= 1;
            self.gems_in_span[span_of(&self.grid, self.grid.point(index))] -= 1;
        } else {
            self.count_empty(index, -1);
        }
        had_gem
    }

    #[inline]
    pub(in crate::world) fn vacate(&mut self, index: Index) {
        self.grid.cells.set(index, code::EMPTY);
        self.count_empty(index, 1);
    }

    #[inline]
    fn count_empty(&mut self, index: Index, change: i32) {
        self.empty = self.empty.wrapping_add_signed(change);
        if self.tallying {
            self.tally_empty(index, change);
        }
    }

    #[cold]
    fn tally_empty(&mut self, index: Index, change: i32) {
        self.empty_in_span.add(span_of(&self.grid, self.grid.point(index)), change);
    }

    /// Empty cell number `rank`, in reading order.
    pub(in crate::world) fn nth_empty(&mut self, rank: u32) -> Point {
        if !self.tallying {
            self.empty_in_span.fill(|span| find_in_span(&self.grid, span, code::EMPTY).count() as u32);
            self.tallying = true;
        }
        let (span, rank) = self.empty_in_span.find(rank);
        find_in_span(&self.grid, span, code::EMPTY).nth(rank as usize).expect("the tally matches the grid")
    }

    pub fn gem_points(&self) -> impl Iterator<Item = Point> {
        const GROUP: usize = 32;
        let groups = self.gems_in_span.chunks(GROUP).enumerate();
        groups
            .filter(|(_, counts)| counts.iter().fold(0, |any, count| any | count) != 0)
            .flat_map(|(group, counts)| counts.iter().zip(group * GROUP..))
            .flat_map(|(&count, span)| find_in_span(&self.grid, span, code::GEM).take(count.into()))
    }

    pub fn neighbour(&self, point: Point, direction: Direction) -> Option<Point> {
        let grid = &self.grid;
        let next = grid.contains(point).then(|| grid.neighbour(grid.index(point), direction))?;
        Some(grid.point(next)).filter(|&next| grid.contains(next))
    }

    pub fn cell(&self, point: Point) -> Cell {
        match if self.grid.contains(point) { self.grid.at(point) } else { code::WALL } {
            code::EMPTY => Cell::Empty,
            code::GEM => Cell::Gem,
            code::WALL => Cell::Wall,
            _ => Cell::Snake,
        }
    }
}

fn span_of(grid: &Grid, point: Point) -> usize {
    ((point.y * grid.width + point.x) / SPAN) as usize
}

fn find_in_span(grid: &Grid, span: usize, wanted: u8) -> impl Iterator<Item = Point> {
    let first = span as u32 * SPAN;
    let next = |&Point { x, y }: &Point| {
        if x + 1 < grid.width { Point::new(x + 1, y) } else { Point::new(0, y + 1) }
    };
    std::iter::successors(Some(Point::new(first % grid.width, first / grid.width)), move |at| Some(next(at)))
        .take(SPAN.min(grid.area() - first) as usize)
        .filter(move |&point| grid.at(point) == wanted)
}

/// What lies in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Nothing.
    Empty,
    /// A gem.
    Gem,
    /// A part of a snake.
    Snake,
    /// A wall. Everything off the board counts as one.
    Wall,
}

impl Cell {
    /// Whether a snake can step here.
    pub const fn is_free(self) -> bool {
        matches!(self, Self::Empty | Self::Gem)
    }
}
