//! `config.toml`, whose keys are the options' names.

use std::io;
use std::path::{Path, PathBuf};

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use toml_edit::{Item, Key, TableLike, Value};

use super::toml_text::{self, Mistake, entries};
use super::{MEBIBYTE, decode, read_bytes, read_own_file, theme_table};
use crate::Error;
use crate::options::values::choose;
use crate::options::{DECLARED, Layer, ModeTable, OptionId, SettingsFile, Source};

/// The key of the tables for one mode, as in `[for.wallpaper]`.
pub const MODE_TABLES: &str = "for";
const THEME_TABLES: &str = "themes";

/// The file that was `given`, or else the usual one. `None` if the user has no home folder.
pub fn path(given: Option<&Path>) -> Option<PathBuf> {
    let usual = || Some(choose_native_strategy().ok()?.config_dir().join("blackmamba").join("config.toml"));
    given.map(Path::to_path_buf).or_else(usual)
}

/// Reads the `given` settings file, which must exist, or else the usual one, which may be missing.
pub fn load(given: Option<&Path>) -> Result<SettingsFile, Error> {
    let Some(path) = path(given) else { return Ok(SettingsFile::default()) };
    read(&path, given.is_some())
}

pub fn read(path: &Path, must_exist: bool) -> Result<SettingsFile, Error> {
    let bytes = if must_exist { read_bytes(path, MEBIBYTE) } else { read_own_file(path) };
    let is_missing =
        |cause: &io::Error| matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory);
    match bytes {
        Ok(bytes) => parse(&decode(&bytes), path),
        Err(cause) if !must_exist && is_missing(&cause) => parse("", path),
        Err(cause) => {
            let cause = format!("cannot read the settings in {}: {cause}", path.display());
            Err(Error::usage(cause, "give --config a TOML file"))
        }
    }
}

pub fn parse(text: &str, path: &Path) -> Result<SettingsFile, Error> {
    let read = || {
        let document = toml_text::parse(text)?;
        let mut file = SettingsFile { path: Some(path.into()), ..SettingsFile::default() };
        for (key, item) in entries(document.as_table()) {
            match choose(key.get(), [THEME_TABLES, MODE_TABLES].map(|name| (name, name)).into_iter()) {
                Ok(THEME_TABLES) => theme_table::read(key, item, &mut file.themes)?,
                Ok(_) => read_mode_tables(key, item, text, &mut file.tables)?,
                Err(_) => read_option(key, item, text, &mut file.general)?,
            }
        }
        Ok(file)
    };
    read().map_err(|mistake: Mistake| mistake.in_file(path, text))
}

fn read_mode_tables(key: &Key, item: &Item, text: &str, tables: &mut [Layer]) -> Result<(), Mistake> {
    for (key, item) in entries(mode_table(key, item)?) {
        let unknown = |fix| Mistake::usage(key.span(), format!("unknown mode `{}`", key.get()), fix);
        let mode = choose(key.get(), ModeTable::NAMES.into_iter()).map_err(unknown)?;
        for (key, item) in entries(mode_table(key, item)?) {
            read_option(key, item, text, &mut tables[mode as usize])?;
        }
    }
    Ok(())
}

fn mode_table<'a>(key: &Key, item: &'a Item) -> Result<&'a dyn TableLike, Mistake> {
    let fix = "write `[for.window]`, `[for.screensaver]` or `[for.wallpaper]`, with its keys below";
    item.as_table_like().ok_or_else(|| Mistake::usage(key.span(), "this is not a mode's table", fix))
}

/// The option that a key stands for. An error says what to write instead.
pub fn option_named(key: &str) -> Result<OptionId, String> {
    choose(key, DECLARED.iter().map(|option| (&*option.name, option.id)))
}

fn read_option(key: &Key, item: &Item, text: &str, layer: &mut Layer) -> Result<(), Mistake> {
    let mistake = |cause, fix| Mistake::usage(key.span(), cause, fix);
    let option =
        option_named(key.get()).map_err(|fix| mistake(format!("unknown key `{}`", key.get()), fix))?;
    let line = toml_text::line_at(text, key.span().map_or(0, |span| span.start));
    let words =
        item.as_value().and_then(words_of).ok_or("give a whole number, true, false or text".to_string());
    let set = words.and_then(|words| layer.set_or_undo(option, &words, Source::File { line }));
    set.map_err(|fix| mistake(format!("bad value for `{}`", option.name()), fix))
}

/// A value as it would be written after its flag.
fn words_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Datetime(time) => Some(time.value().to_string()),
        Value::Boolean(switch) => Some(switch.value().to_string()),
        Value::Array(items) => Some(items.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join(",")),
        Value::Float(_) | Value::InlineTable(_) => None,
    }
}
