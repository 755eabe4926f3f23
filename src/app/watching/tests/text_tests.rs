//! Texts and the timer, read back from the cells that snakes take.

use std::collections::HashSet;
use std::time::Duration;

use super::*;
use crate::app::App;
use crate::app::tests::{press, set_time, wait};
use crate::show::writing::bold::{ACCENTS, GLYPHS, HOOKS, SIGNS};
use crate::show::{DateForm, Role};

const PHONE: Room = Room::of(DisplaySize::new(390, 720));

fn saying(text: &str) -> ShowSettings {
    ShowSettings { text: Some(spell(text).unwrap()), every: at(0, 0, 10), ..acts("say") }
}

/// All its pages, with a bar after each.
fn read_pages(settings: ShowSettings, room: Room, alphabet: &str) -> String {
    let hand = settings.text.as_ref().unwrap().hand;
    let mut show = start(settings, 3, room, Duration::ZERO);
    let mut pages = String::new();
    let mut was_settled = false;
    while show.goes_on() {
        let is_settled = !show.watching.playback.director.status().is_unfinished;
        if is_settled && !was_settled {
            pages += &format!("{}|", read_in(hand, show.world(), alphabet));
        }
        was_settled = is_settled;
    }
    pages
}

#[test]
fn every_glyph_and_accent_is_written_and_differs_from_all_others() {
    let accented = "ÀÉÎÑĀĞİÜÅŐŠȘÇĘ";
    assert_eq!(accented.chars().count(), ACCENTS.len() + HOOKS.len());
    let all: Vec<_> = GLYPHS
        .iter()
        .map(|glyph| glyph.0)
        .chain(SIGNS.iter().map(|sign| sign.0))
        .chain(accented.chars())
        .collect();
    let shape = |&character: &char| {
        Hand::Bold
            .glyph(character)
            .map(|glyph| (glyph.top, glyph.size().rows, glyph.pixels.values().to_vec()))
    };
    assert_eq!(all.iter().filter_map(shape).collect::<HashSet<_>>().len(), all.len());
    for (character, room) in
        all.into_iter().map(String::from).zip([WIDE, UPRIGHT, TERMINAL].into_iter().cycle())
    {
        assert_eq!(read_pages(saying(&character), room, &character), format!("{character}|"));
    }
}

#[test]
fn greetings_in_any_script_are_written_whole_on_any_display() {
    for text in [
        "Feliz año",
        "생일 축하해",
        "С днём рождения",
        "Χρόνια πολλά",
        "お誕生日おめでとう",
        "生日快乐",
        "Chúc mừng",
        "Congratulations",
    ] {
        let spelt = spell(text).unwrap().spelt.replace(' ', "");
        for room in [WIDE, PHONE, TERMINAL] {
            let read = read_pages(saying(text), room, &spelt).replace('|', "");
            // A letter can be found within a larger one too, as О is in Ю.
            let mut rest = read.chars();
            assert!(
                spelt.chars().all(|letter| rest.any(|found| found == letter)),
                "{text} in {room:?}: {read}"
            );
        }
    }
}

#[test]
fn words_stay_whole_where_they_can_and_every_page_is_seen_however_short_the_act() {
    let alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-";
    let small = Room { coarse: true, ..Room::of(DisplaySize::new(40, 20)) };
    for (text, room, expected) in [
        ("Congratulations", PHONE, "CONGRATULATIONS|"),
        ("Happy birthday Sam", Room::of(DisplaySize::new(600, 640)), "HAPPYBIRTHDAYSAM|"),
        ("Congratulations to all of you", small, "CONGRA-TULATI-|ONSTOALLOF|YOU|"),
    ] {
        assert_eq!(read_pages(saying(text), room, alphabet), expected);
    }
    let rows_of = |text| {
        let mut show = start(ShowSettings { has_strays: false, ..saying(text) }, 1, WIDE, Duration::ZERO);
        run_until(&mut show, at(0, 0, 13));
        show.world()
            .snakes()
            .flat_map(|snake| snake.cells_from_tail())
            .map(|cell| cell.y)
            .collect::<HashSet<_>>()
            .len()
    };
    assert_eq!([rows_of("A B"), rows_of(r"A\nB"), rows_of("A\r\nB")], [10, 20, 20]);
}

