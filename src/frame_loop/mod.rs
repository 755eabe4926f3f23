//! One round of the frame loop, for watching, playing and recording alike. The caller, a thread or a browser, supplies
//! the time and sleeps between rounds.

#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::app::scene::Scene;
use crate::app::{Action, App, Input, Outside, Room};
use crate::failure::Failure;
use crate::options::Settings;
use crate::show::{Desktop, WallTime};

/// The longest pause between rounds, which keeps signals and messages prompt when nothing moves.
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// A longer gap between two rounds is a stall, a suspend or time out of sight, and the world does not catch up on it.
const STALL: Duration = Duration::from_millis(250);
/// The most of a stall that a clock or a timer catches up on. It is enough for the snakes to write any digits.
const CATCHING_UP: Duration = Duration::from_secs(20);
/// The most time that ticks may take in one round. A world that needs more runs slow, so that keys still work.
const TICKING_BUDGET: Duration = Duration::from_millis(50);

pub trait Display {
    fn room(&self) -> Room;
    /// Sleeps for `time`, or until there is input.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    fn wait(&mut self, time: Duration) -> Result<(), Failure>;
    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure>;
    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure>;
    /// Whether this display can draw snakes between cells, so that frames between ticks are worth drawing.
    fn glides(&self) -> bool;
    /// False while the display is known to be wholly hidden. Its world then stands still.
    fn is_seen(&self) -> bool {
        true
    }
    /// The windows that cover this display, if it is a wallpaper and the desktop reports them.
    fn desktop(&self) -> Option<Desktop> {
        None
    }
    /// Enters or leaves full screen. Returns false if this display cannot do that.
    fn switch_full_screen(&mut self) -> bool {
        false
    }
    /// Whether a frame is wanted now, before the next is due.
    fn needs_frame(&self) -> bool {
        false
    }
    /// Whether the monitors have changed, so that all displays should be opened afresh.
    fn is_outdated(&self) -> bool {
        false
    }
}

pub struct Screen<'a> {
    pub app: App,
    pub display: &'a mut dyn Display,
}

#[derive(Clone, Copy)]
pub struct FrameRate {
    fps: u32,
    /// Whether the user gave the rate. If so, it is lowered neither for slow snakes nor to save the battery.
    is_given: bool,
}

impl FrameRate {
    pub fn new(given: Option<u32>, usual: u32) -> Self {
        Self { fps: given.unwrap_or(usual), is_given: given.is_some() }
    }
}

impl From<&Settings> for FrameRate {
    fn from(settings: &Settings) -> Self {
        Self::new(settings.options.fps, settings.usual_fps)
    }
}

pub struct FrameLoop {
    frame: Duration,
    may_slow_down: bool,
    /// Whether to halve the frame rate to save the battery. It has no effect on a rate that the user gave.
    pub saves_power: bool,
    /// For each screen, the uptime that its app has been brought up to.
    reached: Vec<Duration>,
    next_frame: Duration,
    inputs: Vec<Input>,
}

impl FrameLoop {
    pub fn new(rate: FrameRate) -> Self {
        Self {
            frame: Duration::from_secs(1) / rate.fps,
            may_slow_down: !rate.is_given,
            saves_power: false,
            reached: Vec::new(),
            next_frame: Duration::ZERO,
            inputs: Vec::new(),
        }
    }

