//! The terrarium in the app: from one showing to the next, and what a watcher does in it.

mod sharing;
mod storing;
mod yours;

use std::rc::Rc;

use super::TerrariumPage;
use crate::World;
use crate::app::scene::Row;
use crate::app::store::{Document, Memory, Store};
use crate::app::tests::{ROOM, given, press, wait};
use crate::app::{Action, App, Input, Outside, Page, Room};
use crate::options::Purpose;
use crate::show::terrarium::stored::Saved;
use crate::show::{DisplaySize, WallTime};

const VERSION_1: &str = include_str!("../../../../../tests/fixtures/terrarium-v1.json");
const VERSION_2: &str = include_str!("../../../../../tests/fixtures/terrarium-v2.json");

fn store_with(text: &str) -> Rc<Memory> {
    let store = Rc::new(Memory::default());
    store.write(Saved::NAME, &mut || Ok(text.into())).unwrap();
    store
}

fn text_in(store: &Memory) -> String {
    store.read(Saved::NAME).unwrap().unwrap()
}

fn saved_in(store: &Memory) -> Saved {
    Saved::peek(store).unwrap()
}

/// The `seed` stands for one that was drawn, and not given.
fn open_in(room: Room, purpose: Purpose, store: Rc<dyn Store>, seed: u64, flags: &str) -> App {
    let mut choices = given(World::builder().seed(seed), flags);
    choices.purpose = purpose;
    App::new(choices.resolve().unwrap(), Outside::at_start(room, WallTime::default()), store).unwrap()
}

fn open(store: &Rc<Memory>, seed: u64) -> App {
    open_in(ROOM, Purpose::Watching, store.clone(), seed, "show=terrarium")
}

fn open_page(app: &mut App, page: TerrariumPage) {
    app.input(Input::Do(Action::Open(Page::Terrarium(page))));
}

/// Presses the button whose label begins like this.
fn choose(app: &mut App, label: &str) {
    let rows = app.scene().panel.unwrap().rows;
    let button = rows.iter().flat_map(Row::buttons).find(|button| button.label.starts_with(label));
    app.input(Input::Do(button.unwrap_or_else(|| panic!("no {label} in {rows:?}")).action));
}

/// The panel's title, and all its lines and labels.
fn panel_text(app: &App) -> String {
    let panel = app.scene().panel.unwrap();
    let words = |row: &Row| match row {
        Row::Text(text) | Row::Note(text) => text.clone(),
        Row::Axis(labels) => labels.join("|"),
        _ => row.buttons().iter().map(|button| format!("[{}]", button.label)).collect(),
    };
    panel.rows.iter().map(words).fold(panel.title.clone(), |all, line| format!("{all}\n{line}"))
}

fn your_names(saved: &Saved) -> Vec<&str> {
    saved.yours.iter().map(|life| &*life.name).collect()
}
