//! The clock, and the one frame loop: for watching, playing and recording alike.

use std::time::{Duration, Instant};

use crate::app::{App, Forgetful, Input, Settings};
use crate::display::signals::Signals;
use crate::display::{self, Destination, Display, Failure, Request};
use crate::draw::Theme;
use crate::{Builder, Error};

pub(crate) const DEFAULT_TICK: Duration = Duration::from_millis(100);
pub(crate) const DEFAULT_FPS: u32 = 60;

/// The longest sleep, which keeps signals and messages prompt when nothing moves.
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// Time beyond this between two rounds of the loop was a stall or a suspend, and is not made up for.
const STALL: Duration = Duration::from_millis(250);
/// A world that cannot keep up gets this long a frame, and then runs slow, so that keys still work.
const TICKING_BUDGET: Duration = Duration::from_millis(50);

/// Shows a world in a window, with all the usual keys, until it is closed. Without a display server it is
/// shown in the terminal.
///
/// Call it from the main thread, before starting any other: it sets two environment variables for the window
/// library, and takes over SIGINT and SIGTERM.
///
/// ```no_run
/// blackmamba::watch(blackmamba::World::builder().snakes(10).maze())?;
/// # Ok::<(), blackmamba::Error>(())
/// ```
///
/// # Errors
/// If the world cannot be built, or there is nowhere to show it.
pub fn watch(world: Builder) -> Result<(), Error> {
    let show = || {
        let themes = Theme::built_in();
        let request = Request {
            destination: Destination::Any,
            screensaver: false,
            board: Some(world.size),
            themes: &themes,
        };
        let app = App::new(plain_settings(world.clone(), &themes), Box::new(Forgetful))?;
        let signals = Signals::catch()?;
        run(&mut [(app, &mut *display::open(&request)?[0])], DEFAULT_FPS, &signals)
    };
    show().map_err(|failure| display::explained(failure, "check that the display is still there"))
}

/// What the program does with no flags.
pub(crate) fn plain_settings(world: Builder, themes: &[Theme]) -> Settings {
    let themes = themes.iter().map(|theme| theme.name.to_string()).collect();
    Settings {
        world,
        tick: DEFAULT_TICK,
        screensaver: false,
        calm: false,
        hud: true,
        themes,
        name: None,
        level: None,
    }
}

/// Runs each app on its display until one is done. The loop sleeps on the first.
pub(crate) fn run(
    screens: &mut [(App, &mut dyn Display)],
    fps: u32,
    signals: &Signals,
) -> Result<(), Failure> {
    let (frame, start) = (Duration::from_secs(1) / fps, Instant::now());
    let clock = |display: &dyn Display| display.own_time().unwrap_or_else(|| start.elapsed());
    let (mut then, mut next_frame, mut inputs) = (Duration::ZERO, Duration::ZERO, Vec::new());
    loop {
        let now = clock(screens[0].1);
        let (elapsed, signal) = (now - then, signals.take());
        let (time, mut urgent) = (if elapsed > STALL { frame.min(STALL) } else { elapsed }, false);
        for (app, display) in screens.iter_mut() {
            advance(app, time, display.own_time().is_some());
            display.poll(&mut inputs)?;
            inputs.extend(signal.map(Input::Do));
            urgent |=
                display.needs_frame() || inputs.iter().any(|input| !matches!(input, Input::Pointer { .. }));
            inputs.drain(..).for_each(|input| app.input(input));
        }
        if screens.iter().any(|(app, _)| app.is_done()) {
            return Ok(());
        }
        if urgent || now >= next_frame {
            screens.iter_mut().try_for_each(|(app, display)| display.present(&app.scene()))?;
            // Frames keep their beat, unless a whole one has been missed.
            let beat = if now >= next_frame && now - next_frame < frame { next_frame } else { now };
            let due = screens
                .iter()
                .map(|(app, display)| next_change(app, display.glides(), now).max(beat + frame));
            next_frame = due.min().unwrap_or(now);
        }
        then = now;
        let first = &mut *screens[0].1;
        first.wait(next_frame.saturating_sub(clock(first)).min(LONGEST_WAIT))?;
    }
}

/// When the picture may next differ.
fn next_change(app: &App, glides: bool, now: Duration) -> Duration {
    match app.animated().clock.until_tick() {
        _ if app.is_paused() => now + LONGEST_WAIT,
        _ if glides => now,
        Duration::ZERO => now + LONGEST_WAIT / 4,
        until_tick => now + until_tick.min(LONGEST_WAIT),
    }
}

/// A tick at a time, within the budget unless time is `unlimited`.
fn advance(app: &mut App, mut time: Duration, unlimited: bool) {
    let start = Instant::now();
    while !time.is_zero() && (unlimited || start.elapsed() < TICKING_BUDGET) {
        let slice = time.min(app.animated().clock.tick());
        app.advance(slice);
        time -= slice;
    }
}
