//! The built-in brains.

mod bitmap;
mod gem_routes;
mod hunter;
mod lookahead;
mod perfect;
mod pursuit;
mod surroundings;
#[cfg(test)]
mod tests;
mod wary;

use std::sync::Arc;

use crate::world::{Breed, MadeBrain};
use crate::{Brain, Builder, Error};

/// A row of the table of built-in brains.
pub(crate) struct Kind {
    pub name: &'static str,
    make: fn((u32, u32)) -> MadeBrain,
    pub skin: &'static str,
    pub solitary: bool,
}

fn boxed<B: Brain + Clone + Default + 'static>(_: (u32, u32)) -> MadeBrain {
    Ok(Some(Box::<B>::default()))
}

pub(crate) const KINDS: &[Kind] = &[
    Kind { name: "wander", make: |_| Ok(None), skin: "saddles", solitary: false },
    Kind { name: "wary", make: boxed::<wary::Wary>, skin: "bands", solitary: false },
    Kind { name: "hunter", make: boxed::<hunter::Hunter>, skin: "zigzag", solitary: false },
    Kind { name: "perfect", make: perfect::make, skin: "diamonds", solitary: true },
];

impl Kind {
    pub fn breed(&self) -> Breed {
        Breed { name: self.name, skin: self.skin, solitary: self.solitary, make: Arc::new(self.make) }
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
            Error::usage(format!("no brain is called {name:?}"), format!("choose from {names}"))
        };
        self.breeds.push(KINDS.iter().find(|kind| kind.name == name).ok_or_else(unknown)?.breed());
        Ok(self)
    }
}
