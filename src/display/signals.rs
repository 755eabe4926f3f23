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
}

/// Catches a signal until it is dropped. One that the process was told to ignore, as by `nohup`, stays ignored.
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
        // SAFETY: zeroes are a valid `sigaction`, and the handler only sets a bit in an atomic.
        #[cfg(unix)]
        let before = unsafe {
            let [mut before, mut ours]: [libc::sigaction; 2] = std::mem::zeroed();
            (ours.sa_sigaction, ours.sa_flags) = (handler, libc::SA_RESTART);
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
    // xsecurelock sends it, and by default it would kill.
    #[cfg(unix)]
    (libc::SIGUSR1, Action::StartOver),
];

pub struct Signals(Vec<(Caught, Action)>);

impl Signals {
    pub fn catch() -> Self {
        Self(MEANINGS.iter().map(|&(signal, action)| (Caught::new(signal), action)).collect())
    }

    pub fn take(&self) -> Option<Action> {
        self.0.iter().find(|(caught, _)| caught.take()).map(|&(_, action)| action)
    }
}
