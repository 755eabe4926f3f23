//! Filling every monitor, with or without a window manager.
//!
//! Nothing is grabbed, so that a screen locker can still start.

use std::time::{Duration, Instant};

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConfigureWindowAux, ConnectionExt as _, CreateGCAux, CreateWindowAux, Cursor,
    EventMask, InputFocus, Rectangle, StackMode,
};

use crate::display::linux::x11::input::raw_input::RawInput;
use crate::display::linux::x11::surface::mouse_events;
use crate::display::linux::x11::{Server, Surface};
use crate::draw::pixels::Rect;
use crate::failure::Failure;

/// How long a window manager gets to make the window full screen.
const PATIENCE: Duration = Duration::from_secs(1);

/// Makes `main` fill one monitor, and returns a cover for each of the others.
pub fn fill_monitors(main: &mut Surface) -> Result<Vec<Surface>, Failure> {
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
    note_pointer(main)?;
    main.raw_input = RawInput::listen(&main.server).ok();
    main.outlook.follow(monitors.clone());
    monitors.iter().filter(|&&monitor| monitor != filled).map(|&monitor| cover(monitor, &monitors)).collect()
}

/// For an ordinary window. `windowed` is where it lay before, which only a window manager would remember.
pub fn switch_full_screen(main: &Surface, windowed: &mut Option<Rect>) -> Result<(), Failure> {
    if main.server.has_window_manager() {
        return send_wish(main, Wish::Toggle);
    }
    let rect = main.server.place_on_screen(main.window)?;
    let monitors = main.server.monitors();
    let under = monitors.iter().find(|monitor| !monitor.clipped(rect).is_empty()).unwrap_or(&monitors[0]);
    place_ourselves(main, windowed.unwrap_or(*under))?;
    *windowed = windowed.xor(Some(rect));
    Ok(main.server.connection.flush()?)
}

pub enum Wish {
    Add = 1,
    Toggle = 2,
}

pub fn send_wish(main: &Surface, wish: Wish) -> Result<(), Failure> {
    const FROM_APPLICATION: u32 = 1;
    let Server { connection, screen, atoms } = &main.server;
    let data = [wish as u32, atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_APPLICATION, 0];
    let message = ClientMessageEvent::new(32, main.window, atoms._NET_WM_STATE, data);
    let readers = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
    connection.send_event(false, screen.root, readers, message)?;
    Ok(connection.flush()?)
}

/// Returns the monitor that the window then fills, which is the window manager's choice.
fn ask_window_manager(main: &Surface, monitors: &[Rect]) -> Result<Option<Rect>, Failure> {
    let atoms = main.server.atoms;
    let start = Instant::now();
    while start.elapsed() < PATIENCE {
        // A window manager ignores this until it has taken the window on.
        send_wish(main, Wish::Add)?;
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
    let place = ConfigureWindowAux::new()
        .x(monitor.left)
        .y(monitor.top)
        .width(monitor.width() as u32)
        .height(monitor.height() as u32);
    main.server.connection.configure_window(main.window, &place.stack_mode(StackMode::ABOVE))?;
    Ok(monitor)
}

/// A window that no window manager can move, since many will not put a full-screen one where it is asked for.
fn cover(monitor: Rect, monitors: &[Rect]) -> Result<Surface, Failure> {
    let server = Server::connect()?;
    let window = server
        .create_window(monitor, CreateWindowAux::new().override_redirect(1).cursor(no_cursor(&server)?))?;
    server.connection.map_window(window)?;
    let mut surface = Surface::new(server, window, None, mouse_events())?;
    note_pointer(&mut surface)?;
    surface.outlook.follow(monitors.to_vec());
    Ok(surface)
}

fn no_cursor(server: &Server) -> Result<Cursor, Failure> {
    let connection = &server.connection;
    let mask = connection.generate_id()?;
    let context = connection.generate_id()?;
    let cursor = connection.generate_id()?;
    connection.create_pixmap(1, mask, server.screen.root, 1, 1)?;
    connection.create_gc(context, mask, &CreateGCAux::new().foreground(0))?;
    connection.poly_fill_rectangle(mask, context, &[Rectangle { x: 0, y: 0, width: 1, height: 1 }])?;
    connection.create_cursor(cursor, mask, mask, 0, 0, 0, 0, 0, 0, 0, 0)?;
    Ok(cursor)
}

/// So that the very first movement can be measured.
fn note_pointer(surface: &mut Surface) -> Result<(), Failure> {
    let pointer = surface.server.connection.query_pointer(surface.window)?.reply()?;
    surface.first_pointer = Some((pointer.root_x.into(), pointer.root_y.into()));
    Ok(())
}
