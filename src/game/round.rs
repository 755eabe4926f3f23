//! One game, from its start to its outcome.

use std::time::Duration;

use super::steering::Steering;
use super::{Edges, Game, Level};
use crate::{Direction, Error, World};

/// A game, and what the player chose for it.
#[derive(Clone, Copy)]
pub struct Variant {
    pub game: &'static Game,
    pub level: &'static Level,
    pub wrap: bool,
}

impl Variant {
    /// A level or a choice of edges that the game does not have is ignored, and the game's default is used.
    pub fn new(game: &'static Game, level: Option<&str>, wrap: bool) -> Self {
        let chosen = game.levels.iter().find(|known| level.is_some() && known.name == level);
        let wrap = game.edges == Edges::PassThrough || game.edges == Edges::Choice && wrap;
        Self { game, level: chosen.unwrap_or(&game.levels[game.levels.len() / 2]), wrap }
    }

    /// The world in which a round of this variant starts.
    pub fn world(self, seed: u64) -> Result<World, Error> {
        let side = self.level.side;
        let settings = World::builder().size(side, side).snakes(self.game.rivals).gems(self.game.gems);
        // Rivals have the standard length, capped at the board's side, since some boards are narrower than that.
        let length = settings.length.min(side);
        let mut world = settings.length(length).wrap(self.wrap).seed(seed).build()?;
        world.place_player(self.game.length)?;
        Ok(world)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    HitWall,
    HitItself,
    HitRival,
    FilledBoard,
    OutlastedClock,
    Left,
}

impl Outcome {
    pub fn is_win(self) -> bool {
        matches!(self, Self::FilledBoard | Self::OutlastedClock)
    }
}

pub struct Round {
    pub variant: Variant,
    pub score: u64,
    pub has_eaten: bool,
    /// False until the first direction key, in a game that waits for one.
    pub moving: bool,
    /// Whether the snake could not move in the last tick.
    pub is_blocked: bool,
    pub time_left: Option<Duration>,
    pub steering: Steering,
}

impl Round {
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            score: 0,
            has_eaten: false,
            moving: !variant.game.waits_for_key,
            is_blocked: false,
            time_left: variant.game.time_limit,
            steering: Steering::new(Direction::Up),
        }
    }

    pub fn steer(&mut self, way: Direction, world: &World) {
        self.moving |= self.steering.press(way, world.player());
    }

    pub fn switch_edges(&mut self, world: &mut World) {
        if self.variant.game.edges == Edges::Choice {
            self.variant.wrap = !self.variant.wrap;
            world.set_wrap(self.variant.wrap);
        }
    }

    /// Runs one tick, and returns the outcome if the tick ends the game.
    pub fn tick(&mut self, world: &mut World) -> Option<Outcome> {
        let game = self.variant.game;
        let before = world.player().length();
        let heading = self.steering.next(world.player());
        let moved = world.tick_with_player(heading, game.cut_to.unwrap_or(before));
        let length = world.player().length();
        let ate = length > before;
        self.score = (game.score)(self.score, length, ate);
        self.is_blocked = !moved;
        self.has_eaten |= ate;
        if ate && game.rivals > 0 {
            world.add_snake();
        }
        self.time_left = self.time_left.map(|left| left.saturating_sub(self.variant.level.tick));
        if !moved && game.cut_to.is_none() {
            Some(match world.neighbour(world.player().head(), heading) {
                None => Outcome::HitWall,
                Some(cell) if world.player().cells_from_tail().any(|own| own == cell) => Outcome::HitItself,
                Some(_) => Outcome::HitRival,
            })
        } else if length == world.area() {
            Some(Outcome::FilledBoard)
        } else if self.time_left == Some(Duration::ZERO) {
            self.score *= 2;
            Some(Outcome::OutlastedClock)
        } else {
            None
        }
    }
}
