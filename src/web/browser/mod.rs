//! The functions that the page's script calls, to start the program, pass it input and run each round.

mod canvas;
mod controls;
mod files;
mod page;
mod portraits;
mod storage;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use canvas::PageCanvas;
use storage::Storage;

use super::address::{self, Address, OWN_PICTURE, Pair};
use super::card::card_of;
use super::wording;
use crate::app::{Action, App, Input, Key, MouseButton, Outside};
use crate::draw::pixels::PixelSize;
use crate::draw::pixels::samples::sample;
use crate::frame_loop::{Display, FrameLoop, Screen};
use crate::options::Choices;
use crate::show::WallTime;
use crate::{Direction, Error, World};

/// Browsers refuse a larger canvas.
const MOST_PIXELS_A_SIDE: u32 = 8192;

struct Running {
    /// `None` only while the app is lent to a round of the frame loop.
    app: Option<App>,
    canvas: PageCanvas,
    frame_loop: FrameLoop,
    started: f64,
    /// The link for what was on the screen in the last round. The address bar is rewritten only when this changes.
    address: Address,
}

thread_local! {
    static RUNNING: RefCell<Option<Running>> = RefCell::default();
}

fn canvas_size(width: u32, height: u32) -> PixelSize {
    let shrink = width.max(height).div_ceil(MOST_PIXELS_A_SIDE).max(1);
    PixelSize::new((width / shrink).max(1), (height / shrink).max(1))
}

fn wall_time() -> WallTime {
    WallTime::new(Duration::from_millis(page::utc() as u64), |utc| {
        page::zone_offset(utc.as_millis() as f64) as i64
    })
}

fn send(inputs: impl IntoIterator<Item = Input>) {
    RUNNING.with_borrow_mut(|running| {
        if let Some(running) = running {
            running.canvas.inputs.extend(inputs);
        }
    });
}

fn with_app(work: impl FnOnce(&mut App)) {
    RUNNING.with_borrow_mut(|running| running.as_mut().and_then(|running| running.app.as_mut()).map(work));
}

fn open(wishes: &[Pair], pairs: &[Pair], seed: u32, size: PixelSize) -> Result<Running, Error> {
    let canvas = PageCanvas::new(size);
    let choices =
        Choices { files: Arc::new(files::PageFiles), ..Choices::new(World::builder().seed(seed.into())) };
    let outside = Outside::at_start(canvas.room(), wall_time());
    let (mut app, mistakes) = address::open(pairs, wishes, choices, outside, Rc::new(Storage))?;
    let frame_loop = FrameLoop::new(app.settings().into());
    let address = Address::of(&mut app);
    // The address gains the timer's end, so that a reload does not start it over.
    if app.watching().countdown().is_some() {
        page::set_address(&serde_json::json!(address).to_string());
    }
    for mistake in mistakes {
        page::complain(&wording::mistake_in_link(mistake));
    }
    Ok(Running { app: Some(app), canvas, frame_loop, started: page::now(), address })
}

/// Starts the app. The text buffer holds two JSON lists of pairs: the browser's preferences, and the link's options.
#[unsafe(no_mangle)]
extern "C" fn start(seed: u32, width: u32, height: u32) {
    let [wishes, pairs]: [Vec<Pair>; 2] = serde_json::from_str(&page::take_text()).unwrap_or_default();
    match open(&wishes, &pairs, seed, canvas_size(width, height)) {
        Ok(running) => RUNNING.set(Some(running)),
        Err(error) => page::complain(&wording::mistake_in_link(error)),
    }
}

/// Runs one round of the frame loop. Returns the milliseconds until the next is due.
#[unsafe(no_mangle)]
extern "C" fn run_round(width: u32, height: u32) -> f64 {
    RUNNING
        .with_borrow_mut(|running| {
            let Running { app, canvas, frame_loop, started, address } = running.as_mut()?;
            canvas.size = canvas_size(width, height);
            let uptime = || Duration::from_secs_f64((page::now() - *started) / 1000.0);
            let mut screens = [Screen { app: app.take()?, display: canvas }];
            let wait = frame_loop.round(&mut screens, &uptime, wall_time(), None);
            *app = screens.into_iter().next().map(|screen| screen.app);
            let latest = Address::of(app.as_mut()?);
            if latest != *address {
                page::set_address(&serde_json::json!(latest).to_string());
                *address = latest;
            }
            Some(wait.ok()??.as_secs_f64() * 1000.0)
        })
        .unwrap_or(f64::INFINITY)
}

