//! `config.toml`, whose keys are the options' names.

use std::io;
use std::path::Path;

use toml::de::DeValue;

use super::toml_text::{
    Mistake, in_file_order, {self},
};
use super::{Disk, theme_table};
use crate::Error;
use crate::cli::files;
use crate::options::values::{choose, is_maze};
use crate::options::{DECLARED, SettingsFile, maps, themes};

/// The usual file may be missing; one that was asked for may not.
pub fn load(given: Option<&Path>) -> Result<SettingsFile, Error> {
    let usual = files::usual_config();
    let Some(path) = given.or(usual.as_deref()) else { return Ok(SettingsFile::default()) };
    let bytes =
        if given.is_some() { files::read_bytes(path, files::MEBIBYTE) } else { files::read_own_file(path) };
    let is_missing =
        |cause: &io::Error| matches!(cause.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory);
    let text = match bytes {
        Ok(bytes) => files::decode(&bytes),
        Err(cause) if given.is_none() && is_missing(&cause) => return Ok(SettingsFile::default()),
        Err(cause) => {
            let cause = format!("cannot read the settings in {}: {cause}", path.display());
            return Err(Error::usage(cause, "give --config a TOML file"));
        }
    };
    parse(&text, path).map_err(|mistake| mistake.in_file(path, &text))
}

pub fn parse(text: &str, path: &Path) -> Result<SettingsFile, Mistake> {
    let table = toml_text::parse(text)?;
    let keys = DECLARED.iter().map(|option| (&*option.name, Some(option))).chain([("themes", None)]);
    let mut file = SettingsFile { path: Some(path.into()), ..SettingsFile::default() };
    let mut theme = None;
    for (key, value) in in_file_order(table.get_ref()) {
        let unknown = |fix| Mistake::at(key, Error::usage(format!("unknown key `{}`", key.get_ref()), fix));
        let Some(option) = choose(key.get_ref(), keys.clone()).map_err(unknown)? else {
            theme_table::read(value, &mut file.themes)?;
            continue;
        };
        let bad =
            |fix: String| Mistake::at(value, Error::usage(format!("bad value for `{}`", option.name), fix));
        let written =
            as_text(value.get_ref()).ok_or_else(|| bad("give a whole number, true, false or text".into()))?;
        option.set(&mut file.options, &written).map_err(bad)?;
        if option.name == "show" {
            file.show_line = toml_text::line_at(text, key.span().start);
        }
        if option.name == "theme" {
            theme = Some(value);
        }
    }
    if let Some(value) = theme {
        themes::choose(file.options.theme.as_deref(), &file.themes, path, &Disk::default())
            .map_err(|error| Mistake::at(value, error))?;
    }
    if let Some(map) = &mut file.options.map {
        let beside = files::beside(path, map);
        let is_built_in = is_maze(map) || maps::built_in(map).is_some() && !beside.is_file();
        if !is_built_in {
            *map = beside;
        }
    }
    file.options.picture = file.options.picture.map(|picture| files::beside(path, &picture));
    Ok(file)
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
