//! Other programs' colour schemes, as themes. Each is a list of names and colours, often amid other settings.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde_json::Value as Json;
use toml_edit::TableLike;

use super::{MEBIBYTE, beside, decode, read_bytes, toml_text};
use crate::Error;
use crate::look::{Colour, Theme};

const FORMATS: &str = "give the colours of pywal, Alacritty, kitty, foot, Ghostty, base16 or Omarchy";
/// Files that one scheme may be spread over, which also ends a circle of imports.
const MOST_FILES: usize = 32;

/// Each colour's names, and what Alacritty takes if it is not given.
const COLOURS: [(&str, u32); 8] = [
    ("special.background colors.primary.background background base00", 0x181818),
    ("special.foreground colors.primary.foreground foreground base05", 0xd8d8d8),
    ("colors.color1 colors.normal.red color1 regular1 base08 red", 0xac4242),
    ("colors.color2 colors.normal.green color2 regular2 base0b green", 0x90a959),
    ("colors.color3 colors.normal.yellow color3 regular3 base0a yellow", 0xf4bf75),
    ("colors.color4 colors.normal.blue color4 regular4 base0d blue", 0x6a9fb5),
    ("colors.color5 colors.normal.magenta color5 regular5 base0e magenta", 0xaa759f),
    ("colors.color6 colors.normal.cyan color6 regular6 base0c cyan", 0x75b5aa),
];

/// A file's texts, by their dotted keys in lower case.
type Texts = HashMap<String, String>;

pub struct Scheme {
    pub theme: Theme,
    pub colours_given: usize,
    /// Its own, and those that it imports.
    pub files: Vec<PathBuf>,
}

pub fn read(path: &Path) -> Result<Scheme, Error> {
    let mut texts = Texts::new();
    let mut files = Vec::new();
    gather(path, &mut texts, &mut files)?;
    let mut colours = COLOURS.map(|(_, usual)| Colour::hex(usual));
    let mut given = 0;
    for (colour, (names, _)) in colours.iter_mut().zip(COLOURS) {
        let Some((key, text)) = names.split(' ').find_map(|name| texts.get_key_value(name)) else { continue };
        let bad = || {
            Error::usage(format!("{}: `{key}` is no colour", path.display()), "give one such as \"#ff66b2\"")
        };
        *colour = parse_colour(text).ok_or_else(bad)?;
        given += 1;
    }
    if given == 0 {
        return Err(Error::usage(format!("{} has no colour scheme in it", path.display()), FORMATS));
    }
    let [board, text, hues @ ..] = colours;
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
    Ok(Scheme { theme: Theme::from_scheme(name, board, text, hues), colours_given: given, files })
}

fn parse_colour(text: &str) -> Option<Colour> {
    match text.trim().to_lowercase().as_str() {
        "black" => Some(Colour::BLACK),
        "white" => Some(Colour::WHITE),
        text => Colour::parse(&format!("#{}", text.trim_start_matches("0x").trim_start_matches('#'))),
    }
}

fn gather(path: &Path, texts: &mut Texts, files: &mut Vec<PathBuf>) -> Result<(), Error> {
    let refusal =
        |cause: String| Error::usage(format!("cannot read the scheme {}: {cause}", path.display()), FORMATS);
    files.push(path.into());
    if files.len() > MOST_FILES {
        return Err(refusal(format!("it takes more than {MOST_FILES} files")));
    }
    let text = decode(&read_bytes(path, MEBIBYTE).map_err(|cause| refusal(cause.to_string()))?);
    if text.trim_start().starts_with('{') {
        gather_json(&serde_json::from_str(&text).map_err(|cause| refusal(cause.to_string()))?, "", texts);
        return Ok(());
    }
    match toml_text::parse(&text) {
        Ok(table) if is_alacrittys(table.as_table()) => {
            gather_alacritty(table.as_table(), path, texts, files)
        }
        Err(mistake) if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) => {
            Err(mistake.in_file(path, &text).with_fix(FORMATS))
        }
        _ => gather_lines(&text, path, texts, files),
    }
}

fn is_alacrittys(table: &dyn TableLike) -> bool {
    let mut texts = Texts::new();
    gather_toml(table, "", &mut texts);
    let starts = ["import", "general.import", "colors.primary", "colors.normal", "colors.color", "special"];
    texts.keys().any(|key| starts.iter().any(|start| key.starts_with(start)))
}

/// What a file imports comes first, so that its own colours win.
fn gather_alacritty(
    table: &dyn TableLike,
    path: &Path,
    texts: &mut Texts,
    files: &mut Vec<PathBuf>,
) -> Result<(), Error> {
    let general = table.get("general").and_then(|general| general.as_table_like());
    let imports = general.and_then(|general| general.get("import")).or(table.get("import"));
    let names = imports.and_then(|imports| imports.as_array()).into_iter().flatten();
    for import in names.filter_map(|name| name.as_str()).map(|name| beside(path, name.as_ref())) {
        // Alacritty passes over an import that is missing.
        if import.is_file() {
            gather(&import, texts, files)?;
        }
    }
    gather_toml(table, "", texts);
    Ok(())
}

/// Lines of a name and a value, with a space, `=` or `:` between them.
fn gather_lines(text: &str, path: &Path, texts: &mut Texts, files: &mut Vec<PathBuf>) -> Result<(), Error> {
    let is_gap = |letter: char| letter.is_whitespace() || "=:\"'".contains(letter);
    // foot has colours for other things, and for another mode, in sections of their own.
    let mut is_in_main_section = true;
    for line in text.lines().map(str::trim) {
        if line.starts_with('[') {
            is_in_main_section = ["[main]", "[colors]", "[colors-dark]"]
                .iter()
                .any(|name| line.to_lowercase().starts_with(name));
        }
        let Some((name, rest)) = line.split_once(is_gap) else { continue };
        let name = name.to_lowercase();
        let rest = rest.trim_matches(is_gap);
        let words: Vec<_> = rest.split(is_gap).filter(|word| !word.is_empty()).collect();
        match (name.as_str(), &words[..]) {
            _ if !is_in_main_section => {}
            ("include" | "config-file" | "theme", _) => {
                if let Some(included) = included(path, &name, rest) {
                    let mut theirs = Texts::new();
                    gather(&included, &mut theirs, files)?;
                    // Ghostty's own colours win over its theme's, wherever that is named.
                    theirs.retain(|key, _| name != "theme" || !texts.contains_key(key));
                    texts.extend(theirs);
                }
            }
            ("palette", [number, colour, ..]) => {
                _ = texts.insert(format!("color{number}"), colour.to_string())
            }
            (_, [value, ..]) => _ = texts.insert(name, value.to_string()),
            _ => {}
        }
    }
    Ok(())
}

/// `None` if the file is missing, which the terminals pass over too.
fn included(from: &Path, key: &str, name: &str) -> Option<PathBuf> {
    let folders: &[&str] = if key == "theme" { &["themes", "/usr/share/ghostty/themes"] } else { &[""] };
    let mut paths =
        folders.iter().map(|folder| beside(from, &Path::new(folder).join(name.trim_start_matches('?'))));
    paths.find(|path| path.is_file())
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

fn gather_toml(table: &dyn TableLike, prefix: &str, texts: &mut Texts) {
    for (key, item) in table.iter() {
        let key = format!("{prefix}{}", key.to_lowercase());
        match item.as_table_like() {
            Some(inner) => gather_toml(inner, &format!("{key}."), texts),
            None => _ = texts.insert(key, item.as_str().unwrap_or_default().into()),
        }
    }
}
