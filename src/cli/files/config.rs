//! `config.toml`. Each key is handed to the flag of the same name, so the two cannot drift apart.

use std::io;
use std::path::Path;

use clap::{Arg, CommandFactory, Parser};
use toml::de::DeValue;

use super::theme_table;
use super::toml_text::{self, Mistake, in_file_order};
use crate::Error;
use crate::cli::config::{Config, Keys};
use crate::cli::flags::explain;
use crate::cli::flags::values::{choose, is_maze};
use crate::cli::{files, maps, themes, usage};
use crate::display::Failure;
use crate::draw::Theme;

impl Config {
    /// The usual file may be missing; one that was asked for may not.
    pub fn load(given: Option<&Path>) -> Result<Self, Failure> {
        let usual = files::usual_config();
        let Some(path) = given.or(usual.as_deref()) else { return Ok(Self::default()) };
        let bytes = if given.is_some() {
            files::read_bytes(path, files::MEBIBYTE)
        } else {
            files::read_own_file(path)
        };
        let text = match bytes {
            Ok(bytes) => files::decode(&bytes),
            Err(cause)
                if given.is_none()
                    && matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) =>
            {
                return Ok(Self::default());
            }
            Err(cause) => {
                let cause = format!("cannot read the settings in {}: {cause}", path.display());
                return usage(cause, "give --config a TOML file");
            }
        };
        Ok(Self::parse(&text, path).map_err(|mistake| mistake.in_file(path, &text))?)
    }

    pub fn parse(text: &str, path: &Path) -> Result<Self, Mistake> {
        let table = toml_text::parse(text)?;
        let command = Keys::command();
        let known: Vec<_> = command.get_arguments().filter_map(Arg::get_long).chain(["themes"]).collect();
        let mut flags = Vec::new();
        let mut themes = Theme::built_in();
        let mut theme = None;
        for (key, value) in in_file_order(table.get_ref()) {
            let name = choose(&key.get_ref().replace('_', "-"), known.iter().map(|&name| (name, name)))
                .map_err(|fix| {
                    Mistake::at(key, Error::usage(format!("unknown key `{}`", key.get_ref()), fix))
                })?;
            if name == "themes" {
                theme_table::read(value, &mut themes)?;
                continue;
            }
            let bad = |fix: String| Mistake::at(value, Error::usage(format!("bad value for `{name}`"), fix));
            let text = as_text(value.get_ref())
                .ok_or_else(|| bad("give a whole number, true, false or text".into()))?;
            let flag = format!("--{name}={text}");
            Keys::try_parse_from([&flag]).map_err(|error| bad(explain(&error).fix))?;
            flags.push(flag);
            theme = theme.or((name == "theme").then_some(value));
        }
        let mut keys = Keys::try_parse_from(flags).map_err(|error| Mistake::at(&table, explain(&error)))?;
        if let Some(value) = theme {
            themes::choose(keys.look.theme.as_deref(), &themes, path)
                .map_err(|error| Mistake::at(value, error))?;
        }
        keys.world.map = keys.world.map.map(|map| {
            let file = files::beside(path, &map);
            if is_maze(&map) || maps::built_in(&map).is_some() && !file.is_file() { map } else { file }
        });
        Ok(Self { keys, themes, path: Some(path.into()) })
    }
}

/// A value as it would be written after its flag.
fn as_text(value: &DeValue<'_>) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => {
            i128::from_str_radix(number.as_str(), number.radix()).ok().map(|number| number.to_string())
        }
        DeValue::Datetime(time) => Some(time.to_string()),
        DeValue::Boolean(switch) => Some(switch.to_string()),
        DeValue::Array(items) => {
            Some(items.iter().map(|item| item.get_ref().as_str()).collect::<Option<Vec<_>>>()?.join(","))
        }
        _ => None,
    }
}
