//! Runs the frame loop on a thread, by the system's clock.

use std::rc::Rc;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::app::store::Memory;
use crate::app::{App, Input, Outside};
use crate::display::{self, Destination, Displays, Request};
use crate::failure::{Failure, explained};
use crate::files::Disk;
use crate::frame_loop::{FrameLoop, FrameRate, Screen};
use crate::options::Choices;
use crate::record::save_card;
use crate::system::local_time::LocalTime;
use crate::system::signals::Signals;
use crate::system::{memory, power};
use crate::world::ErrorKind;
use crate::{Builder, Error};

const POWER_CHECK: Duration = Duration::from_secs(10);
/// How often freed memory is given back to the system.
const BETWEEN_TRIMS: Duration = Duration::from_secs(5);
/// How often a colour scheme's file is read again.
const SCHEME_CHECK: Duration = Duration::from_secs(1);
/// A display server that is ending may still take a connection for this long.
const SHUTTING_DOWN: Duration = Duration::from_millis(400);

/// Shows a world in a window, with the menu and all the usual keys, until it is closed. Without a display server it is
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
    let disk = Arc::new(Disk::default());
    let settings = Choices { files: disk.clone(), ..Choices::new(world) }.resolve()?;
    let run = LiveRun {
        request: Request {
            destination: Destination::Any,
            screensaver: false,
            is_see_through: false,
            monitor: None,
            board: Some(settings.world.size),
        },
        rate: (&settings).into(),
        signals: &Signals::catch(),
        new_app: &mut |_, outside| App::new(settings.clone(), outside, Rc::new(Memory::default())),
        disk: &disk,
    };
    run.until_done().map_err(|failure| explained(failure, "check that the display is still there"))
}

/// An app on each of the displays.
pub(crate) struct LiveRun<'a> {
    pub request: Request,
    pub rate: FrameRate,
    pub signals: &'a Signals,
    /// Makes a display's app, given the display's place among all of them.
    pub new_app: &'a mut dyn FnMut(usize, Outside) -> Result<App, Error>,
    /// The files that the apps have read. The colour schemes among them are read again as they change.
    pub disk: &'a Disk,
}

impl LiveRun<'_> {
    /// Runs until an app is done. When the monitors change, the displays are opened afresh and the apps carry on.
    pub fn until_done(mut self) -> Result<(), Failure> {
        let mut displays = display::open(&self.request)?;
        if let Some(monitor) = &mut self.request.monitor {
            monitor.must_exist = false;
        }
        let mut apps = Vec::<App>::new();
        let start = Instant::now();
        loop {
            apps.truncate(displays.len());
            for app in &mut apps {
                app.input(Input::PointerDisplaced);
            }
            for (place, display) in displays.iter().enumerate().skip(apps.len()) {
                let other_acts = apps.iter().filter_map(App::act).collect();
                let outside =
                    Outside { other_acts, ..Outside::at_start(display.room(), LocalTime::new().now()) };
                let mut app = (self.new_app)(place, outside)?;
                app.greet();
                apps.push(app);
            }
            let pairs = apps.drain(..).zip(&mut displays);
            let mut screens: Vec<_> =
                pairs.map(|(app, display)| Screen { app, display: &mut **display }).collect();
            self.rounds(&mut screens, &|| start.elapsed())?;
            apps.extend(screens.into_iter().map(|screen| screen.app));
            if apps.iter().any(App::is_done) {
                return Ok(());
            }
            // The old displays stay until the new ones are up, so that the desktop never shows in between.
            let Some(new) = self.reopen()? else { return Ok(()) };
            displays = new;
        }
    }

    /// Opens the displays afresh. `None` if the display server has gone, as at a logout, which at first looks like a
    /// change of monitors.
    fn reopen(&self) -> Result<Option<Displays>, Failure> {
        let opened = display::open(&self.request).or_else(|_| {
            std::thread::sleep(SHUTTING_DOWN);
            display::open(&self.request)
        });
        match opened {
            Err(failure)
                if failure.downcast_ref().is_some_and(|error: &Error| error.kind == ErrorKind::NoWindow) =>
            {
                Ok(None)
            }
            opened => opened.map(Some),
        }
    }

    /// Runs rounds until an app is done, or a display is outdated. Between rounds it sleeps on the first display.
    fn rounds(&mut self, screens: &mut [Screen<'_>], uptime: &dyn Fn() -> Duration) -> Result<(), Failure> {
        let mut frame_loop = FrameLoop::new(self.rate);
        let mut local_time = LocalTime::new();
        let mut next_power_check = Duration::ZERO;
        let mut next_scheme_check = SCHEME_CHECK;
        let mut next_trim = BETWEEN_TRIMS;
        while !screens.iter().any(|screen| screen.display.is_outdated()) {
            if self.request.screensaver && uptime() >= next_power_check {
                frame_loop.saves_power = power::is_scarce();
                next_power_check = uptime() + POWER_CHECK;
            }
            if uptime() >= next_trim {
                memory::give_free_pages_back();
                next_trim = uptime() + BETWEEN_TRIMS;
            }
            if uptime() >= next_scheme_check {
                next_scheme_check = uptime() + SCHEME_CHECK;
                if self.disk.reread_schemes() {
                    for screen in screens.iter_mut() {
                        screen.app.resolve_again()?;
                    }
                }
            }
            let Some(wait) = frame_loop.round(screens, uptime, local_time.now(), self.signals.take())? else {
                break;
            };
            for Screen { app, .. } in screens.iter_mut() {
                let Some(settings) = app.take_wish_for_card() else { continue };
                match save_card(settings, local_time.now()) {
                    Ok(path) => app.say(format!("Saved {}", path.display())),
                    Err(error) => app.say(error.to_string()),
                }
            }
            screens[0].display.wait(wait)?;
        }
        Ok(())
    }
}
