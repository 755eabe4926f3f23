//! A desktop window on each monitor, behind all others.

use x11rb::properties::{WmHints, WmSizeHints, WmSizeHintsSpecification};
use x11rb::protocol::shape::{ConnectionExt as _, SK, SO};
use x11rb::protocol::xproto::{
    AtomEnum, ClipOrdering, ConfigureWindowAux, ConnectionExt as _, CreateWindowAux, EventMask, PropMode,
    StackMode,
};
use x11rb::wrapper::ConnectionExt as _;

use super::mapping::{MAP_TRIES, insist_on_showing};
use super::view::XView;
use super::{Server, Surface};
use crate::display::Displays;
use crate::draw::pixels::Rect;
use crate::failure::Failure;

const ALL_DESKTOPS: u32 = u32::MAX;

pub fn open_wallpaper() -> Result<Displays, Failure> {
    let monitors = Server::connect()?.monitors();
    let open = |&monitor: &Rect| {
        let mut surface = desktop_window(monitor)?;
        surface.outlook.wallpaper = Some(monitor);
        surface.outlook.follow(monitors.clone());
        Ok(XView::new(surface).boxed())
    };
    monitors.iter().map(open).collect()
}

fn desktop_window(monitor: Rect) -> Result<Surface, Failure> {
    let server = Server::connect()?;
    let connection = &server.connection;
    let atoms = server.atoms;
    // Not override-redirect, even with no window manager: one that starts later would put all its windows under it.
    let window = server.create_window(monitor, CreateWindowAux::new())?;
    let set = |name, kind: AtomEnum, value| {
        connection.change_property32(PropMode::REPLACE, window, name, kind, &[value])
    };
    set(atoms._NET_WM_WINDOW_TYPE, AtomEnum::ATOM, atoms._NET_WM_WINDOW_TYPE_DESKTOP)?;
    set(atoms._NET_WM_DESKTOP, AtomEnum::CARDINAL, ALL_DESKTOPS)?;
    WmHints { input: Some(false), ..WmHints::new() }.set(connection, window)?;
    let position = Some((WmSizeHintsSpecification::UserSpecified, monitor.left, monitor.top));
    WmSizeHints { position, ..WmSizeHints::new() }.set_normal_hints(connection, window)?;
    // Clicks go through to the desktop.
    connection.shape_rectangles(SO::SET, SK::INPUT, ClipOrdering::UNSORTED, window, 0, 0, &[])?;
    connection.configure_window(window, &ConfigureWindowAux::new().stack_mode(StackMode::BELOW))?;
    let mut surface = Surface::new(server, window, None, EventMask::NO_EVENT)?;
    // A wallpaper often starts together with the window manager.
    for _ in 0..MAP_TRIES {
        if insist_on_showing(&surface, false)? {
            break;
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    surface.set_title("Wallpaper: Black Mamba");
    Ok(surface)
}
