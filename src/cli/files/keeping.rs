//! Writing the menu's choices into `config.toml`, and leaving the rest of it as it is.

use std::io::{
    Write, {self},
};
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Value};

use super::{Disk, settings};
use crate::Error;
use crate::app::Choices;
use crate::cli::files;
use crate::options::{Launch, Options, Purpose};
use crate::system::draft;

/// In the `given` file, or else the usual one. Returns what it did.
pub fn keep(choices: &Choices, given: Option<PathBuf>) -> Result<String, Error> {
    let no_home = || Error::system("there is no home folder", "give --config a file");
    let path = given.or_else(files::usual_config).ok_or_else(no_home)?;
    let named = |error: Error| error.within(path.display().to_string());
    let bytes = match files::read_own_file(&path) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
        read => read.map_err(|cause| named(Error::system(cause.to_string(), "move it away")))?,
    };
    let mut text = edited(&files::decode(&bytes), choices, &path)?;
    if bytes.contains(&b'\r') {
        text = text.replace('\n', "\r\n");
    }
    files::make_private_folder(&path.with_file_name(""))
        .map_err(|cause| named(draft::with_fix(cause.into())))?;
    draft::replace(&path, |file| Ok(file.write_all(text.as_bytes())?)).map_err(named)?;
    let kept: Vec<_> = choices.iter().filter(|(_, value)| !value.is_empty()).map(|(name, _)| *name).collect();
    Ok(format!("Kept {} in {}", kept.join(", "), path.display()))
}

/// Refuses a text that is not sound, before or after.
fn edited(text: &str, choices: &Choices, path: &Path) -> Result<String, Error> {
    let parsed = |text: &str| settings::parse(text, path).map_err(|mistake| mistake.in_file(path, text));
    parsed(text)?;
    let unreadable = || Error::usage(format!("{} is not UTF-8", path.display()), "save it as that");
    let document = text.parse::<DocumentMut>().ok().filter(|_| !text.contains(char::REPLACEMENT_CHARACTER));
    let mut document = document.ok_or_else(unreadable)?;
    for (&name, value) in choices {
        let written = document.iter().map(|(key, _)| key).find(|key| key.eq_ignore_ascii_case(name));
        let key = written.unwrap_or(name).to_owned();
        match document.get_mut(&key).and_then(Item::as_value_mut) {
            _ if value.is_empty() => remove(&mut document, &key),
            Some(old) => {
                let comment = old.decor().clone();
                *old = typed(name, value);
                *old.decor_mut() = comment;
            }
            None => document[&key] = Item::Value(typed(name, value)),
        }
    }
    let text = document.to_string();
    Launch::new(Purpose::Screensaver, &Options::default(), &parsed(&text)?, 0, &Disk::default())?;
    Ok(text)
}

/// The comments above the key go to the end of the file, rather than be lost.
fn remove(document: &mut DocumentMut, key: &str) {
    let Some((key, _)) = document.remove_entry(key) else { return };
    let above = key.leaf_decor().prefix().and_then(|prefix| prefix.as_str()).unwrap_or("");
    let end = format!("{}{above}", document.trailing().as_str().unwrap_or(""));
    document.set_trailing(end);
}

fn typed(name: &str, value: &str) -> Value {
    match name {
        "say" | "theme" => value.into(),
        // In the file it would count from the file's folder.
        "picture" => {
            let path = std::path::absolute(files::as_typed(value.as_ref()));
            path.map_or(value.into(), |path| path.to_string_lossy().as_ref().into())
        }
        _ => value
            .parse::<i64>()
            .map(Value::from)
            .or(value.parse::<bool>().map(Value::from))
            .unwrap_or(value.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with(text: &str, choices: &[(&'static str, &str)]) -> Result<String, Error> {
        let choices = choices.iter().map(|&(name, value)| (name, value.into())).collect();
        edited(text, &choices, "config.toml".as_ref())
    }

    #[test]
    fn only_the_chosen_keys_change_and_comments_and_order_stay() {
        let before = "# Mine\nTheme = 'nord' # cool\nevery = 60\n\n[themes.own]\nboard = '#101010'\n";
        let after = "# Mine\nTheme = \"paper\" # cool\nevery = 60\ndim = 25\nsay = \"007\"\n\n[themes.own]\nboard = '#101010'\n";
        assert_eq!(with(before, &[("theme", "paper"), ("dim", "25"), ("say", "007")]).unwrap(), after);
        assert_eq!(
            with("# Why\nsay = 'Hi'\n", &[("say", ""), ("calm", "true")]).unwrap(),
            "calm = true\n# Why\n"
        );
    }

    #[test]
    fn a_file_that_is_broken_or_would_be_is_refused() {
        for text in ["theme = ", "snaeks = 3", "# caf\u{fffd}", "snakes = 3"] {
            assert!(with(text, &[("show", "clock")]).is_err(), "{text}");
        }
    }
}
