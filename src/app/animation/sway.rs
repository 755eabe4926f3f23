//! A snake's side-to-side sway as it enters each cell. Each cell's sway is worked out from the one before, so the
//! body's path never changes behind the head.

use crate::{Direction, Point};

/// The cells after which the wave repeats.
pub const PHASES: u8 = 10;
/// The phases in which the wave has just set out to the right, and to the left.
const RIGHTWARD: u8 = 7;
const LEFTWARD: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sway {
    /// The body crosses the middle of the cell's edge, at a right angle.
    Level,
    Wave {
        phase: u8,
        gentle: bool,
    },
    /// The snake is turning left and right by turns, like a staircase, so the body crosses the cell's edge at a slant.
    Stair {
        rightward: bool,
    },
}

impl Sway {
    /// The sway on leaving a cell, given the head's directions into the previous cell, into this one, and out of it.
    pub fn next(self, [before, into, out]: [Direction; 3], gentle: bool) -> Self {
        // A snake swings wide as it comes out of a corner.
        let turned_left = into.turned_left() == out;
        let wave = |phase| Self::Wave { phase, gentle };
        match self {
            _ if into != out && before == out => Self::Stair { rightward: turned_left },
            _ if into != out => wave(if turned_left { RIGHTWARD } else { LEFTWARD }),
            Self::Wave { phase, .. } => wave((phase + 1) % PHASES),
            Self::Level => wave(RIGHTWARD),
            Self::Stair { rightward } => wave(1 + if rightward { RIGHTWARD } else { LEFTWARD }),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Link {
    pub at: Point,
    /// The way the head was going when it came into this cell.
    pub entered: Direction,
    pub sway: Sway,
    /// Whether the snake ate on this cell during a game. Such a meal stays here, as a bulge that the body slides over.
    pub meal: bool,
}

/// Where the body crosses from one cell into the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Joint {
    pub way: Direction,
    pub sway: Sway,
}

/// The way of a body through one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Passage {
    pub entry: Joint,
    pub exit: Joint,
}

/// The body's way through a link's cell, given the link that is `ahead` of it.
pub fn passage_of(own: &Link, ahead: &Link) -> Passage {
    Passage {
        entry: Joint { way: own.entered, sway: own.sway },
        exit: Joint { way: ahead.entered, sway: ahead.sway },
    }
}
