//! From options to the plain simulation's world.

use std::path::Path;

use super::values::{Size, is_maze};
use super::{Files, Group, Options, maps};
use crate::{Builder, Error, Spawn, World};

impl Options {
    pub(super) fn map_file(&self) -> Option<&Path> {
        self.map.as_deref().filter(|map| !is_maze(map))
    }

    pub(super) fn exact_size(&self) -> Option<crate::world::BoardSize> {
        if let Some(Size::Exact(size)) = self.size { Some(size) } else { None }
    }

    /// The first option that the acts of a show settle for themselves.
    pub fn against_show(&self) -> Option<&'static str> {
        self.given(&[Group::World]).find(|option| !["size", "seed"].contains(option))
    }

    /// Without the options that a show refuses.
    pub fn for_show(self) -> Self {
        Self { size: self.size, seed: self.seed, ..self.without(Group::World) }
    }

    /// With `snakes` unless the options or the brains say otherwise. A size of `fit` is left to the caller.
    pub fn builder(&self, snakes: Option<u32>, drawn_seed: u64, files: &dyn Files) -> Result<Builder, Error> {
        let usual = World::builder();
        let brains = self.brain.as_deref().unwrap_or_default();
        let alone = !brains.is_empty() && brains.iter().all(|brain| brain.solitary);
        let world = Builder {
            size: self.exact_size().unwrap_or(usual.size),
            snakes: self.snakes.or(alone.then_some(1)).or(snakes).unwrap_or(usual.snakes),
            gems: self.gems,
            length: self.length.unwrap_or(usual.length),
            seed: self.seed.unwrap_or(drawn_seed),
            rules: self.rules.unwrap_or_default(),
            spawn: self.spawn.unwrap_or_default(),
            wrap: self.wrap.unwrap_or_default(),
            brain_makers: brains.iter().map(|brain| brain.maker()).collect(),
            ..usual
        };
        match self.map_file() {
            Some(_) if self.size.is_some() => {
                Err(Error::usage("a map file gives the board's size", "leave out --size"))
            }
            Some(path) => {
                let world = world.with_map(maps::load(path, files)?);
                let is_corner_walled = self.spawn.is_none() && world.wall_on_strip().is_some();
                Ok(if is_corner_walled { world.spawn(Spawn::Anywhere) } else { world })
            }
            None if self.map.is_none() => Ok(world),
            None if self.size == Some(Size::Fit) || world.has_room_for_maze() => Ok(world.maze()),
            None => Err(Error::usage(
                format!("a board of {} is too small for a maze", world.size),
                "give --size 9 or more",
            )),
        }
    }
}
