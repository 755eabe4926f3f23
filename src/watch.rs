//! Runs the frame loop on a thread, by the system's clock.

use std::time::Instant;

use crate::app::{App, Forgetful, Input, Room, Settings};
use crate::display::local_time::LocalTime;
use crate::display::signals::Signals;
use crate::display::{self, Destination, Failure, Request};
use crate::draw::Theme;
use crate::frame_loop::{DEFAULT_FPS, FrameLoop, Screen};
use crate::{Builder, Error};

/// Shows a world in a window, with all the usual keys, until it is closed. Without a display server it is
/// shown in the terminal.
///
/// While it runs, SIGINT, SIGQUIT, SIGTERM and SIGHUP close the window, and SIGUSR1 starts the world over. Afterwards the
/// process is as it was. On macOS, call it from the main thread.
///
/// ```no_run
/// blackmamba::watch(blackmamba::World::builder().snakes(10).maze())?;
/// # Ok::<(), blackmamba::Error>(())
/// ```
///
/// # Errors
/// If the world cannot be built, or there is nowhere to show it.
pub fn watch(world: Builder) -> Result<(), Error> {
    world.check()?;
    let themes = Theme::built_in();
    let board = Some(world.size);
    let signals = Signals::catch();
    let open = || {
        let request = Request { destination: Destination::Any, screensaver: false, board, themes: &themes };
        let settings = Settings::plain(world, Theme::names(&themes));
        show(&request, DEFAULT_FPS, &signals, |_, room| App::new(settings.clone(), room, Box::new(Forgetful)))
    };
    open().map_err(|failure| display::explained(failure, "check that the display is still there"))
}

/// Opens the displays, and runs an app on each until one is done. `new_app` is given those that there are
/// already. When the monitors change, the displays are opened afresh, and the apps carry on.
pub(crate) fn show(
    request: &Request<'_>,
    fps: u32,
    signals: &Signals,
    mut new_app: impl FnMut(&[Screen<'_>], Room) -> Result<App, Error>,
) -> Result<(), Failure> {
    let mut displays = display::open(request)?;
    let mut apps = Vec::<App>::new();
    let start = Instant::now();
    loop {
        let mut screens = Vec::new();
        let mut old_apps = apps.into_iter();
        for display in &mut displays {
            let mut app = old_apps.next().map_or_else(|| new_app(&screens, display.room()), Ok)?;
            app.forget_pointer();
            // A round hands over the time of day only after it has advanced.
            app.input(Input::TimeOfDay(LocalTime::new().since_midnight()));
            screens.push(Screen { app, display: &mut **display });
        }
        run(&mut screens, fps, signals, start)?;
        apps = screens.into_iter().map(|screen| screen.app).collect();
        if apps.iter().any(App::is_done) {
            return Ok(());
        }
        // The old ones stay until the new ones are up, so that the desktop never shows between them.
        displays = display::open(request)?;
    }
}

/// Runs each app on its display until one is done, or a display is outdated. The loop sleeps on the first.
pub(crate) fn run(
    screens: &mut [Screen<'_>],
    fps: u32,
    signals: &Signals,
    start: Instant,
) -> Result<(), Failure> {
    let mut frame_loop = FrameLoop::new(fps);
    let mut local_time = LocalTime::new();
    while !screens.iter().any(|screen| screen.display.is_outdated()) {
        let own_time = screens[0].display.own_time();
        let time_of_day = Input::TimeOfDay(local_time.since_midnight());
        let for_all = match signals.take() {
            Some(action) => &[time_of_day, Input::Do(action)][..],
            None => &[time_of_day],
        };
        let clock = || own_time.unwrap_or_else(|| start.elapsed());
        let Some(wait) = frame_loop.round(screens, &clock, for_all)? else { break };
        screens[0].display.wait(wait)?;
    }
    Ok(())
}