/// Handles a key. The text buffer holds the browser's `code` and `key` for it, with a space between. Returns whether
/// the program knows the key.
#[unsafe(no_mangle)]
extern "C" fn key() -> bool {
    let text = page::take_text();
    let (place, name) = text.split_once(' ').unwrap_or_default();
    let way =
        |names: [&str; 4], name| names.iter().position(|&known| known == name).map(|way| Direction::ALL[way]);
    let input = match (name, name.parse()) {
        (_, Ok(typed)) => Some(Input::Key(
            way(["KeyW", "KeyD", "KeyS", "KeyA"], place)
                .map_or(Key::Char(typed), |way| Key::Placed(typed, way)),
        )),
        ("Enter", _) => Some(Input::Key(Key::Enter)),
        ("Escape", _) => Some(Input::Key(Key::Escape)),
        ("Backspace", _) => Some(Input::Key(Key::Backspace)),
        _ => way(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"], name)
            .map(|way| Input::Key(Key::Arrow(way))),
    };
    send(input);
    input.is_some()
}

/// A click or a touch on the board.
#[unsafe(no_mangle)]
extern "C" fn press_board(is_left: bool, x: i32, y: i32) {
    let button = if is_left { MouseButton::Left } else { MouseButton::Right };
    send(
        RUNNING.with_borrow(|running| {
            Some(Input::Press(running.as_ref()?.canvas.painter.click_at(x, y, button)))
        }),
    );
}

/// The pointer, or a finger, has moved to this pixel. A pixel outside the canvas means that it has left.
#[unsafe(no_mangle)]
extern "C" fn point_at(x: i32, y: i32) {
    // A page's screensaver is for wallpaper programs, and nothing may wake it.
    let is_listening =
        |running: &&Running| running.app.as_ref().is_some_and(|app| !app.settings().screensaver);
    let pointer =
        |running: &Running| Input::Pointer { x, y, over: None, cell: running.canvas.painter.cell_at(x, y) };
    send(RUNNING.with_borrow(|running| running.as_ref().filter(is_listening).map(pointer)));
}

#[unsafe(no_mangle)]
extern "C" fn release_board() {
    send([Input::Release]);
}

#[unsafe(no_mangle)]
extern "C" fn press_button(id: usize) {
    // The script detects double clicks itself. Forget the pointer's position, so that the app does not do so too.
    send([Input::PointerDisplaced]);
    send(RUNNING.with_borrow(|running| Some(Input::Press(running.as_ref()?.canvas.controls.action(id)))));
}

/// The script has written all that the field holds into the text buffer.
#[unsafe(no_mangle)]
extern "C" fn field_changed() {
    with_app(|app| app.fill_field(&page::take_text()));
    // If the app refused a letter, the description is unchanged. Force it to be resent, to remove the letter.
    RUNNING
        .with_borrow_mut(|running| running.iter_mut().for_each(|running| running.canvas.described.clear()));
}

/// The script has decoded a picture.
#[unsafe(no_mangle)]
extern "C" fn picture_given() {
    with_app(|app| {
        if files::take_own_picture().and_then(|()| app.give_picture(OWN_PICTURE)).is_err() {
            page::complain("There is nothing to see in that picture. Choose another.");
        }
    });
}

/// Has the script save a greeting card of the message or photo on the screen. Returns false if there is neither.
#[unsafe(no_mangle)]
extern "C" fn save_card() -> bool {
    let mut card = Ok(None);
    with_app(|app| card = card_of(app, wall_time()));
    match card {
        Ok(Some(card)) => page::save_picture(&card),
        Ok(None) => return false,
        Err(error) => page::complain(&wording::plain(&format!("The picture was not saved: {error}"))),
    }
    true
}

/// Draws a thumbnail of the act named in the text buffer. Returns its pixels, which are valid until the next call.
#[unsafe(no_mangle)]
extern "C" fn sample_of_act(width: u32, height: u32) -> *const u32 {
    sample(&page::take_text(), PixelSize::new(width, height)).pixels().as_ptr()
}

/// Has the script save the terrarium as a file.
#[unsafe(no_mangle)]
extern "C" fn save_terrarium() {
    with_app(|app| page::save_terrarium("terrarium.json", &app.watching().keeper.as_text()));
}

/// Opens the terrarium file whose contents the script has put in the text buffer.
#[unsafe(no_mangle)]
extern "C" fn terrarium_given() {
    with_app(|app| {
        if let Err(error) = app.open_terrarium(&page::take_text()) {
            page::complain(&wording::plain(&format!("{error}.")));
        }
    });
}

/// Called as the page closes. It ends any game that is under way, so that the score is recorded.
#[unsafe(no_mangle)]
extern "C" fn page_closing() {
    with_app(|app| app.input(Input::Do(Action::Quit)));
}

/// Whether only clocks, timers or messages play. If so, the script keeps the screen awake.
#[unsafe(no_mangle)]
extern "C" fn shows_a_sign() -> bool {
    let mut writes = false;
    with_app(|app| writes = app.watching().shows_only_writing());
    writes
}

#[unsafe(no_mangle)]
extern "C" fn focus_lost() {
    // A hidden tab runs no more rounds, so the input goes straight to the app and is not queued.
    with_app(|app| app.input(Input::FocusLost));
}

/// Another tab has written to the storage.
#[unsafe(no_mangle)]
extern "C" fn scores_changed() {
    with_app(|app| app.scores().restore_overwritten_entry());
}
