//! The command line, and the files that the program reads and writes.

mod commands;
mod files;
mod flags;
mod plan;
#[cfg(test)]
mod tests;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser};
use commands::{record, scores, sim, watch};
use flags::{Cli, Command};

use crate::Error;
use crate::display::Failure;
use crate::game::printable;

/// For a flag, a setting or a map that is wrong. Anything else that fails exits with 1.
const USAGE: u8 = 2;

/// The whole program.
pub fn main() -> ExitCode {
    let Err(failure) = parse(std::env::args_os()).and_then(run) else { return ExitCode::SUCCESS };
    // The reader has seen enough, as `head` does.
    if failure.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    warn(&failure.to_string());
    ExitCode::from(if failure.is::<Error>() { USAGE } else { 1 })
}

fn warn(message: &str) {
    // With stderr gone there is nobody left to tell.
    let _ = writeln!(io::stderr(), "blackmamba: {}", printable(message));
}

fn usage<T>(message: impl Into<String>) -> Result<T, Failure> {
    Err(Error::new(message).into())
}

fn parse(arguments: impl Iterator<Item = OsString>) -> Result<Cli, Failure> {
    // Screensaver hosts pass these two with one dash.
    let doubled = arguments.map(|argument| match argument.to_str() {
        Some(flag @ ("-root" | "-window-id")) => format!("-{flag}").into(),
        _ => argument,
    });
    Cli::try_parse_from(doubled).or_else(|error| {
        if !error.use_stderr() {
            error.exit();
        }
        usage(misplaced_word(&error).unwrap_or_else(|| in_one_line(&error)))
    })
}

/// clap calls any word after a flag a subcommand.
fn misplaced_word(error: &clap::Error) -> Option<String> {
    let word =
        error.get(ContextKind::InvalidSubcommand).filter(|_| error.kind() == ErrorKind::ArgumentConflict)?;
    Some(match Cli::command().find_subcommand(word.to_string()) {
        Some(_) => format!("`{word}` comes after a flag; put it first"),
        None => {
            format!("`{word}` belongs to no flag; leave it out, or join it to a switch as in --wrap=false")
        }
    })
}

fn in_one_line(error: &clap::Error) -> String {
    let text = error.render().to_string();
    let lines = text.lines().map(str::trim);
    let lines = lines.take_while(|line| !line.starts_with("Usage:") && !line.starts_with("For more"));
    // No value of ours starts with a dash, so that tip would mislead.
    let lines: Vec<_> = lines.filter(|line| !line.is_empty() && !line.starts_with("tip: to pass")).collect();
    let cause = lines.join(" ").replace(" tip: ", "; ");
    let fix = if cause.contains(';') || cause.contains(": give") { "" } else { "; see `blackmamba --help`" };
    format!("{}{fix}", cause.trim_start_matches("error: "))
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
        Some(Command::Man { folder }) => {
            Ok(clap_mangen::generate_to(Cli::command().disable_help_subcommand(true), folder)?)
        }
    }
}
