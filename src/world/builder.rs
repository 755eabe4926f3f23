//! Settings for a world, and their checking.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::dice::{Rolls, Stream};
use super::maps::maze;
use super::rules::{MAX_GEMS, MAX_SIDE, MAX_SNAKES, MAX_TRIES, MAX_WALK, TRIES, WALK};
use super::storage::board::Board;
use super::storage::grid::Grid;
use super::storage::random_cells::RandomCells;
use super::walks::Walks;
use super::{BoardSize, Brain, BrainMaker, Dice, Error, Map, Point, Rules, Spawn, World};

#[derive(Clone, Debug)]
pub(crate) enum Walls {
    None,
    Maze,
    Map(Arc<Map>),
}

/// The settings of a [`World`], from [`World::builder`]. One builder can build many worlds.
///
/// ```
/// use blackmamba::{Spawn, World};
///
/// let crowd = World::builder().size(256, 256).snakes(1000).gems(250).spawn(Spawn::Anywhere);
/// assert_eq!(crowd.build()?.digest(), crowd.build()?.digest());
/// assert!(crowd.size(0, 5).build().is_err());
/// # Ok::<(), blackmamba::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Builder {
    pub(crate) size: BoardSize,
    pub(crate) snakes: u32,
    pub(crate) gems: Option<u32>,
    pub(crate) length: u32,
    pub(crate) seed: u64,
    pub(crate) rules: Rules,
    pub(crate) walk: Option<(u32, u32)>,
    pub(crate) tries: Option<u32>,
    pub(crate) spawn: Spawn,
    pub(crate) wrap: bool,
    pub(crate) walls: Walls,
    pub(crate) brain_makers: Vec<BrainMaker>,
}

impl Default for Builder {
    fn default() -> Self {
        Self {
            size: BoardSize::new(25, 25),
            snakes: 4,
            gems: None,
            length: 9,
            seed: 0,
            rules: Rules::Standard,
            walk: None,
            tries: None,
            spawn: Spawn::Corner,
            wrap: false,
            walls: Walls::None,
            brain_makers: Vec::new(),
        }
    }
}

impl Builder {
    /// The board's size in cells, from 1 to 16,384 a side; 25 x 25 by default.
    pub fn size(self, width: u32, height: u32) -> Self {
        Self { size: BoardSize::new(width, height), ..self }
    }

    /// The number of snakes, which all start in the queue, off the board: up to 10,000,000, and 4 by default.
    pub fn snakes(self, snakes: u32) -> Self {
        Self { snakes, ..self }
    }

    /// The gems on the board: 3 by default, or none under [`Rules::Original`].
    pub fn gems(self, gems: u32) -> Self {
        Self { gems: Some(gems), ..self }
    }

    /// The length of a new snake; 9 by default.
    pub fn length(self, length: u32) -> Self {
        Self { length, ..self }
    }

    /// The seed, which settles everything that happens; 0 by default.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// The rules by which wanderers, the snakes without a brain, turn.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// How many cells a wanderer goes straight between turns, each number equally likely: from 1 to 1,000, and `3..=5`
    /// by default. It is only for [`Rules::Standard`].
    pub fn walk(self, cells: RangeInclusive<u32>) -> Self {
        Self { walk: Some(cells.into_inner()), ..self }
    }

    /// How many random directions a wanderer tries in a turn before it gives up and resets: from 1 to 1,000,000, and 30
    /// by default. It is only for [`Rules::Standard`].
    pub fn tries(self, tries: u32) -> Self {
        Self { tries: Some(tries), ..self }
    }

    /// Where waiting snakes enter the board.
    pub fn spawn(self, spawn: Spawn) -> Self {
        Self { spawn, ..self }
    }

    /// Whether the edges join, left to right and top to bottom.
    pub fn wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// Walls in a maze made from the seed.
    pub fn maze(self) -> Self {
        Self { walls: Walls::Maze, ..self }
    }

    /// Walls from a picture, as `--map` reads it, which also gives the board's size.
    ///
    /// ```
    /// let world = blackmamba::World::builder().length(2).gems(0).map("..#.\n....")?.build()?;
    /// assert_eq!(world.to_string(), "..#.\n....\n");
    /// # Ok::<(), blackmamba::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no map.
    pub fn map(self, picture: &str) -> Result<Self, Error> {
        Ok(self.with_map(picture.parse()?))
    }

    pub(crate) fn with_map(self, map: Map) -> Self {
        Self { size: map.size(), walls: Walls::Map(Arc::new(map)), ..self }
    }

    /// Adds a brain of your own; each world gets a clone. The brains are handed out to the snakes in turn,
    /// by id. With none, all snakes wander.
    pub fn brain(mut self, brain: impl Brain + Clone + Sync + 'static) -> Self {
        let make = Arc::new(move |_| Ok(Some(Box::new(brain.clone()) as _)));
        self.brain_makers.push(BrainMaker { name: "custom", skin: "stripes", solitary: false, make });
        self
    }

    /// A new world, with its gems laid and its snakes waiting.
    ///
    /// # Errors
    /// If a setting is past its limit, no snake could come on, or there is not enough memory.
    pub fn build(&self) -> Result<World, Error> {
        self.check()?;
        self.build_on(Grid::new(self.size.columns, self.size.rows, self.wrap)?)
    }

