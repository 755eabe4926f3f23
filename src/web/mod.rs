//! The program as a web page. The browser calls each round of the frame loop, through the functions here.

mod address;
mod canvas;
mod page;
mod storage;

use std::cell::RefCell;
use std::time::Duration;

use canvas::PageCanvas;

use crate::app::{Action, App, Input, Key, MouseButton, Settings};
use crate::frame_loop::{Display, FrameLoop, Screen};
use crate::game::MAX_NAME;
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

fn canvas_size(width: u32, height: u32) -> (u32, u32) {
    let shrink = width.max(height).div_ceil(MOST_PIXELS_A_SIDE).max(1);
    ((width / shrink).max(1), (height / shrink).max(1))
}

fn send(inputs: impl IntoIterator<Item = Input>) {
    RUNNING.with_borrow_mut(|running| running.as_mut().map(|running| running.canvas.inputs.extend(inputs)));
}

/// The text is the address's pairs, as JSON. If they are wrong, it says so and starts without them.
#[unsafe(no_mangle)]
extern "C" fn start(seed: u32, is_calm: bool, width: u32, height: u32) {
    let open = |pairs: &[_]| -> Result<Running, Error> {
        let (plan, opening) = address::plan(pairs, seed.into(), is_calm)?;
        let canvas = PageCanvas::new(canvas_size(width, height), plan.themes, plan.settings.screensaver);
        let mut app = App::new(
            Settings { can_quit: false, ..plan.settings },
            canvas.room(),
            Box::new(storage::Storage),
        )?;
        for action in opening {
            app.input(Input::Do(action));
        }
        Ok(Running {
            app: Some(app),
            canvas,
            frame_loop: FrameLoop::new(plan.fps.unwrap_or(FPS)),
            started: page::now(),
        })
    };
    let pairs: Vec<_> = serde_json::from_str(&page::take_text()).unwrap_or_default();
    let running = open(&pairs).map_err(|error| page::complain(&address::line_for(error)));
    RUNNING.set(running.ok().or_else(|| open(&[]).ok()));
}

/// Returns the milliseconds until the next is due.
#[unsafe(no_mangle)]
extern "C" fn run_round(width: u32, height: u32) -> f64 {
    RUNNING
        .with_borrow_mut(|running| {
            let Running { app, canvas, frame_loop, started } = running.as_mut()?;
            canvas.size = canvas_size(width, height);
            let clock = || Duration::from_secs_f64((page::now() - *started) / 1000.0);
            let time_of_day =
                Input::TimeOfDay(Duration::from_millis(page::local_time().rem_euclid(86_400_000.0) as u64));
            let mut screens = [Screen { app: app.take()?, display: canvas }];
            let wait = frame_loop.round(&mut screens, &clock, &[time_of_day]);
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
