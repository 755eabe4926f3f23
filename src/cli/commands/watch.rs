//! Watching and playing.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

use crate::app::{Action, App, Choices, Input};
use crate::cli::files::scores::ScoreFile;
use crate::cli::files::{Disk, keeping, settings};
use crate::cli::flags::{PlayArgs, WatchArgs};
use crate::cli::{draw_seed, is_usage, remarks, usage, warn};
use crate::display::{
    Destination, Monitor, Request, {self},
};
use crate::failure::{Failure, explained};
use crate::game::printable;
use crate::look::Theme;
use crate::options::{Files, Launch, MenuOptions, Options, Purpose, SettingsFile, themes, values};
use crate::show::Material;
use crate::system::locale;
use crate::system::signals::Signals;
use crate::watch::Run;

/// How often a colour scheme's file is read again.
const SCHEME_CHECK: Duration = Duration::from_secs(1);

pub fn watch(args: WatchArgs) -> Result<(), Failure> {
    let signals = Signals::catch_with_deadline(None);
    let host = host(&args)?;
    let mut flags = args.flags.0;
    let mut notice = None;
    if let (Some(Destination::Hosted(_)), Err(conflict)) = (host, flags.check_show()) {
        notice = Some(format!("{}; running without it", conflict.cause));
        flags = settle_conflicts(flags);
    }
    // A locked screen must not go dead, or unlock, over a typo or a missing picture.
    let must_run = host.is_some() || flags.screensaver == Some(true) || flags.menu == Some(true);
    let attempt = |flags: &Options, file: &SettingsFile, notice| {
        run(launch(flags, file, host)?, host, &signals, notice, args.config.clone())
    };
    let problem = match settings::load(args.config.as_deref()) {
        Ok(mut file) => {
            // Whoever starts a wallpaper or a screensaver by hand wants to hear of a wrong name at once.
            let is_unattended =
                matches!(host, Some(Destination::Hosted(_))) || must_run && flags.picture.is_none();
            if is_unattended {
                notice = drop_missing_pictures(&mut flags, &mut file.options).or(notice);
            }
            match attempt(&flags, &file, notice) {
                Err(problem) if must_run && file.path.is_some() && is_usage(&problem) => {
                    explained(problem, "")
                }
                outcome => return outcome,
            }
        }
        Err(problem) if must_run => {
            // The theme that a flag names may be defined in the broken file.
            if themes::choose(flags.theme.as_deref(), &Theme::built_in(), "".as_ref(), &Disk::default())
                .is_err()
            {
                flags.theme = None;
            }
            drop_missing_pictures(&mut flags, &mut Options::default());
            problem
        }
        Err(problem) => return Err(problem.into()),
    };
    let notice = format!("{}; running without the settings file", problem.with_flags());
    // If a flag is at fault, this fails too, and the file is not blamed.
    attempt(&flags, &SettingsFile::default(), Some(notice))
}

/// Returns a line about it, if the pictures cannot be shown. The other acts then play.
fn drop_missing_pictures(flags: &mut Options, stored: &mut Options) -> Option<String> {
    let path = flags.picture.as_ref().or(stored.picture.as_ref())?;
    let problem = Disk::default().open_pictures(path, 0).err()?;
    flags.take_away(Material::Picture);
    stored.take_away(Material::Picture);
    Some(format!("{}; playing the other acts", problem.cause))
}

fn launch(flags: &Options, file: &SettingsFile, host: Option<Destination>) -> Result<Launch, Failure> {
    let purpose = match host {
        Some(Destination::Wallpaper) => Purpose::Wallpaper,
        Some(_) => Purpose::Screensaver,
        None if flags.menu == Some(true) => Purpose::Watching,
        None if flags.screensaver.or(file.options.screensaver) == Some(true) => Purpose::Screensaver,
        None => Purpose::Watching,
    };
    if !matches!(purpose, Purpose::Watching) && flags.no_hud == Some(false) {
        return usage("a screensaver has no HUD", "leave out --no-hud=false");
    }
    Ok(Launch::new(purpose, flags, file, draw_seed()?, &Disk::default())?)
}

/// A host's dialog cannot keep anyone from choosing an act and a number of snakes. The act wins.
fn settle_conflicts(mut flags: Options) -> Options {
    while let Some((_, material)) = flags.unused_material() {
        flags.take_away(material);
    }
    if flags.wants_show() == Some(true) { flags.for_show() } else { flags }
}

