//! Other programs' colour schemes, as themes: pywal's `colors.json`, and Alacritty's TOML.

use std::collections::HashMap;
use std::path::Path;

use serde_json::Value as Json;
use toml::de::{DeTable, DeValue};

use super::{MEBIBYTE, beside, decode, read_bytes, toml_text};
use crate::Error;
use crate::look::{Colour, Theme};

const FORMATS: &str = "give pywal's colors.json, or an Alacritty TOML file with a [colors.primary] table";
/// Files that one scheme may be spread over, which also ends a circle of imports.
const MOST_FILES: usize = 32;

/// Each colour's key for pywal and for Alacritty, and what Alacritty takes if it is not given.
const KEYS: [(&str, &str, u32); 8] = [
    ("special.background", "colors.primary.background", 0x181818),
    ("special.foreground", "colors.primary.foreground", 0xd8d8d8),
    ("colors.color1", "colors.normal.red", 0xac4242),
    ("colors.color2", "colors.normal.green", 0x90a959),
    ("colors.color3", "colors.normal.yellow", 0xf4bf75),
    ("colors.color4", "colors.normal.blue", 0x6a9fb5),
    ("colors.color5", "colors.normal.magenta", 0xaa759f),
    ("colors.color6", "colors.normal.cyan", 0x75b5aa),
];

/// A file's texts, by their dotted keys in lower case.
type Texts = HashMap<String, String>;

pub fn read(path: &Path) -> Result<Theme, Error> {
    let mut texts = Texts::new();
    gather(path, &mut texts, &mut 0)?;
    let found =
        KEYS.map(|(pywal, alacritty, _)| texts.get_key_value(pywal).or(texts.get_key_value(alacritty)));
    if found.iter().all(Option::is_none) {
        return Err(Error::usage(format!("{} has no colour scheme in it", path.display()), FORMATS));
    }
    let mut colours = KEYS.map(|key| Colour::hex(key.2));
    for (colour, (key, text)) in
        colours.iter_mut().zip(found).filter_map(|(colour, found)| Some((colour, found?)))
    {
        let bad = || {
            Error::usage(format!("{}: `{key}` is no colour", path.display()), "give one such as \"#ff66b2\"")
        };
        *colour = Colour::parse(&text.to_lowercase().replacen("0x", "#", 1)).ok_or_else(bad)?;
    }
    let [board, text, hues @ ..] = colours;
    Ok(Theme::from_scheme(path.file_stem().unwrap_or_default().to_string_lossy().into(), board, text, hues))
}

/// What a file imports comes first, so that its own colours win.
fn gather(path: &Path, texts: &mut Texts, files: &mut usize) -> Result<(), Error> {
    let refusal =
        |cause: String| Error::usage(format!("cannot read the scheme {}: {cause}", path.display()), FORMATS);
    *files += 1;
    if *files > MOST_FILES {
        return Err(refusal(format!("it takes more than {MOST_FILES} files")));
    }
    let text = decode(&read_bytes(path, MEBIBYTE).map_err(|cause| refusal(cause.to_string()))?);
    // No TOML file starts so.
    if text.trim_start().starts_with('{') {
        gather_json(&serde_json::from_str(&text).map_err(|cause| refusal(cause.to_string()))?, "", texts);
        return Ok(());
    }
    let table = toml_text::parse(&text).map_err(|mistake| mistake.in_file(path, &text).with_fix(FORMATS))?;
    let table = table.get_ref();
    let general = table.get("general").and_then(|general| general.get_ref().as_table());
    let imports = general.and_then(|general| general.get("import")).or(table.get("import"));
    for name in imports.and_then(|imports| imports.get_ref().as_array()).into_iter().flatten() {
        // Alacritty passes over an import that is missing.
        if let Some(import) =
            name.get_ref().as_str().map(|name| beside(path, name.as_ref())).filter(|file| file.is_file())
        {
            gather(&import, texts, files)?;
        }
    }
    gather_toml(table, "", texts);
    Ok(())
}

fn gather_json(table: &Json, prefix: &str, texts: &mut Texts) {
    for (key, value) in table.as_object().into_iter().flatten() {
        let key = format!("{prefix}{}", key.to_lowercase());
        match value {
            Json::Object(_) => gather_json(value, &format!("{key}."), texts),
            _ => _ = texts.insert(key, value.as_str().unwrap_or_default().into()),
        }
    }
}

fn gather_toml(table: &DeTable<'_>, prefix: &str, texts: &mut Texts) {
    for (key, value) in table {
        let key = format!("{prefix}{}", key.get_ref().to_lowercase());
        match value.get_ref() {
            DeValue::Table(inner) => gather_toml(inner, &format!("{key}."), texts),
            value => _ = texts.insert(key, value.as_str().unwrap_or_default().into()),
        }
    }
}