    /// Advances each screen's app to `uptime`, which starts at zero, and to the wall-clock `time`. Each app gets its
    /// display's inputs and the `signal`, and is drawn if a frame is due. Returns how long the caller may sleep if no
    /// input comes, or `None` once an app has quit.
    pub fn round(
        &mut self,
        screens: &mut [Screen<'_>],
        uptime: &dyn Fn() -> Duration,
        time: WallTime,
        signal: Option<Action>,
    ) -> Result<Option<Duration>, Failure> {
        let now = uptime();
        self.reached.resize(screens.len(), Duration::ZERO);
        let mut urgent = false;
        for place in 0..screens.len() {
            let others = screens[..place].iter().chain(&screens[place + 1..]);
            let other_acts = others.filter_map(|other| other.app.act()).collect();
            let Screen { app, display } = &mut screens[place];
            self.inputs.extend(signal.map(Input::Do));
            display.poll(&mut self.inputs)?;
            // The system moves the pointer when the monitors change, and that must not wake a screensaver.
            if app.room() != display.room() || display.is_outdated() {
                self.inputs.retain(|input| !matches!(input, Input::Pointer { .. }));
                self.inputs.push(Input::PointerDisplaced);
            }
            let elapsed = if display.is_seen() { self.take_elapsed(place, now, app) } else { Duration::ZERO };
            // The app gets the wall's time as it was `elapsed` ago, since it is about to advance by that much.
            let time = WallTime { utc: time.utc.saturating_sub(elapsed), ..time };
            app.observe(Outside {
                uptime: now - elapsed,
                time,
                room: display.room(),
                other_acts,
                desktop: display.desktop(),
            });
            advance(app, elapsed, uptime);
            urgent |= elapsed > STALL || display.needs_frame() || self.inputs.iter().any(Input::is_urgent);
            deliver_inputs(app, &mut self.inputs, uptime);
            if app.take_full_screen_switch() && !display.switch_full_screen() {
                app.say("Full screen is up to the desktop here".into());
            }
        }
        if screens.iter().any(|screen| screen.app.is_done()) {
            return Ok(None);
        }
        if urgent || now >= self.next_frame {
            for screen in screens.iter_mut() {
                screen.display.present(&screen.app.scene())?;
            }
            let slowdown = if self.saves_power && self.may_slow_down { 2 } else { 1 };
            // Time the next frame from when this one was due, to keep a steady rate, unless a whole frame was missed.
            let on_time = now.checked_sub(self.next_frame).is_some_and(|late| late < self.frame * slowdown);
            let earliest = self.frame * slowdown + if on_time { self.next_frame } else { now };
            let change =
                screens.iter().map(|screen| self.until_change(screen, slowdown)).min().unwrap_or_default();
            self.next_frame = earliest.max(now + change);
        }
        Ok(Some(self.next_frame.saturating_sub(uptime()).min(LONGEST_WAIT)))
    }

    /// How far to advance the app of the screen at `place`: the time since its last round, or less after a stall.
    fn take_elapsed(&mut self, place: usize, now: Duration, app: &App) -> Duration {
        match now - std::mem::replace(&mut self.reached[place], now) {
            elapsed if elapsed <= STALL => elapsed,
            missed if app.tells_the_time() => missed.min(CATCHING_UP),
            _ => self.frame.min(STALL),
        }
    }

    /// How long the screen can go without being redrawn. `slowdown` is 2 while saving power, and otherwise 1.
    fn until_change(&self, Screen { app, display }: &Screen<'_>, slowdown: u32) -> Duration {
        match app.animated().timeline.until_tick() {
            _ if app.is_paused() || !display.is_seen() => LONGEST_WAIT,
            _ if display.glides() && self.may_slow_down => {
                (app.shortest_frame() * slowdown).min(LONGEST_WAIT)
            }
            _ if display.glides() => Duration::ZERO,
            Duration::ZERO => LONGEST_WAIT / 4,
            until_tick => until_tick.min(LONGEST_WAIT),
        }
    }
}

/// Gives the app its inputs. A held key can repeat faster than a heavy world can answer, so such repeats are dropped,
/// or the next key would wait behind them. In the menu or a game every key counts, however long a save has taken.
fn deliver_inputs(app: &mut App, inputs: &mut Vec<Input>, uptime: &dyn Fn() -> Duration) {
    let mut last_if_slow = None;
    for input in inputs.drain(..) {
        if app.is_done() || last_if_slow == Some(input) {
            continue;
        }
        let start = uptime();
        app.input(input);
        if input.is_urgent() {
            let was_slow = uptime() - start > TICKING_BUDGET;
            last_if_slow = (was_slow && app.is_only_watching()).then_some(input);
        }
    }
}

/// Advances the app a tick at a time, and stops once [`TICKING_BUDGET`] is used up.
fn advance(app: &mut App, mut time: Duration, uptime: &dyn Fn() -> Duration) {
    let start = uptime();
    while !time.is_zero() && uptime() - start < TICKING_BUDGET {
        let slice = time.min(app.animated().timeline.tick());
        app.advance(slice);
        time -= slice;
    }
}
