//! The options that one source sets, as text, and how such layers stack.

use std::collections::BTreeMap;

use super::values::{is_map_file, switch};
use super::{OptionId, Options};
use crate::Error;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Source {
    Defaults,
    /// The settings file.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    File {
        line: usize,
    },
    /// The flags, or the page's address.
    Given,
    /// A key or a button.
    Chosen,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The value, written as it would be after the flag. `None` is a "gap": it unsets the option in lower layers.
    pub words: Option<String>,
    pub source: Source,
}

/// The options that one source sets, each with its value as text. Every value has been checked to be valid.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layer(BTreeMap<OptionId, Entry>);

impl Layer {
    /// Checks the words, and stores them for the option. An error says what to give instead.
    pub fn set(&mut self, option: OptionId, words: &str, source: Source) -> Result<(), String> {
        option.row().set(&mut Options::default(), words)?;
        self.0.insert(option, Entry { words: Some(words.into()), source });
        Ok(())
    }

    /// As `set`, but empty words undo the option in the layers beneath.
    pub fn set_or_undo(&mut self, option: OptionId, words: &str, source: Source) -> Result<(), String> {
        if words.is_empty() {
            self.undo(option, source);
            return Ok(());
        }
        self.set(option, words, source)
    }

    /// A layer that sets one option. It panics on an invalid value, so `words` must not come from the user.
    pub fn of(option: OptionId, words: impl ToString, source: Source) -> Self {
        let mut layer = Self::default();
        layer.put(option, words, source);
        layer
    }

    /// As `set`, but it panics on an invalid value, so `words` must not come from the user.
    pub fn put(&mut self, option: OptionId, words: impl ToString, source: Source) {
        self.set(option, &words.to_string(), source).expect("the program's own words are sound");
    }

    pub(super) fn undo(&mut self, option: OptionId, source: Source) {
        self.0.insert(option, Entry { words: None, source });
    }

    /// The option's value as a settings file would hold it: the empty text if this layer unsets the option.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub fn written(&self, option: OptionId) -> Option<&str> {
        Some(self.0.get(&option)?.words.as_deref().unwrap_or_default())
    }

    pub fn words(&self, option: OptionId) -> Option<&str> {
        self.0.get(&option)?.words.as_deref()
    }

    pub fn source(&self, option: OptionId) -> Option<Source> {
        self.0.get(&option).filter(|entry| entry.words.is_some()).map(|entry| entry.source)
    }

    /// The options that have a value.
    pub fn iter(&self) -> impl Iterator<Item = (OptionId, &str)> {
        self.0.iter().filter_map(|(&option, entry)| Some((option, entry.words.as_deref()?)))
    }

    pub(super) fn first(&self, is_wanted: impl Fn(OptionId) -> bool) -> Option<OptionId> {
        self.iter().map(|(option, _)| option).find(|&option| is_wanted(option))
    }

    pub fn only(&self, stays: impl Fn(OptionId, &Entry) -> bool) -> Self {
        let mut copy = self.clone();
        copy.0.retain(|&option, entry| stays(option, entry));
        copy
    }

    pub(super) fn without_gaps(&self) -> Self {
        self.only(|_, entry| entry.words.is_some())
    }

    pub(super) fn remove(&mut self, option: OptionId) {
        self.0.remove(&option);
    }

    /// Copies the option's entry from the `other` layer, or removes ours if `other` has none.
    pub(super) fn copy(&mut self, option: OptionId, other: &Self) {
        self.0.remove(&option);
        self.0.extend(other.0.get(&option).map(|entry| (option, entry.clone())));
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default();
        for (option, words) in self.iter() {
            option.row().set(&mut options, words).expect("a layer's words have been checked");
        }
        options
    }

    /// This layer with the `upper` one laid over it, as [`Self::cover_with`] does.
    pub(super) fn under(mut self, upper: &Self) -> Self {
        self.cover_with(upper);
        self
    }

    /// Lays the `upper` layer over this one. Its options replace ours, and undo any of ours that contradict them.
    pub(super) fn cover_with(&mut self, upper: &Self) {
        for (&option, Entry { words, source }) in &upper.0 {
            if let Some(other) = words.as_deref().and_then(|words| self.contradicted_by(option, words)) {
                self.undo(other, *source);
            }
        }
        self.0.extend(upper.0.clone());
    }

    fn contradicted_by(&self, option: OptionId, words: &str) -> Option<OptionId> {
        let other = match option {
            // A map's file gives the board's size.
            OptionId::Map if is_map_file(words) => OptionId::Size,
            OptionId::Size if self.words(OptionId::Map).is_some_and(is_map_file) => OptionId::Map,
            OptionId::Timer => OptionId::Until,
            OptionId::Until => OptionId::Timer,
            OptionId::Screensaver if switch(words) == Ok(true) => OptionId::Menu,
            _ => return None,
        };
        self.words(other).and(Some(other))
    }
}

/// Why the options cannot be used, and the one that is to blame.
pub struct Conflict {
    pub option: OptionId,
    pub error: Error,
}

/// Picks the option to blame for an error: the one that the error names, or else the first of the `suspects`. Only
/// options that the `layer` sets count, and if there is none, the first suspect is blamed.
pub(super) fn blame(error: Error, layer: &Layer, suspects: &[OptionId]) -> Conflict {
    let named = layer.first(|option| Some(option.name()) == error.option);
    let suspect = suspects.iter().copied().find(|&option| layer.words(option).is_some());
    Conflict { option: named.or(suspect).unwrap_or(suspects[0]), error }
}
