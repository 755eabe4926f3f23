//! Linux and the BSDs: the choice between Wayland's layers, X11, and minifb by itself.

mod keysyms;
mod succession;
mod wayland;
mod x11;

use std::any::Any;

use x11::Server;

use super::window::{self, Handle, Polled, no_window};
use super::{Destination, Displays, Request};
use crate::Error;
use crate::failure::Failure;

/// An empty environment variable counts as unset.
fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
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
        return Err(if is_wallpaper {
            Error::system(cause, "set DISPLAY")
        } else {
            no_window(cause, "set DISPLAY")
        }
        .into());
    }
    match request.screensaver.then(wayland::Client::connect).flatten() {
        Some(client) if client.has_layers() => client.open(request),
        Some(_) if is_wallpaper => {
            let cause = "this Wayland desktop has no layer shell, so nothing can be drawn behind its windows";
            Err(Error::system(cause, "use --screensaver, or --show all in a window").into())
        }
        _ if is_wallpaper => x11::open_wallpaper(request),
        _ => open_window(request),
    }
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
    let handle = server.as_ref().map_or_else(open, |server| server.steering_minifb(open))?;
    match server.filter(|server| server.has(&handle)) {
        Some(server) => x11::adopt(server, handle, request, monitor),
        None => Ok(vec![Box::new(Polled::new(handle))]),
    }
}

/// Where there is no way to tell, the claim is granted.
pub fn claim() -> Option<Box<dyn Any>> {
    wayland::claim().or_else(|_| x11::claim()).unwrap_or(Some(Box::new(())))
}
