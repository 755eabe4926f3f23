//! The commands, and their flags.

mod declared;
mod errors;
pub mod vary;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, Parser, Subcommand};
use declared::{Flags, Takes};
use errors::explain;

use super::commands::switches;
use crate::Error;
use crate::game::Game;
use crate::options::Group::{self, Display, Film, Look, Screensaver, Show, World};
use crate::options::{ModeTable, values};

const EXAMPLES: &str = "\
M opens a menu with most of this. Examples:
  blackmamba enable screensaver --after 2m
  blackmamba --show clock --theme nord --fullscreen
  blackmamba --picture ~/Pictures
  blackmamba --timer 25m --say Break
  blackmamba record card.gif --say Congratulations
  blackmamba play classic --level hard
  blackmamba sim --vary snakes=1,4,10,40 --runs 8";

pub const MAX_RUNS: u64 = 1_000_000_000;
pub const MAX_TICKS: u64 = 1_000_000_000_000_000;

/// `--help` and `--version` are answered here, and end the program.
pub fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Cli, Error> {
    // Screensaver hosts pass these two with one dash.
    let doubled = arguments.map(|argument| match argument.to_str() {
        Some(flag @ ("-root" | "-window-id")) => format!("-{flag}").into(),
        _ => argument,
    });
    let doubled: Vec<OsString> = doubled.collect();
    let has_text = doubled.iter().any(|argument| argument == "--say");
    Cli::try_parse_from(doubled)
        .map_err(|error| if error.use_stderr() { explain(&error, has_text) } else { error.exit() })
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
    /// Have the screensaver or the wallpaper start by itself, now and at every login
    Enable {
        /// screensaver or wallpaper
        #[arg(value_name = "WHAT", value_parser = switches::mode)]
        mode: ModeTable,
        /// Start the screensaver after this long without input, from 5s to 24h [default: 2m, or less if the desktop blanks soon]
        #[arg(long, value_name = "TIME", value_parser = switches::after, allow_negative_numbers = true)]
        after: Option<Duration>,
    },
    /// End the screensaver or the wallpaper, and keep it from starting again
    Disable {
        /// screensaver or wallpaper
        #[arg(value_name = "WHAT", value_parser = switches::mode)]
        mode: ModeTable,
    },
    /// Say what is enabled, and what would stop it from showing
    Status,
    /// Start the screensaver whenever the user has been away this long. `enable` runs this.
    #[cfg(all(unix, not(target_os = "macos")))]
    #[command(hide = true)]
    Wait {
        #[arg(long, value_name = "TIME", value_parser = switches::after)]
        after: Duration,
    },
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
    Completions {
        /// The shell
        #[arg(ignore_case = true)]
        shell: clap_complete::Shell,
    },
    /// Write the man pages into a folder, for packagers
    #[command(hide = true)]
    Man { folder: PathBuf },
}

#[derive(Args)]
pub struct WatchArgs {
    #[command(flatten)]
    pub flags: Flags<Self>,
    /// Read the settings from this file [default: config.toml]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Let snakes crawl over the desktop, under all windows
    #[arg(long, help_heading = "Display", conflicts_with_all = ["tty", "screensaver", "root", "window_id"])]
    pub wallpaper: bool,
    /// Draw in $XSCREENSAVER_WINDOW, or on the root window
    #[arg(long, help_heading = "Display", conflicts_with = "tty")]
    pub root: bool,
    /// Draw in this X window
    #[arg(long, help_heading = "Display", value_name = "ID", value_parser = values::window_id, conflicts_with = "tty")]
    pub window_id: Option<u32>,
}

#[derive(Args)]
pub struct PlayArgs {
    #[arg(value_parser = values::game, help = format!("{} [default: a menu]", values::list(crate::game::GAMES.iter().map(|game| game.name))))]
    pub game: Option<&'static Game>,
    #[command(flatten)]
    pub flags: Flags<Self>,
    /// Read the settings from this file [default: config.toml]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("many").args(["runs", "vary"]).multiple(true))]
pub struct SimArgs {
    /// Ticks to run [default: a million, within 10 seconds; or one act of a show]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::number(0, MAX_TICKS))]
    pub ticks: Option<u64>,
    /// End a run after this much ticking
    #[arg(long, value_name = "S", value_parser = values::seconds, allow_negative_numbers = true)]
    pub seconds: Option<Duration>,
    /// End a run at its first reset
    #[arg(long)]
    pub until_reset: bool,
    /// Run this many seeds, counting up from the first
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::number(1, MAX_RUNS))]
    pub runs: Option<u64>,
    /// Run each of these values of a world option, such as snakes=1,4,10, snakes=1..20 or snakes=10..100..10; repeat it for all combinations
    #[arg(long, value_name = "NAME=VALUES", value_parser = vary::varied, action = clap::ArgAction::Append)]
    pub vary: Vec<vary::Varied>,
    /// Threads for the runs [default: one for each core]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = values::number(1, 1024_u32), requires = "many")]
    pub jobs: Option<u32>,
    /// Print one JSON line for each run
    #[arg(long)]
    pub json: bool,
    /// Print one row of CSV for each run
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
    /// Print the world as a JSON line after each tick
    #[arg(long, conflicts_with_all = ["json", "csv", "runs", "vary", "jobs"])]
    pub trace: bool,
    #[command(flatten)]
    pub flags: Flags<Self>,
}

#[derive(Args)]
pub struct RecordArgs {
    /// A .gif, or a .png for the last frame
    pub out: PathBuf,
    #[command(flatten)]
    pub flags: Flags<Self>,
    /// Read the settings from this file [default: config.toml]
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl Takes for WatchArgs {
    const GROUPS: &[Group] = &[Show, Look, World, Display, Screensaver];
}

impl Takes for PlayArgs {
    const GROUPS: &[Group] = &[Group::Game, Show, Look, World, Display];
}

impl Takes for SimArgs {
    const GROUPS: &[Group] = &[Show, World];
}

impl Takes for RecordArgs {
    const GROUPS: &[Group] = &[Film, Show, Look, World];
}
