//! The flags.

mod errors;
pub mod values;

use std::ffi::OsString;
use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::{Arg, Args, Parser, Subcommand};

use crate::game::Game;
use crate::show::{ACTS, spell};
use crate::world::rules::{MAX_GEMS, MAX_SIDE, MAX_SNAKES};
use crate::{Error, Rules, Spawn};
pub use errors::explain;
use values::{Brains, ShowChoice, Size};

const EXAMPLES: &str = "\
Examples:
  blackmamba --screensaver
  blackmamba --show clock --theme nord
  blackmamba play classic --level hard
  blackmamba sim --ticks 1000000 --snakes 10 --json
  blackmamba record snakes.gif --theme candy";

pub const MAX_TICKS: u64 = 1_000_000_000_000_000;

/// `--help` and `--version` are answered here, and end the program.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Cli, Error> {
    // Screensaver hosts pass these two with one dash.
    let doubled = arguments.map(|argument| match argument.to_str() {
        Some(flag @ ("-root" | "-window-id")) => format!("-{flag}").into(),
        _ => argument,
    });
    Cli::try_parse_from(doubled)
        .map_err(|error| if error.use_stderr() { explain(&error) } else { error.exit() })
}

/// The two kinds of flag that recur below.
trait FlagKinds {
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

/// A snake screensaver, four snake games, and a very fast multi-snake engine.
#[derive(Parser)]
#[command(name = "blackmamba", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
#[command(disable_help_subcommand = true, args_override_self = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub watch: WatchArgs,
}

#[derive(Subcommand)]
pub enum Command {
    /// Take over a snake
    Play(PlayArgs),
    /// Run the simulation without a display, and report on it
    Sim(SimArgs),
    /// Write a GIF or a PNG
    Record(RecordArgs),
    /// Print the rankings
    Scores {
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Print a shell's completion script
    #[cfg(feature = "app")]
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder, for packagers
    #[command(hide = true)]
    Man { folder: PathBuf },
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

#[derive(Args)]
pub struct WatchArgs {
    #[command(flatten)]
    pub scene: SceneArgs,
    #[command(flatten)]
    pub saver: SaverArg,
    #[command(flatten)]
    pub tty: TtyArg,
    /// Play the show behind all windows
    #[arg(long, conflicts_with_all = ["tty", "screensaver", "root", "window_id"])]
    pub wallpaper: bool,
    /// Draw in $XSCREENSAVER_WINDOW, or on the root window
    #[arg(long, conflicts_with = "tty")]
    pub root: bool,
    /// Draw in this X window
    #[arg(long, value_name = "ID", value_parser = values::window_id, conflicts_with = "tty")]
    pub window_id: Option<u32>,
}

#[derive(Args)]
pub struct PlayArgs {
    #[arg(value_parser = values::game, help = format!("{} [default: a menu]", values::list(crate::game::GAMES.iter().map(|game| game.name))))]
    pub game: Option<&'static Game>,
    #[command(flatten)]
    pub player: PlayerArgs,
    #[command(flatten)]
    pub scene: SceneArgs,
    #[command(flatten)]
    pub tty: TtyArg,
}

#[derive(Args)]
pub struct SimArgs {
    /// Ticks to run [default: a million, within 10 seconds; or one act of a show]
    #[arg(long, number(0, MAX_TICKS))]
    pub ticks: Option<u64>,
    /// End a run after this much ticking
    #[arg(long, value_name = "S", value_parser = values::seconds, allow_negative_numbers = true)]
    pub seconds: Option<Duration>,
    /// End a run at its first reset
    #[arg(long)]
    pub until_reset: bool,
    /// Run this many seeds, counting up from the first
    #[arg(long, number(1, 1_000_000_000_u64))]
    pub runs: Option<u64>,
    /// Threads for the runs [default: one for each core]
    #[arg(long, number(1, 1024_u32), requires = "runs")]
    pub jobs: Option<u32>,
    /// Print one JSON line for each run
    #[arg(long)]
    pub json: bool,
    /// Print the world as a JSON line after each tick
    #[arg(long, conflicts_with_all = ["json", "runs", "jobs"])]
    pub trace: bool,
    #[command(flatten)]
    pub world: WorldArgs,
    #[command(flatten)]
    pub show: ShowArgs,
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

#[derive(Args)]
pub struct RecordArgs {
    /// A .gif, or a .png for the last frame
    pub out: PathBuf,
    #[command(flatten)]
    pub film: FilmArgs,
    #[command(flatten)]
    pub scene: SceneArgs,
}
