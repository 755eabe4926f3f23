//! The interface through which the menu and `status` see and set whether the screensaver and wallpaper autostart.

use std::time::Duration;

use super::ModeTable;
use crate::Error;

pub trait Switches: Send + Sync {
    fn state(&self, mode: ModeTable) -> Result<SwitchState, Error>;
    /// Makes the mode start by itself. `after` is the idle time before a screensaver starts; a wallpaper ignores it.
    fn switch_on(&self, mode: ModeTable, after: Duration) -> Result<(), Error>;
    fn switch_off(&self, mode: ModeTable) -> Result<(), Error>;
    /// Starts the wallpaper for this session only. It takes over from one that is running.
    fn start_wallpaper(&self) -> Result<(), Error> {
        Ok(())
    }
    /// Ends the wallpaper, unless it has been switched on.
    fn end_wallpapers_trial(&self) {}
}

#[derive(Clone, Default, PartialEq)]
pub struct SwitchState {
    pub is_on: bool,
    /// The idle time before the screensaver starts. While the screensaver is off, this is the default time.
    pub after: Duration,
    /// Whether another program starts screensavers here. If so, the user is shown the `recipe` and no switch.
    pub has_host: bool,
    /// The problems that would keep the screensaver or the wallpaper from showing, in a sentence each.
    pub obstacles: Vec<String>,
    pub recipe: Option<Recipe>,
}

/// Text for the user to copy into another program's settings.
#[derive(Clone, PartialEq)]
pub struct Recipe {
    /// A sentence on where the text goes.
    pub advice: String,
    pub text: String,
}

/// A duration in words, such as "90 seconds", "1 minute" or "2 hours".
pub fn in_words(time: Duration) -> String {
    let (count, unit) = match time.as_secs() {
        seconds if seconds % 3600 == 0 => (seconds / 3600, "hour"),
        seconds if seconds % 60 == 0 => (seconds / 60, "minute"),
        seconds => (seconds, "second"),
    };
    format!("{count} {unit}{}", if count == 1 { "" } else { "s" })
}
