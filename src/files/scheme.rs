//! Other programs' colour schemes, as themes. Each is a list of names and colours, often amid other settings.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde_json::Value as Json;
use toml_edit::TableLike;

use super::{MEBIBYTE, beside, decode, read_bytes, toml_text};
use crate::Error;
use crate::look::{Colour, Theme};

const FORMATS: &str =
    "give the colours of pywal, Alacritty, kitty, foot, Ghostty, WezTerm, Xresources, base16 or Omarchy";
/// The most files that one scheme may be spread over. The limit also ends a circle of imports.
const MOST_FILES: usize = 32;

/// For each colour, the names that other programs give it, and Alacritty's default for a scheme that leaves it out.
const COLOURS: [(&str, u32); 8] = [
    ("special.background colors.primary.background colors.background background base00", 0x181818),
    ("special.foreground colors.primary.foreground colors.foreground foreground base05", 0xd8d8d8),
    ("colors.color1 colors.normal.red color1 regular1 base08 red", 0xac4242),
    ("colors.color2 colors.normal.green color2 regular2 base0b green", 0x90a959),
    ("colors.color3 colors.normal.yellow color3 regular3 base0a yellow", 0xf4bf75),
    ("colors.color4 colors.normal.blue color4 regular4 base0d blue", 0x6a9fb5),
    ("colors.color5 colors.normal.magenta color5 regular5 base0e magenta", 0xaa759f),
    ("colors.color6 colors.normal.cyan color6 regular6 base0c cyan", 0x75b5aa),
];

/// The values in a scheme's files, as text, by their dotted keys in lower case.
type Texts = HashMap<String, String>;

/// The prefix for the keys in the foot terminal's section of light colours.
const LIGHT: &str = "light ";
/// The key under which the name of an included file is noted if that file was not found.
const MISSING: &str = "missing file";

pub struct Scheme {
    pub theme: Theme,
    /// The scheme's own file, and those that it imports.
    pub files: Vec<PathBuf>,
}

pub fn read(path: &Path) -> Result<Scheme, Error> {
    let mut texts = Texts::new();
    let mut files = Vec::new();
    gather(path, &mut texts, &mut files)?;
    // foot keeps its light colours in a section of their own.
    let prefers_light = texts.get("initial-color-theme").is_some_and(|mode| mode == "light");
    let prefixes = if prefers_light { [LIGHT, ""] } else { ["", LIGHT] };
    let text_of = |prefix: &str, names: &str| {
        names.split(' ').find_map(|name| texts.get_key_value(&format!("{prefix}{name}")))
    };
    let has_colours = |prefix: &&str| COLOURS.iter().any(|(names, _)| text_of(prefix, names).is_some());
    let Some(prefix) = prefixes.into_iter().find(has_colours) else {
        return Err(match texts.get(MISSING) {
            Some(name) => Error::usage(
                format!("{} names `{name}`, which is missing", path.display()),
                "install that, or give the file that has the colours",
            ),
            None => Error::usage(format!("{} has no colour scheme in it", path.display()), FORMATS),
        });
    };
    let mut colours = COLOURS.map(|(_, usual)| Colour::hex(usual));
    for (colour, (names, _)) in colours.iter_mut().zip(COLOURS) {
        let Some((key, text)) = text_of(prefix, names) else { continue };
        // Xresources may give a colour a name with `#define`.
        let text = texts.get(&format!("#define {}", text.to_lowercase())).unwrap_or(text);
        let bad = || {
            Error::usage(format!("{}: `{key}` is no colour", path.display()), "give one such as \"#ff66b2\"")
        };
        *colour = parse_colour(text).ok_or_else(bad)?;
    }
    let [board, text, hues @ ..] = colours;
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into();
    Ok(Scheme { theme: Theme::from_scheme(name, board, text, hues), files })
}

fn parse_colour(text: &str) -> Option<Colour> {
    match text.trim().to_lowercase().as_str() {
        "black" => Some(Colour::BLACK),
        "white" => Some(Colour::WHITE),
        text => {
            let digits = text.trim_start_matches("0x").trim_start_matches('#').replace('/', "");
            Colour::parse(&format!("#{digits}"))
        }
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
    let starts = "import general.import colors.primary colors.normal colors.color colors.ansi special";
    texts.keys().any(|key| starts.split(' ').any(|start| key.starts_with(start)))
}

/// Adds the values of an Alacritty file to `texts`. Its imports are read first, so that its own colours win.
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
        } else {
            texts.insert(MISSING.into(), import.display().to_string());
        }
    }
    gather_toml(table, "", texts);
    Ok(())
}

