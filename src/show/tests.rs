use std::collections::{HashMap, HashSet};
use std::time::Duration;

use super::writing::font::{GLYPH_HEIGHT, GLYPHS, has_pixel, width_of};
use super::writing::loops::loops_of;
use super::*;
use crate::world::tests::assert_sound;
use crate::{Cell, Event, Point};

const WIDE: Space = Space::USUAL;
const UPRIGHT: Space = Space { size: (1080, 1920), ..WIDE };
const TERMINAL: Space = Space { size: (80, 48), coarse: true, board: None };

pub fn programme(names: &str) -> Programme {
    let acts = names.split(',').map(|name| ACTS.iter().find(|act| act.name == name).unwrap());
    Programme { acts: Acts::Listed(acts.collect()), ..Programme::default() }
}

fn at(hours: u64, minutes: u64, seconds: u64) -> Duration {
    Duration::from_secs(3600 * hours + 60 * minutes + seconds)
}

/// What someone would read on the board, line by line: each glyph whose cells are taken, but for one in each of
/// its loops, with no snake in its gaps or against its sides.
pub fn read(world: &World, alphabet: &str) -> String {
    let taken: HashSet<_> = world.snakes().flat_map(|snake| snake.cells_from_tail()).collect();
    let loops: HashMap<_, _> =
        alphabet.chars().map(|letter| (letter, loops_of(letter, Point::default()).len())).collect();
    let lies_at = |corner: Point, character: char| {
        let mut missing = 0;
        let loops = loops[&character];
        Point::all((width_of(character) + 2, GLYPH_HEIGHT + 2)).all(|Point { x, y }| {
            let x = x.wrapping_sub(1);
            let y = y.wrapping_sub(1);
            let is_taken = taken.contains(&Point::new(corner.x.wrapping_add(x), corner.y.wrapping_add(y)));
            let is_inked = has_pixel(character, x / 2, y / 2);
            missing += usize::from(is_inked && !is_taken);
            (is_inked || !is_taken) && missing <= loops
        })
    };
    let near = |corner: &Point| {
        (0..3).any(|step| taken.contains(&Point::new(corner.x + step / 2 * 4, corner.y + step % 2)))
    };
    let corners = Point::all(world.size()).filter(|corner| alphabet.len() < 10 || near(corner));
    corners.filter_map(|corner| alphabet.chars().find(|&character| lies_at(corner, character))).collect()
}

/// Runs until this time of day. No writer may reset.
fn run_until(show: &mut Headless, time: Duration) {
    while show.time_of_day < time {
        let writers: Vec<_> = show
            .world
            .snakes()
            .map(|snake| snake.id())
            .filter(|&id| show.showing.look(id).is_writer)
            .collect();
        assert!(show.tick());
        let is_writers_reset =
            |event| matches!(event, Event::Reset { snake, .. } if writers.contains(&snake));
        assert!(!show.world.events().any(is_writers_reset), "at {:?}", show.time_of_day);
    }
}

fn assert_tells_the_time(
    programme: Programme,
    space: Space,
    minutes: std::ops::Range<u64>,
    mut meddle: impl FnMut(&mut Headless),
) {
    let mut show = Headless::new(programme, 7, space, at(0, minutes.start, 0)).unwrap();
    for minute in minutes {
        for second in [12, 59] {
            run_until(&mut show, at(0, minute, second));
            let expected = format!("{:02}{:02}", minute / 60 % 24, minute % 60);
            assert_eq!(read(&show.world, "0123456789"), expected, "at second {second}");
            meddle(&mut show);
        }
    }
    assert_sound(&show.world);
}

#[test]
fn a_wide_screen_tells_every_minute_of_a_day() {
    assert_tells_the_time(programme("clock"), WIDE, 0..1441, |_| ());
}

#[test]
fn an_upright_screen_tells_every_minute_of_a_day() {
    assert_tells_the_time(programme("clock"), UPRIGHT, 0..1441, |_| ());
}

#[test]
fn a_terminal_tells_every_minute_of_a_day() {
    assert_tells_the_time(programme("clock"), TERMINAL, 0..1441, |_| ());
}