/// Where it draws without taking any input.
fn host(args: &WatchArgs) -> Result<Option<Destination>, Failure> {
    if args.wallpaper {
        return Ok(Some(Destination::Wallpaper));
    }
    let variable = std::env::var("XSCREENSAVER_WINDOW")
        .ok()
        .filter(|id| !id.is_empty() && args.flags.0.tty != Some(true));
    let window = match (args.window_id, variable) {
        (None, Some(id)) => {
            Some(values::window_id(&id).or_else(|fix| usage(format!("XSCREENSAVER_WINDOW is `{id}`"), fix))?)
        }
        (id, _) => id,
    };
    if args.flags.0.screensaver == Some(false) && (args.root || window.is_some()) {
        return usage("in a host's window it is always a screensaver", "leave out --screensaver=false");
    }
    Ok((args.root || window.is_some()).then_some(Destination::Hosted(window)))
}

pub fn play(args: PlayArgs) -> Result<(), Failure> {
    let signals = Signals::catch_with_deadline(None);
    let file = settings::load(args.config.as_deref())?;
    run(
        Launch::new(Purpose::Playing(args.game), &args.flags.0, &file, draw_seed()?, &Disk::default())?,
        None,
        &signals,
        None,
        args.config,
    )
}

/// The `notice` goes on the screen as well as to stderr, which nobody reads under a host, or in a `.scr`.
fn run(
    mut launch: Launch,
    host: Option<Destination>,
    signals: &Signals,
    notice: Option<String>,
    config: Option<PathBuf>,
) -> Result<(), Failure> {
    let lines: Vec<_> = notice.into_iter().chain(remarks(&launch.settings)).collect();
    let notice = (!lines.is_empty()).then(|| lines.join(". "));
    launch.settings.show.conventions = launch.options.conventions(locale::conventions());
    launch.settings.notice = notice.as_deref().map(printable);
    let Launch { settings, options, opening, .. } = &launch;
    let own = if options.tty == Some(true) { Destination::Terminal } else { Destination::Any };
    let request = Request {
        destination: host.unwrap_or(own),
        screensaver: settings.screensaver,
        monitor: options.monitor.map(|number| Monitor { number, must_exist: true }),
        board: (!settings.fit).then_some(settings.world.size),
    };
    // Declared first, so that it is dropped, and speaks, after the terminal has been given back.
    let scores = ScoreFile::in_data_folder();
    // Idle daemons start a screensaver again while it is still running.
    let Some(_claim) = display::claim(&request) else { return Ok(()) };
    // What is said in a terminal can be read only once that has been given back.
    let is_in_terminal = display::is_for_terminal(&request);
    let mut early_notice = notice.clone().filter(|_| !is_in_terminal);
    let is_a_window = !settings.screensaver && !is_in_terminal;
    let new_app = &mut |place: usize, outside| {
        let mut settings = settings.clone();
        settings.world.seed = settings.world.seed.wrapping_add(place as u64);
        let config = config.clone();
        let keeper = Rc::new(move |choices: &Choices| keeping::keep(choices, config.clone()));
        let menu = MenuOptions::new(&launch, Disk::default(), Some(keeper));
        let mut app = App::new(settings, outside, Box::new(scores.clone()))?.with_menu(menu);
        if options.fullscreen == Some(true) && is_a_window {
            app.input(Input::Do(Action::FullScreen));
        }
        if let Some(action) = *opening {
            app.input(Input::Do(action));
        }
        // Only now is it sure that no flag was at fault.
        if let Some(line) = early_notice.take() {
            warn(&line);
        }
        Ok(app)
    };

    Run { request, rate: launch.rate, signals, new_app, changed_themes: &mut follow_schemes(&launch) }
        .until_done()?;
    if let (Some(line), true) = (notice, is_in_terminal) {
        warn(&line);
    }
    Ok(())
}

/// Reading a file again also follows a link that has been pointed elsewhere, and whatever it imports. One that is
/// broken, or still being written, changes nothing: new colours count once they have been read twice.
fn follow_schemes(launch: &Launch) -> impl FnMut() -> Option<Vec<Theme>> {
    let mut checked = Instant::now();
    let mut shown = launch.settings.themes.clone();
    let schemes = Disk::default();
    let mut last_read = launch.reread_themes(&schemes).ok();
    move || {
        if checked.elapsed() < SCHEME_CHECK {
            return None;
        }
        checked = Instant::now();
        let read = launch.reread_themes(&schemes).ok();
        let is_steady = read == last_read;
        last_read = read.clone();
        let changed = read.filter(|themes| is_steady && *themes != shown)?;
        shown.clone_from(&changed);
        Some(changed)
    }
}