/// Adds to `texts` each line that is a name and a value, with a space, `=` or `:` between them.
fn gather_lines(text: &str, path: &Path, texts: &mut Texts, files: &mut Vec<PathBuf>) -> Result<(), Error> {
    let is_gap = |letter: char| letter.is_whitespace() || "=:\"'".contains(letter);
    let mut section = String::new();
    for line in text.lines().map(str::trim) {
        if let Some(rest) = line.strip_prefix('[') {
            section = rest.split(']').next().unwrap_or_default().to_lowercase();
        }
        let Some((name, rest)) = line.split_once(is_gap) else { continue };
        // The foot terminal's other sections colour other things, and are skipped. kitty's lines have no `=`.
        let prefix = match section.as_str() {
            "colors-light" => LIGHT,
            "" | "main" | "colors" | "colors-dark" => "",
            _ if line.contains('=') => continue,
            _ => "",
        };
        let name = name.to_lowercase();
        // Xresources puts a terminal's name or a wildcard before each key, as in `URxvt.color0` or `*.color0`.
        let name = ["urxvt", "xterm", "st"]
            .iter()
            .find_map(|terminal| name.strip_prefix(terminal).filter(|rest| rest.starts_with(['*', '.'])))
            .unwrap_or(&name);
        let name = name.trim_start_matches(['*', '.']);
        let words: Vec<_> = rest.split(is_gap).filter(|word| !["", "rgb"].contains(word)).collect();
        match (name, &words[..]) {
            ("include" | "#include" | "config-file" | "theme", _) => {
                let named = rest.trim_matches(|letter| is_gap(letter) || letter == '?');
                // Ghostty may name one theme for light mode and one for dark. The dark one is used.
                let dark = named.split(',').find_map(|part| part.trim().strip_prefix("dark:"));
                let named = dark.unwrap_or(named).trim();
                let mut theirs = Texts::new();
                match included(path, name, named) {
                    Some(included) => gather(&included, &mut theirs, files)?,
                    None => _ = theirs.insert(MISSING.into(), named.into()),
                }
                // Colours set in Ghostty's own file win over its theme's, even if the theme is named after them.
                theirs.retain(|key, _| name != "theme" || !texts.contains_key(key));
                texts.extend(theirs);
            }
            ("palette", [number, colour, ..]) => {
                _ = texts.insert(format!("color{number}"), colour.to_string())
            }
            ("#define", [short, colour, ..]) => {
                _ = texts.insert(format!("#define {}", short.to_lowercase()), colour.to_string())
            }
            (_, [value, ..]) => _ = texts.insert(format!("{prefix}{name}"), value.to_string()),
            _ => {}
        }
    }
    Ok(())
}

/// The path of a file or theme that `from` includes. `None` if it is missing, which the terminals ignore too.
fn included(from: &Path, key: &str, name: &str) -> Option<PathBuf> {
    let folders: &[&str] = if key == "theme" { &["themes", "/usr/share/ghostty/themes"] } else { &[""] };
    folders.iter().map(|folder| beside(from, &Path::new(folder).join(name))).find(|path| path.is_file())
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
        // WezTerm gives its colours as a list.
        let listed = item.as_array().filter(|_| key == "colors.ansi");
        for (place, colour) in listed.into_iter().flatten().enumerate() {
            texts.insert(format!("colors.color{place}"), colour.as_str().unwrap_or_default().into());
        }
        match item.as_table_like() {
            Some(inner) => gather_toml(inner, &format!("{key}."), texts),
            None => _ = texts.insert(key, item.as_str().unwrap_or_default().into()),
        }
    }
}

#[test]
fn each_way_of_saying_the_same_colours_gives_one_theme() {
    let folder = tempfile::tempdir().unwrap();
    let theme_of = |name: &str, text: &str| {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.with_file_name("")).unwrap();
        std::fs::write(&path, text).unwrap();
        read(&path).map(|scheme| Theme { name: "".into(), ..scheme.theme })
    };
    let expected = theme_of("themes/Deep Sea", "background = 10161c\npalette = 1=#e0626b").unwrap();
    for (name, text) in [
        ("Xresources", "! Sea\n*.background: #10161c\nURxvt*color1: rgb:e0/62/6b\ndmenu.background: #ffffff"),
        ("defined", "#define Night #10161c\n*background: Night\n*color1: #e0626b"),
        ("wezterm.toml", "[colors]\nbackground = '#10161c'\nansi = ['#000000', '#e0626b']"),
        ("kitty.conf", "[blur]\nbackground #10161c\ncolor1 #e0626b"),
        ("optional", "config-file = ?\"themes/Deep Sea\"\nconfig-file = ?gone"),
        ("modes", "theme = light:Day, dark:Deep Sea"),
        ("light.ini", "[colors-light]\nbackground=10161c\nregular1=e0626b\n[csd]\nbackground=ffffff"),
        (
            "both.ini",
            "initial-color-theme=light\n[colors-dark]\nforeground=777777\n[colors-light]\nbackground=10161c\nregular1=e0626b",
        ),
    ] {
        assert_eq!(theme_of(name, text).unwrap(), expected, "{name}");
    }
    for (name, text) in
        [("config", "theme = Gone"), ("kitty.conf", "include Gone"), ("a.toml", "import = ['Gone']")]
    {
        assert!(theme_of(name, text).unwrap_err().cause.contains("Gone`, which is missing"), "{name}");
    }
}
