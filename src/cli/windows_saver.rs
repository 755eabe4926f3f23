//! The arguments that Windows gives a screensaver: `/s` to run, `/p WINDOW` to preview, and `/c` or nothing for
//! its settings.

use std::ffi::OsString;

use super::flags::{self, Cli};
use crate::display::windows;
use crate::failure::Failure;

pub fn parse() -> Result<Cli, Failure> {
    windows::use_real_pixels();
    let arguments: Vec<_> = std::env::args_os().collect();
    let is_saver =
        std::env::current_exe()?.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("scr"));
    let words: Vec<_> = arguments.iter().skip(1).map(|word| word.to_string_lossy().to_lowercase()).collect();
    let words: Vec<_> = words.iter().flat_map(|word| word.split(':')).collect();
    let ours = match words[..] {
        ["/s" | "-s", ..] => vec!["--screensaver"],
        ["/p" | "-p", window, ..] => vec!["--window-id", window],
        ["/c" | "-c", ..] => vec!["--menu"],
        [] if is_saver => vec!["--menu"],
        _ => return Ok(flags::parse(arguments.into_iter())?),
    };
    Ok(flags::parse(["blackmamba"].into_iter().chain(ours).map(OsString::from))?)
}
