//! The steering trait, and what a brain may see.

use std::fmt;
use std::sync::Arc;

use super::snake::SnakeRecord;
use super::storage::board::Board;
use super::walks::Walks;
use super::{BoardSize, Cell, Dice, Direction, Error, Point, Rules, Snake, Spawn};

/// A way of choosing where a snake goes.
///
/// One value of this type steers all the snakes that have this brain; [`Snake::id`] tells them apart.
///
/// ```
/// use blackmamba::{Brain, Dice, Direction, View, World};
///
/// #[derive(Clone)]
/// struct Stubborn;
///
/// impl Brain for Stubborn {
///     fn steer(&mut self, view: &View<'_>, _: &mut Dice) -> Direction {
///         view.me().heading()
///     }
/// }
///
/// let mut world = World::builder().snakes(1).brain(Stubborn).build()?;
/// (0..20).for_each(|_| world.tick());
/// assert_eq!(world.stats().resets, 1); // at the right-hand wall
/// # Ok::<(), blackmamba::Error>(())
/// ```
pub trait Brain: Send {
    /// The direction of this step. If that cell is not free, the snake resets. A snake with no free
    /// neighbour resets without its brain being asked.
    fn steer(&mut self, view: &View<'_>, dice: &mut Dice) -> Direction;
}

/// The world as one snake sees it when its step comes. The snakes before it in the order have moved already.
pub struct View<'a> {
    pub(super) board: &'a Board,
    pub(super) bodies: &'a [SnakeRecord],
    pub(super) slot: usize,
    /// The rules, the spawn and a new snake's length, which `to_world` needs for its copy.
    pub(super) settings: (Rules, Spawn, u32),
    pub(super) walks: Option<&'a Walks>,
}

impl<'a> View<'a> {
    /// The snake to steer.
    pub fn me(&self) -> Snake<'a> {
        Snake { grid: &self.board.grid, body: &self.bodies[self.slot] }
    }

    /// Every snake on the board, this one too, in the order in which they move.
    pub fn snakes(&self) -> impl Iterator<Item = Snake<'a>> + use<'a> {
        let grid = &self.board.grid;
        self.bodies.iter().filter(|body| body.length > 0).map(move |body| Snake { grid, body })
    }

    /// Every gem, in reading order.
    pub fn gems(&self) -> impl Iterator<Item = Point> + use<'a> {
        self.board.gem_points()
    }

    /// The board's width and height.
    pub fn size(&self) -> (u32, u32) {
        (self.board.grid.width, self.board.grid.height)
    }

    /// Whether the edges join.
    pub fn wraps(&self) -> bool {
        self.board.grid.wrap
    }

    /// The steps from one cell to another on an empty board, across the edges if they join.
    pub fn distance(&self, from: Point, to: Point) -> u32 {
        let along = |from: u32, to: u32, side: u32| {
            let direct = from.abs_diff(to);
            if self.wraps() { (direct % side).min(side - direct % side) } else { direct }
        };
        along(from.x, to.x, self.board_size().columns).saturating_add(along(
            from.y,
            to.y,
            self.board_size().rows,
        ))
    }

    /// What lies at `point`.
    pub fn cell(&self, point: Point) -> Cell {
        self.board.cell(point)
    }

    /// The cell one step from `point`, across the edge if the edges join; `None` off the board.
    pub fn neighbour(&self, point: Point, direction: Direction) -> Option<Point> {
        self.board.neighbour(point, direction)
    }

    /// Whether this snake can step in `direction`.
    pub fn is_free(&self, direction: Direction) -> bool {
        self.taken_around() >> direction as u8 & 1 == 0
    }
}

/// What only the built-in brains may read.
impl View<'_> {
    /// Bit `d` is set if the step in direction `d` is not free.
    pub(crate) fn taken_around(&self) -> u8 {
        self.board.grid.taken_around(self.bodies[self.slot].head)
    }

    pub(crate) fn board_size(&self) -> BoardSize {
        self.board.grid.size()
    }

    pub(crate) fn area(&self) -> u32 {
        self.board.grid.area()
    }

    pub(crate) fn wall_count(&self) -> u32 {
        self.board.walls
    }

    pub(crate) fn gem_count(&self) -> u32 {
        self.board.gems
    }

    /// Copies the cells from `start` rightwards, which must all lie on the board. Each byte has the cell's
    /// [code](super::storage::grid::code) in bits 0 and 1. For a snake, bits 2 and 3 are the way to its head, or bit 4
    /// is set if this is the head.
    #[inline]
    pub(crate) fn read_row(&self, start: Point, row: &mut [u8]) {
        self.board.grid.read_row(start, row);
    }

    /// Reads 32 cells from each of several rows of the board, if that can be done in one go. Cells off the
    /// board are arbitrary.
    #[inline(always)]
    pub(crate) fn read_rows_unclipped(&self, left: i32, top: i32, rows: &mut [[u8; 32]]) -> Option<()> {
        self.board.grid.read_rows_unclipped(left, top, rows)
    }
}

/// A brain in a world, which is copied with it.
pub(crate) trait OwnedBrain: Brain {
    fn boxed_clone(&self) -> Box<dyn OwnedBrain>;
}

impl<B: Brain + Clone + 'static> OwnedBrain for B {
    fn boxed_clone(&self) -> Box<dyn OwnedBrain> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn OwnedBrain> {
    fn clone(&self) -> Self {
        (**self).boxed_clone()
    }
}

/// The result of making a brain. It holds `None` for wanderers, whom the rules steer without one.
pub(crate) type MadeBrain = Result<Option<Box<dyn OwnedBrain>>, Error>;

/// A kind of snake: how to make its brain for each new world, and how it is known.
#[derive(Clone)]
pub(crate) struct BrainMaker {
    pub name: &'static str,
    /// The name of the skin that these snakes wear in a world with several kinds of brain.
    pub skin: &'static str,
    /// Whether this brain is meant to have the board to itself, and to fill it.
    pub solitary: bool,
    /// Makes the brain, given the board's size.
    pub make: Arc<dyn Fn(BoardSize) -> MadeBrain + Send + Sync>,
}

impl fmt::Debug for BrainMaker {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}
