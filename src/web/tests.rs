//! The page's address and policy, with no browser.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::address::{self, Address, OWN_PICTURE};
use super::wording;
use crate::World;
use crate::app::menu::tests::*;
use crate::app::sample::Sunset;
use crate::app::store::Memory;
use crate::app::tests::{ROOM, act_name, press, set_time, wait};
use crate::app::watching::tests::text_tests::minutes_left;
use crate::app::{Action, App, Input, Outside};
use crate::options::Choices;
use crate::show::WallTime;
use crate::world::tests::dice;

/// Opens the page this many `minutes` after the first opening. Returns what it complains of too.
fn open_at(link: &str, minutes: u64) -> (App, Vec<String>) {
    let pairs = link.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let pairs: Vec<_> =
        pairs.filter(|pair| !pair.0.is_empty()).map(|(key, value)| (key.into(), value.into())).collect();
    let choices = Choices { files: Arc::new(Sunset), ..Choices::new(World::builder().seed(1)) };
    let outside = Outside::at_start(ROOM, WallTime::default() + Duration::from_secs(60 * minutes));
    let (app, mistakes) = address::open(&pairs, &[], choices, outside, Rc::new(Memory::default())).unwrap();
    (app, mistakes.into_iter().map(wording::mistake_in_link).collect())
}

fn page(link: &str) -> App {
    let (app, mistakes) = open_at(link, 0);
    assert_eq!(mistakes, [""; 0], "{link}");
    app
}

fn link(app: &mut App) -> String {
    Address::of(app).pairs.iter().map(|(key, value)| format!("{key}={value}")).collect::<Vec<_>>().join("&")
}

#[test]
fn after_any_keys_buttons_and_reloads_a_tile_gives_what_it_names_and_the_link_holds_only_that() {
    let links =
        ["", "snakes=3&size=12", "say=Secret&theme=nord", "timer=5m&say=Tea", "show=all&seed=4&picture=🎂"];
    for seed in 0..50 {
        let mut dice = dice(seed);
        let mut app = page(links[seed as usize % links.len()]);
        for _ in 0..dice.below(10) {
            do_anything(&mut app, "🐍", &mut dice);
            if dice.below(4) == 0 {
                let reloaded = page(&link(&mut app));
                assert_eq!(on_screen(&reloaded), on_screen(&app), "seed {seed}: {}", link(&mut app));
                app = reloaded;
            }
        }
        let show = assert_a_tile_gives_what_it_names(&mut app, "🌻", &mut dice);
        let own: &[&str] = match show {
            "none" => &["snakes", "gems", "size", "spawn", "brain", "map", "walk", "tries"],
            "say" => &["show", "say"],
            "timer" => &["show", "timer", "say", "ends"],
            "picture" => &["show", "picture"],
            _ => &["show"],
        };
        let looks = ["theme", "ground", "speed", "dim", "night", "calm", "no-hud", "hours", "seed"];
        for (key, value) in Address::of(&mut app).pairs {
            assert!(own.contains(&key) || looks.contains(&key), "seed {seed}: {key}={value} with {show}");
        }
    }
}

#[test]
fn a_timer_makes_way_for_whatever_is_chosen_next() {
    for (path, act, expected) in [
        ("Watch/Clock", "clock", "show=clock"),
        ("Watch/Snakes", "", ""),
        ("Watch/Photos/🎂", "picture", "show=picture&picture=🎂"),
    ] {
        let mut app = page("");
        choose(&mut app, "Watch/Timer/1 min");
        choose(&mut app, path);
        assert_eq!((act_name(&app), &*link(&mut app)), (act, expected));
    }
}

#[test]
fn a_message_that_was_left_is_neither_in_the_show_nor_in_the_link() {
    let mut written = page("");
    fill_in(&mut written, "Message", "Secret");
    for mut app in [written, page("say=Secret")] {
        choose(&mut app, "Watch/Snakes");
        choose(&mut app, "Watch/The show");
        assert_eq!((message(&app).is_some(), &*link(&mut app)), (false, "show=all"));
    }
}

#[test]
fn a_paused_timer_is_still_paused_after_a_reload() {
    let mut app = page("timer=25m");
    set_time(&mut app, 10);
    press(&mut app, "p");
    wait(&mut app, 100);
    let (mut reloaded, _) = open_at(&link(&mut app), 90);
    wait(&mut reloaded, 5000);
    assert_eq!((reloaded.is_paused(), &*minutes_left(&reloaded)), (true, "15"));
    assert_eq!(link(&mut reloaded), "show=timer&timer=25m&left=900");
    press(&mut reloaded, "p");
    wait(&mut reloaded, 70_000);
    assert_eq!(minutes_left(&reloaded), "14");
}

