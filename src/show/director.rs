//! A director runs one act, or the plain simulation, from its opening until its board is empty again.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use super::habitat::Habitat;
use super::steering::animal::Posture;
use super::{Dyes, Look, PerCell, Stopwatch, WallTime};
use crate::{Point, World};

/// The time between two calls of [`Director::beat`]. Ticks alone would not do: they may be a minute apart.
pub const BEAT: Duration = Duration::from_millis(100);
/// How long the confetti lasts, and the wave of light down a winner.
pub const CELEBRATING: Duration = Duration::from_secs(4);
/// The beats, of 100 ms each, over which an act that has ended removes its snakes and gems.
const CLEARING: u32 = 18;

#[derive(Clone, Copy)]
pub struct Moment {
    /// The time since the act opened.
    pub age: Duration,
    /// The length of a tick at full speed. Ticks take longer while [`Status::is_at_ease`] is true.
    pub tick: Duration,
    pub time: WallTime,
    pub stopwatch: Stopwatch,
    pub is_time_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Story {
    GoesOn,
    /// Something is being celebrated, and then the act goes on.
    Cheers,
    /// The ending is celebrated, and then the act is over.
    Won,
    Over,
}

impl Moment {
    /// `Over` once the act's time is up, and `GoesOn` until then. For acts with no ending of their own.
    pub(super) fn story(self) -> Story {
        if self.is_time_up { Story::Over } else { Story::GoesOn }
    }
}

/// What a director tells of its act as it is now.
#[derive(Default)]
pub struct Status<'a> {
    /// Whether the act is still building its picture, pattern or text.
    pub is_unfinished: bool,
    /// Whether the picture or text is complete and the snakes only circle in it, so that ticks may slow down.
    pub is_at_ease: bool,
    /// The text that the snakes are writing, if any.
    pub words: Option<&'a str>,
    /// The snake that wears a crown.
    pub leader: Option<u32>,
    /// The colour of each cell, if the snakes are weaving a carpet or a picture.
    pub dyes: Option<Rc<Dyes>>,
    pub habitat: Option<&'a Habitat>,
}

pub trait Director {
    /// Updates the act ten times a second, whatever the tick, until the act ends. It must not move any snake.
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story;

    /// Called after each call of `beat`. If it returns a director, that one replaces this one.
    fn successor(&mut self, _: &World) -> Option<Box<dyn Director>> {
        None
    }

    /// Runs one tick. Returns false if the world stands still instead.
    fn tick(&mut self, world: &mut World) -> bool {
        world.tick();
        true
    }

    /// Adds new snakes and gems to the board. Called after each tick, until the act ends.
    fn let_in(&mut self, _: &mut World) {}

    /// Empties the board step by step. Called in place of `beat` once the act has ended; `beats` counts the calls.
    fn leave(&mut self, world: &mut World, beats: u32) {
        clear_away(world, beats);
    }

    fn look(&self, id: u32) -> Look {
        Look::of(id)
    }

    /// How to draw this snake's speed, sleep and gestures. `None` if it simply glides one cell in every tick.
    fn posture(&self, _id: u32) -> Option<Posture> {
        None
    }

    /// Queues a snake that the watcher adds, and returns its id. `None` if new snakes do not queue in this world.
    fn queue_snake(&mut self, _: &mut World) -> Option<u32> {
        None
    }

    /// Called when the user has laid a treat, which is a gem for the snakes to come for.
    fn note_treat(&mut self) {}

    /// Called whenever the cells that lie under windows change, or the pointer's cell does.
    fn note_desktop(&mut self, _: &World, _covered: &PerCell<bool>, _pointer: Option<Point>) {}

    /// Whether the watcher may put a snake or a gem on this cell.
    fn allows(&self, _: Point) -> bool {
        true
    }

    fn status(&self) -> Status<'_> {
        Status::default()
    }
}

/// Removes a share of the snakes and gems. Called ten times a second, it empties the board in `CLEARING` calls.
pub(super) fn clear_away(world: &mut World, beats: u32) {
    let shares = CLEARING.saturating_sub(beats).max(1) as usize;
    world.dismiss_the_waiting();
    world.refill_to(0);
    let leavers = world.snakes().take(world.snakes().len() / shares);
    let leavers: HashSet<_> = leavers.map(|snake| snake.id()).collect();
    world.dismiss(|snake| leavers.contains(&snake.id()));
    let gems: Vec<_> = world.gems().skip(shares - 1).step_by(shares).collect();
    for gem in gems {
        world.take_gem(gem);
    }
}
