//! The built-in brains.

mod gem_routes;
mod hunter;
mod lookahead;
mod perfect;
#[cfg(test)]
mod tests;
mod wary;

use std::sync::Arc;

use crate::world::Breed;
use crate::{Brain, Builder, Error};

/// The pattern on the back of a brain's snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Marking {
    Spots,
    Bands,
    Arrows,
    Diamonds,
    /// For a brain that is not built in.
    Plain,
}

pub(crate) struct Kind {
    pub name: &'static str,
    make: fn() -> Option<Box<dyn Brain>>,
    pub marking: Marking,
    /// Whether it is meant to have the board to itself, and to fill it.
    pub solitary: bool,
}

fn boxed<B: Brain + Default + 'static>() -> Option<Box<dyn Brain>> {
    Some(Box::<B>::default())
}

pub(crate) const KINDS: &[Kind] = &[
    Kind { name: "wander", make: || None, marking: Marking::Spots, solitary: false },
    Kind { name: "wary", make: boxed::<wary::Wary>, marking: Marking::Bands, solitary: false },
    Kind { name: "hunter", make: boxed::<hunter::Hunter>, marking: Marking::Arrows, solitary: false },
    Kind { name: "perfect", make: boxed::<perfect::Perfect>, marking: Marking::Diamonds, solitary: true },
];

impl Kind {
    pub fn named(name: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.name == name)
    }

    pub fn breed(&self) -> Breed {
        Breed { name: self.name, make: Arc::new(self.make) }
    }
}

/// The names that [`Builder::brain_named`] knows.
pub fn brain_names() -> impl Iterator<Item = &'static str> {
    KINDS.iter().map(|kind| kind.name)
}

impl Builder {
    /// Adds a built-in brain: `wander`, `wary`, `hunter` or `perfect`. The brains are handed out to the snakes
    /// in turn, by id.
    ///
    /// # Errors
    /// If no brain has that name.
    pub fn brain_named(mut self, name: &str) -> Result<Self, Error> {
        let unknown = || {
            let names = brain_names().collect::<Vec<_>>().join(", ");
            Error::new(format!("no brain is called {name:?}; choose from {names}"))
        };
        self.breeds.push(Kind::named(name).ok_or_else(unknown)?.breed());
        Ok(self)
    }
}