    pub(super) fn build_on(&self, grid: Grid) -> Result<World, Error> {
        let mut board = Board::new(grid)?;
        match &self.walls {
            Walls::None => {}
            Walls::Maze => maze::build(self, |wall| board.build_wall(wall)),
            Walls::Map(map) => {
                for wall in map.walls(self.wrap) {
                    board.build_wall(wall);
                }
            }
        }
        let walk = self.walk.unwrap_or(WALK);
        let tries = self.tries.unwrap_or(TRIES);
        let mut world = World {
            board,
            bodies: Vec::new(),
            queue: Default::default(),
            raw_events: Vec::new(),
            counts: Default::default(),
            life_counts: Default::default(),
            walks: ((walk, tries) != (WALK, TRIES)).then(|| Walks::new(walk, tries, self.seed).into()),
            dice: Dice::new(self.seed, Stream::Draws),
            rolls: Rolls::new(self.seed),
            random_cells: RandomCells::new(self.seed, self.size),
            brain_makers: Vec::new(),
            brains: Vec::new(),
            extents: Default::default(),
            next_id: self.snakes,
            seed: self.seed,
            gems: self.gem_count(),
            length: self.length,
            rules: self.rules,
            spawn: self.spawn,
        };
        world.set_brain_makers(&self.brain_makers)?;
        world.reserve(self.snakes as usize)?;
        world.reserve_by_id(self.snakes as usize)?;
        world.queue.extend(0..self.snakes);
        world.refill();
        Ok(world)
    }

    pub(crate) fn gem_count(&self) -> u32 {
        self.gems.unwrap_or(if self.rules == Rules::Original { 0 } else { 3 })
    }

    pub(crate) fn check(&self) -> Result<(), Error> {
        let BoardSize { columns: width, rows: height } = self.size;
        let length = self.length;
        self.check_wandering()?;
        let room = if self.spawn == Spawn::Corner { width } else { width.max(height) };
        Err(if !(1..=MAX_SIDE).contains(&width) || !(1..=MAX_SIDE).contains(&height) {
            let cause = format!("a board of {width} x {height} is not possible");
            Error::bad_option(cause, "size", format!("1 to {MAX_SIDE} cells a side"))
        } else if self.snakes > MAX_SNAKES {
            let cause = format!("{} snakes are too many", self.snakes);
            Error::bad_option(cause, "snakes", format!("{MAX_SNAKES} or fewer"))
        } else if let Some(gems) = self.gems.filter(|&gems| gems > MAX_GEMS) {
            Error::bad_option(format!("{gems} gems are too many"), "gems", format!("{MAX_GEMS} or fewer"))
        } else if !(1..=room).contains(&length) {
            let cause = format!("a snake of length {length} cannot come on to a {width} x {height} board");
            Error::bad_option(cause, "length", format!("1 to {room}, or make the board wider"))
        } else if let Walls::Map(map) = &self.walls {
            return self.check_map(map);
        } else {
            return Ok(());
        })
    }

    pub(crate) fn check_wandering(&self) -> Result<(), Error> {
        let (least, most) = self.walk.unwrap_or(WALK);
        let tries = self.tries.unwrap_or(TRIES);
        Err(if !(1 <= least && least <= most && most <= MAX_WALK) {
            let cause = format!("a walk of {least} to {most} cells is not possible");
            Error::bad_option(cause, "walk", format!("1 to {MAX_WALK} cells, the lesser number first"))
        } else if !(1..=MAX_TRIES).contains(&tries) {
            Error::bad_option(format!("{tries} tries are not possible"), "tries", format!("1 to {MAX_TRIES}"))
        } else if self.rules == Rules::Original && (self.walk.is_some() || self.tries.is_some()) {
            Error::bad_option(
                "the original rules have a walk and tries of their own".into(),
                "rules",
                "standard",
            )
        } else {
            return Ok(());
        })
    }

    /// The first of the map's walls on the strip at the bottom left, where new snakes enter.
    pub(crate) fn wall_on_strip(&self) -> Option<Point> {
        let Walls::Map(map) = &self.walls else { return None };
        let mut strip = (0..self.length.min(map.size().columns)).map(|x| Point::new(x, map.size().rows - 1));
        strip.find(|&cell| map.is_wall(cell, self.wrap))
    }

    pub(crate) fn has_room_for_maze(&self) -> bool {
        self.size.longer_side() >= maze::SMALLEST_SIDE
    }

    fn check_map(&self, map: &Map) -> Result<(), Error> {
        let BoardSize { columns: width, rows: height } = map.size();
        let length = self.length;
        Err(if self.size != map.size() {
            Error::bad_option(format!("the map is {width} x {height}"), "size", "the same, or leave it out")
        } else if let Some(wall) = self.wall_on_strip().filter(|_| self.spawn == Spawn::Corner) {
            let cause = format!(
                "the map has a wall, or a closed-off cell, on the spawn strip (bottom row, column {})",
                wall.x + 1
            );
            Error::bad_option(
                cause,
                "spawn",
                format!("anywhere, or clear the first {length} cells of that row"),
            )
        } else if let longest = map.longest_strip(self.wrap)
            && longest < length
        {
            let cause = format!("the map has no straight strip for a snake of length {length}");
            Error::bad_option(cause, "length", format!("1 to {longest}"))
        } else {
            return Ok(());
        })
    }
}
