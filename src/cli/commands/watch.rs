//! Watching and playing.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use crate::app::{Action, App, Input};
use crate::cli::flags::{PlayArgs, WatchArgs};
use crate::cli::{choices, notices, usage, warn};
use crate::display::{self, Destination, Monitor, Request};
use crate::failure::Failure;
use crate::files::{DataFolder, Disk, settings};
use crate::live::LiveRun;
use crate::look::Ground;
use crate::options::{Choices, Layer, OptionId, Purpose, Settings, SettingsFile, values};
use crate::switches::SystemSwitches;
use crate::system::locale;
use crate::system::signals::Signals;

/// All that is settled before a display is opened.
pub struct Session {
    pub settings: Settings,
    /// The screensaver host's window or the desktop to draw on, without taking input. `None` for our own display.
    host: Option<Destination>,
    disk: Arc<Disk>,
    /// Warnings for the user. They go on the screen too, since nobody reads the stderr of a hosted screensaver.
    pub notices: Vec<String>,
}

pub fn watch(args: &WatchArgs) -> Result<Session, Failure> {
    let host = host(args)?;
    let purpose = match host {
        Some(Destination::Wallpaper) => Purpose::Wallpaper,
        Some(_) => Purpose::Hosted,
        None => Purpose::Watching,
    };
    Session::new(purpose, host, &args.flags.0, args.config.as_deref())
}

pub fn play(args: &PlayArgs) -> Result<Session, Failure> {
    Session::new(Purpose::Playing(args.game), None, &args.flags.0, args.config.as_deref())
}

fn host(args: &WatchArgs) -> Result<Option<Destination>, Failure> {
    if args.wallpaper {
        return Ok(Some(Destination::Wallpaper));
    }
    let flags = args.flags.0.options();
    let variable =
        std::env::var("XSCREENSAVER_WINDOW").ok().filter(|id| !id.is_empty() && flags.tty != Some(true));
    let window = match (args.window_id, variable) {
        (None, Some(id)) => {
            Some(values::window_id(&id).or_else(|fix| usage(format!("XSCREENSAVER_WINDOW is `{id}`"), fix))?)
        }
        (id, _) => id,
    };
    if flags.screensaver == Some(false) && (args.root || window.is_some()) {
        return usage("in a host's window it is always a screensaver", "leave out --screensaver=false");
    }
    Ok((args.root || window.is_some()).then_some(Destination::Hosted(window)))
}

impl Session {
    fn new(
        purpose: Purpose,
        host: Option<Destination>,
        flags: &Layer,
        config: Option<&Path>,
    ) -> Result<Self, Failure> {
        let disk = Arc::new(Disk::default());
        let choices = choices(purpose, flags, disk.clone())?.with_conventions(locale::conventions());
        let (settings, unread) = match settings::load(config) {
            Ok(file) => (Choices { file, ..choices }.resolve()?, None),
            // A typo in the settings must not leave a locked screen blank, or unlock it.
            Err(problem) if choices.is_unattended() => {
                let file = SettingsFile { path: settings::path(config), ..SettingsFile::default() };
                let choices = Choices { file, ..choices };
                // The theme that a flag names may be defined in the broken file.
                let given = flags.only(|option, _| option != OptionId::Theme);
                let settings = choices.resolve().or_else(|_| Choices { given, ..choices }.resolve())?;
                (settings, Some(format!("{}; running without the settings file", problem.with_flags())))
            }
            Err(problem) => return Err(problem.into()),
        };
        let notices = unread.into_iter().chain(notices(&settings)).collect();
        Ok(Self { settings, host, disk, notices })
    }

    pub fn run(self, signals: &Signals) -> Result<(), Failure> {
        let Self { mut settings, host, disk, notices } = self;
        settings.choices.switches = Some(Arc::new(SystemSwitches));
        let options = &settings.options;
        let own = if options.tty == Some(true) { Destination::Terminal } else { Destination::Any };
        let request = Request {
            destination: host.unwrap_or(own),
            screensaver: settings.screensaver,
            is_see_through: options.ground == Some(Ground::None),
            monitor: options.monitor.map(|number| Monitor { number, must_exist: true }),
            board: (!settings.fit).then_some(settings.world.size),
        };
        // Idle daemons start a screensaver again while it is still running.
        let Some(_claim) = display::claim(&request) else { return Ok(()) };
        // A warning printed while the terminal shows snakes would be lost, so there it waits until the end.
        let is_in_terminal = display::is_for_terminal(&request);
        let mut unsaid = (!notices.is_empty()).then(|| notices.join(". "));
        let store = Rc::new(DataFolder::usual());
        #[cfg(all(unix, not(target_os = "macos")))]
        let mut mark = None;
        let new_app = &mut |place: usize, outside| {
            let mut app = App::new(settings.with_seed_offset(place as u64), outside, store.clone())?;
            #[cfg(all(unix, not(target_os = "macos")))]
            if host == Some(Destination::Wallpaper) && mark.is_none() {
                mark = crate::switches::linux::mark_wallpaper();
            }
            app.announce(&notices);
            if options.fullscreen == Some(true) && !settings.screensaver && !is_in_terminal {
                app.input(Input::Do(Action::FullScreen));
            }
            // The notices wait until here, since only now is it sure that no flag was at fault.
            if let Some(line) = unsaid.take_if(|_| !is_in_terminal) {
                warn(&line);
            }
            Ok(app)
        };
        let outcome =
            LiveRun { request, rate: (&settings).into(), signals, new_app, disk: &disk }.until_done();
        let troubles = store.take_troubles().into_iter().map(|trouble| trouble.to_string());
        for line in unsaid.filter(|_| outcome.is_ok()).into_iter().chain(troubles) {
            warn(&line);
        }
        outcome
    }
}