#[test]
fn the_time_is_right_at_any_speed_and_on_the_smallest_boards() {
    for tick in [7, 50, 140, 400, 1000] {
        let programme = Programme { tick: Some(Duration::from_millis(tick)), ..programme("clock") };
        assert_tells_the_time(programme, WIDE, 1433..1446, |_| ());
    }
    for board in [(35, 12), (16, 24), (25, 25)] {
        assert_tells_the_time(
            Programme { board: Some(board), ..programme("clock") },
            WIDE,
            1420..1460,
            |_| (),
        );
    }
    assert!(Programme { board: Some((34, 12)), ..programme("clock") }.check().is_err());
}

#[test]
fn the_watchers_snakes_and_gems_spoil_no_writing() {
    let mut added = 0;
    assert_tells_the_time(programme("clock"), WIDE, 590..650, |show| {
        let head = show.world.snakes().next().unwrap().head();
        show.showing.lay_gem(&mut show.world, head);
        added += [None, Some(head), None]
            .map(|at| show.showing.place_snake(&mut show.world, at))
            .iter()
            .flatten()
            .count();
        show.showing.remove_snake(&mut show.world);
    });
    assert!(added > 300);
}

#[test]
fn the_clock_follows_a_jump_in_time_and_moves_about() {
    let mut show =
        Headless::new(Programme { twelve_hours: true, ..programme("clock") }, 1, WIDE, at(0, 0, 0)).unwrap();
    let mut places = HashSet::new();
    for (hours, minutes, expected) in
        [(0, 7, "1207"), (13, 30, "130"), (12, 30, "1230"), (9, 41, "941"), (23, 8, "1108")]
    {
        // It jumps again while the snakes are still on their way.
        for (minutes, seconds) in [(minutes + 9, 4), (minutes, 12)] {
            show.time_of_day = at(hours, minutes, 0);
            run_until(&mut show, at(hours, minutes, seconds));
        }
        assert_eq!(read(&show.world, "0123456789"), expected);
        places.insert(show.world.gems().collect::<Vec<_>>());
    }
    assert!(places.len() >= 4 && places.iter().all(|colon| colon.len() == 2));
}

#[test]
fn every_glyph_is_written_and_differs_from_all_others() {
    assert_eq!(GLYPHS.iter().map(|glyph| glyph.1).collect::<HashSet<_>>().len(), GLYPHS.len());
    for (&(character, _), space) in GLYPHS.iter().zip([WIDE, UPRIGHT, TERMINAL].into_iter().cycle()) {
        let programme = Programme { text: Some(character.into()), ..programme("say") };
        let mut show = Headless::new(programme, character.into(), space, Duration::ZERO).unwrap();
        for second in [12, 30] {
            run_until(&mut show, at(0, 0, second));
            // A glyph with blank rows can be found at more than one height.
            assert!(read(&show.world, &character.to_string()).contains(character), "{character}");
        }
    }
}

#[test]
fn a_long_text_is_wrapped_or_else_written_a_page_at_a_time() {
    let text = "THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG AND THEN 5 BOXING WIZARDS JUMP BY 10";
    let alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ015";
    for (space, pages) in [(WIDE, 1), (UPRIGHT, 1), (TERMINAL, 5)] {
        let programme = Programme { text: Some(spell(text).unwrap()), ..programme("say") };
        let mut show = Headless::new(programme, 3, space, Duration::ZERO).unwrap();
        let read_page = |page: u64| {
            run_until(&mut show, at(0, 0, 24 * page + 12));
            read(&show.world, alphabet)
        };
        assert_eq!((0..pages).map(read_page).collect::<String>(), text.replace(' ', ""));
    }
}

#[test]
fn a_text_is_spelt_in_the_fonts_characters() {
    assert_eq!(spell(" Zoë’s  cafe\u{301}\tStraße, Łódź… ").as_deref(), Ok("ZOE'S CAFE STRASSE, LODZ..."));
    for (text, words) in [("a뱀", "'뱀'"), ("\u{1b}", "\\u{1b}"), (" ", "a text"), (&"é".repeat(81), "80")]
    {
        assert!(spell(text).unwrap_err().contains(words), "{text}");
    }
}

