//! The settings, which are flags that were stored.

use std::path::PathBuf;

use clap::Parser;

use super::flags::{FilmArgs, LookArgs, PlayerArgs, SaverArg, ShowArgs, TtyArg, WorldArgs};
use crate::draw::Theme;

#[derive(Parser, Default)]
#[command(no_binary_name = true, disable_help_flag = true, args_override_self = true)]
pub struct Keys {
    #[command(flatten)]
    pub world: WorldArgs,
    #[command(flatten)]
    pub show: ShowArgs,
    #[command(flatten)]
    pub look: LookArgs,
    #[command(flatten)]
    pub saver: SaverArg,
    #[command(flatten)]
    pub tty: TtyArg,
    #[command(flatten)]
    pub player: PlayerArgs,
    #[command(flatten)]
    pub film: FilmArgs,
}

pub struct Config {
    pub keys: Keys,
    /// The built-in ones, and the file's own.
    pub themes: Vec<Theme>,
    /// `None` if there is no settings file.
    pub path: Option<PathBuf>,
}

impl Default for Config {
    fn default() -> Self {
        Self { keys: Keys::default(), themes: Theme::built_in(), path: None }
    }
}
