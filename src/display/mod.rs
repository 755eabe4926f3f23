//! The places where a scene can be shown.

pub mod film;
pub mod local_time;
pub mod signals;
mod terminal;
mod window;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;
#[cfg(not(all(unix, not(target_os = "macos"))))]
#[path = "no_x11.rs"]
mod x11;

use std::io::IsTerminal;

use crate::Error;
use crate::draw::Theme;
pub use crate::frame_loop::{Display, Failure};

/// Gives a library's failure the `fix` that it lacks.
pub fn explained(failure: Failure, fix: &str) -> Error {
    failure.downcast().map_or_else(|cause| Error::system(cause.to_string(), fix), |error| *error)
}

/// Which display to open.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    /// A window or, where there is no display server, the terminal.
    Any,
    Terminal,
    /// A screensaver host's window, by its id, or the root window.
    Hosted(Option<u32>),
}

pub struct Request<'a> {
    pub destination: Destination,
    pub screensaver: bool,
    /// The board's size, unless it is made to fit.
    pub board: Option<(u32, u32)>,
    pub themes: &'a [Theme],
}

/// An empty environment variable counts as unset.
fn is_set(variable: &str) -> bool {
    std::env::var_os(variable).is_some_and(|value| !value.is_empty())
}

/// One display, or one for each monitor. The first has the keyboard.
pub fn open(request: &Request<'_>) -> Result<Vec<Box<dyn Display>>, Failure> {
    match request.destination {
        Destination::Hosted(window) => x11::open_hosted(window, request.themes),
        Destination::Any if window::has_display_server() || !std::io::stdout().is_terminal() => {
            window::open(request)
        }
        Destination::Any | Destination::Terminal => Ok(vec![Box::new(terminal::Terminal::open(request)?)]),
    }
}
