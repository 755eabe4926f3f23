//! `config.toml`. Each key is handed to the flag of the same name, so the two cannot drift apart.

use std::error::Error as _;
use std::io;
use std::path::{Path, PathBuf};

use clap::{CommandFactory, Parser};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::theme_table;
use crate::cli::flags::values::{choose, is_maze, theme_place};
use crate::cli::flags::{FilmArgs, LookArgs, PlayerArgs, SaverArg, TtyArg, WorldArgs};
use crate::cli::{files, usage};
use crate::display::Failure;
use crate::draw::Theme;

#[derive(Parser, Default)]
#[command(no_binary_name = true, disable_help_flag = true, args_override_self = true)]
pub struct Keys {
    #[command(flatten)]
    pub world: WorldArgs,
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
    pub from_file: bool,
}

impl Default for Config {
    fn default() -> Self {
        Self { keys: Keys::default(), themes: Theme::built_in(), from_file: false }
    }
}

/// What is wrong, and the byte of the file at which it is.
pub type Problem = (usize, String);

impl Config {
    /// The usual file may be missing; one that was asked for may not.
    pub fn load(given: Option<&Path>) -> Result<Self, Failure> {
        let usual = files::config_folder().map(|folder| folder.join("config.toml"));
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
                return usage(format!(
                    "cannot read the settings in {}: {cause}; give --config a TOML file",
                    path.display()
                ));
            }
        };
        let mut config = Self::parse(&text).or_else(|(byte, problem)| {
            let line = text.bytes().take(byte).filter(|&byte| byte == b'\n').count() + 1;
            usage(format!("{}, line {line}: {problem}", path.display()))
        })?;
        config.keys.world.map = config.keys.world.map.map(|map| beside(path, map));
        Ok(config)
    }

    pub fn parse(text: &str) -> Result<Self, Problem> {
        let table = DeTable::parse(text).map_err(|error| {
            let byte = error.span().map_or(0, |span| span.start);
            (
                byte,
                format!(
                    "{}; write `key = value` once for each key, with text in straight quotes",
                    error.message()
                ),
            )
        })?;
        let command = Keys::command();
        let known = || command.get_arguments().filter_map(|argument| argument.get_long()).chain(["themes"]);
        let (mut flags, mut themes, mut theme_at) = (Vec::new(), Theme::built_in(), 0);
        for (key, value) in in_file_order(table.get_ref()) {
            let name = choose(
                &key.get_ref().replace('_', "-"),
                known().collect::<Vec<_>>().into_iter().map(|name| (name, name)),
            );
            match name.map_err(|fix| (key.span().start, format!("unknown key `{}`; {fix}", key.get_ref())))? {
                "themes" => theme_table::read(value, &mut themes)?,
                name => {
                    let bad = |fix: String| (value.span().start, format!("bad value for `{name}`; {fix}"));
                    let flag = format!(
                        "--{name}={}",
                        as_text(value.get_ref())
                            .ok_or_else(|| bad("give a whole number, true, false or text".into()))?
                    );
                    Keys::try_parse_from([&flag]).map_err(|error| {
                        bad(error.source().map_or("give one".into(), ToString::to_string))
                    })?;
                    flags.push(flag);
                    theme_at = if name == "theme" { value.span().start } else { theme_at };
                }
            }
        }
        let keys = Keys::try_parse_from(flags).map_err(|error| (0, error.kind().to_string()))?;
        theme_place(keys.look.theme.as_deref(), &themes).map_err(|problem| (theme_at, problem))?;
        Ok(Self { keys, themes, from_file: true })
    }
}

pub fn in_file_order<'a, 'i>(
    table: &'a DeTable<'i>,
) -> Vec<(&'a Spanned<toml::de::DeString<'i>>, &'a Spanned<DeValue<'i>>)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}

/// A value as it would be written after its flag.
fn as_text(value: &DeValue<'_>) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => {
            i128::from_str_radix(number.as_str(), number.radix()).ok().map(|number| number.to_string())
        }
        DeValue::Boolean(switch) => Some(switch.to_string()),
        DeValue::Array(items) => {
            Some(items.iter().map(|item| item.get_ref().as_str()).collect::<Option<Vec<_>>>()?.join(","))
        }
        _ => None,
    }
}

/// A map's path counts from the config's folder, since a screensaver starts in no folder in particular.
fn beside(config: &Path, map: PathBuf) -> PathBuf {
    match map.strip_prefix("~").ok().zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None if is_maze(&map) => map,
        None => config.with_file_name(map),
    }
}
