//! Getting a window manager to take a window on.

use std::time::Duration;

use x11rb::protocol::xproto::{
    ConnectionExt as _, EventMask, MapState, UNMAP_NOTIFY_EVENT, UnmapNotifyEvent, Window,
};

use super::{Server, Surface};
use crate::failure::Failure;

/// How many times, 2 ms apart, we check whether the window manager has begun, or ceased, to manage a window.
const MOST_CHECKS: u32 = 250;
/// How many times a window that does not show is mapped again.
pub const MAP_TRIES: u32 = 50;
const ICONIC: u32 = 3;

/// A window manager reads a window's class as it is mapped, and minifb maps it without one. So the window is
/// withdrawn, and mapped again.
pub fn remap_with_class(server: &Server, window: Window) -> Result<(), Failure> {
    server.set_class(window)?;
    let await_managed = |wanted: bool| {
        (0..MOST_CHECKS).any(|_| {
            std::thread::sleep(Duration::from_millis(2));
            server.is_managed(window) == wanted
        })
    };
    if server.has_window_manager() && await_managed(true) {
        let root = server.screen.root;
        let notice =
            UnmapNotifyEvent { response_type: UNMAP_NOTIFY_EVENT, event: root, window, ..Default::default() };
        let readers = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        server.connection.unmap_window(window)?;
        server.connection.send_event(false, root, readers, notice)?;
        await_managed(false);
        server.connection.map_window(window)?;
        await_managed(true);
    }
    Ok(())
}

/// Maps the window again if it does not show, and returns whether it showed already. A window manager that is still
/// starting can lose a new window, or leave it until its next event.
pub fn map_unless_shown(main: &Surface, is_screensaver: bool) -> Result<bool, Failure> {
    let Surface { ref server, window, .. } = *main;
    let is_mapped = server.connection.get_window_attributes(window)?.reply()?.map_state != MapState::UNMAPPED;
    // A rule may start an ordinary window minimised.
    if is_mapped || !is_screensaver && server.property(window, server.atoms.WM_STATE).first() == Some(&ICONIC)
    {
        return Ok(true);
    }
    server.connection.map_window(window)?.check()?;
    if is_screensaver {
        ask_for_full_screen(main, StateChange::Add)?;
    }
    Ok(false)
}

/// What a window manager is asked to do with full screen, by the numbers that `_NET_WM_STATE` takes.
pub enum StateChange {
    Add = 1,
    Toggle = 2,
}

pub fn ask_for_full_screen(main: &Surface, change: StateChange) -> Result<(), Failure> {
    const FROM_APPLICATION: u32 = 1;
    let atoms = main.server.atoms;
    let data = [change as u32, atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_APPLICATION, 0];
    main.server.tell_window_manager(main.window, atoms._NET_WM_STATE, data)
}
