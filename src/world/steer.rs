//! The steering trait, and what a brain may see.

use std::fmt;
use std::sync::Arc;

use super::board::Board;
use super::snake::Body;
use super::{Cell, Dice, Direction, Error, Point, Snake};

/// A way of choosing where a snake goes.
///
/// One value steers all the snakes that were handed it; [`Snake::id`] tells them apart.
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

/// The world as one snake finds it when its step comes: those before it have moved already.
pub struct View<'a> {
    pub(super) board: &'a Board,
    pub(super) bodies: &'a [Body],
    pub(super) slot: usize,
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
        self.board.grid.taken_around(self.bodies[self.slot].head) >> direction as u8 & 1 == 0
    }
}

/// What only the built-in brains may read.
impl View<'_> {
    pub(crate) fn wraps(&self) -> bool {
        self.board.grid.wrap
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
    /// [code](super::code) in bits 0 and 1. For a snake, bits 2 and 3 are the way to its head, or bit 4 is set
    /// if this is the head.
    #[inline]
    pub(crate) fn read_row(&self, start: Point, row: &mut [u8]) {
        self.board.grid.read_row(start, row);
    }
}

/// The kind of pattern by which a brain's snakes are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Marking {
    Saddles,
    Bands,
    Zigzag,
    Diamonds,
    Stripes,
}

/// Wandering is the rules' own, and needs no brain.
pub(crate) type MadeBrain = Result<Option<Box<dyn Brain>>, Error>;

/// A kind of snake: how to make its brain for each new world, and how it is known.
#[derive(Clone)]
pub(crate) struct Breed {
    pub name: &'static str,
    pub marking: Marking,
    /// Whether it is meant to have the board to itself, and to fill it.
    pub solitary: bool,
    /// Given the board's size.
    pub make: Arc<dyn Fn((u32, u32)) -> MadeBrain + Send + Sync>,
}

impl fmt::Debug for Breed {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name)
    }
}
