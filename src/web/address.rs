//! The flags in a page's address.

use clap::Parser;

use crate::Error;
use crate::app::Action;
use crate::cli::config::Config;
use crate::cli::flags::{
    LookArgs, PlayArgs, PlayerArgs, SaverArg, SceneArgs, ShowArgs, WorldArgs, explain, values,
};
use crate::cli::plan::Plan;
use crate::game::{Game, printable};

/// What other sites add to a link.
const TRACKERS: [&str; 5] = ["utm_", "fbclid", "gclid", "mc_", "ref"];

#[derive(Parser)]
#[command(no_binary_name = true, disable_help_flag = true, args_override_self = true)]
struct Address {
    #[command(flatten)]
    world: WorldArgs,
    #[command(flatten)]
    show: ShowArgs,
    #[command(flatten)]
    look: LookArgs,
    #[command(flatten)]
    saver: SaverArg,
    #[command(flatten)]
    player: PlayerArgs,
    #[arg(long, value_parser = values::game, require_equals = true, conflicts_with = "screensaver")]
    play: Option<Option<&'static Game>>,
}

/// Returns what opens a game too, if one is asked for.
pub fn plan(
    pairs: &[(String, String)],
    drawn_seed: u64,
    is_calm: bool,
) -> Result<(Plan, Option<Action>), Error> {
    let pairs = pairs
        .iter()
        .filter(|pair| !pair.0.is_empty() && !TRACKERS.iter().any(|start| pair.0.starts_with(start)));
    let flags = pairs.map(|(key, value)| {
        format!("--{}{}{value}", key.to_lowercase(), if value.is_empty() { "" } else { "=" })
    });
    let Address { world, show, look, saver, player, play } =
        Address::try_parse_from(flags).map_err(|error| explain(&error))?;
    let scene = SceneArgs { world, show, look, config: None };
    let mut config = Config::default();
    config.keys.look.calm = Some(is_calm);
    config.keys.player = player.clone();
    let planned = match play {
        Some(game) => {
            Plan::for_play(PlayArgs { game, player, scene, tty: Default::default() }, config, drawn_seed)
                .map(|(plan, opening)| (plan, Some(opening)))
        }
        None => {
            Plan::new(scene, &config, saver.screensaver == Some(true), drawn_seed).map(|plan| (plan, None))
        }
    };
    planned.map_err(|failure| {
        failure
            .downcast()
            .map_or_else(|cause| Error::usage(cause.to_string(), "check the address"), |error| *error)
    })
}

/// In the address's own terms.
pub fn line_for(error: Error) -> String {
    let line =
        error.with_flags().to_string().replace("see `blackmamba --help`", "leave it out").replace("--", "");
    format!("In the address: {}", printable(&line).chars().take(400).collect::<String>())
}
