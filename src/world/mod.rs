//! The simulation: a board, its snakes and gems, and the tick.

mod builder;
mod control;
mod dice;
mod error;
mod fast_path;
mod geometry;
mod lives;
mod maps;
mod refill;
pub(crate) mod rules;
mod snake;
mod spawn;
mod stats;
mod steer;
mod storage;
#[cfg(test)]
pub(crate) mod tests;
mod tick;
mod walks;
mod wander;

use std::collections::{BTreeMap, VecDeque};
use std::fmt;

pub use builder::Builder;
pub(crate) use builder::Walls;
pub(crate) use control::directed::{LINGERING, Move};
pub use dice::Dice;
pub(crate) use dice::Stream;
pub use error::Error;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use error::ErrorKind;
pub(crate) use geometry::BoardSize;
pub use geometry::{Direction, Point};
pub use lives::Lives;
pub(crate) use maps::map::Map;
pub use rules::{Rules, Spawn};
pub use snake::Snake;
pub use stats::{Event, Stats};
pub use steer::{Brain, View};
pub(crate) use steer::{BrainMaker, MadeBrain};
pub use storage::board::Cell;

/// A board with its snakes and gems. A clone has the same future. With `{}` it prints as a picture.
///
/// ```
/// use blackmamba::{Event, World};
///
/// let mut world = World::builder().snakes(0).seed(7).build()?;
/// let id = world.add_snake();
/// world.tick();
/// assert!(matches!(world.events().next(), Some(Event::Spawned { snake, .. }) if Some(snake) == id));
/// assert_eq!(world.snakes().next().map(|snake| snake.length()), Some(9));
/// assert_eq!(world.gems().count(), 3);
/// # Ok::<(), blackmamba::Error>(())
/// ```
#[derive(Clone)]
pub struct World {
    board: storage::board::Board,
    /// The snakes on the board, in the order in which they move.
    bodies: Vec<snake::SnakeRecord>,
    queue: VecDeque<u32>,
    raw_events: Vec<stats::RawEvent>,
    counts: stats::Counts,
    life_counts: lives::LifeCounts,
    /// The wanderers' state under a custom `walk` or `tries`. `None` if both have their defaults.
    walks: Option<Box<walks::Walks>>,
    dice: Dice,
    rolls: dice::Rolls,
    random_cells: storage::random_cells::RandomCells,
    brain_makers: Vec<BrainMaker>,
    /// One brain for each maker, or none at all if all snakes wander.
    brains: Vec<Option<Box<dyn steer::OwnedBrain>>>,
    /// The extents of the snakes that the show directs, by id.
    extents: BTreeMap<u32, control::directed::Extent>,
    next_id: u32,
    seed: u64,
    gems: u32,
    length: u32,
    rules: Rules,
    spawn: Spawn,
}

impl World {
    /// A builder with the standard settings: a 25 x 25 board with closed edges, 4 snakes of length 9, and 3 gems.
    pub fn builder() -> Builder {
        Builder::default()
    }

    /// Puts a new snake at the back of the queue, and returns its id. `None` if the world has 10,000,000 snakes
    /// already, or there is not enough memory.
    pub fn add_snake(&mut self) -> Option<u32> {
        self.reserve_by_id(self.next_id as usize + 1).ok()?;
        let id = self.new_id()?;
        self.queue.push_back(id);
        Some(id)
    }

    /// Takes the next unused id, and reserves room for one more snake. `None` if the world can hold no more.
    fn new_id(&mut self) -> Option<u32> {
        let id = self.next_id;
        if self.bodies.len() + self.queue.len() >= rules::MAX_SNAKES as usize {
            return None;
        }
        self.reserve(1).ok()?;
        self.next_id = id.checked_add(1)?;
        Some(id)
    }

    /// Takes away the last snake in the queue or, if none waits, the last that came on. Returns its id.
    pub(crate) fn remove_snake(&mut self) -> Option<u32> {
        self.queue.pop_back().or_else(|| {
            self.snakes().last().filter(|snake| !snake.is_player())?;
            self.cut(self.bodies.len() - 1, 0);
            self.bodies.pop().map(|body| body.id)
        })
    }

    /// The snakes on the board, in the order in which they move.
    pub fn snakes(&self) -> impl ExactSizeIterator<Item = Snake<'_>> {
        self.bodies.iter().map(|body| Snake { grid: &self.board.grid, body })
    }

    /// The ids of the waiting snakes, from the front of the queue.
    pub fn waiting(&self) -> impl ExactSizeIterator<Item = u32> {
        self.queue.iter().copied()
    }

    /// The gems, in reading order.
    pub fn gems(&self) -> impl Iterator<Item = Point> {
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

    /// What lies at `point`.
    pub fn cell(&self, point: Point) -> Cell {
        self.board.cell(point)
    }

    /// Gives the snakes other brains. Nothing changes if this fails.
    pub(crate) fn set_brain_makers(&mut self, brain_makers: &[BrainMaker]) -> Result<(), Error> {
        self.brains =
            brain_makers.iter().map(|maker| (maker.make)(self.board_size())).collect::<Result<_, _>>()?;
        self.brain_makers = brain_makers.to_vec();
        if self.brains.iter().all(Option::is_none) {
            self.brains.clear();
        } else {
            for body in self.bodies.iter() {
                body.link(&mut self.board.grid);
            }
        }
        Ok(())
    }

    /// Makes room for `ids` entries in the lists that are indexed by id. Snakes that the show directs are not in those
    /// lists, since their ids may count up for months.
    fn reserve_by_id(&mut self, ids: usize) -> Result<(), Error> {
        let runs = self
            .walks
            .as_mut()
            .map_or(Ok(()), |walks| walks.runs.try_reserve(ids.saturating_sub(walks.runs.len())));
        runs.and(self.life_counts.reserve(ids))
            .map_err(|_| Error::no_memory(format!("{ids} snakes"), "snakes"))
    }

    /// Makes room for `more` snakes, enough for the busiest tick, so that no tick allocates. Memory that is never
    /// written costs nothing.
    fn reserve(&mut self, more: usize) -> Result<(), Error> {
        let snakes = self.bodies.len() + self.queue.len() + more;
        let on_board = snakes.min(self.area() as usize);
        // A snake can reset and come on again in one tick.
        let events = (2 * on_board).saturating_sub(self.raw_events.len());
        self.queue
            .try_reserve(self.bodies.len() + more)
            .and_then(|()| self.bodies.try_reserve(on_board - self.bodies.len()))
            .and_then(|()| self.raw_events.try_reserve(events))
            .map_err(|_| Error::no_memory(format!("{snakes} snakes"), "snakes"))
    }
}

/// What the rest of the crate may read.
impl World {
    pub(crate) fn seed(&self) -> u64 {
        self.seed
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

    pub(crate) fn brain_makers(&self) -> &[BrainMaker] {
        &self.brain_makers
    }

    /// The length of the spawn strip, if snakes come on at the corner.
    pub(crate) fn strip(&self) -> Option<u32> {
        (self.spawn == Spawn::Corner).then_some(self.length)
    }

    /// The cell one step from `point`, across the edge if the edges join; `None` off the board.
    pub(crate) fn neighbour(&self, point: Point, direction: Direction) -> Option<Point> {
        self.board.neighbour(point, direction)
    }

    /// The point one step on, as if the edges joined.
    pub(crate) fn wrapped(&self, point: Point, direction: Direction) -> Point {
        self.board.grid.wrapped(point, direction)
    }
}

impl fmt::Debug for World {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("World")
            .field("size", &self.size())
            .field("stats", &self.stats())
            .finish_non_exhaustive()
    }
}
