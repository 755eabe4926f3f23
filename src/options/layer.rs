//! What one source says of the options, in its own words, and how such layers stack.

use std::collections::BTreeMap;

use super::values::{ShowChoice, is_maze};
use super::{Group, OptionId, Options};
use crate::Error;
use crate::show::Acts;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Source {
    Defaults,
    /// The settings file.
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
    /// The value as it would stand after the flag. `None` takes the option away from the layers beneath.
    pub words: Option<String>,
    pub source: Source,
}

/// Each option's words, all of which have been checked to be values of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Layer(BTreeMap<OptionId, Entry>);

impl Layer {
    /// An error says what to give instead.
    pub fn set(&mut self, option: OptionId, words: &str, source: Source) -> Result<(), String> {
        option.row().set(&mut Options::default(), words)?;
        self.0.insert(option, Entry { words: Some(words.into()), source });
        Ok(())
    }

    /// As `set`, for a choice, which also removes an earlier one that contradicts it.
    pub(super) fn replace(&mut self, option: OptionId, words: &str) -> Result<(), String> {
        let mut choice = Self::default();
        choice.set(option, words, Source::Chosen)?;
        self.cover_with(&choice);
        Ok(())
    }

    /// As `set`, for words that the program itself has made, and that so cannot be wrong.
    pub fn put(&mut self, option: OptionId, words: impl ToString, source: Source) {
        self.set(option, &words.to_string(), source).expect("the program's own words are sound");
    }

    pub(super) fn take_away(&mut self, option: OptionId) {
        self.0.insert(option, Entry { words: None, source: Source::Chosen });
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

    pub(super) fn remove(&mut self, option: OptionId) {
        self.0.remove(&option);
    }

    /// Gives the option whatever it has in the `other` layer, even if that is nothing.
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

    /// One layer that says what these say together. They come from the bottom up.
    pub(super) fn stacked(layers: &[&Self]) -> Self {
        let mut stack = Self::default();
        for (place, &layer) in layers.iter().enumerate() {
            let mut layer = layer.clone();
            for &above in &layers[place..] {
                layer.remove_what_is_taken_away_by(above);
            }
            stack.cover_with(&layer);
        }
        stack
    }

    pub(super) fn remove_what_is_taken_away_by(&mut self, upper: &Self) {
        for (&option, _) in upper.0.iter().filter(|(_, entry)| entry.words.is_none()) {
            self.remove_with_its_act(option);
        }
    }

    /// An act that is left with nothing to show goes from `show`, and so does a `show` that is left with no act.
    pub fn remove_with_its_act(&mut self, option: OptionId) {
        self.remove(option);
        let Some(material) = option.gives().filter(|&material| !self.gives(material)) else { return };
        let (Some(ShowChoice::Acts(Acts::Listed(acts))), Some(source)) =
            (self.options().show, self.source(OptionId::Show))
        else {
            return;
        };
        let left: Vec<_> = acts.iter().copied().filter(|act| act.needs != Some(material)).collect();
        if left.is_empty() {
            self.remove(OptionId::Show);
        } else if left.len() < acts.len() {
            self.put(OptionId::Show, ShowChoice::Acts(Acts::Listed(left)), source);
        }
    }

    /// The `upper` layer wins, also over the options that contradict its own.
    pub(super) fn cover_with(&mut self, upper: &Self) {
        let showed = self.wants_show() == Some(true);
        for (option, words) in upper.iter() {
            let contradicted = match option {
                // A map's file gives the size.
                OptionId::Map if !is_maze(words) => Some(OptionId::Size),
                OptionId::Size => {
                    self.words(OptionId::Map).filter(|map| !is_maze(map)).map(|_| OptionId::Map)
                }
                OptionId::Timer => Some(OptionId::Until),
                OptionId::Until => Some(OptionId::Timer),
                OptionId::Screensaver if upper.options().screensaver == Some(true) => Some(OptionId::Menu),
                _ => None,
            };
            if let Some(other) = contradicted {
                self.remove(other);
            }
        }
        for (option, _) in upper.iter() {
            self.copy(option, upper);
        }
        if upper.words(OptionId::Show).is_some() {
            return;
        }
        let source_of = |option: Option<OptionId>| upper.source(option?);
        if let Some(source) = source_of(upper.first(|option| option.gives().is_some())) {
            self.put(OptionId::Show, ShowChoice::Acts(Acts::Listed(upper.implied_acts())), source);
        } else if let Some(source) = source_of(upper.against_show()).filter(|_| showed) {
            self.put(OptionId::Show, ShowChoice::None, source);
        }
    }

    /// The first option that the acts of a show settle for themselves.
    pub(super) fn against_show(&self) -> Option<OptionId> {
        self.first(OptionId::is_settled_by_acts)
    }
}

impl OptionId {
    /// Whether the menu's choice of it has no effect on the acts of a show, which make their own worlds.
    pub fn is_for_plain_simulation(self) -> bool {
        self.is_settled_by_acts() || self == Self::Size
    }

    pub(super) fn is_settled_by_acts(self) -> bool {
        self.row().group == Group::World && !matches!(self, Self::Size | Self::Seed)
    }
}

/// Why the options cannot be used, and the one that is to blame.
pub struct Conflict {
    pub option: OptionId,
    pub error: Error,
}

/// Blames the option that an error names if the `layer` has that, and else the first of the `suspects` that it has.
pub(super) fn blame(error: Error, layer: &Layer, suspects: &[OptionId]) -> Conflict {
    let named = layer.first(|option| Some(option.name()) == error.option);
    let suspect = suspects.iter().copied().find(|&option| layer.words(option).is_some());
    Conflict { option: named.or(suspect).unwrap_or(suspects[0]), error }
}
