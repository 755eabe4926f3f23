//! The choices between variants of the rules, and the limits of a world.

/// The most cells along either side of a board.
pub(crate) const MAX_SIDE: u32 = 16_384;
/// The most snakes in a world, on the board or waiting.
pub(crate) const MAX_SNAKES: u32 = 10_000_000;
/// The most gems that can be asked for: more than the largest board has cells.
pub(crate) const MAX_GEMS: u32 = 1_000_000_000;

/// The most cells that a wanderer can be set to go straight between two turns.
pub(crate) const MAX_WALK: u32 = 1000;
/// The most random directions that a wanderer can be set to try in one turn.
pub(crate) const MAX_TRIES: u32 = 1_000_000;
/// The least and the most cells that a wanderer goes straight, by default.
pub(crate) const WALK: (u32, u32) = (3, 5);
/// How many random directions a wanderer tries in one turn, by default.
pub(crate) const TRIES: u32 = 30;

/// How a wanderer turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// A wanderer goes straight for 3 to 5 cells, and then picks any free direction with equal odds.
    #[default]
    Standard,
    /// As on the JavaScript page that Black Mamba descends from: a turn takes a whole step, runs are 2 to 4
    /// cells, right and up are favoured, and there are no gems unless they are asked for.
    Original,
}

/// Where waiting snakes enter the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spawn {
    /// At the bottom left, heading right: one snake a tick, once the cells that it needs are free.
    #[default]
    Corner,
    /// At a random place, on any straight line of free cells that is long enough.
    Anywhere,
}