#[test]
fn a_timer_runs_on_through_a_reload_with_the_list_of_games_open() {
    let mut app = page("timer=25m");
    press(&mut app, "\n");
    let (mut reloaded, _) = open_at(&link(&mut app), 10);
    press(&mut reloaded, "\x1b");
    wait(&mut reloaded, 5000);
    assert_eq!(minutes_left(&reloaded), "15");
}

#[test]
fn a_page_cannot_quit_or_refuse_and_has_no_files() {
    let (mut app, mistakes) = open_at("show=clock&snakes=3", 0);
    assert_eq!((act_name(&app), mistakes.len()), ("clock", 1));
    app.input(Input::Do(Action::Quit));
    open(&mut app, "Keys");
    assert!(!app.is_done() && !format!("{:?}", app.scene().panel).contains("Quit"));
    assert!(page("").scene().toast.unwrap().contains("tap"));
    open(&mut app, "Watch/Message");
    let long = "long ".repeat(30);
    app.fill_field(&long);
    assert!(format!("{:?}", app.scene().panel).contains(&long));
}

#[test]
fn the_users_own_picture_is_in_no_link() {
    let mut app = page("");
    app.give_picture(OWN_PICTURE).unwrap();
    assert_eq!((act_name(&app), &*link(&mut app)), ("picture", ""));
}

#[test]
fn a_word_that_is_not_known_is_named_with_what_was_meant_unless_another_site_added_it() {
    for (link, advice) in [
        ("gem=10", "Did you mean “gems”?"),
        ("terarium", "Did you mean “show=terrarium”?"),
        ("theme:nord", "Did you mean “theme=nord”?"),
        ("board=50", "Did you mean “size”?"),
        ("nord", "Did you mean “theme=nord”?"),
        ("no_hud", "Did you mean “no-hud”?"),
        ("colour=red", "Choose in the menu"),
        ("theme=tokyo", "Did you mean “tokyo-night”?"),
        ("theme=dark", "Give one of night, paper, "),
    ] {
        let (_, mistakes) = open_at(link, 0);
        assert!(mistakes.len() == 1 && mistakes[0].contains(advice), "{link}: {mistakes:?}");
    }
    page(
        "utm_source=x&fbclid=x&gclid=x&igshid=x&igsh=x&si=x&s=20&t=x&ref=x&_nc=3&mc_cid=x&zone=UTC&awake=no",
    );
}

#[test]
fn a_timer_takes_the_forms_that_people_type() {
    for (text, seconds) in
        [("2m30", 150), ("2 min 30", 150), ("1h30", 5400), ("1.5", 90), ("0,25", 15), ("1.5h", 5400)]
    {
        assert_eq!(crate::options::values::timer(text), Ok(Duration::from_secs(seconds)), "{text}");
    }
    for ambiguous in ["1.30", "1h5", "30s30", "-1.5"] {
        assert!(crate::options::values::timer(ambiguous).is_err(), "{ambiguous}");
    }
}

#[test]
fn a_saved_picture_has_all_of_a_message_or_a_photo_however_early_it_is_asked_for() {
    let card = |link: &str, milliseconds| {
        let mut app = page(link);
        wait(&mut app, milliseconds);
        super::card::card_of(&app, WallTime::default()).unwrap().map(|card| card.pixels().to_vec())
    };
    let long = |last: char| format!("say={}{last}", "long word ".repeat(19));
    assert!(card(&long('B'), 0).unwrap() != card(&long('C'), 0).unwrap());
    let early = card("show=picture,clock&picture=🎂", 0).unwrap();
    assert!(Some(&early) == card("picture=🎂", 3000).as_ref());
    let lit = early.iter().filter(|&&pixel| crate::look::Colour(pixel).lightness() > 0.3).count();
    assert!(2 * lit > early.len(), "{lit} of {}", early.len());
    assert!(card("show=clock", 0).is_none());
}

#[test]
fn the_ranking_opens_on_the_game_that_was_last_scored_in() {
    let store = Rc::new(Memory::default());
    let open = || {
        let outside = Outside::at_start(ROOM, WallTime::default());
        let pairs = [("play".into(), String::new())];
        address::open(&pairs, &[], Choices::new(World::builder()), outside, store.clone()).unwrap().0
    };
    let mut scores = crate::app::Scores::new(store.clone(), None, WallTime::default());
    for (game, level, name) in
        [("ranked", None, "Ann"), ("classic", Some("hard"), "Ben"), ("ranked", None, "Cy")]
    {
        let level = level.map(String::from);
        scores.add(crate::game::Entry {
            game: game.into(),
            level,
            name: name.into(),
            score: 9,
            date: String::new(),
        });
        let mut reloaded = open();
        let panel = reloaded.scene().panel.unwrap();
        reloaded.input(Input::Do(panel.rows.last().unwrap().buttons()[0].action));
        assert!(format!("{:?}", reloaded.scene().panel).contains(name), "{name}");
    }
}
