//! The two switches, which make the screensaver and the wallpaper start by themselves.

#[cfg(all(unix, not(target_os = "macos")))]
pub mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

use std::path::PathBuf;
use std::time::Duration;

use crate::Error;
use crate::options::ModeTable;

pub struct SystemSwitches;

pub const MODES: [ModeTable; 2] = [ModeTable::Screensaver, ModeTable::Wallpaper];

/// The time without input after which the screensaver starts, unless the user gives one or the desktop blanks soon.
const USUAL_AFTER: Duration = Duration::from_secs(120);
pub const SHORTEST_AFTER: Duration = Duration::from_secs(5);

/// The default idle time: half the time until the desktop `blanks`, kept between `SHORTEST_AFTER` and `USUAL_AFTER`.
#[cfg_attr(target_os = "macos", expect(dead_code))]
fn default_after(blanks: Option<Duration>) -> Duration {
    let half = blanks.map(|time| Duration::from_secs(time.as_secs() / 2));
    half.map_or(USUAL_AFTER, |half| half.clamp(SHORTEST_AFTER, USUAL_AFTER))
}

/// This program's full path.
#[cfg_attr(target_os = "macos", expect(dead_code))]
fn program() -> Result<PathBuf, Error> {
    let path = std::env::current_exe().ok().filter(|path| path.exists());
    path.ok_or_else(|| {
        Error::system("the program has been moved or replaced since it started", "start it again")
    })
}
