//! The whole program: from its arguments to its exit code.

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::Arc;

use clap::CommandFactory;
use rand::TryRng;
use rand::rngs::SysRng;

use super::commands::run::Job;
use super::commands::{record, scores, sim, switches, watch};
use super::flags::{Cli, Command, SimArgs};
use crate::failure::{Failure, explained};
use crate::files::Disk;
use crate::game::printable;
use crate::options::{Choices, Layer, Purpose, Settings};
use crate::system::local_time::zone_trouble;
use crate::system::signals::Signals;
use crate::world::ErrorKind;
use crate::{Error, World};

/// The exit code for a flag, a setting or a map that is wrong. Anything else that fails exits with 1.
const USAGE: u8 = 2;

/// Runs the command that the arguments name, and returns the exit code.
pub fn main() -> ExitCode {
    #[cfg(windows)]
    let result = super::windows_saver::parse().and_then(run);
    #[cfg(not(windows))]
    let result = super::flags::parse(std::env::args_os()).map_err(Failure::from).and_then(run);
    let Err(failure) = result else { return ExitCode::SUCCESS };
    // A reader that closes the pipe early, as `head` does, has seen enough. That is no failure.
    if failure.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let code = if is_usage(&failure) { USAGE } else { 1 };
    let error = explained(failure, "check that the display, or the output, is still there");
    warn(&error.with_flags().to_string());
    ExitCode::from(code)
}

pub fn is_usage(failure: &Failure) -> bool {
    failure.downcast_ref::<Error>().is_some_and(|error| error.kind == ErrorKind::Usage)
}

pub fn warn(message: &str) {
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "blackmamba: {}", printable(message));
}

/// Troubles that do not keep the program from running, but are worth a line each.
pub fn notices(settings: &Settings) -> Vec<String> {
    let zone = settings.plays_show.then(zone_trouble).flatten();
    settings.notices().into_iter().chain(zone).collect()
}

pub fn warn_of_notices(settings: &Settings) {
    notices(settings).iter().for_each(|line| warn(line));
}

/// The choices that the flags make, with no settings file yet.
pub fn choices(purpose: Purpose, flags: &Layer, files: Arc<Disk>) -> Result<Choices, Failure> {
    // The seed is below 2^32, so that it is short to read out and exact in any JSON reader.
    let world = World::builder().seed(SysRng.try_next_u32()?.into());
    Ok(Choices { purpose, files, given: flags.clone(), ..Choices::new(world) })
}

/// A command whose flags and files have all been found sound. So far nothing has been opened or written.
pub enum Prepared {
    Watch(watch::Session),
    Sim(Vec<Job>, SimArgs),
    Record(record::Job),
    Other(Command),
}

pub fn prepare(cli: Cli) -> Result<Prepared, Failure> {
    Ok(match cli.command {
        None => Prepared::Watch(watch::watch(&cli.watch)?),
        Some(Command::Play(args)) => Prepared::Watch(watch::play(&args)?),
        Some(Command::Sim(args)) => Prepared::Sim(sim::jobs(&args)?, args),
        Some(Command::Record(args)) => Prepared::Record(record::prepare(args)?),
        Some(other) => Prepared::Other(other),
    })
}

fn run(cli: Cli) -> Result<(), Failure> {
    // Reading a file may block, and a signal has to end that too.
    let is_watched = matches!(cli.command, None | Some(Command::Play(_)));
    let signals = if is_watched { Signals::catch_with_deadline(None) } else { Signals::none() };
    match prepare(cli)? {
        Prepared::Watch(session) => session.run(&signals),
        Prepared::Sim(jobs, args) => sim::run(jobs, &args),
        Prepared::Record(job) => job.run(),
        Prepared::Other(Command::Enable { mode, after }) => switches::enable(mode, after),
        Prepared::Other(Command::Disable { mode }) => switches::disable(mode),
        Prepared::Other(Command::Status) => switches::status(),
        #[cfg(all(unix, not(target_os = "macos")))]
        Prepared::Other(Command::Wait { after }) => crate::switches::linux::wait(after),
        Prepared::Other(Command::Scores { json }) => scores::run(json),
        Prepared::Other(Command::Completions { shell }) => {
            // clap_complete panics if it cannot write.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "blackmamba", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Prepared::Other(Command::Man { folder }) => Ok(clap_mangen::generate_to(Cli::command(), folder)?),
        Prepared::Other(_) => unreachable!("`prepare` takes the other commands"),
    }
}
