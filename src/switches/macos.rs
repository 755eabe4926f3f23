//! macOS, which takes only screensavers and wallpapers of its own kind.

use std::time::Duration;

use crate::Error;
use crate::options::ModeTable;
use crate::options::switches::{SwitchState, Switches};

fn refusal<T>() -> Result<T, Error> {
    Err(Error::system(
        "macOS has no place for this program",
        "give its web page to Plash or WebViewScreenSaver",
    ))
}

impl Switches for super::SystemSwitches {
    fn state(&self, _: ModeTable) -> Result<SwitchState, Error> {
        refusal()
    }

    fn switch_on(&self, _: ModeTable, _after: Duration) -> Result<(), Error> {
        refusal()
    }

    fn switch_off(&self, _: ModeTable) -> Result<(), Error> {
        Ok(())
    }
}
