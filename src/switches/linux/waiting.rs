//! The small process that waits for the user to leave, and then starts the screensaver. It resets no idle time,
//! inhibits nothing and changes no setting, so the desktop locks just when it would have without us.

use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rustix::process::{Pid, Signal, kill_process};

use super::idle::IdleClock;
use super::process::Mark;
use super::services::Services;
use super::x11;
use crate::display::linux::Server;
use crate::failure::Failure;
use crate::options::ModeTable;
use crate::switches::program;
use crate::system::signals::Caught;

const BETWEEN_LOOKS: Duration = Duration::from_secs(5);
/// Checks for a playing film start this long before the screensaver is due, so that a gap between films is harmless.
const LOOK_AHEAD: Duration = Duration::from_secs(10);
/// How often the waiting process checks, while the screensaver runs, whether the screen has been locked.
const BETWEEN_LOCK_CHECKS: Duration = Duration::from_secs(1);

struct Waiter {
    clock: IdleClock,
    services: Services,
    sigterm: Caught,
    is_leaving: bool,
}

/// Starts the screensaver whenever the user has been idle for `after`. Returns when the session ends, or at SIGTERM.
pub fn wait(after: Duration) -> Result<(), Failure> {
    // The path is taken now, so that after an upgrade it leads to the new program.
    let program = program()?;
    let mut services = Services::connect();
    let clock = IdleClock::start(after, &mut services)?;
    let mut waiter = Waiter { clock, services, sigterm: Caught::new(libc::SIGTERM), is_leaving: false };
    let _mark = Mark::new(ModeTable::Screensaver);
    // Only a display that has closed makes this fail, and that is how a session ends.
    let _ = waiter.until_told_to_leave(&program);
    Ok(())
}

impl Waiter {
    fn is_told_to_leave(&mut self) -> bool {
        self.is_leaving |= self.sigterm.take();
        self.is_leaving
    }

    fn until_told_to_leave(&mut self, program: &Path) -> Result<(), Failure> {
        while !self.is_told_to_leave() {
            let left = self.clock.time_left(&mut self.services)?;
            let is_near = left.is_none_or(|left| left <= LOOK_AHEAD);
            if is_near && hold(&mut self.services, self.clock.server()).is_some() {
                self.clock.restart();
                self.clock.sleep(BETWEEN_LOOKS / 2)?;
            } else if left == Some(Duration::ZERO) {
                self.run_screensaver(program);
                // However the screensaver ended, the whole idle time must pass again, so a failing one cannot loop.
                self.clock.restart();
            } else {
                self.clock.sleep(left.map_or(BETWEEN_LOOKS, |left| left.min(BETWEEN_LOOKS)))?;
            }
        }
        Ok(())
    }

    /// Runs the screensaver until it exits. Locking the screen ends it, so that it is gone when the user unlocks.
    fn run_screensaver(&mut self, program: &Path) {
        let Ok(mut saver) = Command::new(program).arg("--screensaver").spawn() else { return };
        loop {
            let is_session_over = self.clock.sleep(BETWEEN_LOCK_CHECKS).is_err()
                || self.clock.time_left(&mut self.services).is_err();
            if !matches!(saver.try_wait(), Ok(None)) {
                return;
            }
            if is_session_over || self.is_told_to_leave() || self.services.is_locked() {
                let _ = kill_process(Pid::from_child(&saver), Signal::TERM);
                let _ = saver.wait();
                return;
            }
        }
    }
}

/// Why the screensaver may not start just now, in words for the user.
pub fn hold(services: &mut Services, server: Option<&Server>) -> Option<&'static str> {
    let on_x11 = |question: fn(&Server) -> Result<bool, Failure>| {
        server.is_some_and(|server| question(server).unwrap_or(false))
    };
    if services.is_locked() || on_x11(x11::has_locker) {
        Some("The screen is locked just now.")
    } else if services.is_inhibited() || on_x11(x11::is_suspended) {
        Some("A program, such as a player, is keeping the screen awake just now.")
    } else if server.is_some_and(x11::has_full_screen_window) {
        Some("A window fills the screen just now.")
    } else {
        on_x11(x11::has_xscreensaver).then_some("XScreenSaver is running.")
    }
}
