//! From flags and settings to a world and a look. Flags win.

use std::path::Path;
use std::time::Duration;

use rand::TryRng;
use rand::rngs::SysRng;

use crate::app::Settings;
use crate::cli::files::config::Config;
use crate::cli::files::themes;
use crate::cli::flags::values::{Size, is_maze};
use crate::cli::flags::{LookArgs, SceneArgs, WorldArgs};
use crate::cli::{files, usage};
use crate::display::Failure;
use crate::draw::Theme;
use crate::world::Map;
use crate::{Builder, Error, World};

const MAX_MAP_BYTES: u64 = 64 * files::MEBIBYTE;
const SCREENSAVER_SNAKES: u32 = 12;

impl WorldArgs {
    fn map_file(&self) -> Option<&Path> {
        self.map.as_deref().filter(|map| !is_maze(map))
    }

    fn or(self, config: &Self) -> Self {
        // A map file gives the size, so a flag for either overrides a setting for the other.
        let size = config.size.filter(|_| self.map_file().is_none());
        let map = config.map.clone().filter(|map| is_maze(map) || self.size.is_none());
        Self {
            size: self.size.or(size),
            snakes: self.snakes.or(config.snakes),
            gems: self.gems.or(config.gems),
            length: self.length.or(config.length),
            seed: self.seed.or(config.seed),
            rules: self.rules.or(config.rules),
            spawn: self.spawn.or(config.spawn),
            wrap: self.wrap.or(config.wrap),
            brain: self.brain.or_else(|| config.brain.clone()),
            map: self.map.or(map),
        }
    }

    /// With `snakes` unless the flags or the brains say otherwise. A size of `fit` is left to the caller.
    pub fn builder(&self, snakes: Option<u32>) -> Result<Builder, Failure> {
        let (usual, brains) = (World::builder(), self.brain.as_deref().unwrap_or_default());
        let alone = !brains.is_empty() && brains.iter().all(|kind| kind.solitary);
        let world = Builder {
            size: if let Some(Size::Exact(width, height)) = self.size { (width, height) } else { usual.size },
            snakes: self.snakes.or(alone.then_some(1)).or(snakes).unwrap_or(usual.snakes),
            gems: self.gems,
            length: self.length.unwrap_or(usual.length),
            // Below 2^32, so that it is short to read out and exact in any JSON reader.
            seed: self.seed.map_or_else(|| SysRng.try_next_u32().map(u64::from), Ok)?,
            rules: self.rules.unwrap_or_default(),
            spawn: self.spawn.unwrap_or_default(),
            wrap: self.wrap.unwrap_or_default(),
            breeds: brains.iter().map(|kind| kind.breed()).collect(),
            ..usual
        };
        match self.map_file() {
            Some(_) if self.size.is_some() => usage("a map file gives the board's size", "leave out --size"),
            Some(path) => Ok(world.map(read_map(path)?)),
            None if self.map.is_some() => Ok(world.maze()),
            None => Ok(world),
        }
    }
}

fn read_map(path: &Path) -> Result<Map, Failure> {
    let name = path.display();
    match files::read_bytes(path, MAX_MAP_BYTES) {
        Ok(bytes) => Ok(files::decode(&bytes).parse().map_err(|error: Error| error.within(name))?),
        Err(cause) => {
            usage(format!("cannot read the map {name}: {cause}"), "give --map a text file, or `maze`")
        }
    }
}

impl LookArgs {
    fn or(self, config: &Self) -> Self {
        Self {
            theme: self.theme.or_else(|| config.theme.clone()),
            tick: self.tick.or(config.tick),
            fps: self.fps.or(config.fps),
            calm: self.calm.or(config.calm),
            no_hud: self.no_hud.or(config.no_hud),
        }
    }
}

/// All that is settled before a display is opened.
pub struct Plan {
    pub settings: Settings,
    /// The chosen one first.
    pub themes: Vec<Theme>,
    pub fps: Option<u32>,
}

impl Plan {
    pub fn new(flags: SceneArgs, config: &Config, screensaver: bool) -> Result<Self, Failure> {
        let theme_named_in = config.path.as_deref().filter(|_| flags.look.theme.is_none());
        let (world, look) = (flags.world.or(&config.keys.world), flags.look.or(&config.keys.look));
        let fit = world.size.map_or(screensaver && world.map_file().is_none(), |size| size == Size::Fit);
        let builder = world.builder(screensaver.then_some(SCREENSAVER_SNAKES))?;
        if !fit {
            builder.check()?;
        }
        let (themes, _) =
            themes::choose(look.theme.as_deref(), &config.themes, theme_named_in.unwrap_or("".as_ref()))?;
        let plain = Settings::plain(builder, Theme::names(&themes));
        let settings = Settings {
            tick: look.tick.map_or(plain.tick, |tick| Duration::from_millis(tick.into())),
            screensaver,
            fit,
            calm: look.calm == Some(true),
            hud: look.no_hud != Some(true) && !screensaver,
            name: config.keys.player.name.clone(),
            level: config.keys.player.level,
            ..plain
        };
        Ok(Self { settings, themes, fps: look.fps })
    }
}
