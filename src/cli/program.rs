//! The whole program: from its arguments to its exit code.

use std::io::{
    Write, {self},
};
use std::process::ExitCode;

use clap::CommandFactory;
use rand::TryRng;
use rand::rngs::SysRng;

use super::commands::{record, scores, sim, watch};
use super::flags::{Cli, Command};
use crate::Error;
use crate::app::AppSettings;
use crate::failure::{Failure, explained};
use crate::game::printable;
use crate::system::local_time::zone_trouble;
use crate::world::ErrorKind;

/// For a flag, a setting or a map that is wrong. Anything else that fails exits with 1.
const USAGE: u8 = 2;

/// The whole program.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    let result = super::windows_saver::parse().and_then(run);
    #[cfg(not(windows))]
    let result = super::flags::parse(std::env::args_os()).map_err(Failure::from).and_then(run);
    let Err(failure) = result else { return ExitCode::SUCCESS };
    // The reader has seen enough, as `head` does.
    if failure.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let code = if is_usage(&failure) { USAGE } else { 1 };
    warn(
        &explained(failure, "check that the display, or the output, is still there").with_flags().to_string(),
    );
    ExitCode::from(code)
}

pub fn is_usage(failure: &Failure) -> bool {
    failure.downcast_ref::<Error>().is_some_and(|error| error.kind == ErrorKind::Usage)
}

pub fn warn(message: &str) {
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "blackmamba: {}", printable(message));
}

/// What does not keep it from running, but is worth a line.
pub fn remarks(settings: &AppSettings) -> impl Iterator<Item = String> {
    let zone = settings.starts_with_show.then(zone_trouble).flatten();
    settings.notice.clone().into_iter().chain(zone)
}

/// Below 2^32, so that it is short to read out and exact in any JSON reader.
pub fn draw_seed() -> Result<u64, Failure> {
    Ok(SysRng.try_next_u32()?.into())
}

fn run(cli: Cli) -> Result<(), Failure> {
    match cli.command {
        None => watch::watch(cli.watch),
        Some(Command::Play(args)) => watch::play(args),
        Some(Command::Sim(args)) => sim::run(&args),
        Some(Command::Record(args)) => record::run(args),
        Some(Command::Scores { json }) => scores::run(json),
        Some(Command::Completions { shell }) => {
            // clap_complete panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "blackmamba", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Some(Command::Man { folder }) => Ok(clap_mangen::generate_to(Cli::command(), folder)?),
    }
}
