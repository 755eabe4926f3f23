//! The frame loop on a stand-in display, and a clock that the test turns.

use std::cell::Cell;
use std::time::Duration;

use super::*;
use crate::World;
use crate::app::tests::{ROOM, app, key_for, press, show};
use crate::app::{Action, Key};
use crate::show::Role;

#[derive(Default)]
struct StandIn {
    /// Each is handed over in the round with this number.
    script: Vec<(u32, Input)>,
    rounds: u32,
    /// The world's ticks at each frame.
    frames: Vec<u64>,
    stepwise: bool,
    /// The rounds in which it cannot be seen.
    hidden: std::ops::Range<u32>,
}

impl Display for StandIn {
    fn room(&self) -> Room {
        ROOM
    }

    fn wait(&mut self, _: Duration) -> Result<(), Failure> {
        Ok(())
    }

    fn poll(&mut self, inputs: &mut Vec<Input>) -> Result<(), Failure> {
        inputs.extend(self.script.iter().filter(|line| line.0 == self.rounds).map(|line| line.1));
        self.rounds += 1;
        Ok(())
    }

    fn present(&mut self, scene: &Scene<'_>) -> Result<(), Failure> {
        self.frames.push(scene.animated.world().stats().ticks);
        Ok(())
    }

    fn glides(&self) -> bool {
        !self.stepwise
    }

    fn is_seen(&self) -> bool {
        !self.hidden.contains(&self.rounds)
    }
}

fn screen(display: &mut StandIn) -> Screen<'_> {
    Screen { app: app(World::builder()), display }
}

fn usually(fps: u32) -> FrameLoop {
    FrameLoop::new(FrameRate::new(None, fps))
}

fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// At 50 frames a second, sleeping exactly as long as the loop asks. Returns whether an app was done by `end`.
fn run_until(end: Duration, screens: &mut [Screen<'_>]) -> bool {
    let mut frame_loop = usually(50);
    let mut now = Duration::ZERO;
    while now <= end {
        let Some(wait) = frame_loop.round(screens, &|| now, WallTime::default(), None).unwrap() else {
            return true;
        };
        assert!(!wait.is_zero() && wait <= LONGEST_WAIT);
        now += wait;
    }
    false
}

#[test]
fn frames_come_on_the_beat_or_only_with_the_ticks() {
    for (stepwise, frames) in [(false, 51), (true, 11)] {
        let mut display = StandIn { stepwise, ..StandIn::default() };
        run_until(ms(1000), &mut [screen(&mut display)]);
        assert_eq!((display.frames.len(), display.frames.last()), (frames, Some(&10)));
    }
}

#[test]
fn a_pause_needs_few_frames_and_no_ticks() {
    let mut display = StandIn { script: vec![(0, Input::Key(Key::Char('p')))], ..StandIn::default() };
    run_until(ms(1000), &mut [screen(&mut display)]);
    assert_eq!(display.frames, [0; 11]);
}

#[test]
fn a_stall_is_not_made_up_for_and_a_key_is_answered_off_the_beat() {
    let mut display = StandIn { script: vec![(4, Input::Key(Key::Char('+')))], ..StandIn::default() };
    let mut frame_loop = usually(50);
    let screens = &mut [screen(&mut display)];
    for now in [0, 200, 60_000, 60_001, 60_002] {
        frame_loop.round(screens, &|| ms(now), WallTime::default(), None).unwrap();
    }
    assert_eq!(display.frames, [0, 2, 2, 2]);
}

#[test]
fn several_screens_keep_step_and_end_together() {
    let mut first = StandIn { stepwise: true, ..StandIn::default() };
    let mut second = StandIn { script: vec![(26, Input::Do(Action::Quit))], ..StandIn::default() };
    assert!(run_until(ms(1000), &mut [screen(&mut first), screen(&mut second)]));
    assert_eq!((first.frames.len(), first.frames.last()), (26, Some(&5)));
    assert_eq!(first.frames, second.frames);
}

#[test]
fn slow_ticks_run_slow_and_leave_time_for_the_keys() {
    let mut display = StandIn { script: vec![(0, Input::Key(Key::Escape))], ..StandIn::default() };
    let screens = &mut [screen(&mut display)];
    press(&mut screens[0].app, &"]".repeat(20));
    // Each tick of 1 ms seems to take 10.
    let now = Cell::new(ms(200));
    assert_eq!(
        usually(50).round(screens, &|| now.replace(now.get() + ms(10)), WallTime::default(), None).unwrap(),
        None
    );
    assert_eq!(screens[0].app.animated().world().stats().ticks, 4);
}

/// Hands these keys over at once, on a machine that takes a second for each.
fn type_slowly(app: &mut App, keys: &str) {
    let now = Cell::new(Duration::ZERO);
    deliver_inputs(app, &mut keys.chars().map(key_for).collect(), &|| now.replace(now.get() + ms(1000)));
}

#[test]
fn only_the_repeats_of_a_slow_key_are_dropped_and_none_in_the_menu() {
    let mut app = app(World::builder().snakes(0));
    type_slowly(&mut app, "++++p+");
    let world = app.animated().world();
    assert_eq!(world.snakes().len() + world.waiting().len(), 2);
    type_slowly(&mut app, "mjj\n");
    assert_eq!(app.scene().panel.unwrap().title, "Look");
}

#[test]
fn monitors_show_different_acts() {
    let mut left = StandIn::default();
    let mut right = StandIn::default();
    let mut frame_loop = usually(10);
    // The same seed would give both the same order.
    let mut screens = [
        Screen { app: show("show=all every=10"), display: &mut left },
        Screen { app: show("show=all every=10"), display: &mut right },
    ];
    for round in 0..3000 {
        frame_loop
            .round(&mut screens, &|| Duration::from_millis(100) * round, WallTime::default(), None)
            .unwrap();
        assert!(round < 400 || screens[0].app.act() != screens[1].app.act(), "round {round}");
    }
}

#[test]
fn a_screensavers_first_half_second_is_a_real_one_however_slow_the_frames() {
    let mut display = StandIn { script: vec![(2, Input::Key(Key::Char('x')))], ..StandIn::default() };
    let mut screens =
        [Screen { app: crate::app::tests::screensaver(World::builder()), display: &mut display }];
    let mut frame_loop = usually(60);
    let waits = [0, 400, 800].map(|now| {
        frame_loop
            .round(&mut screens, &|| Duration::from_millis(now), WallTime::default(), None)
            .unwrap()
            .is_some()
    });
    assert_eq!(waits, [true, true, false]);
}

#[test]
fn saving_power_halves_the_frames_and_not_the_ticks() {
    let mut display = StandIn::default();
    let mut frame_loop = FrameLoop { saves_power: true, ..usually(50) };
    let mut screens = [screen(&mut display)];
    for round in 0..=100 {
        frame_loop.round(&mut screens, &|| ms(10) * round, WallTime::default(), None).unwrap();
    }
    assert_eq!((display.frames.len(), display.frames.last()), (26, Some(&10)));
}

#[test]
fn a_rate_that_is_given_holds_for_a_slow_act_and_on_a_battery() {
    for (given, frames) in [(None, 11), (Some(50), 51)] {
        let mut display = StandIn::default();
        let mut frame_loop = FrameLoop { saves_power: true, ..FrameLoop::new(FrameRate::new(given, 50)) };
        let mut screens = [Screen { app: act("swarm"), display: &mut display }];
        for round in 0..=100 {
            frame_loop.round(&mut screens, &|| ms(10) * round, WallTime::default(), None).unwrap();
        }
        assert_eq!(display.frames.len(), frames);
    }
}

#[test]
fn frames_follow_the_fastest_snake() {
    let rate = |app: &App| (1.0 / app.shortest_frame().as_secs_f32()).round() as u32;
    for (flags, seconds, expected) in [
        ("show=none snakes=1", 1, 60),
        ("show=none snakes=1 speed=50", 1, 30),
        ("show=maze", 10, 20),
        ("show=clock", 5, 60),
        ("show=clock", 25, 20),
        ("show=clock tick=100", 25, 60),
        ("show=carpet", 10, 20),
        ("show=carpet", 30, 12),
    ] {
        let mut app = show(flags);
        app.advance(Duration::from_secs(seconds));
        assert_eq!(rate(&app), expected, "{flags} after {seconds} s");
    }
    let mut app = show("show=wander");
    let mut rates = std::collections::BTreeSet::new();
    for _ in 0..500 {
        app.advance(ms(200));
        rates.insert(rate(&app));
    }
    assert!(rates.contains(&20) && rates.last() == Some(&30), "{rates:?}");
}

#[test]
fn a_hidden_world_stands_still_beside_one_that_goes_on() {
    let mut hidden = StandIn { hidden: 7..47, ..StandIn::default() };
    let mut seen = StandIn::default();
    run_until(ms(1000), &mut [screen(&mut hidden), screen(&mut seen)]);
    assert_eq!((hidden.frames[45], hidden.frames[50], seen.frames[50]), (1, 2, 10));
}

fn act(name: &str) -> App {
    show(&if name == "timer" { "timer=99m".into() } else { format!("show={name}") })
}

#[test]
fn a_clock_or_a_timer_is_right_in_the_first_frame_after_it_was_hidden() {
    for name in ["clock", "timer"] {
        // Every digit has changed by then.
        let shown_again = Duration::from_secs(671 * 60 + 30);
        let mut display = StandIn { hidden: 301..303, ..StandIn::default() };
        let mut screens = [Screen { app: act(name), display: &mut display }];
        let mut frame_loop = usually(10);
        let mut writing_at = |now: Duration| {
            let time = WallTime::default() + now;
            frame_loop.round(&mut screens, &|| now, time, None).unwrap();
            let snakes = screens[0].app.animated().snakes.iter();
            let writers = snakes.filter(|snake| snake.look().role == Role::Writer);
            writers.map(|snake| (snake.id, snake.length)).collect::<Vec<_>>()
        };
        let before = (0..302).map(|round| writing_at(ms(100) * round)).last().unwrap();
        let first = writing_at(shown_again);
        let settled = (1..200).map(|round| writing_at(shown_again + ms(100) * round)).last().unwrap();
        assert!(first == settled && first != before, "{name}: {before:?}, {first:?}, {settled:?}");
    }
}
