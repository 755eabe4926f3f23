//! clap's errors, as a cause and a fix.

use std::error::Error as _;

use clap::CommandFactory;
use clap::error::{ContextKind as Part, ErrorKind as Kind};

use super::Cli;
use crate::Error;
use crate::game::GAMES;
use crate::options::values;
use crate::show::ACTS;

const SEE_HELP: &str = "see `blackmamba --help`";

/// How to write it instead, if the word is the name of an option, an act or a game.
fn proper_form(word: &str) -> Option<String> {
    let name = word.trim_start_matches('-').to_lowercase();
    let is_flag =
        !word.starts_with('-') && Cli::command().get_arguments().any(|flag| flag.get_long() == Some(&name));
    let forms = [
        (is_flag, "--"),
        (ACTS.iter().any(|act| act.name == name && act.needs.is_none()), "--show "),
        (GAMES.iter().any(|game| game.name == name), "play "),
    ];
    forms.into_iter().find(|&(fits, _)| fits).map(|(_, start)| format!("give {start}{name}"))
}

/// `has_text` says whether `--say` was given.
pub fn explain(error: &clap::Error, has_text: bool) -> Error {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let named = |kind| part(kind).unwrap_or_default();
    let flag = named(Part::InvalidArg);
    let value = named(Part::InvalidValue);
    let word = named(Part::InvalidSubcommand);
    let nearest = |typed: &str, kind| {
        let guesses = named(kind);
        let near = values::nearest(typed, guesses.split(", ")).map(|near| format!("the nearest is `{near}`"));
        proper_form(typed).or(near).unwrap_or(SEE_HELP.into())
    };
    let stray = if word.is_empty() { &flag } else { &word };
    let choices = || part(Part::ValidValue).map(|choices| format!("give one of {choices}"));
    let (cause, fix) = match error.kind() {
        Kind::InvalidValue if value.is_empty() => {
            (format!("`{flag}` has no value"), choices().unwrap_or("give it one".into()))
        }
        Kind::InvalidValue | Kind::ValueValidation => {
            let fix = error.source().map(ToString::to_string).or_else(choices);
            (format!("`{value}` is no value for `{flag}`"), fix.unwrap_or(SEE_HELP.into()))
        }
        Kind::UnknownArgument | Kind::InvalidSubcommand | Kind::ArgumentConflict
            if has_text && !stray.starts_with('-') && Cli::command().find_subcommand(stray).is_none() =>
        {
            let fix = "put the text in quotes, as in --say \"Back at 3\"";
            (format!("`{stray}` belongs to no flag"), fix.into())
        }
        Kind::TooManyValues => (format!("`{flag}` takes no value"), format!("leave out `{value}`")),
        Kind::UnknownArgument => (format!("`{flag}` is not known here"), nearest(&flag, Part::SuggestedArg)),
        Kind::InvalidSubcommand => {
            (format!("there is no command `{word}`"), nearest(&word, Part::SuggestedSubcommand))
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
