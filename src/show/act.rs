//! What an act is, and how it opens.

use std::time::Duration;

use super::acts::plain::Plain;
use super::terrarium::Owner;
use super::{BoardFitter, Director, ShowSettings};
use crate::world::{BoardSize, Stream};
use crate::{Builder, Dice, Error, World};

type Open = fn(ActSetup<'_>) -> Result<Opening, Error>;

/// One kind of scene in the show, such as the maze or the clock. `ACTS` lists them all.
#[derive(Debug)]
pub struct Act {
    pub name: &'static str,
    /// What the menu and the bar call it.
    pub title: &'static str,
    /// What the act cannot play without. A user who gives this, and no `--show`, gets the act.
    pub needs: Option<Material>,
    /// What the act shows as well if the user gives it, such as a text above a timer.
    pub also_shows: Option<Material>,
    /// Whether the act lights much of the screen. `--show all` alternates such acts with darker ones.
    pub(super) is_rich: bool,
    /// How often the act plays in one round of `--show all`. With 0 it plays only when it is named.
    pub(super) per_round: usize,
    /// Whether it could be taken for the plain simulation, and so should not be played straight after it.
    pub(super) looks_plain: bool,
    /// Whether its snakes go where they like, and so live on sand and come for treats.
    pub roams: bool,
    /// Whether it writes words or digits.
    pub writes: bool,
    /// Whether `--snakes` sets the number of its snakes.
    pub takes_snakes: bool,
    /// Which part of it is recorded when it is the only act, and the user gives no number of ticks.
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
            takes_snakes: false,
            filming: Filming::FromTheStart,
            open,
        }
    }

    /// Starts one run of the act. It panics if the `settings` lack what the act `needs`.
    pub fn open(
        &self,
        settings: &ShowSettings,
        fitter: BoardFitter,
        seed: u64,
        terrarium: &mut dyn Owner,
    ) -> Result<Opening, Error> {
        let is_alone = settings.acts().iter().all(|&listed| listed == self);
        (self.open)(ActSetup {
            settings,
            fitter: BoardFitter { given: settings.board, ..fitter },
            is_alone,
            is_endless: is_alone && !settings.always_ends,
            seed,
            dice: Dice::new(seed, Stream::Show),
            terrarium,
        })
    }
}

impl PartialEq for Act {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filming {
    /// The act is recorded for the default number of ticks, as the plain simulation is.
    FromTheStart,
    /// The act is recorded until its picture is complete, and a little longer.
    BeingMade,
    /// The act is recorded from one time that its text is complete to the next, so that the film loops.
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
    pub fn words(self) -> &'static str {
        match self {
            Self::Text => "a text",
            Self::Timer => "a time such as 25m",
            Self::Picture => "a file or a folder",
        }
    }
}

pub(super) struct ActSetup<'a> {
    pub settings: &'a ShowSettings,
    pub fitter: BoardFitter,
    /// Whether the show has no other act.
    pub is_alone: bool,
    /// Whether the act may play on when its time is up, since nothing is waiting for it to end.
    pub is_endless: bool,
    pub seed: u64,
    pub dice: Dice,
    pub terrarium: &'a mut dyn Owner,
}

impl ActSetup<'_> {
    /// The builder of an empty board. New snakes get this `length`, or the board's width if that is less.
    pub fn world(&self, BoardSize { columns, rows }: BoardSize, length: u32) -> Builder {
        World::builder().size(columns, rows).snakes(0).gems(0).length(length.min(columns)).seed(self.seed)
    }
}

/// An act that is ready to play: its new world, its tick, and the director that runs it.
pub struct Opening {
    pub world: World,
    /// The act's own tick, which is used unless the user has set one.
    pub tick: Duration,
    pub director: Box<dyn Director>,
}

impl Opening {
    pub fn plain(world: World, tick: Duration) -> Self {
        Self { world, tick, director: Box::new(Plain::default()) }
    }
}
