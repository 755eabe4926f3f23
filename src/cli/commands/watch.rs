//! Watching and playing.

use crate::app::{App, Input};
use crate::cli::config::Config;
use crate::cli::files::scores::ScoreFile;
use crate::cli::flags::values;
use crate::cli::flags::{LookArgs, PlayArgs, SceneArgs, WatchArgs, WorldArgs};
use crate::cli::plan::Plan;
use crate::cli::themes;
use crate::cli::{draw_seed, is_usage, usage, warn};
use crate::display::signals::Signals;
use crate::display::{self, Destination, Failure, Request, explained};
use crate::frame_loop::DEFAULT_FPS;

const WALLPAPER_FPS: u32 = 30;
/// In percent.
const WALLPAPER_SPEED: u32 = 70;

pub fn watch(mut args: WatchArgs) -> Result<(), Failure> {
    let signals = Signals::catch_with_deadline(None);
    let host = host(&args)?;
    if matches!(host, Some(Destination::Hosted(_))) {
        settle_conflicts(&mut args.scene);
    }
    let plan = |mut scene: SceneArgs, config: &Config| {
        if args.wallpaper {
            calm_down(&mut scene.look, &config.keys.look);
        }
        let screensaver =
            host.is_some() || args.saver.screensaver.or(config.keys.saver.screensaver) == Some(true);
        if screensaver && scene.look.no_hud == Some(false) {
            return usage("a screensaver has no HUD", "leave out --no-hud=false");
        }
        Plan::new(scene, config, screensaver, draw_seed()?)
    };
    let run = |plan: Plan, config: &Config| {
        show(&plan, host.unwrap_or(destination(args.tty.tty, config)), &signals, |_| ())
    };
    let config = Config::load(args.scene.config.as_deref());
    let unreadable = config.is_err();
    let absent = config.as_ref().is_ok_and(|config| config.path.is_none());
    // A locked screen must not go dead, or unlock, over a typo.
    let must_run = host.is_some() || args.saver.screensaver == Some(true);
    match config.and_then(|config| run(plan(args.scene.clone(), &config)?, &config)) {
        Err(problem) if must_run && !absent && is_usage(&problem) => {
            let mut scene = args.scene.clone();
            let defaults = Config::default();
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
                for line in warning.take_if(|_| destination != Destination::Terminal).iter() {
                    warn(line);
                }
            });
            // In a terminal it can be read only afterwards.
            for line in warning.iter().filter(|_| result.is_ok()) {
                warn(line);
            }
            result
        }
        result => result,
    }
}

/// A host's dialog cannot keep anyone from choosing an act and a number of snakes. The act wins.
fn settle_conflicts(SceneArgs { world, show, .. }: &mut SceneArgs) {
    let Err(problem) = show.check(world) else { return };
    warn(&format!("{}; running without it", explained(problem, "").cause));
    if show.check(&WorldArgs::default()).is_err() {
        show.say = None;
    }
    if show.is_wanted() == Some(true) {
        *world = world.for_show();
    }
}

/// A wallpaper's defaults, where neither the flags nor the `file` say otherwise.
fn calm_down(look: &mut LookArgs, file: &LookArgs) {
    look.calm = look.calm.or(file.calm).or(Some(true));
    look.speed = look.speed.or(file.speed).or(look.tick.or(file.tick).is_none().then_some(WALLPAPER_SPEED));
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
    let config = Config::load(args.scene.config.as_deref())?;
    let tty = args.tty.tty;
    let destination = destination(tty, &config);
    let (plan, opening) = Plan::for_play(args, config, draw_seed()?)?;
    show(&plan, destination, &signals, |app| app.input(Input::Do(opening)))
}

fn show(
    plan: &Plan,
    destination: Destination,
    signals: &Signals,
    mut prepare: impl FnMut(&mut App),
) -> Result<(), Failure> {
    let screensaver = plan.settings.screensaver;
    let board = (!plan.settings.fit).then_some(plan.settings.world.size);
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
