//! TOML with the places of its parts, so that a mistake can be named by its line.

use std::path::Path;

use toml::Spanned;
use toml::de::{DeString, DeTable, DeValue};

use crate::Error;

pub type Value<'i> = Spanned<DeValue<'i>>;

#[derive(Debug)]
pub struct Mistake {
    byte: usize,
    pub error: Error,
}

impl Mistake {
    pub fn at<T>(part: &Spanned<T>, error: Error) -> Self {
        Self { byte: part.span().start, error }
    }

    pub fn in_file(self, path: &Path, text: &str) -> Error {
        let line = text.bytes().take(self.byte).filter(|&byte| byte == b'\n').count() + 1;
        self.error.within(format!("{}, line {line}", path.display()))
    }
}

pub fn parse(text: &str) -> Result<Spanned<DeTable<'_>>, Mistake> {
    DeTable::parse(text).map_err(|error| Mistake {
        byte: error.span().map_or(0, |span| span.start),
        error: Error::usage(
            error.message(),
            "write `key = value` once for each key, with text in straight quotes",
        ),
    })
}

pub fn in_file_order<'a, 'i>(table: &'a DeTable<'i>) -> Vec<(&'a Spanned<DeString<'i>>, &'a Value<'i>)> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(key, _)| key.span().start);
    entries
}