#[test]
fn a_text_keeps_all_that_can_be_written_and_names_the_rest() {
    for (typed, spelt, left_out) in [
        (" Zoë’s  cafe\u{301}\tStraße, Łódź… ", "ZOË'S CAFÉ STRASSE, ŁÓDŹ...", None),
        ("¿Qué? 3 € 20° [back] ~3", "¿QUÉ? 3 € 20° [BACK] ~3", None),
        ("Hi\u{200b} \u{1b}you ❤️⭐🙂", "HI YOU ♥★☺", None),
        ("Happy birthday 🎂🎊 🦄", "HAPPY BIRTHDAY 🎂🎉", Some("'🦄'")),
        ("Hi 뱀 ㅋㅋ {time}", "Hi 뱀 ㅋㅋ {time}", None),
        ("Hello שלום", "HELLO", Some("Hebrew")),
    ] {
        let text = spell(typed).unwrap();
        assert_eq!(text.spelt, spelt);
        assert_eq!(
            text.left_out,
            left_out.map(|what| format!("snakes cannot write {what}; the rest is written"))
        );
    }
    for (typed, words) in [
        ("مرحبا!", "Arabic"),
        ("नमस्ते", "Devanagari"),
        ("🦄", "'🦄'"),
        (" \u{200b}", "a text"),
        (&"é".repeat(201), "200"),
    ] {
        assert!(spell(typed).unwrap_err().contains(words), "{typed}");
    }
}

#[test]
fn only_the_letters_of_a_live_text_that_change_are_rewritten() {
    let conventions = Conventions { twelve_hours: false, date_form: DateForm::NAMES[0].1 };
    let settings =
        ShowSettings { conventions, has_strays: false, every: at(1, 0, 0), ..saying(r"{time}\n{date}") };
    let mut show = start(settings, 1, WIDE, at(24 * 34 + 10, 41, 0));
    let mut read_at = |minute| {
        run_until(&mut show, at(24 * 34 + 10, minute, 30));
        (
            read_in(Hand::Bold, show.world(), "0123456789"),
            show.world().snakes().map(|snake| snake.id()).collect::<HashSet<_>>(),
        )
    };
    let [(first, before), (second, after)] = [41, 42].map(&mut read_at);
    assert_eq!((&*first, &*second, before.difference(&after).count()), ("1041040270", "1042040270", 1));
}

#[test]
fn strays_keep_their_distance() {
    let mut show = start(ShowSettings { every: at(1, 0, 0), ..saying("Hi") }, 1, WIDE, Duration::ZERO);
    run_until(&mut show, at(0, 0, 13));
    let mut seen = 0;
    while show.goes_on() && show.now() < at(0, 2, 0) {
        let is_stray = |snake: &crate::Snake<'_>| show.watching.playback.look(snake.id()).role == Role::Free;
        let (strays, writers): (Vec<_>, Vec<_>) = show.world().snakes().partition(is_stray);
        seen += strays.len();
        for stray in strays {
            assert!(
                writers
                    .iter()
                    .flat_map(|writer| writer.cells_from_tail())
                    .all(|cell| cell.distance(stray.head()) > 4)
            );
        }
    }
    assert!(seen > 500);
}

#[test]
fn the_clock_takes_most_of_the_height() {
    for room in [WIDE, UPRIGHT, PHONE, TERMINAL] {
        let mut show = start(ShowSettings { has_strays: false, ..acts("clock") }, 1, room, Duration::ZERO);
        run_until(&mut show, at(0, 0, 13));
        let rows: HashSet<_> =
            show.world().snakes().flat_map(|snake| snake.cells_from_tail()).map(|cell| cell.y).collect();
        assert!(rows.len() as u32 * 10 >= show.world().board_size().rows * 6, "{room:?}");
    }
}

fn timer(timer: Timer, tick: u64) -> App {
    let settings =
        ShowSettings { timer: Some(timer), tick: Some(Duration::from_millis(tick)), ..acts("timer") };
    crate::app::tests::app_with(super::showing(settings, 2))
}

pub fn minutes_left(app: &App) -> String {
    (2..4).map(|scale| read_in(Hand::Thick(scale), app.animated().world(), "0123456789")).collect()
}

#[test]
fn a_timer_ends_on_the_second_at_any_speed_celebrates_and_stays_at_0() {
    for tick in [10, 100, 60_000] {
        let mut app = timer(Timer::Lasting(at(0, 1, 30)), tick);
        for (milliseconds, expected, cheers) in
            [(300, "2", false), (89_600, "", false), (200, "0", true), (300_000, "0", false)]
        {
            wait(&mut app, milliseconds);
            assert_eq!(
                (&*minutes_left(&app), app.scene().cues.is_celebrating(app.animated().timeline.now())),
                (expected, cheers),
                "{tick}"
            );
        }
    }
}

