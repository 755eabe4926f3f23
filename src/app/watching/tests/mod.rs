//! The show, through the schedule that every display uses.

use std::collections::HashSet;
use std::time::Duration;

mod desktop_tests;
mod story_tests;
pub mod text_tests;
mod toy_tests;
pub mod weave_tests;

use std::sync::Arc;

use super::Headless;
use crate::app::Room;
use crate::app::tests::given;
use crate::options::Settings;
use crate::show::writing::font::Hand;
use crate::show::writing::spelling::spell;
use crate::show::{ACTS, Acts, Conventions, DisplaySize, ShowSettings, Timer, WallTime};
use crate::world::BoardSize;
use crate::world::tests::assert_sound;
use crate::{Cell, Event, Point, World};

pub const WIDE: Room = Room::of(DisplaySize::new(1920, 1080));
pub const UPRIGHT: Room = Room::of(DisplaySize::new(1080, 1920));
pub const TERMINAL: Room = Room { coarse: true, ..Room::of(DisplaySize::new(80, 48)) };

/// For a show that no flags could give, such as one of pictures in memory. Any choice puts it back to `all`.
pub fn showing(show: ShowSettings, seed: u64) -> Settings {
    Settings { show, ..given(World::builder().seed(seed), "show=all").resolve().unwrap() }
}

pub fn start(show: ShowSettings, seed: u64, room: Room, time: Duration) -> Headless {
    Headless::new(showing(show, seed), room, WallTime::default() + time).unwrap()
}

impl Headless {
    pub fn now(&self) -> Duration {
        self.outside.time.utc
    }

    /// Returns false if the act was over first.
    pub fn goes_on(&mut self) -> bool {
        self.tick().unwrap().is_none()
    }
}

pub fn acts(names: &str) -> ShowSettings {
    let acts = names.split(',').map(|name| ACTS.iter().find(|act| act.name == name).unwrap());
    ShowSettings { acts: Acts::Listed(acts.collect()), ..ShowSettings::default() }
}

pub fn at(hours: u64, minutes: u64, seconds: u64) -> Duration {
    Duration::from_secs(3600 * hours + 60 * minutes + seconds)
}

/// What someone would read on the board in this hand, line by line: each glyph whose cells are taken, but for one
/// in each of its loops, with no snake in its gaps or against its sides.
pub fn read_in(hand: Hand, world: &World, alphabet: &str) -> String {
    let is_taken = |x: u32, y: u32| world.cell(Point::new(x, y)) == Cell::Snake;
    let mut found = Vec::new();
    for character in alphabet.chars().collect::<HashSet<_>>() {
        let Some(glyph) = hand.glyph(character) else { continue };
        let loops = glyph.loops(Point::default()).len();
        let lies_at = |corner: &Point| {
            let mut missing = 0;
            glyph.size().grown(2).cells().all(|Point { x, y }| {
                let [x, y] = [x, y].map(|at| at.wrapping_sub(1));
                let is_inked = glyph.pixels.get(Point::new(x / 2, y / 2)) == Some(true);
                let is_taken = is_taken(corner.x.wrapping_add(x), corner.y.wrapping_add(y));
                missing += usize::from(is_inked && !is_taken);
                (is_inked || !is_taken) && missing <= loops
            })
        };
        let corners = world.board_size().cells().filter(lies_at);
        found.extend(corners.map(|corner| (corner.y + 100 - 2 * glyph.top, corner.x, character)));
    }
    found.sort_unstable();
    found.into_iter().map(|(.., character)| character).collect()
}

/// The clock's digits, whatever their height.
pub fn read_clock(world: &World) -> String {
    (0..3).map(|stretches| read_in(Hand::Tall(stretches), world, "0123456789")).collect()
}

/// For the message of a test that fails.
pub fn sketch(world: &World) -> String {
    let mark = |x, y| if world.cell(Point::new(x, y)) == Cell::Snake { '#' } else { '.' };
    (0..world.size().1).flat_map(|y| (0..world.size().0).map(move |x| mark(x, y)).chain(['\n'])).collect()
}

/// Runs until this time of day. No writer may reset.
pub fn run_until(show: &mut Headless, time: Duration) {
    while show.now() < time {
        let writers: Vec<_> = show
            .world()
            .snakes()
            .map(|snake| snake.id())
            .filter(|&id| show.watching.playback.look(id).role != crate::show::Role::Free)
            .collect();
        assert!(show.goes_on());
        let is_writers_reset =
            |event| matches!(event, Event::Reset { snake, .. } if writers.contains(&snake));
        assert!(!show.world().events().any(is_writers_reset), "at {:?}", show.now());
    }
}

