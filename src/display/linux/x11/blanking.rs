//! Holds off the blanking of the display, and so the lock, for as long as a timer or a clock can be seen.

use std::process::{Command, Stdio};

use x11rb::protocol::xproto::{ConnectionExt as _, ScreenSaver};

use super::Surface;
use super::survey::Survey;
use crate::app::scene::DisplayOn;
use crate::failure::Failure;

/// Starts the idle time afresh, if the window can be seen and `wanted` applies to a window of its size.
pub fn hold_off(surface: &Surface, wanted: DisplayOn) -> Result<(), Failure> {
    let Surface { server, window, area, .. } = surface;
    let is_wanted = match wanted {
        DisplayOn::Never => false,
        DisplayOn::InFullScreen => server.monitors().iter().any(|monitor| monitor.size() == area.size()),
        DisplayOn::Always => true,
    };
    if !(is_wanted && surface.is_visible() && Survey::take(server, *window)?.is_in_sight(*window)) {
        return Ok(());
    }
    server.connection.force_screen_saver(ScreenSaver::RESET)?;
    // XScreenSaver, which sets this property, keeps an idle time of its own.
    if !server.property(server.screen.root, server.atoms._SCREENSAVER_STATUS).is_empty() {
        let mut command = Command::new("xscreensaver-command");
        command.arg("-deactivate").stdout(Stdio::null()).stderr(Stdio::null());
        // The command waits for XScreenSaver's answer, so it runs on a thread and holds up no frame.
        std::thread::Builder::new().spawn(move || command.status())?;
    }
    Ok(())
}
