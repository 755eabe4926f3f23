//! The switches on Linux and the BSDs: an autostart entry for later sessions, and a process for this one.

mod desktop;
mod entry;
mod idle;
mod process;
mod services;
mod waiting;
mod x11;

use std::time::Duration;

use entry::Entry;
pub use process::mark_wallpaper;
use services::Services;
pub use waiting::wait;

use super::{default_after, program};
use crate::Error;
use crate::display::linux::has_display_server;
use crate::options::ModeTable::{self, Screensaver, Wallpaper};
use crate::options::switches::{SwitchState, Switches, in_words};

/// The arguments that the program is started with for this mode, both now and at each login.
fn arguments(mode: ModeTable, after: Duration) -> String {
    match mode {
        Screensaver => format!("wait --after {}s", after.as_secs()),
        _ => "--wallpaper".into(),
    }
}

impl Switches for super::SystemSwitches {
    fn state(&self, mode: ModeTable) -> Result<SwitchState, Error> {
        let entry = Entry::read(mode);
        let is_running = !process::running(mode).is_empty();
        let blanks = (mode == Screensaver).then(desktop::blanking_time).flatten();
        let after = entry.as_ref().and_then(|entry| entry.after).unwrap_or(default_after(blanks));
        let mut state = SwitchState { is_on: entry.is_some() || is_running, after, ..SwitchState::default() };
        if let Some(host) = (mode == Screensaver).then(desktop::host).flatten() {
            state.has_host = true;
            state.recipe = Some(host.recipe(&program()?, after));
            return Ok(state);
        }
        match &entry {
            Some(entry) if !entry.program.exists() => {
                let gone = entry.program.display();
                state.obstacles.push(format!("Its program, {gone}, has gone. Switch it on again."));
            }
            Some(_) if !has_display_server() && !is_running => {
                state.obstacles.push("There is no desktop here, so it starts at the next login.".into());
            }
            Some(_) if !is_running => {
                state.obstacles.push("It is not running now. Switch it on again.".into())
            }
            None if is_running => {
                state.obstacles.push("It was started by hand, for this session only.".into())
            }
            _ => {}
        }
        if entry.is_some() && has_display_server() {
            state.recipe = desktop::login_recipe(&program()?, &arguments(mode, after));
        }
        if mode == Screensaver && state.is_on {
            if let Some(blanks) = blanks.filter(|&blanks| blanks <= after) {
                let time = in_words(blanks);
                state.obstacles.push(format!("The desktop blanks the screen first, after {time}."));
            }
            let server = x11::session_server().ok().flatten();
            let hold = waiting::hold(&mut Services::connect(), server.as_ref());
            state.obstacles.extend(hold.map(String::from));
        }
        Ok(state)
    }

    fn switch_on(&self, mode: ModeTable, after: Duration) -> Result<(), Error> {
        if let Some(host) = (mode == Screensaver).then(desktop::host).flatten() {
            let cause = format!("{} starts the screensaver on this desktop", host.name());
            return Err(Error::system(cause, "give it the line that `blackmamba status` prints"));
        }
        let program = program()?;
        let arguments = arguments(mode, after);
        let earlier = process::running(mode);
        let started = has_display_server().then(|| process::start(mode, &program, &arguments)).transpose()?;
        if let Err(error) = entry::write(mode, &program, &arguments) {
            process::stop(started);
            return Err(error);
        }
        // A wallpaper gives way to a new one by itself, with no gap between them.
        if mode == Screensaver && started.is_some() {
            process::stop(earlier);
        }
        Ok(())
    }

    fn switch_off(&self, mode: ModeTable) -> Result<(), Error> {
        entry::remove(mode)?;
        process::stop(process::running(mode));
        Ok(())
    }

    fn start_wallpaper(&self) -> Result<(), Error> {
        process::start(Wallpaper, &program()?, &arguments(Wallpaper, Duration::ZERO)).map(drop)
    }

    fn end_wallpapers_trial(&self) {
        if Entry::read(Wallpaper).is_none() {
            process::stop(process::running(Wallpaper));
        }
    }
}
