//! Getting a window manager to take a window on.

use std::time::Duration;

use x11rb::protocol::xproto::{
    ConnectionExt as _, EventMask, MapState, UNMAP_NOTIFY_EVENT, UnmapNotifyEvent, Window,
};

use super::{Server, Surface};
use crate::failure::Failure;

/// How often a window manager is asked whether it has done its part.
const PATIENCE: u32 = 250;
/// How often a window that does not show is mapped again.
pub const MAP_TRIES: u32 = 50;
const ICONIC: u32 = 3;

/// A window manager reads a window's class as it is mapped, and minifb maps it without one. So the window is
/// withdrawn, and mapped again.
pub fn introduce(server: &Server, window: Window) -> Result<(), Failure> {
    server.set_class(window)?;
    let await_managed = |wanted: bool| {
        for _ in 0..PATIENCE {
            std::thread::sleep(Duration::from_millis(2));
            if server.is_managed(window) == wanted {
                return true;
            }
        }
        false
    };
    if server.has_window_manager() && await_managed(true) {
        let root = server.screen.root;
        let notice =
            UnmapNotifyEvent { response_type: UNMAP_NOTIFY_EVENT, event: root, window, ..Default::default() };
        server.connection.unmap_window(window)?;
        server.connection.send_event(
            false,
            root,
            EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY,
            notice,
        )?;
        await_managed(false);
        server.connection.map_window(window)?;
        await_managed(true);
    }
    Ok(())
}

/// A window manager that is still starting can lose a new window, or sleep on it until its next event.
/// Returns whether it shows.
pub fn insist_on_showing(main: &Surface, is_screensaver: bool) -> Result<bool, Failure> {
    let server = &main.server;
    let window = main.window;
    let is_mapped = server.connection.get_window_attributes(window)?.reply()?.map_state != MapState::UNMAPPED;
    // A rule may start an ordinary window minimised.
    if is_mapped || !is_screensaver && server.property(window, server.atoms.WM_STATE).first() == Some(&ICONIC)
    {
        return Ok(true);
    }
    server.connection.map_window(window)?.check()?;
    if is_screensaver {
        send_wish(main, Wish::Add)?;
    }
    Ok(false)
}

/// What a window manager is asked to do with the state of being full screen.
pub enum Wish {
    Add = 1,
    Toggle = 2,
}

pub fn send_wish(main: &Surface, wish: Wish) -> Result<(), Failure> {
    const FROM_APPLICATION: u32 = 1;
    let atoms = main.server.atoms;
    let data = [wish as u32, atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_APPLICATION, 0];
    main.server.tell_window_manager(main.window, atoms._NET_WM_STATE, data)
}
