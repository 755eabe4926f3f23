//! The groups of flags that commands, the settings file and a page's address share.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::{Arg, Args};

use super::values::{self, Brains, ShowChoice, Size};
use crate::show::{ACTS, spell};
use crate::world::rules::{MAX_GEMS, MAX_SIDE, MAX_SNAKES};
use crate::{Rules, Spawn};

/// The two kinds of flag that recur.
pub(super) trait FlagKinds {
    /// `--flag`, or `--flag=false` to undo a setting.
    fn switch(self) -> Self;
    fn number<T: FromStr + PartialOrd + Display + Copy + Send + Sync + 'static>(
        self,
        least: T,
        most: T,
    ) -> Self;
}

impl FlagKinds for Arg {
    fn switch(self) -> Self {
        let optional = self.num_args(0..=1).require_equals(true).default_missing_value("true");
        optional.value_name("BOOL").value_parser(values::switch)
    }

    fn number<T: FromStr + PartialOrd + Display + Copy + Send + Sync + 'static>(
        self,
        least: T,
        most: T,
    ) -> Self {
        // A negative number is then refused with the range, and not as an unknown flag.
        self.value_name("N").value_parser(values::number(least, most)).allow_negative_numbers(true)
    }
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "World")]
pub struct WorldArgs {
    /// The board: N, WxH, or fit to fill the window [default: 25]
    #[arg(long, value_parser = values::size, allow_negative_numbers = true)]
    pub size: Option<Size>,
    /// Snakes at the start [default: 4]
    #[arg(long, number(0, MAX_SNAKES))]
    pub snakes: Option<u32>,
    /// Gems on the board [default: 3]
    #[arg(long, number(0, MAX_GEMS))]
    pub gems: Option<u32>,
    /// The length of a new snake [default: 9]
    #[arg(long, number(1, MAX_SIDE))]
    pub length: Option<u32>,
    /// The same seed gives the same world [default: drawn]
    #[arg(long, number(0, u64::MAX))]
    pub seed: Option<u64>,
    /// standard or original
    #[arg(long, value_parser = values::rules)]
    pub rules: Option<Rules>,
    /// Where snakes come on: corner or anywhere
    #[arg(long, value_name = "WHERE", value_parser = values::spawn)]
    pub spawn: Option<Spawn>,
    /// Join the edges
    #[arg(long, switch())]
    pub wrap: Option<bool>,
    #[arg(long, value_name = "NAME,...", value_parser = values::brains, help = format!("Handed out in turn: {}", values::list(crate::brain_names())))]
    pub brain: Option<Brains>,
    /// Walls: maze, arena, pillars, rooms, or a text file
    #[arg(long, value_name = "NAME|FILE")]
    pub map: Option<PathBuf>,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Show")]
pub struct ShowArgs {
    #[arg(long, value_name = "ACT,...", value_parser = values::show, help = format!("all, none, or {}", values::list(ACTS.iter().map(|act| act.name))))]
    pub show: Option<ShowChoice>,
    /// Have snakes write this
    #[arg(long, value_name = "TEXT", value_parser = spell, allow_hyphen_values = true)]
    pub say: Option<String>,
    /// How long an act lasts [default: 120]
    #[arg(long, number(10, 86_400_u32), value_name = "SECONDS")]
    pub every: Option<u32>,
    /// The clock's hours [default: 24]
    #[arg(long, value_name = "12|24", value_parser = values::hours)]
    pub hours: Option<u32>,
    /// Start the clock at this time [default: now]
    #[arg(long, value_name = "HH:MM[:SS]", value_parser = values::time_of_day)]
    pub at: Option<Duration>,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Look")]
pub struct LookArgs {
    #[arg(long, value_name = "NAME,...", help = format!("{}, all, or a scheme's file", values::list(crate::draw::Theme::built_in().iter().map(|theme| &*theme.name))))]
    pub theme: Option<String>,
    /// Milliseconds a tick [default: 100]
    #[arg(long, number(1, 60_000_u32), value_name = "MS")]
    pub tick: Option<u32>,
    /// Faster or slower than the tick [default: 100]
    #[arg(long, number(10, 1000_u32), value_name = "PERCENT")]
    pub speed: Option<u32>,
    /// Frames a second [default: 60, or 25 in a GIF]
    #[arg(long, number(1, 1000_u32))]
    pub fps: Option<u32>,
    /// Leave out the sparks
    #[arg(long, switch())]
    pub calm: Option<bool>,
    /// Leave out the button and the counts
    #[arg(long, switch())]
    pub no_hud: Option<bool>,
}

/// What every subcommand that draws takes.
#[derive(Args, Clone, Default)]
pub struct SceneArgs {
    #[command(flatten)]
    pub world: WorldArgs,
    #[command(flatten)]
    pub show: ShowArgs,
    #[command(flatten)]
    pub look: LookArgs,
    /// Read the settings from this file [default: config.toml]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Display")]
pub struct TtyArg {
    /// Draw in the terminal
    #[arg(long, switch())]
    pub tty: Option<bool>,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Display")]
pub struct SaverArg {
    /// Fill the screen, and quit when the user is back
    #[arg(long, switch())]
    pub screensaver: Option<bool>,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Game")]
pub struct PlayerArgs {
    /// For classic: easy, normal or hard
    #[arg(long, value_parser = values::level)]
    pub level: Option<&'static str>,
    /// Your nickname in the ranking [default: the last one]
    #[arg(long, value_parser = values::nickname)]
    pub name: Option<String>,
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Film")]
pub struct FilmArgs {
    /// Ticks to record [default: 100]
    #[arg(long, number(0, 1_000_000_000_u32))]
    pub ticks: Option<u32>,
    /// Ticks to run first
    #[arg(long, number(0, 1_000_000_000_u32))]
    pub skip: Option<u32>,
    /// The picture's size [default: 600x640]
    #[arg(long, value_name = "WxH", value_parser = values::pixels)]
    pub pixels: Option<(u32, u32)>,
}
