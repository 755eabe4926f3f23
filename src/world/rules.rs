//! The choices between variants of the rules, and the limits of a world.

/// The most cells along either side of a board.
pub(crate) const MAX_SIDE: u32 = 16_384;
/// The most snakes in a world, on the board or waiting.
pub(crate) const MAX_SNAKES: u32 = 10_000_000;
/// The most gems that can be asked for: more than the largest board has cells.
pub(crate) const MAX_GEMS: u32 = 1_000_000_000;

/// The most cells of a run, and the most draws of a turn.
pub(crate) const MAX_WALK: u32 = 1000;
pub(crate) const MAX_TRIES: u32 = 1_000_000;
/// The standard rule's numbers.
pub(crate) const WALK: (u32, u32) = (3, 5);
pub(crate) const TRIES: u32 = 30;

/// How a wanderer turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// Runs of 3 to 5 cells, and every direction equally likely.
    #[default]
    Standard,
    /// As on the JavaScript page that Black Mamba descends from: a turn takes a whole step, runs are 2 to 4
    /// cells, right and up are favoured, and there are no gems unless they are asked for.
    Original,
}

/// Where waiting snakes come on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spawn {
    /// At the bottom left, one a tick, once that strip is clear.
    #[default]
    Corner,
    /// On any free straight strip.
    Anywhere,
}