/// Each act's name, the time at which it opened, and its digest halfway.
fn showings(
    programme: Programme,
    seed: u64,
    space: Space,
    minutes: u64,
) -> Vec<(&'static str, Duration, u64)> {
    let mut show = Headless::new(programme, seed, space, Duration::ZERO).unwrap();
    let mut all = Vec::new();
    while show.time_of_day < at(0, minutes, 0) {
        let name = show.showing.act.unwrap().name;
        let opened = show.time_of_day;
        let mut digest = 0;
        while show.tick() {
            digest = if show.world.stats().ticks == 60 { show.world.digest() } else { digest };
        }
        assert_sound(&show.world);
        assert_eq!(
            (show.world.snakes().len(), show.world.gems().count()),
            (0, 0),
            "{name} left something behind"
        );
        all.push((name, opened, digest));
        show.open_next().unwrap();
    }
    all
}

#[test]
fn all_opens_with_wander_and_keeps_no_act_away_for_long() {
    let programme = || Programme { text: Some("HI".into()), ..Programme::default() };
    let all = showings(programme(), 5, WIDE, 46);
    assert!(all[0].0 == "wander" && all.windows(2).all(|pair| pair[0].0 != pair[1].0));
    for act in ACTS {
        // From the end of one showing to the start of the next.
        let gaps = all.split(|showing| showing.0 == act.name).map(|others| others.len() as u64 * 120);
        assert!(gaps.max() < Some(15 * 60), "{}", act.name);
    }
    assert!(all.windows(2).all(|pair| pair[1].1 - pair[0].1 <= at(0, 2, 0)), "{all:?}");
    assert_eq!(all.iter().map(|showing| showing.2).collect::<HashSet<_>>().len(), all.len());
    assert_eq!(showings(programme(), 5, WIDE, 9), all[..5]);
    assert!(!Programme::default().names().contains(&"say"));
}

#[test]
fn every_act_runs_in_any_space() {
    let spaces = [(1, 1), (565, 317), (5000, 40), (30, 900)].map(|size| Space { size, ..WIDE });
    let terminals = [(1, 2), (20, 10), (300, 160)].map(|size| Space { size, ..TERMINAL });
    for (seed, space) in (0..).zip(spaces.into_iter().chain(terminals)) {
        let programme = Programme { text: Some("W @".into()), every: at(0, 0, 15), ..Programme::default() };
        assert!(showings(programme, seed, space, 3).len() >= 8);
    }
    for board in [(1, 1), (2, 30), (5, 4), (9, 9)] {
        for act in ACTS {
            let programme = Programme { board: Some(board), every: at(0, 0, 15), ..programme(act.name) };
            assert!(programme.check().is_err() || !showings(programme, 1, WIDE, 1).is_empty());
        }
    }
}

#[test]
fn fill_fills_its_board_in_its_time() {
    for (seed, (seconds, space)) in
        (0..).zip([(120, WIDE), (120, UPRIGHT), (120, TERMINAL), (30, WIDE), (400, WIDE)])
    {
        let programme = Programme { every: at(0, 0, seconds), ..programme("fill") };
        let mut show = Headless::new(programme, seed, space, Duration::ZERO).unwrap();
        while Point::all(show.world.size()).any(|cell| show.world.cell(cell) != Cell::Snake) {
            assert!(show.tick(), "case {seed}");
        }
        assert!((seconds / 2..seconds).contains(&show.time_of_day.as_secs()), "{:?}", show.time_of_day);
    }
}

#[test]
fn a_hunt_ends_with_one_long_winner_and_a_swarm_has_hundreds() {
    for seed in 0..4 {
        let mut hunt = Headless::new(programme("hunt"), seed, WIDE, Duration::ZERO).unwrap();
        while !hunt.showing.is_celebrating() {
            assert!(hunt.tick());
        }
        assert!(hunt.world.snakes().len() <= 1 && hunt.world.stats().longest > 80);
        let mut swarm = Headless::new(programme("swarm"), seed, WIDE, Duration::ZERO).unwrap();
        let most = std::iter::from_fn(|| swarm.tick().then(|| swarm.world.snakes().len())).max();
        assert!(most >= Some(200), "{most:?}");
    }
}
