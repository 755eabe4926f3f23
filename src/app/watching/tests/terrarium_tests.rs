//! The terrarium from one showing to the next, and what its keeper can do.

use std::rc::Rc;

use crate::World;
use crate::app::scene::Row;
use crate::app::store::{Document, Memory, Store};
use crate::app::tests::{ROOM, given, press, wait};
use crate::app::{Action, App, Input, Outside, Page, Room};
use crate::options::Purpose;
use crate::show::terrarium::Saved;
use crate::show::{DisplaySize, WallTime};
use crate::world::tests::assert_sound;

const SAMPLE: &str = include_str!("../../../../tests/fixtures/terrarium-v1.json");

fn store_with(text: &str) -> Rc<Memory> {
    let store = Rc::new(Memory::default());
    store.write(Saved::NAME, &mut || Ok(text.into())).unwrap();
    store
}

fn text_in(store: &Memory) -> String {
    store.read(Saved::NAME).unwrap().unwrap()
}

fn saved_in(store: &Memory) -> Saved {
    Saved::load(store).unwrap().0
}

fn open_in(room: Room, purpose: Purpose, store: &Rc<Memory>, seed: u64, flags: &str) -> App {
    let mut choices = given(World::builder().seed(seed), &format!("show=terrarium {flags}"));
    choices.purpose = purpose;
    App::new(choices.resolve().unwrap(), Outside::at_start(room, WallTime::default()), store.clone()).unwrap()
}

/// The `seed` stands for one that was drawn, and not given.
fn open(store: &Rc<Memory>, seed: u64) -> App {
    open_in(ROOM, Purpose::Watching, store, seed, "")
}

fn act(app: &mut App, action: Action) {
    app.input(Input::Press(Some(action)));
}

fn found_family(app: &mut App, name: &str) {
    press(app, " ");
    act(app, Action::Open(Page::Renaming));
    press(app, &format!("{}{name}\n\x1b\x1b", "\x08".repeat(30)));
}

fn living_names(app: &App) -> Vec<String> {
    let terrarium = app.watching.terrarium().unwrap();
    terrarium.numbers().iter().map(|&(id, _)| terrarium.family(id).unwrap().name.clone()).collect()
}

#[test]
fn version_1_opens_whole_and_on_a_board_of_any_shape() {
    let store = store_with(SAMPLE);
    Saved::update(&*store, &mut |_| ()).unwrap();
    assert_eq!(text_in(&store), SAMPLE);
    let sample = saved_in(&store);
    for (width, height) in [(1920, 1080), (400, 860), (3440, 700), (600, 600)] {
        let mut app =
            open_in(Room::of(DisplaySize::new(width, height)), Purpose::Watching, &store_with(SAMPLE), 1, "");
        assert_eq!(app.animated().world().snakes().len(), sample.herds[0].snakes.len());
        assert_eq!(app.watching.terrarium().unwrap().ticks(), sample.ticks);
        wait(&mut app, 100);
        assert!(app.scene().toast.unwrap().contains(&format!("Generation {}", sample.records.generations)));
        wait(&mut app, 20_000);
        assert_sound(app.animated().world());
    }
}

#[test]
fn short_showings_add_up_and_r_does_not_start_over() {
    let store = Rc::new(Memory::default());
    for seed in 0..10 {
        let mut app = open(&store, seed);
        wait(&mut app, 20_000);
        press(&mut app, "r");
        wait(&mut app, 10_000);
    }
    let saved = saved_in(&store);
    assert!((2980..=3020).contains(&saved.ticks) && saved.records.generations >= 5, "{saved:?}");
    assert_eq!(saved.herds.len(), 1);
}

#[test]
fn it_is_saved_every_few_minutes_and_when_its_act_ends() {
    let store = Rc::new(Memory::default());
    let mut app = open(&store, 1);
    for _ in 0..200 {
        wait(&mut app, 1000);
    }
    assert!((1800..1820).contains(&saved_in(&store).ticks));
    press(&mut app, "s");
    assert!((1990..2010).contains(&saved_in(&store).ticks));
}

