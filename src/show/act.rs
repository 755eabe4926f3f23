//! What an act is: how it opens, and what its director may do.

use std::rc::Rc;
use std::time::Duration;

use super::terrarium::Terrarium;
use super::{BoardFitter, Dyes, Look, PerCell, ShowSettings, Stopwatch, WallTime, clear_away};
use crate::world::BoardSize;
use crate::{Builder, Dice, Error, Point, World};

type Open = fn(ActSetup<'_>) -> Result<Opening, Error>;

/// A row of the table of acts.
#[derive(Debug)]
pub struct Act {
    pub name: &'static str,
    /// What the menu and the bar call it.
    pub title: &'static str,
    /// What the act cannot play without. Giving that, and no `--show`, asks for the act.
    pub needs: Option<Material>,
    /// What it shows as well, if that is given.
    pub also_shows: Option<Material>,
    /// Whether it lights much of the screen. `all` plays such acts and the others in turns.
    pub(super) is_rich: bool,
    /// How often it plays in a round of `all`, which may be never.
    pub(super) per_round: usize,
    /// Whether it could be taken for the plain simulation, and so should not follow that.
    pub(super) looks_plain: bool,
    /// Whether its snakes go where they like, and so live on sand and come for treats.
    pub roams: bool,
    /// Whether it writes words or digits.
    pub writes: bool,
    /// How it is recorded by itself, unless ticks are given.
    pub filming: Filming,
    pub(super) open: Open,
}

impl Act {
    pub(super) const fn new(name: &'static str, title: &'static str, open: Open) -> Self {
        Self {
            name,
            title,
            needs: None,
            also_shows: None,
            is_rich: false,
            per_round: 1,
            looks_plain: false,
            roams: false,
            writes: false,
            filming: Filming::FromTheStart,
            open,
        }
    }
}

impl PartialEq for Act {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filming {
    /// It is filmed for the usual ticks, as the plain simulation is.
    FromTheStart,
    /// It is filmed until it is whole, and a little longer.
    BeingMade,
    /// It is filmed from when it is whole until it is whole again, as a loop.
    InALoop,
}

/// What the user gives an act to work from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Material {
    Text,
    Picture,
    Timer,
}

impl Material {
    /// What the user has to give, in words.
    pub fn words(self) -> &'static str {
        match self {
            Self::Text => "a text",
            Self::Timer => "a time such as 25m",
            Self::Picture => "a file or a folder",
        }
    }
}

/// What one run of an act is made from.
pub(super) struct ActSetup<'a> {
    pub settings: &'a ShowSettings,
    pub fitter: BoardFitter,
    /// Whether no other act is waiting for its turn; and whether this one then need not end at all.
    pub is_alone: bool,
    pub may_go_on: bool,
    pub seed: u64,
    pub dice: Dice,
}

impl ActSetup<'_> {
    /// An empty board. A new snake is of this `length`, if the board is wide enough.
    pub fn world(&self, BoardSize { columns, rows }: BoardSize, length: u32) -> Builder {
        World::builder().size(columns, rows).snakes(0).gems(0).length(length.min(columns)).seed(self.seed)
    }
}

pub(super) struct Opening {
    pub world: World,
    /// The act's own tick, which counts unless the user has set one.
    pub tick: Duration,
    pub director: Box<dyn Director>,
}

#[derive(Clone, Copy)]
pub struct Moment {
    /// The time since the act opened.
    pub age: Duration,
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

pub(super) trait Director {
    /// Called ten times a second, whatever the tick, until the story has ended. No snake may move.
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story;

    /// Asked after each beat, for a director to take this one's place.
    fn successor(&mut self, _: &World) -> Option<Box<dyn Director>> {
        None
    }

    /// Runs one tick. Returns false if the world stands still instead.
    fn tick(&mut self, world: &mut World) -> bool {
        world.tick();
        true
    }

    /// Called after each tick, until the story has ended.
    fn let_in(&mut self, _: &mut World) {}

    /// Called in place of `beat` while the next act begins, with the beats since then. It has to empty the board.
    fn leave(&mut self, world: &mut World, beats: u32) {
        clear_away(world, beats);
    }

    fn look(&self, id: u32) -> Look {
        Look::of(id)
    }

    /// Where a snake that the watcher adds waits for its turn, this puts it in the queue, and returns its id.
    fn queue_snake(&mut self, _: &mut World) -> Option<u32> {
        None
    }

    /// Told of each snake that the watcher has put on the board, and of each treat.
    fn adopt(&mut self, _: &mut World, _id: u32) {}

    fn note_treat(&mut self, _: Point) {}

    /// Told of the cells that lie under windows, and of the pointer's, whenever those change.
    fn note_desktop(&mut self, _: &World, _covered: &PerCell<bool>, _pointer: Option<Point>) {}

    /// `None` except for the terrarium, the one act that outlasts its showing and that the watcher can ask about.
    fn terrarium(&self) -> Option<&Terrarium> {
        None
    }

    fn terrarium_mut(&mut self) -> Option<&mut Terrarium> {
        None
    }

    /// Whether the watcher may put a snake or a gem on this cell.
    fn allows(&self, _: Point) -> bool {
        true
    }

    /// The least time between its frames, if it has so much snake that it should be drawn less often.
    fn shortest_frame(&self) -> Duration {
        Duration::ZERO
    }

    /// Whether what it set out to show is all there.
    fn is_settled(&self) -> bool {
        true
    }

    /// What its writing says.
    fn words(&self) -> Option<&str> {
        None
    }

    /// The snake that wears a crown.
    fn leader(&self) -> Option<u32> {
        None
    }

    /// The colours of its weave, if it has one.
    fn dyes(&self) -> Option<Rc<Dyes>> {
        None
    }
}
