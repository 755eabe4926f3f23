//! macOS, which takes only screensavers and wallpapers of its own kind.

use std::time::Duration;

use crate::Error;
use crate::options::ModeTable;
use crate::switches::state::SwitchState;

fn refusal<T>() -> Result<T, Error> {
    Err(Error::system(
        "macOS has no place for this program",
        "give its web page to Plash or WebViewScreenSaver",
    ))
}

pub fn state(_: ModeTable) -> Result<SwitchState, Error> {
    refusal()
}

pub fn switch_on(_: ModeTable, _after: Duration) -> Result<(), Error> {
    refusal()
}

pub fn switch_off(_: ModeTable) -> Result<(), Error> {
    Ok(())
}
