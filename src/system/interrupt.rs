//! Ctrl-C, put off until a command has printed what it has finished.

use std::ffi::c_int;

use super::signals::Caught;

/// Catches Ctrl-C, and the signal that `timeout` sends, until it is dropped.
pub struct Interrupts([(c_int, Caught); 2]);

/// A signal that has come, and has yet to end the process.
pub struct Interrupt(c_int);

impl Interrupts {
    pub fn catch() -> Self {
        Self([libc::SIGINT, libc::SIGTERM].map(|signal| (signal, Caught::new(signal))))
    }

    pub fn take(&self) -> Option<Interrupt> {
        self.0.iter().find(|(_, caught)| caught.take()).map(|&(signal, _)| Interrupt(signal))
    }
}

impl Interrupt {
    /// Ends the process by the signal itself, since a shell's loop would go on after a mere exit code. Drop the
    /// `Interrupts` first.
    pub fn end_process(self) {
        // SAFETY: `raise` has no preconditions.
        unsafe { libc::raise(self.0) };
    }
}
