//! The built-in brains.

mod bitmap;
mod gem_routes;
mod hunter;
mod lookahead;
mod neighbourhood;
mod perfect;
mod pursuit;
#[cfg(test)]
mod tests;
mod wary;

use std::sync::Arc;

use crate::world::{BoardSize, BrainMaker, MadeBrain};
use crate::{Brain, Builder, Error};

/// A row of the table of built-in brains.
pub(crate) struct BuiltInBrain {
    pub name: &'static str,
    make: fn(BoardSize) -> MadeBrain,
    pub skin: &'static str,
    pub solitary: bool,
}

fn boxed<B: Brain + Clone + Default + 'static>(_: BoardSize) -> MadeBrain {
    Ok(Some(Box::<B>::default()))
}

pub(crate) const BRAINS: &[BuiltInBrain] = &[
    BuiltInBrain { name: "wander", make: |_| Ok(None), skin: "saddles", solitary: false },
    BuiltInBrain { name: "wary", make: boxed::<wary::Wary>, skin: "bands", solitary: false },
    BuiltInBrain { name: "hunter", make: boxed::<hunter::Hunter>, skin: "zigzag", solitary: false },
    BuiltInBrain { name: "perfect", make: perfect::make, skin: "diamonds", solitary: true },
];

impl BuiltInBrain {
    pub fn maker(&self) -> BrainMaker {
        BrainMaker { name: self.name, skin: self.skin, solitary: self.solitary, make: Arc::new(self.make) }
    }
}

/// The names that [`Builder::brain_named`] knows.
pub fn brain_names() -> impl Iterator<Item = &'static str> {
    BRAINS.iter().map(|brain| brain.name)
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
        self.brain_makers.push(BRAINS.iter().find(|brain| brain.name == name).ok_or_else(unknown)?.maker());
        Ok(self)
    }
}
