//! Watching and playing.

use crate::app::{Action, App, Input};
use crate::cli::files::config::Config;
use crate::cli::files::scores::ScoreFile;
use crate::cli::files::themes;
use crate::cli::flags::values;
use crate::cli::flags::{PlayArgs, SceneArgs, WatchArgs, WorldArgs};
use crate::cli::plan::Plan;
use crate::cli::{is_usage, usage, warn};
use crate::display::signals::Signals;
use crate::display::{self, Destination, Failure, Request, explained};
use crate::frame_loop::DEFAULT_FPS;
use crate::game::{Edges, Game};

const WALLPAPER_FPS: u32 = 30;
/// In percent.
const WALLPAPER_SPEED: u32 = 70;

pub fn watch(mut args: WatchArgs) -> Result<(), Failure> {
    let signals = Signals::catch_with_deadline(None);
    let host = host(&args)?;
    // A host's dialog cannot keep anyone from choosing an act and a number of snakes.
    if let Some(problem) = args
        .scene
        .show
        .check(&args.scene.world)
        .err()
        .filter(|_| matches!(host, Some(Destination::Hosted(_))))
    {
        warn(&format!("{}; running without it", explained(problem, "").cause));
        let SceneArgs { world, show, .. } = &mut args.scene;
        if show.check(&WorldArgs::default()).is_err() {
            show.say = None;
        }
        if show.is_wanted() == Some(true) {
            *world = world.for_show();
        }
    }
    let plan = |mut scene: SceneArgs, config: &Config| {
        if args.wallpaper {
            let (look, usual) = (&mut scene.look, &config.keys.look);
            look.calm = look.calm.or(usual.calm).or(Some(true));
            look.speed = look
                .speed
                .or(usual.speed)
                .or(Some(WALLPAPER_SPEED).filter(|_| look.tick.or(usual.tick).is_none()));
        }
        let screensaver =
            host.is_some() || args.saver.screensaver.or(config.keys.saver.screensaver) == Some(true);
        if screensaver && scene.look.no_hud == Some(false) {
            return usage("a screensaver has no HUD", "leave out --no-hud=false");
        }
        Plan::new(scene, config, screensaver)
    };
    let run = |plan: Plan, config: &Config| {
        show(&plan, host.unwrap_or(destination(args.tty.tty, config)), &signals, |_| ())
    };
    let config = Config::load(args.scene.config.as_deref());
    let (unreadable, absent) = (config.is_err(), config.as_ref().is_ok_and(|config| config.path.is_none()));
    // A locked screen must not go dead, or unlock, over a typo.
    let must_run = host.is_some() || args.saver.screensaver == Some(true);
    match config.and_then(|config| run(plan(args.scene.clone(), &config)?, &config)) {
        Err(problem) if must_run && !absent && is_usage(&problem) => {
            let (mut scene, defaults) = (args.scene.clone(), Config::default());
            // The theme that a flag names may be defined in the broken file.
            scene.look.theme.take_if(|name| {
                unreadable && themes::choose(Some(name), &defaults.themes, "".as_ref()).is_err()
            });
            // If a flag is at fault, this fails too, and the file is not blamed.
            let plan = plan(scene, &defaults)?;
            let mut warning =
                Some(format!("{}; running without the settings file", explained(problem, "").with_flags()));
            let destination = host.unwrap_or(destination(args.tty.tty, &defaults));
            let result = show(&plan, destination, &signals, |_| {
                warning.take_if(|_| destination != Destination::Terminal).iter().for_each(|line| warn(line))
            });
            // In a terminal it can be read only afterwards.
            warning.iter().filter(|_| result.is_ok()).for_each(|line| warn(line));
            result
        }
        result => result,
    }
}

fn destination(tty: Option<bool>, config: &Config) -> Destination {
    if tty.or(config.keys.tty.tty) == Some(true) { Destination::Terminal } else { Destination::Any }
}

/// Where it draws without taking any input.
fn host(args: &WatchArgs) -> Result<Option<Destination>, Failure> {
    if args.wallpaper {
        return Ok(Some(Destination::Wallpaper));
    }
    let variable =
        std::env::var("XSCREENSAVER_WINDOW").ok().filter(|id| !id.is_empty() && args.tty.tty != Some(true));
    let window = match (args.window_id, variable) {
        (None, Some(id)) => {
            Some(values::window_id(&id).or_else(|fix| usage(format!("XSCREENSAVER_WINDOW is `{id}`"), fix))?)
        }
        (id, _) => id,
    };
    if args.saver.screensaver == Some(false) && (args.root || window.is_some()) {
        return usage("in a host's window it is always a screensaver", "leave out --screensaver=false");
    }
    Ok((args.root || window.is_some()).then_some(Destination::Hosted(window)))
}

pub fn play(args: PlayArgs) -> Result<(), Failure> {
    let signals = Signals::catch_with_deadline(None);
    let mut config = Config::load(args.scene.config.as_deref())?;
    if let Some(game) = args.game {
        refuse_what_the_game_settles(game, &args)?;
        config.keys.world = WorldArgs { wrap: config.keys.world.wrap, ..WorldArgs::default() };
        (config.keys.show.show, config.keys.show.say) = (None, None);
    }
    let mut plan = Plan::new(args.scene, &config, false)?;
    plan.settings.name = args.player.name.or(plan.settings.name);
    plan.settings.level = args.player.level.or(plan.settings.level);
    let opening = args.game.map_or(Action::Menu, |game| Action::Choose(game.place()));
    show(&plan, destination(args.tty.tty, &config), &signals, |app| app.input(Input::Do(opening)))
}

pub fn refuse_what_the_game_settles(game: &Game, args: &PlayArgs) -> Result<(), Failure> {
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

fn show(
    plan: &Plan,
    destination: Destination,
    signals: &Signals,
    mut prepare: impl FnMut(&mut App),
) -> Result<(), Failure> {
    let (screensaver, board) =
        (plan.settings.screensaver, (!plan.settings.fit).then_some(plan.settings.world.size));
    // Declared first, so that it is dropped, and speaks, after the terminal has been given back.
    let scores = ScoreFile::in_data_folder();
    let request = Request { destination, screensaver, board, themes: &plan.themes };
    // Idle daemons start a screensaver again while it is still running.
    let Some(_claim) = display::claim(&request) else { return Ok(()) };
    let fps =
        plan.fps.unwrap_or(if destination == Destination::Wallpaper { WALLPAPER_FPS } else { DEFAULT_FPS });
    crate::watch::show(&request, fps, signals, |others, room| {
        let mut settings = plan.settings.clone();
        settings.world.seed = settings.world.seed.wrapping_add(others.len() as u64);
        let elsewhere = others.iter().filter_map(|screen| screen.app.act_name()).collect();
        let mut app = App::beside(elsewhere, settings, room, Box::new(scores.clone()))?;
        prepare(&mut app);
        Ok(app)
    })
}
