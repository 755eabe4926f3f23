//! From the options to the plain simulation's world.

use super::layer::{Conflict, blame};
use super::values::{Size, is_map_file, is_maze};
use super::{Choices, Layer, OptionId, Options};
use crate::world::{BoardSize, Map};
use crate::{Builder, Error, Spawn};

const SCREENSAVER_SNAKES: u32 = 12;
const BUILT_IN_MAPS: [(&str, &str); 3] = [
    ("arena", include_str!("../../examples/maps/arena.txt")),
    ("pillars", include_str!("../../examples/maps/pillars.txt")),
    ("rooms", include_str!("../../examples/maps/rooms.txt")),
];

pub fn map_names() -> impl Iterator<Item = &'static str> {
    ["none", "maze"].into_iter().chain(BUILT_IN_MAPS.map(|(name, _)| name))
}

impl Options {
    pub(super) fn map_file(&self) -> Option<&str> {
        self.map.as_deref().filter(|map| is_map_file(map))
    }

    pub(super) fn exact_size(&self) -> Option<BoardSize> {
        if let Some(Size::Exact(size)) = self.size { Some(size) } else { None }
    }
}

impl Choices {
    /// Builds and checks the plain simulation's world. `is_size_open` means that a display or an act will set the
    /// board's size later, so the checks that depend on the size are skipped.
    pub(super) fn world_from(
        &self,
        layer: &Layer,
        screensaver: bool,
        is_size_open: bool,
    ) -> Result<Builder, Conflict> {
        let blamed = |error| blame(error, layer, &[OptionId::Size, OptionId::Map]);
        let world = self.build(layer, screensaver).map_err(blamed)?;
        let check = if is_size_open { world.check_wandering() } else { world.check() };
        check.map(|()| world).map_err(blamed)
    }

    fn build(&self, layer: &Layer, screensaver: bool) -> Result<Builder, Error> {
        let options = layer.options();
        let mut usual = self.world.clone();
        if let Some(names) = &options.brain {
            usual.brain_makers.clear();
            usual = names.iter().try_fold(usual, |world, name| world.brain_named(name))?;
        }
        let is_alone = options.brain.is_some() && usual.brain_makers.iter().all(|brain| brain.solitary);
        let usual_snakes = is_alone.then_some(1).or(screensaver.then_some(SCREENSAVER_SNAKES));
        let world = Builder {
            size: options.exact_size().unwrap_or(usual.size),
            snakes: options.snakes.or(usual_snakes).unwrap_or(usual.snakes),
            gems: options.gems.or(usual.gems),
            length: options.length.unwrap_or(usual.length),
            seed: options.seed.unwrap_or(usual.seed).wrapping_add(self.seed_offset),
            rules: options.rules.unwrap_or(usual.rules),
            walk: options.walk.or(usual.walk),
            tries: options.tries.or(usual.tries),
            spawn: options.spawn.unwrap_or(usual.spawn),
            wrap: options.wrap.unwrap_or(usual.wrap),
            ..usual
        };
        match options.map_file() {
            Some(_) if options.size.is_some() => {
                Err(Error::usage("a map file gives the board's size", "leave out --size"))
            }
            Some(name) => {
                let world = world.with_map(self.map(name, layer)?);
                let is_corner_walled = options.spawn.is_none() && world.wall_on_strip().is_some();
                Ok(if is_corner_walled { world.spawn(Spawn::Anywhere) } else { world })
            }
            None if !options.map.as_deref().is_some_and(is_maze) => Ok(world),
            None if matches!(options.size, Some(Size::Fit(_))) || world.has_room_for_maze() => {
                Ok(world.maze())
            }
            None => Err(Error::usage(
                format!("a board of {} is too small for a maze", world.size),
                "give --size 9 or more",
            )),
        }
    }

    /// Reads the map of this name. A file wins over a built-in map of the same name.
    fn map(&self, name: &str, layer: &Layer) -> Result<Map, Error> {
        let named_in = self.named_in(layer.source(OptionId::Map));
        match BUILT_IN_MAPS.iter().find(|map| map.0.eq_ignore_ascii_case(name)) {
            Some((_, text)) if !self.files.has_file(name, named_in) => text.parse(),
            _ => self.files.read_map(name, named_in),
        }
    }
}