#[test]
fn two_copies_keep_each_others_time_and_families() {
    let store = store_with(SAMPLE);
    let before = saved_in(&store).ticks;
    let mut copies = [open(&store, 1), open(&store, 2)];
    for (app, name) in copies.iter_mut().zip(["Left", "Right"]) {
        found_family(app, name);
        wait(app, 5000);
    }
    drop(copies);
    assert!((98..=102).contains(&(saved_in(&store).ticks - before)));
    let names = living_names(&open(&store, 3));
    assert!(["Left", "Right"].iter().all(|name| names.contains(&name.to_string())), "{names:?}");
}

#[test]
fn a_damaged_one_is_set_aside_and_a_newer_one_left_alone() {
    let newer = SAMPLE.replace("\"version\": 1", "\"version\": 2");
    for (text, words) in [(&SAMPLE[..900], "kept as terrarium.damaged"), (&newer, "newer format 2")] {
        let store = store_with(text);
        let mut app = open(&store, 1);
        wait(&mut app, 100);
        assert!(app.scene().toast.unwrap().contains(words));
        wait(&mut app, 10_000);
        assert!(app.animated().world().snakes().len() > 10);
        drop(app);
        assert_eq!(store.read("terrarium.damaged").unwrap().unwrap_or_else(|| text_in(&store)), text);
    }
}

#[test]
fn no_number_in_an_edited_file_stops_it() {
    let is_in_number = |letter: char| letter.is_ascii_digit() || letter == '.';
    for key in
        "ticks tick look generation generations run side sight care size family births value".split(' ')
    {
        for number in ["0", "4294967295", "18446744073709551615", "-1e30"] {
            let edit = |line: &str| match line.split_once(&format!("\"{key}\": ")) {
                Some((indent, rest)) if !rest.starts_with('"') => {
                    let rest = rest.trim_start_matches('-').trim_start_matches(is_in_number);
                    format!("{indent}\"{key}\": {number}{rest}")
                }
                _ => line.into(),
            };
            let mut app = open(&store_with(&SAMPLE.lines().map(edit).collect::<String>()), 1);
            wait(&mut app, 11_000);
            act(&mut app, Action::Open(Page::Terrarium));
            assert!(
                app.scene().panel.is_some() && app.animated().world().snakes().len() > 10,
                "{key} {number}"
            );
        }
    }
}

#[test]
fn a_preview_shows_it_but_adds_nothing_and_a_seed_starts_afresh() {
    let store = store_with(SAMPLE);
    let mut preview = open_in(Room::of(DisplaySize::new(240, 160)), Purpose::Hosted, &store, 1, "");
    let mut seeded = open_in(ROOM, Purpose::Watching, &store, 1, "seed=4");
    assert!(
        preview.watching.terrarium().unwrap().ticks() > 0
            && seeded.watching.terrarium().unwrap().ticks() == 0
    );
    wait(&mut preview, 5000);
    wait(&mut seeded, 5000);
    drop((preview, seeded));
    assert_eq!(text_in(&store), SAMPLE);
}

#[test]
fn starting_over_asks_keeps_the_old_one_and_is_not_undone_by_another_copy() {
    let store = store_with(SAMPLE);
    let mut other = open(&store, 2);
    let mut app = open(&store, 1);
    let age = saved_in(&store).ticks;
    act(&mut app, Action::Open(Page::StartingOver));
    press(&mut app, "\n");
    assert_eq!(app.watching.terrarium().unwrap().ticks(), age);
    act(&mut app, Action::Open(Page::StartingOver));
    act(&mut app, crate::app::MenuAction::Confirm.into());
    wait(&mut app, 3000);
    wait(&mut other, 3000);
    drop((app, other));
    assert!(saved_in(&store).ticks <= 31);
    assert_eq!(saved_in(&store_with(&store.read("terrarium.old").unwrap().unwrap())).ticks, age);
}

#[test]
fn a_snake_that_is_pointed_at_is_described_and_the_menu_tells_the_story() {
    let mut app = open(&store_with(SAMPLE), 1);
    wait(&mut app, 2000);
    let head = app.animated().world().snakes().next().unwrap().head();
    app.input(Input::Pointer { x: 0, y: 0, over: None, cell: Some(head) });
    let words = app.scene().toast.unwrap();
    assert!(words.contains(", founder, ") && words.contains("old. Eats melons, wanders"), "{words}");
    act(&mut app, Action::Open(Page::Terrarium));
    let rows = app.scene().panel.unwrap().rows;
    assert!(matches!(&rows[1], Row::Chart(columns) if columns.iter().all(|bands| !bands.is_empty())));
}