#[test]
fn the_snake_round_the_edge_gets_shorter_all_the_way_and_the_last_minute_shows() {
    let mut app = timer(Timer::Lasting(at(0, 25, 0)), 100);
    let mut lengths = Vec::new();
    for seconds in [1, 479, 480, 480, 20, 20, 19, 2] {
        wait(&mut app, 1000 * seconds);
        let world = app.animated().world();
        let rim = world.snakes().find(|snake| {
            snake
                .cells_from_tail()
                .all(|cell| cell.x % (world.size().0 - 1) == 0 || cell.y % (world.size().1 - 1) == 0)
        });
        lengths.push(rim.map_or(0, |snake| snake.length()));
    }
    assert!(lengths.windows(2).take(6).all(|pair| pair[0] >= pair[1] + 12) && lengths[7] == 0, "{lengths:?}");
}

#[test]
fn p_pauses_a_timer_r_starts_it_over_and_a_suspend_counts() {
    let mut app = timer(Timer::Lasting(at(0, 25, 0)), 100);
    let then = |app: &mut App, keys, minute| {
        press(app, keys);
        wait(app, 100);
        set_time(app, minute);
        wait(app, 15_000);
        minutes_left(app)
    };
    assert_eq!(then(&mut app, "", 10), "15");
    assert_eq!(then(&mut app, "p", 50), "15");
    assert_eq!(then(&mut app, "p", 52), "13");
    set_time(&mut app, 53);
    assert_eq!(then(&mut app, "r", 53), "25");
    set_time(&mut app, 900);
    wait(&mut app, 200);
    assert!(minutes_left(&app) == "0" && app.scene().cues.celebrated.is_some());
}

#[test]
fn a_time_that_has_passed_today_means_tomorrow() {
    for (now, expected) in [(at(14, 45, 0), "15"), (at(15, 30, 0), "2330")] {
        let mut show = start(
            ShowSettings { timer: Some(Timer::Until(None, at(15, 0, 0))), ..acts("timer") },
            1,
            WIDE,
            now,
        );
        run_until(&mut show, now + at(0, 0, 13));
        let read = [Hand::Bold, Hand::Thick(2)].map(|hand| read_in(hand, show.world(), "0123456789"));
        assert_eq!(read.concat(), expected);
    }
}

/// The digits whose cells, and no others beside them, have gems.
fn read_gems(world: &World) -> String {
    let hand = Hand::Thick(2);
    let digit_at = |corner: Point| {
        ('0'..='9').find(|&digit| {
            let glyph = hand.glyph(digit).unwrap();
            glyph.size().cells().all(|at| {
                let has_gem = world.cell(Point::new(corner.x + at.x, corner.y + at.y)) == Cell::Gem;
                has_gem == glyph.pixels[Point::new(at.x / 2, at.y / 2)]
            })
        })
    };
    world.board_size().cells().filter_map(digit_at).collect()
}

#[test]
fn the_last_minute_can_be_read_to_the_second_and_the_unit_is_named() {
    let mut app = timer(Timer::Lasting(at(0, 1, 2)), 100);
    wait(&mut app, 1200);
    assert!(app.scene().title.contains("2 minutes left") && app.animated().world().gem_count() > 30);
    for second in (1..=60).rev() {
        wait(&mut app, 1000);
        assert_eq!(read_gems(app.animated().world()), second.to_string());
    }
}

#[test]
fn a_date_counts_days_and_then_hours() {
    let start = WallTime::default() + at(24 * 20_816 + 17, 0, 0);
    assert_eq!(start.date().to_string(), "2026-12-29");
    for (words, expected) in [
        ("2027-01-01", "3 days left"),
        ("2026-12-30 9am", "16:00 hours left"),
        ("2026-12-29T17:30", "30 minutes left"),
    ] {
        let settings = ShowSettings { timer: crate::options::values::until(words).ok(), ..acts("timer") };
        let mut show = super::start(settings, 1, WIDE, start.utc);
        run_until(&mut show, start.utc + at(0, 0, 1));
        assert_eq!(show.watching.playback.director.status().words, Some(expected));
    }
}

#[test]
fn the_program_ends_after_a_timers_celebration_only_if_told_to() {
    for (flags, quits) in [("timer=10s quit-at-end", true), ("timer=10s", false)] {
        let mut app = crate::app::tests::show(flags);
        wait(&mut app, 21_000);
        assert!(!app.is_done());
        wait(&mut app, 1100);
        assert_eq!(app.is_done(), quits);
    }
}

#[test]
fn beside_korean_an_m_has_its_two_peaks_and_an_o_is_even() {
    let pixels = |letter| Hand::Fine.glyph(letter).unwrap().pixels;
    let [m, o] = ['M', 'o'].map(pixels);
    let has_bar = |y| (0..m.size().columns).all(|x| m[Point::new(x, y)]);
    assert!(!(0..m.size().rows).any(has_bar));
    assert!(o.size().cells().all(|at| o[at] == o[Point::new(at.x, o.size().rows - 1 - at.y)]));
}
