//! One round of the frame loop, for watching, playing and recording alike. Whoever calls it brings the clock, and
//! does the sleeping: a thread, or a browser.

#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::app::scene::Scene;
use crate::app::{App, Input, Room};

pub const DEFAULT_FPS: u32 = 60;

/// The longest pause between rounds, which keeps signals and messages prompt when nothing moves.
const LONGEST_WAIT: Duration = Duration::from_millis(100);
/// A little under two of the usual frames, for an act with hundreds of snakes.
const HEAVY_FRAME: Duration = Duration::from_millis(33);
/// Time beyond this between two rounds was a stall or a suspend, and is not made up for.
const STALL: Duration = Duration::from_millis(250);
/// A world that cannot keep up gets this long a frame, and then runs slow, so that keys still work.
const TICKING_BUDGET: Duration = Duration::from_millis(50);

/// An [`Error`](crate::Error) of ours, or whatever a library reported.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

pub trait Display {
    fn room(&self) -> Room;
    /// Sleeps for `time`, or until there is input.
    fn wait(&mut self, time: Duration) -> Result<(), Failure>;
    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure>;
    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure>;
    /// Whether frames between ticks would show anything.
    fn glides(&self) -> bool;
    /// Returns false if it cannot.
    fn switch_full_screen(&mut self) -> bool {
        false
    }
    /// Whether a frame is wanted now, off the beat.
    fn needs_frame(&self) -> bool {
        false
    }
    /// Whether the monitors have changed, so that all displays should be opened afresh.
    fn is_outdated(&self) -> bool {
        false
    }
    /// The time since it opened, if that is not the wall clock's. It passes only in `wait`.
    fn own_time(&self) -> Option<Duration> {
        None
    }
}

pub struct Screen<'a> {
    pub app: App,
    pub display: &'a mut dyn Display,
}

pub struct FrameLoop {
    frame: Duration,
    last_round: Duration,
    next_frame: Duration,
    inputs: Vec<Input>,
}

impl FrameLoop {
    pub fn new(fps: u32) -> Self {
        let frame = Duration::from_secs(1) / fps;
        Self { frame, last_round: Duration::ZERO, next_frame: Duration::ZERO, inputs: Vec::new() }
    }

    /// Brings each screen up to the `clock`, which starts at zero. Each gets its display's inputs, and those that
    /// are `for_all`. Returns how long the next round can wait if there is no input, or `None` once an app is done.
    pub fn round(
        &mut self,
        screens: &mut [Screen<'_>],
        clock: &dyn Fn() -> Duration,
        for_all: &[Input],
    ) -> Result<Option<Duration>, Failure> {
        let now = clock();
        let elapsed = now - std::mem::replace(&mut self.last_round, now);
        let time = if elapsed > STALL { self.frame.min(STALL) } else { elapsed };
        let mut urgent = false;
        for place in 0..screens.len() {
            let (before, [Screen { app, display }, after @ ..]) = screens.split_at_mut(place) else { break };
            app.set_acts_elsewhere(before.iter().chain(&*after).filter_map(|other| other.app.act_name()));
            advance(app, time, clock);
            self.inputs.extend(for_all);
            display.poll(&mut self.inputs)?;
            // The system moves the pointer when the monitors change, and that must not wake a screensaver.
            if app.set_room(display.room()) || display.is_outdated() {
                self.inputs.retain(|input| !matches!(input, Input::Pointer { .. }));
                app.forget_pointer();
            }
            urgent |= display.needs_frame() || self.inputs.iter().any(Input::is_urgent);
            hand_over(app, &mut self.inputs, clock);
            if app.take_full_screen_switch() && !display.switch_full_screen() {
                app.say("Full screen is up to the desktop here".into());
            }
        }
        if screens.iter().any(|screen| screen.app.is_done()) {
            return Ok(None);
        }
        if urgent || now >= self.next_frame {
            screens.iter_mut().try_for_each(|screen| screen.display.present(&screen.app.scene()))?;
            // Frames keep their beat, unless a whole one has been missed.
            let on_time = now.checked_sub(self.next_frame).is_some_and(|late| late < self.frame);
            let earliest = self.frame + if on_time { self.next_frame } else { now };
            let change = screens.iter().map(until_change).min().unwrap_or_default();
            self.next_frame = earliest.max(now + change);
        }
        Ok(Some(self.next_frame.saturating_sub(clock()).min(LONGEST_WAIT)))
    }
}

/// How soon the picture may differ.
fn until_change(Screen { app, display }: &Screen<'_>) -> Duration {
    match app.animated().clock.until_tick() {
        _ if app.is_paused() => LONGEST_WAIT,
        _ if display.glides() && app.is_heavy() => HEAVY_FRAME,
        _ if display.glides() => Duration::ZERO,
        Duration::ZERO => LONGEST_WAIT / 4,
        until_tick => until_tick.min(LONGEST_WAIT),
    }
}

/// A held key can repeat faster than a heavy world can answer it. Such repeats are dropped, so that no queue of
/// them stands before the next key.
fn hand_over(app: &mut App, inputs: &mut Vec<Input>, clock: &dyn Fn() -> Duration) {
    let mut slow = None;
    app.set_uptime(clock());
    for input in inputs.drain(..) {
        if !app.is_done() && slow != Some(input) {
            let start = clock();
            app.input(input);
            slow = (clock() - start > TICKING_BUDGET).then_some(input).or(slow);
        }
    }
}

/// A tick at a time, within the budget.
fn advance(app: &mut App, mut time: Duration, clock: &dyn Fn() -> Duration) {
    let start = clock();
    while !time.is_zero() && clock() - start < TICKING_BUDGET {
        let slice = time.min(app.animated().clock.tick());
        app.advance(slice);
        time -= slice;
    }
}
