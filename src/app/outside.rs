//! What an app knows of the world outside it.

use std::time::Duration;

use crate::show::{Act, DisplaySize, WallTime};

/// Each round of the frame loop hands over a new one.
#[derive(Clone)]
pub struct Outside {
    /// Since the program started. Unlike the app's own time, it loses nothing in a stall.
    pub uptime: Duration,
    pub time: WallTime,
    pub room: Room,
    /// Those on the other monitors.
    pub other_acts: Vec<&'static Act>,
}

impl Outside {
    /// For the only display, as the program starts.
    pub fn at_start(room: Room, time: WallTime) -> Self {
        Self { uptime: Duration::ZERO, time, room, other_acts: Vec::new() }
    }
}

/// What a display has for a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    pub bare: DisplaySize,
    /// Inside the board's frame.
    pub framed: DisplaySize,
    /// The same, above the button and the counts.
    pub with_bar: DisplaySize,
    /// Whether the units are so large that a cell has to be a whole number of them.
    pub coarse: bool,
}

impl Room {
    /// With no frame or bar.
    pub const fn of(size: DisplaySize) -> Self {
        Self { bare: size, framed: size, with_bar: size, coarse: false }
    }
}
