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
        let is_settled = show.watching.playback.running.is_settled();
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
    let all: Vec<_> = GLYPHS.iter().map(|glyph| glyph.0).chain(SIGNS.iter().map(|sign| sign.0)).chain(accented.chars()).collect();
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
    read_in(Hand::Thick(2), app.animated().world(), "0123456789")
}

#[test]
fn a_timer_ends_on_the_second_at_any_speed_celebrates_and_stays_at_0() {
    for tick in [10, 100, 60_000] {
        let mut app = timer(Timer::Lasting(at(0, 1, 30)), tick);
        for (milliseconds, expected, cheers) in
            [(20_000, "2", false), (69_900, "1", false), (200, "0", true), (300_000, "0", false)]
        {
            wait(&mut app, milliseconds);
            assert_eq!(
                (&*minutes_left(&app), app.animated().world().gem_count() > 50),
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
        let mut show =
            start(ShowSettings { timer: Some(Timer::Until(None, at(15, 0, 0))), ..acts("timer") }, 1, WIDE, now);
        run_until(&mut show, now + at(0, 0, 13));
        let read = [Hand::Bold, Hand::Thick(2)].map(|hand| read_in(hand, show.world(), "0123456789"));
        assert_eq!(read.concat(), expected);
    }
}
