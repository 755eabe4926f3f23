//! Taking over the terminal, and giving it back whatever happens.

use std::io;
#[cfg(unix)]
use std::io::Write;
use std::panic::PanicHookInfo;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::event::{DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture};
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

#[cfg(unix)]
use crate::system::{deadline, signals};

/// Whether we have taken over the terminal. It is a static because the panic hook has no `Session` to ask.
static TAKEN: AtomicBool = AtomicBool::new(false);

/// Waits until this job is in the foreground, and returns false if it is told to quit first. A background job that
/// touched the terminal would be stopped, and then no signal could end it.
#[cfg(unix)]
fn await_foreground() -> bool {
    let is_in_background =
        || rustix::termios::tcgetpgrp(io::stdout()).is_ok_and(|owner| owner != rustix::process::getpgrp());
    // In the mode `TOSTOP`, a job in the background that writes a message is stopped.
    let may_write = rustix::termios::tcgetattr(io::stdout())
        .is_ok_and(|modes| !modes.local_modes.contains(rustix::termios::LocalModes::TOSTOP));
    if is_in_background() && may_write {
        let line = "blackmamba: waiting for the terminal, as a job in the background; use `fg`, or `timeout --foreground`";
        let _ = writeln!(io::stderr(), "{line}");
    }
    while is_in_background() {
        if signals::is_quitting() {
            return false;
        }
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    true
}

fn take_over() -> io::Result<()> {
    #[cfg(unix)]
    if await_foreground() {
        deadline::set_terminal_modes(rustix::termios::tcgetattr(io::stdout()).ok());
    } else {
        return Ok(());
    }
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    let mut out = io::stdout();
    execute!(out, EnterAlternateScreen, cursor::Hide, DisableLineWrap, EnableMouseCapture, EnableFocusChange)
}

/// Restores the terminal's usual modes. Errors are ignored, since they mean that the terminal has gone.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let plain = SetAttribute(Attribute::Reset);
        let _ = execute!(out, DisableFocusChange, DisableMouseCapture, plain, EnableLineWrap);
        // Mouse and focus reports that are already on their way must arrive before they can be thrown away.
        std::thread::sleep(std::time::Duration::from_millis(50));
        let _ = execute!(out, cursor::Show, LeaveAlternateScreen);
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(&out, rustix::termios::QueueSelector::IFlush);
        let _ = terminal::disable_raw_mode();
        #[cfg(unix)]
        deadline::set_terminal_modes(None);
    }
}

type PanicHook = Box<dyn Fn(&PanicHookInfo<'_>) + Send + Sync>;

pub struct Session {
    #[cfg(unix)]
    stop: signals::Caught,
    hook_before: Arc<PanicHook>,
}

impl Session {
    pub fn start() -> io::Result<Self> {
        let hook_before = Arc::new(std::panic::take_hook());
        let report = hook_before.clone();
        // The terminal is given back before a panic's message is printed, or the message would vanish with the
        // alternate screen.
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let session = Self {
            #[cfg(unix)]
            stop: signals::Caught::new(libc::SIGTSTP),
            hook_before,
        };
        take_over()?;
        Ok(session)
    }

    /// Whether we hold the terminal. False only if the program was told to quit while it waited in the background.
    pub fn has_terminal(&self) -> bool {
        TAKEN.load(Ordering::SeqCst)
    }

    /// Does what Ctrl-Z does outside raw mode.
    pub fn ask_to_suspend(&self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
    }

    pub fn is_asked_to_suspend(&self) -> bool {
        #[cfg(unix)]
        return self.stop.take();
        #[cfg(not(unix))]
        false
    }

    /// Gives the terminal back and stops the process. Once that is continued, takes the terminal over again.
    pub fn suspend(&self) -> io::Result<()> {
        give_back();
        #[cfg(unix)]
        rustix::process::kill_process(rustix::process::getpid(), rustix::process::Signal::STOP)?;
        take_over()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        give_back();
        // A hook cannot be set in the middle of a panic. Ours then stays, and only passes each panic on.
        if !std::thread::panicking() {
            let before = self.hook_before.clone();
            std::panic::set_hook(Box::new(move |panic| before(panic)));
        }
    }
}
