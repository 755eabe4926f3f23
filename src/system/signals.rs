//! Signals, as flags that the frame loop looks at.
//!
//! The handlers are set by hand because they must be put back afterwards, which `signal-hook` cannot do.

use std::ffi::c_int;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::app::Action;

/// A bit for each signal that has come and has not been taken.
static PENDING: AtomicU64 = AtomicU64::new(0);

extern "C" fn note(signal: c_int) {
    PENDING.fetch_or(1 << signal, Ordering::Relaxed);
    #[cfg(unix)]
    if is_quitting() {
        super::deadline::start();
    }
}

/// Whether a signal to quit has come, and has not been taken.
#[cfg(unix)]
pub fn is_quitting() -> bool {
    let pending = PENDING.load(Ordering::Relaxed);
    MEANINGS.iter().any(|&(signal, action)| action == Action::Quit && pending >> signal & 1 == 1)
}

/// Catches a signal until this value is dropped. A signal that is being ignored, as under `nohup`, stays ignored.
pub struct Caught {
    signal: c_int,
    #[cfg(unix)]
    before: libc::sigaction,
    #[cfg(not(unix))]
    before: libc::sighandler_t,
}

impl Caught {
    pub fn new(signal: c_int) -> Self {
        let handler = note as extern "C" fn(c_int) as libc::sighandler_t;
        // SAFETY: zeroes are a valid `sigaction`, and the handler is async-signal-safe.
        #[cfg(unix)]
        let before = unsafe {
            let [mut before, mut ours]: [libc::sigaction; 2] = std::mem::zeroed();
            ours.sa_sigaction = handler;
            ours.sa_flags = libc::SA_RESTART;
            libc::sigaction(signal, std::ptr::null(), &mut before);
            if before.sa_sigaction != libc::SIG_IGN {
                libc::sigaction(signal, &ours, std::ptr::null_mut());
            }
            before
        };
        // SAFETY: the handler only sets a bit in an atomic.
        #[cfg(not(unix))]
        let before = unsafe { libc::signal(signal, handler) };
        Self { signal, before }
    }

    /// Whether the signal has come since the last call.
    pub fn take(&self) -> bool {
        PENDING.fetch_and(!(1 << self.signal), Ordering::Relaxed) >> self.signal & 1 == 1
    }
}

impl Drop for Caught {
    fn drop(&mut self) {
        // SAFETY: this is the handler that the system itself gave back.
        unsafe {
            #[cfg(unix)]
            libc::sigaction(self.signal, &self.before, std::ptr::null_mut());
            #[cfg(not(unix))]
            libc::signal(self.signal, self.before);
        }
        self.take();
    }
}

const MEANINGS: &[(c_int, Action)] = &[
    (libc::SIGTERM, Action::Quit),
    (libc::SIGINT, Action::Quit),
    #[cfg(unix)]
    (libc::SIGHUP, Action::Quit),
    #[cfg(unix)]
    (libc::SIGQUIT, Action::Quit),
    // xsecurelock sends SIGUSR1, which would end the process if it were not caught.
    #[cfg(unix)]
    (libc::SIGUSR1, Action::Watch(crate::app::WatchAction::StartOver)),
];

pub struct Signals(Vec<(Caught, Option<Action>)>);

impl Signals {
    pub fn catch() -> Self {
        Self(MEANINGS.iter().map(|&(signal, action)| (Caught::new(signal), Some(action))).collect())
    }

    pub fn none() -> Self {
        Self(Vec::new())
    }

    /// Catches the signals, and ends the process if it has not quit within 0.75 s of being told to. With a `complaint`,
    /// that is printed and the exit code is 1. This is for the program, and never for a library's caller.
    pub fn catch_with_deadline(
        #[cfg_attr(not(unix), expect(unused))] complaint: Option<&'static str>,
    ) -> Self {
        #[cfg(unix)]
        super::deadline::enforce(complaint);
        Self::catch()
    }

    /// From now on only the signals to quit count. The others are still caught, but mean nothing.
    pub fn only_for_quitting(mut self) -> Self {
        for (_, action) in &mut self.0 {
            action.take_if(|action| *action != Action::Quit);
        }
        self
    }

    pub fn take(&self) -> Option<Action> {
        for (caught, action) in &self.0 {
            let has_come = caught.take();
            if has_come && action.is_some() {
                return *action;
            }
        }
        None
    }
}
