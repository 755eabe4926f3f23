//! The snake that a person steers. It takes the same step as the others, first, but never resets: what
//! running into something costs is the game's business.

use crate::world::snake::Course;
use crate::world::{Direction, Error, Point, Snake, World};

/// The player's id. It lies far above the other snakes' ids, which count up from 0.
const PLAYER: u32 = u32::MAX;

impl Snake<'_> {
    pub(crate) fn is_player(&self) -> bool {
        self.id() == PLAYER
    }
}

impl World {
    /// Puts the player at the centre of a board that has no snake yet, with its body below its head.
    pub(crate) fn place_player(&mut self, length: u32) -> Result<(), Error> {
        let grid = &self.board.grid;
        let centre = grid.index(Point::new(grid.width / 2, grid.height / 2));
        if !self.bodies.is_empty() || length == 0 || !self.strip_is_free(centre, Direction::Up, length) {
            return Err(Error::usage("the player has no room to start", "give the game a larger board"));
        }
        self.reserve(1)?;
        self.lay(PLAYER, centre, Course::new(Direction::Up, 0), length);
        self.refill();
        Ok(())
    }

    #[inline]
    pub(crate) fn has_player(&self) -> bool {
        self.bodies.first().is_some_and(|body| body.id == PLAYER)
    }

    pub(crate) fn player(&self) -> Snake<'_> {
        assert!(self.has_player());
        Snake { grid: &self.board.grid, body: &self.bodies[0] }
    }

    /// Runs a tick in which the player moves first. Returns false if its way is blocked: it then stays where it is, and
    /// is cut back to `keep` cells.
    pub(crate) fn tick_with_player(&mut self, heading: Direction, keep: u32) -> bool {
        assert!(self.has_player() && keep > 0);
        self.raw_events.clear();
        let course = Course::new(heading, 1);
        let free = course.carries_on(self.board.grid.taken_around(self.bodies[0].head));
        self.counts.steps += 1;
        if free {
            self.advance(0, course);
        } else {
            self.counts.stands += 1;
            self.cut(0, keep);
        }
        self.tick_from(1);
        free
    }

    /// Joins or closes the edges. A body may then lie across a closed edge, so this is only for a world with a player,
    /// which never takes the fast path.
    pub(crate) fn set_wrap(&mut self, wrap: bool) {
        assert!(self.has_player());
        self.board.grid.wrap = wrap;
    }
}
