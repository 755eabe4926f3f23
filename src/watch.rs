//! Runs the frame loop on a thread, by the system's clock.

use std::time::Instant;

use crate::app::{App, Forgetful, Input, Settings};
use crate::display::local_time::LocalTime;
use crate::display::signals::Signals;
use crate::display::{self, Destination, Failure, Request};
use crate::draw::Theme;
use crate::frame_loop::{DEFAULT_FPS, FrameLoop, Screen};
use crate::{Builder, Error};

/// Shows a world in a window, with all the usual keys, until it is closed. Without a display server it is
/// shown in the terminal.
///
/// While it runs, SIGINT, SIGTERM and SIGHUP close the window, and SIGUSR1 starts the world over. Afterwards the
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
    let (themes, board, signals) = (Theme::built_in(), Some(world.size), Signals::catch());
    let show = || {
        let request = Request { destination: Destination::Any, screensaver: false, board, themes: &themes };
        let display = &mut *display::open(&request)?.remove(0);
        let app =
            App::new(Settings::plain(world, Theme::names(&themes)), display.room(), Box::new(Forgetful))?;
        run(&mut [Screen { app, display }], DEFAULT_FPS, &signals)
    };
    show().map_err(|failure| display::explained(failure, "check that the display is still there"))
}

/// Runs each app on its display until one is done. The loop sleeps on the first.
pub(crate) fn run(screens: &mut [Screen<'_>], fps: u32, signals: &Signals) -> Result<(), Failure> {
    let (mut frame_loop, start) = (FrameLoop::new(fps), Instant::now());
    let mut local_time = LocalTime::new();
    loop {
        let (own_time, time_of_day) =
            (screens[0].display.own_time(), Input::TimeOfDay(local_time.since_midnight()));
        let for_all: Vec<_> = signals.take().map(Input::Do).into_iter().chain([time_of_day]).collect();
        let clock = || own_time.unwrap_or_else(|| start.elapsed());
        let Some(wait) = frame_loop.round(screens, &clock, &for_all)? else { return Ok(()) };
        screens[0].display.wait(wait)?;
    }
}
