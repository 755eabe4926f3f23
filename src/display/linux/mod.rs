//! Linux and the BSDs: the choice between Wayland's layers, X11, and minifb by itself.

mod coverage;
mod keysyms;
mod succession;
mod wayland;
mod x11;

use std::any::Any;

pub use x11::{ALL_WORKSPACES, Server, reply_to};

use super::window::{self, Handle, Polled, no_window};
use super::{Destination, Displays, Request};
use crate::Error;
use crate::app::Input;
use crate::failure::Failure;
use crate::system::bus::Argument::{Property, Text};
use crate::system::bus::{Bus, Call};

/// Whether this environment variable is set, and not empty.
pub fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// Whether this is one of the names in `XDG_CURRENT_DESKTOP`.
pub fn is_desktop(name: &str) -> bool {
    let names = std::env::var("XDG_CURRENT_DESKTOP").unwrap_or_default();
    names.split(':').any(|own| own.eq_ignore_ascii_case(name))
}

/// A pointer movement to this place, over no button and no cell of the board.
fn pointer_at(x: i32, y: i32) -> Input {
    Input::Pointer { x, y, over: None, cell: None }
}

pub fn has_display_server() -> bool {
    is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

pub fn open(request: &Request) -> Result<Displays, Failure> {
    let is_wallpaper = request.destination == Destination::Wallpaper;
    if let Destination::Hosted(window) = request.destination {
        return x11::open_hosted(window, request);
    }
    if !has_display_server() {
        let cause = "no display to open a window on";
        let fix = "set DISPLAY";
        let error = if is_wallpaper { Error::system(cause, fix) } else { no_window(cause, fix) };
        return Err(error.into());
    }
    if request.screensaver && !is_wallpaper {
        close_gnomes_overview();
    }
    match request.screensaver.then(wayland::Client::connect).flatten() {
        Some(client) if client.has_layers() => client.open(request),
        // GNOME has no layer shell, but keeps an X11 desktop window under all others. Weston, for one, does not.
        Some(_) if is_wallpaper && !(is_desktop("gnome") && is_set("DISPLAY")) => {
            let cause = "this Wayland desktop has no layer shell, so nothing can be drawn behind its windows";
            Err(Error::system(cause, "use --screensaver, or --show all in a window").into())
        }
        _ if is_wallpaper => x11::open_wallpaper(request),
        _ => open_window(request),
    }
}

/// Closes the overview that GNOME opens at login, in which a screensaver would be a thumbnail and get no keys.
fn close_gnomes_overview() {
    let call = Call {
        service: "org.gnome.Shell",
        path: "/org/gnome/Shell",
        method: "org.freedesktop.DBus.Properties.Set",
        arguments: &[Text("org.gnome.Shell"), Text("OverviewActive"), Property(false)],
    };
    let _ = Bus::connect().and_then(|mut bus| bus.call(&call));
}

fn open_window(request: &Request) -> Result<Displays, Failure> {
    let server = Server::for_minifb()?;
    if let (Some(server), true) = (&server, request.screensaver)
        && !is_set("WAYLAND_DISPLAY")
        && !is_set("BLACKMAMBA_WHOLE_FRAMES")
    {
        return x11::open_screensaver(server, request);
    }
    let monitors = server.as_ref().map_or(vec![window::USUAL_SCREEN.rect()], Server::monitors);
    let monitor = request.among_rects(&monitors)?[0];
    let screen = monitor.size();
    let open = || Handle::open(screen, request);
    let handle = server.as_ref().map_or_else(open, |server| server.with_minifb_variables(open))?;
    match server.filter(|server| server.has(&handle)) {
        Some(server) => x11::draw_in_minifb(server, handle, request, monitor),
        None => Ok(vec![Box::new(Polled::new(handle))]),
    }
}

/// See [`super::claim`]. If neither Wayland nor X11 can tell whether another screensaver runs, the claim is granted.
pub fn claim() -> Option<Box<dyn Any>> {
    wayland::claim().or_else(|_| x11::claim()).unwrap_or(Some(Box::new(())))
}
