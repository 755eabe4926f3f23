//! What an act is: how it opens, and what its director may do.

use std::time::Duration;

use super::{Programme, Space};
use crate::{Builder, Dice, Error, Point, World};

/// A row of the table of acts.
#[derive(Debug)]
pub struct Act {
    pub name: &'static str,
    pub(super) open: fn(Brief<'_>) -> Result<Opening, Error>,
}

/// What one showing of an act is made from.
pub(super) struct Brief<'a> {
    pub programme: &'a Programme,
    pub space: Space,
    /// The time that its story has.
    pub length: Duration,
    pub seed: u64,
    pub dice: Dice,
}

impl Brief<'_> {
    /// An empty board. A new snake is of this `length`, if the board is wide enough.
    pub fn world(&self, (columns, rows): (u32, u32), length: u32) -> Builder {
        World::builder().size(columns, rows).snakes(0).gems(0).length(length.min(columns)).seed(self.seed)
    }

    /// From `least` to `most`.
    pub fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.dice.below(most - least + 1)
    }
}

pub(super) struct Opening {
    pub world: World,
    /// Unless the user has set one.
    pub tick: Duration,
    pub director: Box<dyn Director>,
}

#[derive(Clone, Copy)]
pub struct Moment {
    /// Since the act opened.
    pub age: Duration,
    pub tick: Duration,
    /// Since midnight, in local time.
    pub time_of_day: Duration,
    pub is_time_up: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Story {
    GoesOn,
    /// It is celebrated, and then over.
    Won,
    Over,
}

impl Moment {
    /// For an act that ends only with its time.
    pub(super) fn story(self) -> Story {
        if self.is_time_up { Story::Over } else { Story::GoesOn }
    }
}

pub(super) trait Director {
    /// Called ten times a second, whatever the tick, until the story has ended. No snake may move.
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story;

    /// Returns false if the world stands still instead.
    fn tick(&mut self, world: &mut World) -> bool {
        world.tick();
        true
    }

    /// Called after each tick, until the story has ended.
    fn let_in(&mut self, _: &mut World) {}

    fn look(&self, id: u32) -> Look {
        Look::of(id)
    }

    /// Whether the watcher may put a snake or a gem on this cell.
    fn allows(&self, _: Point) -> bool {
        true
    }

    /// Whether it has so many snakes that it is drawn at half the usual frame rate.
    fn is_heavy(&self) -> bool {
        false
    }
}

/// How a snake is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Chooses its colour and its skin.
    pub number: u32,
    /// A writer hardly sways, and cannot be taken away.
    pub is_writer: bool,
    /// If it has a limit, the cells for which it wears its pattern. Behind them it is striped, which costs no
    /// repainting.
    pub patterned: Option<u8>,
}

impl Look {
    pub const fn of(number: u32) -> Self {
        Self { number, is_writer: false, patterned: None }
    }
}
