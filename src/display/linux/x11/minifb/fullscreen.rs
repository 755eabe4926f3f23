//! Filling a monitor with minifb's window, with or without a window manager.

use std::time::{Duration, Instant};

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt as _, InputFocus, StackMode};

use crate::display::linux::x11::Surface;
use crate::display::linux::x11::input::raw_input::RawInput;
use crate::display::linux::x11::mapping::{StateChange, ask_for_full_screen};
use crate::display::linux::x11::screensaver::cover;
use crate::draw::pixels::Rect;
use crate::failure::Failure;

/// How long a window manager gets to make the window full screen.
const PATIENCE: Duration = Duration::from_secs(1);

/// Makes `main` fill one monitor, and returns a cover for each of the others. This is for a screensaver under XWayland,
/// where only a managed window gets the keys.
pub fn fill_monitors(main: &mut Surface, covers_others: bool) -> Result<Vec<Surface>, Failure> {
    main.held_keys.note(&main.server);
    let managed = main.server.has_window_manager();
    let monitors = main.server.monitors();
    let filled = match managed.then(|| ask_window_manager(main, &monitors)).transpose()?.flatten() {
        Some(monitor) => monitor,
        None => place_ourselves(main, monitors[0])?,
    };
    main.area = Rect::new(0, 0, filled.width(), filled.height());
    // A window manager may not focus a window that appears while a key is down.
    main.server.connection.set_input_focus(InputFocus::POINTER_ROOT, main.window, CURRENT_TIME)?;
    main.note_pointer()?;
    main.raw_input = RawInput::listen(&main.server).ok();
    main.outlook.monitors = Some(monitors.clone());
    let others = monitors.iter().filter(|&&monitor| covers_others && monitor != filled);
    others.map(|&monitor| cover(monitor, &monitors)).collect()
}

/// Moves the window to the middle of a monitor, and waits until it is there, since full screen takes whichever monitor
/// the window lies on.
pub fn move_to(main: &Surface, monitor: Rect) -> Result<(), Failure> {
    let x = monitor.left + (monitor.width() - main.area.width()) / 2;
    let y = monitor.top + (monitor.height() - main.area.height()) / 2;
    main.server.connection.configure_window(main.window, &ConfigureWindowAux::new().x(x).y(y))?;
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        let middle = main.server.place_on_screen(main.window)?.centre();
        if monitor.contains(middle.x as i32, middle.y as i32) {
            break;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    Ok(())
}

/// Switches an ordinary window to or from full screen. `windowed` remembers where it lay before, when there is no
/// window manager to do that.
pub fn switch_full_screen(main: &Surface, windowed: &mut Option<Rect>) -> Result<(), Failure> {
    if main.server.has_window_manager() {
        return ask_for_full_screen(main, StateChange::Toggle);
    }
    let rect = main.server.place_on_screen(main.window)?;
    let monitors = main.server.monitors();
    let under = monitors.iter().find(|monitor| !monitor.clipped(rect).is_empty()).unwrap_or(&monitors[0]);
    place_ourselves(main, windowed.unwrap_or(*under))?;
    *windowed = windowed.xor(Some(rect));
    Ok(main.server.connection.flush()?)
}

/// Asks the window manager for full screen. Returns the monitor that it chose, or `None` if it did not comply.
fn ask_window_manager(main: &Surface, monitors: &[Rect]) -> Result<Option<Rect>, Failure> {
    let atoms = main.server.atoms;
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        // A window manager ignores this until it has taken the window on.
        ask_for_full_screen(main, StateChange::Add)?;
        std::thread::sleep(Duration::from_millis(20));
        let rect = main.server.place_on_screen(main.window)?;
        let state = main.server.property(main.window, atoms._NET_WM_STATE);
        if monitors.contains(&rect) && state.contains(&atoms._NET_WM_STATE_FULLSCREEN) {
            return Ok(Some(rect));
        }
    }
    Ok(None)
}

fn place_ourselves(main: &Surface, monitor: Rect) -> Result<Rect, Failure> {
    let corner = ConfigureWindowAux::new().x(monitor.left).y(monitor.top);
    let place = corner.width(monitor.width() as u32).height(monitor.height() as u32);
    main.server.connection.configure_window(main.window, &place.stack_mode(StackMode::ABOVE))?;
    Ok(monitor)
}
