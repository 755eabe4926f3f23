//! The arguments that Windows gives a screensaver: `/s` to run, `/p WINDOW` to preview, and `/c` or nothing for
//! its settings.

use std::ffi::OsString;
use std::io::Write;

use super::files;
use super::flags::{
    Cli, {self},
};
use crate::Error;
use crate::display::windows;
use crate::failure::Failure;
use crate::system::draft;

const SETTINGS_HEADING: &str =
    "# Black Mamba's settings. To use a line, take away its # and save this file.\n";

/// `None` if all has been done.
pub fn parse() -> Result<Option<Cli>, Failure> {
    windows::follow_pixel_density();
    let arguments: Vec<_> = std::env::args_os().collect();
    let is_saver =
        std::env::current_exe()?.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("scr"));
    let words: Vec<_> = arguments.iter().skip(1).map(|word| word.to_string_lossy().to_lowercase()).collect();
    let words: Vec<_> = words.iter().flat_map(|word| word.split(':')).collect();
    let ours = match words[..] {
        ["/s" | "-s", ..] => vec!["--screensaver"],
        ["/p" | "-p", window, ..] => vec!["--window-id", window],
        ["/c" | "-c", ..] => return edit_settings(),
        [] if is_saver => return edit_settings(),
        _ => return Ok(Some(flags::parse(arguments.into_iter())?)),
    };
    Ok(Some(flags::parse(["blackmamba"].into_iter().chain(ours).map(OsString::from))?))
}

/// A screensaver has no console, so a failure is shown in a box.
fn edit_settings() -> Result<Option<Cli>, Failure> {
    open_settings().inspect_err(|error| windows::alert(&error.to_string()))?;
    Ok(None)
}

fn open_settings() -> Result<(), Error> {
    let path = files::usual_config()
        .ok_or_else(|| Error::system("there is no home folder", "set USERPROFILE to one"))?;
    if !path.exists() {
        let comment = |line: &str| {
            format!("{}{line}\r\n", if line.is_empty() || line.starts_with('#') { "" } else { "# " })
        };
        let lines =
            SETTINGS_HEADING.lines().chain(include_str!("../../examples/config.toml").lines().skip(1));
        files::make_private_folder(&path.with_file_name(""))
            .map_err(|cause| draft::with_fix(cause.into()))?;
        draft::replace(&path, |file| Ok(file.write_all(lines.map(comment).collect::<String>().as_bytes())?))?;
    }
    // Few systems know what opens a .toml file.
    let editor = std::process::Command::new("notepad").arg(&path).status();
    editor.map(drop).map_err(|cause| {
        Error::system(format!("cannot start Notepad ({cause})"), format!("edit {}", path.display()))
    })
}
