//! The games. Each is a row of settings and a scoring rule; all are played on the ordinary world.

mod nickname;
mod ranking;
mod round;
mod steering;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use nickname::{ANONYMOUS, MAX_NAME, check_name, printable};
pub use ranking::{Entry, Ranking};
pub use round::{Outcome, Round, Variant};

pub struct Level {
    /// `None` in a game that has only one level.
    pub name: Option<&'static str>,
    /// The cells along each side of the board.
    pub side: u32,
    pub tick: Duration,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Edges {
    Walls,
    PassThrough,
    /// The player chooses, and can switch during a game.
    Choice,
}

pub struct Game {
    pub name: &'static str,
    pub title: &'static str,
    pub summary: &'static str,
    /// The start screen's text on how the game is scored and how it ends.
    pub scoring: &'static str,
    /// The middle level is the default.
    pub levels: &'static [Level],
    pub edges: Edges,
    /// The player's length at the start.
    pub length: u32,
    pub gems: u32,
    /// The number of computer snakes at the start. If it is not 0, each gem that the player eats adds another.
    pub rivals: u32,
    /// Whether the snake is still until the first direction key.
    pub waits_for_key: bool,
    /// Outlasting the limit wins, and doubles the score.
    pub time_limit: Option<Duration>,
    /// If set, running into something only cuts the snake back to this length.
    pub cut_to: Option<u32>,
    pub asks_name: bool,
    /// Whether the screen shows a direction pad, for steering with the mouse.
    pub pad: bool,
    /// The score after a tick, from the score before, the length after, and whether the snake ate.
    pub score: fn(u64, u32, bool) -> u64,
}

impl Game {
    /// This game's index in [`GAMES`].
    pub fn place(&self) -> usize {
        GAMES.iter().position(|game| game.name == self.name).unwrap_or(0)
    }
}

const fn level(name: Option<&'static str>, side: u32, milliseconds: u64) -> Level {
    Level { name, side, tick: Duration::from_millis(milliseconds) }
}

/// The values that a game has unless its row says otherwise.
const PLAIN: Game = Game {
    name: "",
    title: "",
    summary: "",
    scoring: "A gem is a point.",
    levels: &[level(None, 25, 100)],
    edges: Edges::Walls,
    length: 3,
    gems: 1,
    rivals: 0,
    waits_for_key: false,
    time_limit: None,
    cut_to: None,
    asks_name: false,
    pad: false,
    score: |score, _, ate| score + u64::from(ate),
};

pub const GAMES: &[Game] = &[
    Game {
        name: "mamba",
        title: "Mamba",
        summary: "Survive for 90 seconds. Each gem brings a rival.",
        scoring: "A gem is a point. Surviving doubles your score.",
        gems: 3,
        rivals: 1,
        time_limit: Some(Duration::from_secs(90)),
        ..PLAIN
    },
    Game {
        name: "classic",
        title: "Classic",
        summary: "Eat and grow, and do not run into anything.",
        levels: &[level(Some("easy"), 9, 200), level(Some("normal"), 17, 130), level(Some("hard"), 25, 80)],
        edges: Edges::Choice,
        pad: true,
        ..PLAIN
    },
    Game {
        name: "endless",
        title: "Endless",
        summary: "You cannot lose, but a bite cuts you short.",
        scoring: "Your greatest length counts. Pause to end the game.",
        levels: &[Level { name: None, side: 20, tick: Duration::from_nanos(1_000_000_000 / 15) }],
        edges: Edges::PassThrough,
        length: 5,
        waits_for_key: true,
        cut_to: Some(5),
        score: |score, length, _| score.max(length.into()),
        ..PLAIN
    },
    Game {
        name: "ranked",
        title: "Ranked",
        summary: "The longer you are, the more a gem is worth.",
        scoring: "A gem is 10 points for each cell that you had.",
        levels: &[level(None, 40, 100)],
        length: 1,
        waits_for_key: true,
        asks_name: true,
        score: |score, length, ate| score + if ate { 10 * u64::from(length - 1) } else { 0 },
        ..PLAIN
    },
];