fn assert_tells_the_time(
    settings: ShowSettings,
    room: Room,
    minutes: std::ops::Range<u64>,
    mut meddle: impl FnMut(&mut Headless),
) {
    let mut show = start(settings, 7, room, at(0, minutes.start, 0));
    let first = minutes.start;
    for minute in minutes {
        // The first digits crawl in, and take longer than a change.
        for second in [if minute == first { 12 } else { 1 }, 59] {
            run_until(&mut show, at(0, minute, second));
            let expected = format!("{:02}{:02}", minute / 60 % 24, minute % 60);
            assert_eq!(read_clock(show.world()), expected, "at second {second}:\n{}", sketch(show.world()));
            meddle(&mut show);
        }
    }
    assert_sound(show.world());
}

#[test]
fn each_shape_of_display_tells_a_sample_of_the_days_minutes() {
    let mut dice = crate::world::tests::dice(4);
    for room in [WIDE, UPRIGHT, TERMINAL] {
        // All four digits change at ten, at twenty and at midnight.
        for first in [594, 1194, 1434, dice.below(1440).into(), dice.below(1440).into()] {
            assert_tells_the_time(acts("clock"), room, first..first + 12, |_| ());
        }
    }
}

#[test]
#[ignore = "takes minutes: cargo test --release --lib -- --ignored"]
fn each_shape_of_display_tells_every_minute_of_a_day() {
    for room in [WIDE, UPRIGHT, TERMINAL] {
        assert_tells_the_time(acts("clock"), room, 0..1441, |_| ());
    }
}

#[test]
fn the_time_is_right_at_any_speed_and_on_the_smallest_boards() {
    for tick in [7, 50, 140, 400, 1000] {
        let settings = ShowSettings { tick: Some(Duration::from_millis(tick)), ..acts("clock") };
        assert_tells_the_time(settings, WIDE, 1433..1446, |_| ());
    }
    for (columns, rows) in [(35, 12), (16, 24), (25, 25)] {
        let board = BoardSize { columns, rows };
        assert_tells_the_time(ShowSettings { board: Some(board), ..acts("clock") }, WIDE, 1420..1460, |_| ());
    }
    assert!(ShowSettings { board: Some(BoardSize::new(34, 12)), ..acts("clock") }.check().is_err());
}

#[test]
fn the_watchers_snakes_and_gems_spoil_no_writing() {
    let mut added = 0;
    assert_tells_the_time(acts("clock"), WIDE, 590..650, |show| {
        let head = show.world().snakes().next().unwrap().head();
        let playback = &mut show.watching.playback;
        playback.lay_treat(head);
        for at in [None, Some(head), None] {
            added += usize::from(playback.add_snake(at));
        }
        playback.remove_snake();
    });
    assert!(added > 300);
}

#[test]
fn the_clock_follows_a_jump_in_time_and_moves_about() {
    let mut show = start(
        ShowSettings {
            conventions: Conventions { twelve_hours: true, ..Conventions::default() },
            ..acts("clock")
        },
        1,
        WIDE,
        at(0, 0, 0),
    );
    let mut places = HashSet::new();
    for (hours, minutes, expected) in
        [(0, 7, "1207"), (13, 30, "130"), (12, 30, "1230"), (9, 41, "941"), (23, 8, "1108")]
    {
        // It jumps again while the snakes are still on their way.
        for (minutes, seconds) in [(minutes + 9, 4), (minutes, 12)] {
            show.outside.time.utc = at(hours, minutes, 0);
            run_until(&mut show, at(hours, minutes, seconds));
        }
        assert_eq!(read_clock(show.world()), expected);
        places.insert(show.world().gems().collect::<Vec<_>>());
    }
    assert!(places.len() >= 3 && places.iter().all(|colon| colon.len() == 2));
}

#[derive(Debug, PartialEq)]
struct Played {
    name: &'static str,
    opened: Duration,
    /// At its end.
    digest: u64,
    steps: u64,
}

fn play(settings: ShowSettings, seed: u64, room: Room, minutes: u64) -> Vec<Played> {
    let mut show = start(settings, seed, room, Duration::ZERO);
    let mut all = Vec::new();
    while show.now() < at(0, minutes, 0) {
        let name = show.watching.playback.act.unwrap().name;
        let opened = show.now();
        while show.goes_on() {}
        let ended = show.watching.leaving[0].playback.animated.world();
        assert_sound(ended);
        all.push(Played { name, opened, digest: ended.digest(), steps: ended.stats().steps });
    }
    all
}

