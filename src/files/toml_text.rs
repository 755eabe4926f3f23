//! TOML with the places of its parts, so that a mistake can be named by its line.

use std::ops::Range;
use std::path::Path;

use toml_edit::{Document, Item, Key, TableLike};

use crate::Error;
use crate::options::{DECLARED, Form};

#[derive(Debug)]
pub struct Mistake {
    byte: usize,
    error: Error,
}

impl Mistake {
    pub fn at(span: Option<Range<usize>>, error: Error) -> Self {
        Self { byte: span.map_or(0, |span| span.start), error }
    }

    pub fn usage(span: Option<Range<usize>>, cause: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::at(span, Error::usage(cause, fix))
    }

    pub fn in_file(self, path: &Path, text: &str) -> Error {
        let line = line_at(text, self.byte);
        self.error.within(format!("{}, line {line}", path.display()))
    }
}

/// The number of the line that holds this byte, counting from 1.
pub fn line_at(text: &str, byte: usize) -> usize {
    text.bytes().take(byte).filter(|&byte| byte == b'\n').count() + 1
}

pub fn parse(text: &str) -> Result<Document<&str>, Mistake> {
    Document::parse(text).map_err(|error| {
        let byte = error.span().map_or(0, |span| span.start);
        let line = text.lines().nth(line_at(text, byte) - 1).filter(|line| Document::parse(line).is_err());
        let usual_fix = "write `key = value` once for each key, with text in straight quotes";
        let error = match line.and_then(mended) {
            Some(line) => Error::usage("this is not TOML", format!("write `{line}`")),
            None => Error::usage(error.message(), usual_fix),
        };
        Mistake { byte, error }
    })
}

/// A corrected form of a line that is not valid TOML, to suggest to the user. `None` if there is no good guess.
fn mended(line: &str) -> Option<String> {
    let (key, value) = line.split_once(['=', ':'])?;
    let key = key.trim().trim_start_matches("--");
    let value = value.trim();
    let value = value.split_once(" # ").map_or(value, |(value, _comment)| value.trim());
    let value = value.trim_matches(['"', '\'', '“', '”', '„', '‘', '’']);
    let is_switch = DECLARED.iter().any(|option| option.name == key && option.about.form == Form::Switch);
    let mended = match &*value.to_lowercase() {
        "yes" | "on" | "true" if is_switch => format!("{key} = true"),
        "no" | "off" | "false" if is_switch => format!("{key} = false"),
        _ if value.contains(['\\', '"']) => format!("{key} = '{value}'"),
        _ => format!("{key} = \"{value}\""),
    };
    let is_sound = Document::parse(&mended).is_ok() && !value.is_empty() && !value.starts_with(['[', '{']);
    is_sound.then_some(mended)
}

/// A table's keys and values, in the file's order.
pub fn entries(table: &dyn TableLike) -> impl Iterator<Item = (&Key, &Item)> {
    table.iter().filter_map(|(name, _)| table.get_key_value(name))
}
