//! A director runs one act, or the plain simulation, from its opening until its board is empty again.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use super::habitat::Habitat;
use super::steering::animal::Posture;
use super::{Dyes, Look, PerCell, Stopwatch, WallTime};
use crate::{Point, World};

/// The time between two calls of [`Director::beat`]. Directors need it beside the ticks, which may be a minute apart.
pub const BEAT: Duration = Duration::from_millis(100);
/// How long the confetti lasts, and the wave of light down a winner.
pub const CELEBRATING: Duration = Duration::from_secs(4);
/// The beats in which the snakes and gems of a world that is leaving go, one by one.
const CLEARING: u32 = 18;

#[derive(Clone, Copy)]
pub struct Moment {
    /// The time since the act opened.
    pub age: Duration,
    /// The act's tick at full pace. The real one is longer while [`Status::is_at_ease`] holds.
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
    /// The story of an act that ends only with its time.
    pub(super) fn story(self) -> Story {
        if self.is_time_up { Story::Over } else { Story::GoesOn }
    }
}

/// What a director tells of its act as it is now.
#[derive(Default)]
pub struct Status<'a> {
    /// Whether some of what it set out to show, such as a weave or a text, has yet to come.
    pub is_unfinished: bool,
    /// Whether its snakes only go round what they have made, and so may slow down.
    pub is_at_ease: bool,
    /// What its writing says.
    pub words: Option<&'a str>,
    /// The snake that wears a crown.
    pub leader: Option<u32>,
    /// The colours of its weave.
    pub dyes: Option<Rc<Dyes>>,
    pub habitat: Option<&'a Habitat>,
}

pub trait Director {
    /// Called ten times a second, whatever the tick, until the story has ended. No snake may move.
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story;

    /// Called after each beat. A director that it returns takes this one's place.
    fn successor(&mut self, _: &World) -> Option<Box<dyn Director>> {
        None
    }

    /// Runs one tick. Returns false if the world stands still instead.
    fn tick(&mut self, world: &mut World) -> bool {
        world.tick();
        true
    }

    /// Brings new snakes and gems on. Called after each tick, until the story has ended.
    fn let_in(&mut self, _: &mut World) {}

    /// Called in place of `beat` while the next act begins, with the beats since then. It has to empty the board.
    fn leave(&mut self, world: &mut World, beats: u32) {
        clear_away(world, beats);
    }

    fn look(&self, id: u32) -> Look {
        Look::of(id)
    }

    /// `None` for a snake that glides one cell in every tick.
    fn posture(&self, _id: u32) -> Option<Posture> {
        None
    }

    /// Queues a snake that the watcher adds, and returns its id. `None` if new snakes do not queue in this world.
    fn queue_snake(&mut self, _: &mut World) -> Option<u32> {
        None
    }

    /// Called when the watcher has laid a treat.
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

/// The usual way to leave: in each beat, a share of the snakes and the gems goes.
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
