//! The program as a web page. The browser calls each round of the frame loop, through the functions here.

mod address;
mod canvas;
mod page;
mod storage;

use std::cell::RefCell;
use std::time::Duration;

use canvas::PageCanvas;

use crate::app::{Action, App, AppSettings, Input, Key, MouseButton, Outside};
use crate::draw::pixels::PixelSize;
use crate::frame_loop::{Display, FrameLoop, Screen};
use crate::game::MAX_NAME;
use crate::options::{Launch, Options};
use crate::show::WallTime;
use crate::{Direction, Error};

/// The browser's own rate is the limit.
const FPS: u32 = 500;
/// Browsers refuse a larger canvas.
const MOST_PIXELS_A_SIDE: u32 = 8192;

struct Running {
    /// Lent to each round.
    app: Option<App>,
    canvas: PageCanvas,
    frame_loop: FrameLoop,
    started: f64,
}

thread_local! {
    static RUNNING: RefCell<Option<Running>> = RefCell::default();
}

fn canvas_size(width: u32, height: u32) -> PixelSize {
    let shrink = width.max(height).div_ceil(MOST_PIXELS_A_SIDE).max(1);
    PixelSize::new((width / shrink).max(1), (height / shrink).max(1))
}

fn wall_time() -> WallTime {
    WallTime { utc: Duration::from_millis(page::utc() as u64), offset: page::zone_offset() as i64 }
}

fn send(inputs: impl IntoIterator<Item = Input>) {
    RUNNING.with_borrow_mut(|running| {
        if let Some(running) = running {
            running.canvas.inputs.extend(inputs);
        }
    });
}

/// The text is the address's pairs, as JSON. If they are wrong, it says so and starts without them.
#[unsafe(no_mangle)]
extern "C" fn start(seed: u32, is_calm: bool, width: u32, height: u32) {
    let open = |pairs: &[_]| -> Result<Running, Error> {
        let usual = Options { calm: Some(is_calm), ..Options::default() };
        let Launch { settings, options, opening, .. } = address::launch(pairs, usual, seed.into())?;
        let canvas = PageCanvas::new(canvas_size(width, height), settings.screensaver);
        let outside = Outside::at_start(canvas.room(), wall_time());
        let mut app =
            App::new(AppSettings { can_quit: false, ..settings }, outside, Box::new(storage::Storage))?;
        if let Some(action) = opening {
            app.input(Input::Do(action));
        }
        let frame_loop = FrameLoop::new(options.fps.unwrap_or(FPS));
        Ok(Running { app: Some(app), canvas, frame_loop, started: page::now() })
    };
    let pairs: Vec<_> = serde_json::from_str(&page::take_text()).unwrap_or_default();
    match open(&pairs) {
        Ok(running) => RUNNING.set(Some(running)),
        Err(error) => {
            page::complain(&address::line_for(error));
            RUNNING.set(open(&[]).ok());
        }
    }
}

/// Returns the milliseconds until the next is due.
#[unsafe(no_mangle)]
extern "C" fn run_round(width: u32, height: u32) -> f64 {
    RUNNING
        .with_borrow_mut(|running| {
            let Running { app, canvas, frame_loop, started } = running.as_mut()?;
            canvas.size = canvas_size(width, height);
            let uptime = || Duration::from_secs_f64((page::now() - *started) / 1000.0);
            let mut screens = [Screen { app: app.take()?, display: canvas }];
            let wait = frame_loop.round(&mut screens, &uptime, wall_time(), None);
            *app = screens.into_iter().next().map(|screen| screen.app);
            Some(wait.ok()??.as_secs_f64() * 1000.0)
        })
        .unwrap_or(f64::INFINITY)
}

/// The text is the key's place and its name as the browser gives them, with a space between; or the name of one of
/// the page's own buttons. Returns whether it means anything.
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
        ("NextTheme", _) => Some(Input::Do(Action::NextTheme)),
        ("FullScreen", _) => Some(Input::Do(Action::FullScreen)),
        _ => way(["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"], name)
            .map(|way| Input::Key(Key::Arrow(way))),
    };
    send(input);
    input.is_some()
}

/// The `kind` is 0 for a movement, 1 and 2 for the left and the right button, and 3 for a release.
#[unsafe(no_mangle)]
extern "C" fn pointer(kind: u32, x: i32, y: i32) {
    send(RUNNING.with_borrow(|running| {
        let painter = &running.as_ref()?.canvas.painter;
        Some(match kind {
            0 => Input::Pointer { x, y, over: painter.button_at(x, y) },
            1 => Input::Press(painter.click_at(x, y, MouseButton::Left)),
            2 => Input::Press(painter.click_at(x, y, MouseButton::Right)),
            _ => Input::Release,
        })
    }));
}

/// The text is all of the nickname, from a field that has the device's keyboard and input methods.
#[unsafe(no_mangle)]
extern "C" fn nickname() {
    send(
        [Key::Backspace; MAX_NAME]
            .into_iter()
            .chain(page::take_text().chars().map(Key::Char))
            .map(Input::Key),
    );
}

#[unsafe(no_mangle)]
extern "C" fn focus_lost() {
    send([Input::FocusLost]);
}
