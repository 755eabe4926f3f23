//! From flags and settings to a world and a look. Flags win.

use std::path::Path;
use std::time::Duration;

use crate::app::{Action, Settings};
use crate::cli::config::Config;
use crate::cli::flags::values::{Size, is_maze};
use crate::cli::flags::{LookArgs, PlayArgs, SceneArgs, WorldArgs};
use crate::cli::show_choice::starts_with_show;
use crate::cli::themes;
use crate::cli::{maps, usage};
use crate::draw::Theme;
use crate::frame_loop::Failure;
use crate::game::{Edges, Game};
use crate::show::Programme;
use crate::{Builder, Spawn, World};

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

    /// The names of the options that are given.
    pub fn given(&self) -> impl Iterator<Item = &'static str> + use<> {
        let Self { size, snakes, gems, length, seed, rules, spawn, wrap, brain, map } = self;
        let options = [
            ("size", size.is_some()),
            ("snakes", snakes.is_some()),
            ("gems", gems.is_some()),
            ("length", length.is_some()),
            ("seed", seed.is_some()),
            ("rules", rules.is_some()),
            ("spawn", spawn.is_some()),
            ("wrap", wrap.is_some()),
            ("brain", brain.is_some()),
            ("map", map.is_some()),
        ];
        options.into_iter().filter(|option| option.1).map(|option| option.0)
    }

    /// The first option that the acts of a show settle for themselves.
    pub fn against_show(&self) -> Option<&'static str> {
        self.given().find(|option| !["size", "seed"].contains(option))
    }

    /// Without the options that a show refuses.
    pub fn for_show(&self) -> Self {
        Self { size: self.size, seed: self.seed, ..Self::default() }
    }

    /// With `snakes` unless the flags or the brains say otherwise. A size of `fit` is left to the caller.
    pub fn builder(&self, snakes: Option<u32>, drawn_seed: u64) -> Result<Builder, Failure> {
        let usual = World::builder();
        let brains = self.brain.as_deref().unwrap_or_default();
        let alone = !brains.is_empty() && brains.iter().all(|kind| kind.solitary);
        let world = Builder {
            size: if let Some(Size::Exact(width, height)) = self.size { (width, height) } else { usual.size },
            snakes: self.snakes.or(alone.then_some(1)).or(snakes).unwrap_or(usual.snakes),
            gems: self.gems,
            length: self.length.unwrap_or(usual.length),
            seed: self.seed.unwrap_or(drawn_seed),
            rules: self.rules.unwrap_or_default(),
            spawn: self.spawn.unwrap_or_default(),
            wrap: self.wrap.unwrap_or_default(),
            breeds: brains.iter().map(|kind| kind.breed()).collect(),
            ..usual
        };
        match self.map_file() {
            Some(_) if self.size.is_some() => usage("a map file gives the board's size", "leave out --size"),
            Some(path) => {
                let world = world.with_map(maps::load(path)?);
                Ok(if self.spawn.is_none() && world.wall_on_strip().is_some() {
                    world.spawn(Spawn::Anywhere)
                } else {
                    world
                })
            }
            None if self.map.is_some() && self.size != Some(Size::Fit) && !world.has_room_for_maze() => {
                usage(
                    format!("a board of {} x {} is too small for a maze", world.size.0, world.size.1),
                    "give --size 9 or more",
                )
            }
            None if self.map.is_some() => Ok(world.maze()),
            None => Ok(world),
        }
    }
}

impl LookArgs {
    fn or(self, config: &Self) -> Self {
        Self {
            theme: self.theme.or_else(|| config.theme.clone()),
            tick: self.tick.or(config.tick),
            speed: self.speed.or(config.speed),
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
    /// Returns what opens the game, or the menu, too.
    pub fn for_play(args: PlayArgs, mut config: Config, drawn_seed: u64) -> Result<(Self, Action), Failure> {
        if let Some(game) = args.game {
            refuse_what_the_game_settles(game, &args)?;
            config.keys.world = WorldArgs { wrap: config.keys.world.wrap, ..WorldArgs::default() };
            config.keys.show.show = None;
            config.keys.show.say = None;
        }
        let mut plan = Self::new(args.scene, &config, false, drawn_seed)?;
        plan.settings.name = args.player.name.or(plan.settings.name);
        plan.settings.level = args.player.level.or(plan.settings.level);
        Ok((plan, args.game.map_or(Action::Menu, |game| Action::Choose(game.place()))))
    }

    pub fn new(
        flags: SceneArgs,
        config: &Config,
        screensaver: bool,
        drawn_seed: u64,
    ) -> Result<Self, Failure> {
        let theme_named_in = config.path.as_deref().filter(|_| flags.look.theme.is_none());
        let starts_with_show = starts_with_show(&flags, config, screensaver)?;
        let usual_world =
            if starts_with_show { config.keys.world.for_show() } else { config.keys.world.clone() };
        let world = flags.world.or(&usual_world);
        let look = flags.look.or(&config.keys.look);
        let show = flags.show.or(&config.keys.show);
        let fit =
            world.size.map_or((screensaver || starts_with_show) && world.map_file().is_none(), |size| {
                size == Size::Fit
            });
        let builder = world.builder(screensaver.then_some(SCREENSAVER_SNAKES), drawn_seed)?;
        if !fit && !starts_with_show {
            builder.check()?;
        }
        let (themes, chosen_themes) =
            themes::choose(look.theme.as_deref(), &config.themes, theme_named_in.unwrap_or("".as_ref()))?;
        let plain = Settings::plain(builder, Theme::names(&themes));
        let tick = look.tick.map(|tick| Duration::from_millis(tick.into()));
        let programme = show.programme(world.size.filter(|_| starts_with_show));
        let programme = Programme {
            tick,
            speed: look.speed.unwrap_or(programme.speed),
            always_ends: chosen_themes > 1,
            ..programme
        };
        if starts_with_show {
            programme.check()?;
        }
        let settings = Settings {
            tick: programme.tick_for(plain.tick),
            programme,
            starts_with_show,
            at: show.at,
            chosen_themes,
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

fn refuse_what_the_game_settles(game: &Game, args: &PlayArgs) -> Result<(), Failure> {
    let SceneArgs { world, show, look, .. } = &args.scene;
    let is_open = |option| option == "seed" || option == "wrap" && game.edges == Edges::Choice;
    let others = [
        ("show", show.show.is_some()),
        ("say", show.say.is_some()),
        ("tick", look.tick.is_some()),
        ("speed", look.speed.is_some()),
        ("no-hud", look.no_hud.is_some()),
        (
            "level",
            args.player.level.is_some() && game.levels.iter().all(|level| level.name != args.player.level),
        ),
    ];
    let others = others.into_iter().filter(|flag| flag.1).map(|flag| flag.0);
    match world.given().filter(|&option| !is_open(option)).chain(others).next() {
        Some(flag) => {
            usage(format!("the rules of `{}` leave no choice of --{flag}", game.name), "leave it out")
        }
        None => Ok(()),
    }
}
