//! The places where a scene can be shown.

pub mod film;
mod terminal;
mod window;

#[cfg(all(unix, not(target_os = "macos")))]
pub mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
pub mod windows;

cfg_select! {
    windows => { use windows as platform; }
    target_os = "macos" => { use macos as platform; }
    _ => { use linux as platform; }
}

use std::any::Any;
use std::io::IsTerminal;

use crate::Error;
use crate::draw::pixels::Rect;
use crate::failure::Failure;
pub use crate::frame_loop::Display;
use crate::world::BoardSize;

#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    /// A window or, where there is no display server, the terminal.
    Any,
    Terminal,
    /// A screensaver host's window, by its id, or the root window.
    Hosted(Option<u32>),
    /// Behind all windows.
    Wallpaper,
}

pub struct Request {
    pub destination: Destination,
    pub screensaver: bool,
    /// Whether the ground is switched off, so that the desktop has to show through a wallpaper.
    #[cfg_attr(any(windows, target_os = "macos"), expect(dead_code))]
    pub is_see_through: bool,
    pub monitor: Option<Monitor>,
    /// The board's size. `None` if the board is made to fit the display.
    pub board: Option<BoardSize>,
}

/// The one monitor to use.
#[derive(Clone, Copy)]
pub struct Monitor {
    /// The monitor's number, counted from 1.
    pub number: usize,
    /// If false, the last monitor takes the place of one that is missing, as after it has been unplugged.
    pub must_exist: bool,
}

impl Request {
    /// The monitors to use, out of `all`. `describe` names each in the error for a monitor that is missing.
    fn among<M: Clone>(&self, all: &[M], describe: impl Fn(&M) -> String) -> Result<Vec<M>, Error> {
        let Some(Monitor { number, must_exist }) = self.monitor else { return Ok(all.to_vec()) };
        if must_exist && number > all.len() {
            let list: Vec<_> =
                (1..).zip(all).map(|(number, monitor)| format!("{number} ({})", describe(monitor))).collect();
            let cause = format!("there is no monitor {number}");
            return Err(Error::system(cause, format!("give --monitor {}", list.join(" or "))));
        }
        Ok(all.get(number - 1).or(all.last()).into_iter().cloned().collect())
    }

    #[cfg_attr(target_os = "macos", expect(dead_code))]
    fn among_rects(&self, all: &[Rect]) -> Result<Vec<Rect>, Error> {
        self.among(all, |rect| format!("{} x {} at {}, {}", rect.width(), rect.height(), rect.left, rect.top))
    }
}

pub type Displays = Vec<Box<dyn Display>>;

/// One display, or one for each monitor. The first has the keyboard.
pub fn open(request: &Request) -> Result<Displays, Failure> {
    if is_for_terminal(request) {
        Ok(vec![Box::new(terminal::Terminal::open(request)?)])
    } else {
        platform::open(request)
    }
}

pub fn is_for_terminal(request: &Request) -> bool {
    match request.destination {
        Destination::Any => !platform::has_display_server() && std::io::stdout().is_terminal(),
        destination => destination == Destination::Terminal,
    }
}

/// Claims the display for this screensaver, until the result is dropped. `None` if another screensaver has it.
pub fn claim(request: &Request) -> Option<Box<dyn Any>> {
    let is_saver =
        request.screensaver && request.destination == Destination::Any && !is_for_terminal(request);
    if is_saver { platform::claim() } else { Some(Box::new(())) }
}
