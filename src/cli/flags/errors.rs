//! clap's errors, as a cause and a fix.

use std::error::Error as _;

use clap::CommandFactory;
use clap::error::{ContextKind as Part, ErrorKind as Kind};

use super::Cli;
use crate::Error;

const SEE_HELP: &str = "see `blackmamba --help`";

pub fn explain(error: &clap::Error) -> Error {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let named = |kind| part(kind).unwrap_or_default();
    let flag = named(Part::InvalidArg);
    let value = named(Part::InvalidValue);
    let word = named(Part::InvalidSubcommand);
    let nearest = |kind| part(kind).map_or(SEE_HELP.into(), |nearest| format!("the nearest is `{nearest}`"));
    let choices = || part(Part::ValidValue).map(|choices| format!("give one of {choices}"));
    let (cause, fix) = match error.kind() {
        Kind::InvalidValue if value.is_empty() => {
            (format!("`{flag}` has no value"), choices().unwrap_or("give it one".into()))
        }
        Kind::InvalidValue | Kind::ValueValidation => {
            let fix = error.source().map(ToString::to_string).or_else(choices);
            (format!("`{value}` is no value for `{flag}`"), fix.unwrap_or(SEE_HELP.into()))
        }
        Kind::TooManyValues => (format!("`{flag}` takes no value"), format!("leave out `{value}`")),
        Kind::UnknownArgument => (format!("`{flag}` is not known here"), nearest(Part::SuggestedArg)),
        Kind::InvalidSubcommand => {
            (format!("there is no command `{word}`"), nearest(Part::SuggestedSubcommand))
        }
        // clap calls any word after a flag a subcommand.
        Kind::ArgumentConflict if Cli::command().find_subcommand(&word).is_some() => {
            (format!("`{word}` comes after a flag"), "put it first".into())
        }
        Kind::ArgumentConflict if !word.is_empty() => (
            format!("`{word}` belongs to no flag"),
            "leave it out, or join it to a switch as in --wrap=false".into(),
        ),
        Kind::ArgumentConflict => {
            (format!("`{flag}` does not go with `{}`", named(Part::PriorArg)), "leave one out".into())
        }
        Kind::MissingRequiredArgument => (format!("`{flag}` is missing"), "give it too".into()),
        kind => (kind.to_string(), SEE_HELP.into()),
    };
    Error::usage(cause, fix)
}