#[test]
fn all_opens_with_any_act_changes_its_order_and_keeps_no_act_away_for_long() {
    let settings = || ShowSettings { text: spell("Hi").ok(), every: at(0, 0, 20), ..ShowSettings::default() };
    let names = settings().names();
    let first =
        |seed| start(ShowSettings::default(), seed, WIDE, Duration::ZERO).watching.playback.act.unwrap().name;
    assert_eq!((0..60).map(first).collect::<HashSet<_>>().len(), names.len() - 1);
    let all = play(settings(), 5, WIDE, 15);
    let order: Vec<_> = all.iter().map(|played| played.name).collect();
    assert!(order.windows(2).all(|pair| pair[0] != pair[1]), "{order:?}");
    assert!(order.windows(2).collect::<HashSet<_>>().len() > 2 * names.len(), "{order:?}");
    for name in &names {
        let longest_gap = order.split(|other| other == name).map(<[_]>::len).max().unwrap();
        assert!(longest_gap < 3 * names.len(), "{name}: {order:?}");
    }
    assert_eq!(all.iter().map(|played| played.digest).collect::<HashSet<_>>().len(), all.len());
    assert_eq!(play(settings(), 5, WIDE, 2)[..3], all[..3]);
    assert!(!ShowSettings::default().names().contains(&"say"));
}

#[test]
fn every_act_leaves_nothing_behind() {
    for act in ACTS {
        let mut app = crate::app::tests::app_with(showing(every_material(act.name), 2));
        crate::app::tests::wait(&mut app, 14_000);
        crate::app::tests::press(&mut app, "0");
        assert!(!app.scene().leaving[0].animated.is_empty(), "{}", act.name);
        crate::app::tests::wait(&mut app, 15_000);
        assert!(app.scene().leaving.is_empty(), "{}", act.name);
    }
}

/// For one short act, whichever it is.
fn every_material(name: &str) -> ShowSettings {
    ShowSettings {
        text: spell("W @").ok(),
        timer: Some(Timer::Lasting(at(0, 0, 5))),
        pictures: Some(Arc::new(Arc::new(weave_tests::sunset()))),
        every: at(0, 0, 15),
        always_ends: true,
        ..acts(name)
    }
}

#[test]
fn every_act_has_snakes_moving_in_any_room_and_on_any_board_that_it_accepts() {
    let room = |coarse| move |(width, height)| Room { coarse, ..Room::of(DisplaySize { width, height }) };
    let windows = [(1, 1), (565, 317), (5000, 40), (30, 900)].map(room(false));
    let terminals = [(1, 2), (20, 10), (300, 160)].map(room(true));
    let moves = |settings, seed, room| play(settings, seed, room, 1).iter().all(|played| played.steps > 0);
    for act in ACTS {
        for (seed, room) in (0..).zip(windows.into_iter().chain(terminals)) {
            assert!(moves(every_material(act.name), seed, room), "{} in {room:?}", act.name);
        }
        for (columns, rows) in [(1, 1), (2, 30), (5, 4), (9, 9), (40, 40)] {
            let settings =
                ShowSettings { board: Some(BoardSize { columns, rows }), ..every_material(act.name) };
            match settings.check() {
                // On a single cell there may be no room for a snake.
                Ok(()) => {
                    assert!(moves(settings, 1, WIDE) || rows == 1, "{} on {columns} x {rows}", act.name)
                }
                Err(error) => {
                    assert!(columns < 40 && error.cause.contains("does not fit"), "{}: {error}", act.name)
                }
            }
        }
    }
}

#[test]
fn fill_fills_its_board_in_its_time() {
    for (seed, (seconds, room)) in
        (0..).zip([(120, WIDE), (120, UPRIGHT), (120, TERMINAL), (20, WIDE), (400, WIDE)])
    {
        let settings = ShowSettings { every: at(0, 0, seconds), ..acts("fill") };
        let mut show = start(settings, seed, room, Duration::ZERO);
        while show.world().board_size().cells().any(|cell| show.world().cell(cell) != Cell::Snake) {
            assert!(show.goes_on(), "case {seed}");
        }
        assert!((seconds / 2..seconds).contains(&show.now().as_secs()), "{:?}", show.now());
    }
}
