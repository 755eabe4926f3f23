//! Taking over the terminal, and giving it back whatever happens.

use std::io;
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
use crate::display::signals::Caught;

/// The panic hook has to know, and has no session at hand.
static TAKEN: AtomicBool = AtomicBool::new(false);

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    TAKEN.store(true, Ordering::SeqCst);
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        cursor::Hide,
        DisableLineWrap,
        EnableMouseCapture,
        EnableFocusChange
    )
}

/// Errors are passed over: they mean that the terminal has gone.
fn give_back() {
    if TAKEN.swap(false, Ordering::SeqCst) {
        let mut out = io::stdout();
        let _ = execute!(
            out,
            DisableFocusChange,
            DisableMouseCapture,
            SetAttribute(Attribute::Reset),
            EnableLineWrap
        );
        // Reports that are already on their way must arrive before they can be thrown away.
        std::thread::sleep(std::time::Duration::from_millis(50));
        let _ = execute!(out, cursor::Show, LeaveAlternateScreen);
        #[cfg(unix)]
        let _ = rustix::termios::tcflush(&out, rustix::termios::QueueSelector::IFlush);
        let _ = terminal::disable_raw_mode();
    }
}

type PanicHook = Box<dyn Fn(&PanicHookInfo<'_>) + Send + Sync>;

pub struct Session {
    #[cfg(unix)]
    stop: Caught,
    hook_before: Arc<PanicHook>,
}

impl Session {
    pub fn start() -> io::Result<Self> {
        let hook_before = Arc::new(std::panic::take_hook());
        let report = hook_before.clone();
        // Dropping the session would come too late: the message would go with the alternate screen.
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
        }));
        let session = Self {
            #[cfg(unix)]
            stop: Caught::new(libc::SIGTSTP),
            hook_before,
        };
        take_over()?;
        Ok(session)
    }

    /// Does what Ctrl-Z does outside raw mode.
    pub fn ask_to_suspend(&self) {
        #[cfg(unix)]
        let _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP);
    }

    /// Returns true once the program has been stopped and continued.
    pub fn suspend_if_asked(&self) -> io::Result<bool> {
        #[cfg(unix)]
        if self.stop.take() {
            give_back();
            rustix::process::kill_process(rustix::process::getpid(), rustix::process::Signal::STOP)?;
            take_over()?;
            return Ok(true);
        }
        Ok(false)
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
