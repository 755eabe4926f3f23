//! For those who write a brain: setting up a position, looking ahead in a copy, and printing it.

use std::fmt;

use crate::world::dice::{Rolls, Stream};
use crate::world::snake::Course;
use crate::world::storage::random_cells::RandomCells;
use crate::world::{Cell, Dice, Direction, Error, Point, View, World};

impl World {
    /// Puts a new snake on these cells, head first, and returns its id. In each tick it moves after all the others.
    ///
    /// ```
    /// use blackmamba::{Point, World};
    ///
    /// let mut world = World::builder().size(5, 2).length(3).snakes(0).gems(0).brain_named("hunter")?.build()?;
    /// world.put_snake(&[Point::new(1, 0), Point::new(1, 1), Point::new(0, 1)])?;
    /// world.put_gem(Point::new(4, 0))?;
    /// assert_eq!(world.to_string(), ".A..*\naa...\n");
    /// # Ok::<(), blackmamba::Error>(())
    /// ```
    ///
    /// # Errors
    /// Unless `cells` are two or more different empty cells, each a step from the last. The world is then unchanged.
    pub fn put_snake(&mut self, cells: &[Point]) -> Result<u32, Error> {
        let way = |pair: &[Point]| {
            Direction::ALL.into_iter().find(|&way| self.neighbour(pair[1], way) == Some(pair[0]))
        };
        let moves: Option<Vec<_>> = cells.windows(2).rev().map(way).collect();
        let different: std::collections::HashSet<_> =
            cells.iter().filter(|&&cell| self.cell(cell) == Cell::Empty).collect();
        let Some(moves) = moves.filter(|moves| !moves.is_empty() && different.len() == cells.len()) else {
            return Err(Error::usage(
                "a snake cannot lie there",
                "give two or more different empty cells, each a step from the last",
            ));
        };
        let id = self
            .new_id()
            .ok_or_else(|| Error::usage("the world has too many snakes", "build it with fewer"))?;
        self.life_counts.start(id, self.counts.ticks);
        self.lay(id, self.board.grid.index(cells[cells.len() - 1]), Course::new(moves[0], 0), 1);
        for way in moves {
            self.stretch(self.bodies.len() - 1, way);
        }
        self.counts.longest = self.counts.longest.max(cells.len() as u32);
        Ok(id)
    }

    /// Puts a gem on an empty cell. It counts towards the world's number of gems, and may go beyond it.
    ///
    /// # Errors
    /// If the cell is not empty.
    pub fn put_gem(&mut self, point: Point) -> Result<(), Error> {
        if self.cell(point) != Cell::Empty {
            return Err(Error::usage(
                format!("a gem cannot lie at ({}, {})", point.x, point.y),
                "give an empty cell",
            ));
        }
        self.board.put_gem(point);
        Ok(())
    }

    /// A tick in which the snake with this `id` steps in `direction`, or resets if that is not free.
    pub fn tick_steering(&mut self, id: u32, direction: Direction) {
        self.raw_events.clear();
        self.move_one_by_one(0, Some((id, direction)));
        self.finish_tick();
    }
}

impl View<'_> {
    /// A copy to look ahead in, where this snake moves next and the others follow in their turn. They all
    /// wander there, none is waiting, and no new gem is laid. It takes time in proportion to the board.
    ///
    /// ```
    /// use blackmamba::{Brain, Dice, Direction, View, World};
    ///
    /// /// Goes the way in which it could keep straight on for longest.
    /// #[derive(Clone)]
    /// struct Farsighted;
    ///
    /// impl Brain for Farsighted {
    ///     fn steer(&mut self, view: &View<'_>, dice: &mut Dice) -> Direction {
    ///         let ticks_alive = |&way: &Direction| {
    ///             let mut future = view.to_world(dice.below(1000).into());
    ///             (0..5).take_while(|_| {
    ///                 future.tick_steering(view.me().id(), way);
    ///                 future.stats().resets == 0
    ///             }).count()
    ///         };
    ///         Direction::ALL.into_iter().max_by_key(ticks_alive).unwrap()
    ///     }
    /// }
    ///
    /// let mut world = World::builder().snakes(1).gems(0).brain(Farsighted).build()?;
    /// (0..100).for_each(|_| world.tick());
    /// assert_eq!(world.stats().resets, 0);
    /// # Ok::<(), blackmamba::Error>(())
    /// ```
    pub fn to_world(&self, seed: u64) -> World {
        let (before, after) = self.bodies.split_at(self.slot);
        let bodies: Vec<_> = after.iter().chain(before).filter(|body| body.length > 0).copied().collect();
        let (rules, spawn, length) = self.settings;
        World {
            board: self.board.clone(),
            next_id: bodies.iter().map(|body| body.id.saturating_add(1)).max().unwrap_or(0),
            bodies: bodies.into_iter().map(|body| body.without_promise()).collect(),
            queue: Default::default(),
            raw_events: Vec::new(),
            counts: Default::default(),
            life_counts: Default::default(),
            walks: self.walks.map(|walks| walks.with_seed(seed).into()),
            dice: Dice::new(seed, Stream::Draws),
            rolls: Rolls::new(seed),
            random_cells: RandomCells::new(seed, self.board_size()),
            brain_makers: Vec::new(),
            brains: Vec::new(),
            extents: Default::default(),
            seed,
            gems: 0,
            length,
            rules,
            spawn,
        }
    }
}

/// A line for each row. `.` is empty, `*` a gem and `#` a wall. A snake is a letter, by its id, with its head in
/// capitals.
impl fmt::Display for World {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mark = |cell| match self.cell(cell) {
            Cell::Wall => b'#',
            Cell::Gem => b'*',
            _ => b'.',
        };
        let (mut marks, width): (Vec<_>, _) =
            (self.board_size().cells().map(mark).collect(), self.board_size().columns);
        for snake in self.snakes() {
            for cell in snake.cells_from_tail() {
                marks[(cell.y * width + cell.x) as usize] =
                    (snake.id() % 26) as u8 + if cell == snake.head() { b'A' } else { b'a' };
            }
        }
        marks
            .chunks(width as usize)
            .try_for_each(|row| writeln!(formatter, "{}", String::from_utf8_lossy(row)))
    }
}
