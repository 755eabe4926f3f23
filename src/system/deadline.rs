//! Ends the program soon after a signal to quit, even if it is stuck: in a write that nobody reads, in building a
//! huge world, or on a server that does not answer. A library's caller keeps its process, and gets none of this.
//!
//! It all runs in signal handlers, so it takes no lock and allocates nothing.

use std::ffi::{CString, c_int};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::ptr::null_mut;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicPtr};

use rustix::termios::{OptionalActions, Termios};

const GRACE_MICROSECONDS: libc::suseconds_t = 750_000;
/// The escape codes that end mouse and focus reports, and restore plain text, wrapping, the cursor and the screen.
const TERMINAL_RESET: &[u8] = b"\x1b[?1000;1002;1003;1004;1006;1015l\x1b[m\x1b[?7;25h\x1b[?1049l";

/// Set by `enforce`. At the deadline, `Some` is printed to stderr and exits with 1, and `None` exits with 0.
static COMPLAINT: OnceLock<Option<&'static str>> = OnceLock::new();
static STARTED: AtomicBool = AtomicBool::new(false);
static DRAFT: AtomicPtr<libc::c_char> = AtomicPtr::new(null_mut());
static TERMINAL_MODES: AtomicPtr<Termios> = AtomicPtr::new(null_mut());

pub fn enforce(complaint: Option<&'static str>) {
    let _ = COMPLAINT.set(complaint);
}

/// Names the half-written file to remove when the deadline passes. The previous name is leaked, since a handler may be
/// reading it.
pub fn set_draft(path: Option<&Path>) {
    let name = path.and_then(|path| CString::new(path.as_os_str().as_bytes()).ok());
    DRAFT.store(name.map_or(null_mut(), CString::into_raw), SeqCst);
}

/// Sets the terminal modes to restore when the deadline passes. `None` while the terminal is not taken.
pub fn set_terminal_modes(modes: Option<Termios>) {
    let modes = modes.filter(|_| COMPLAINT.get().is_some());
    TERMINAL_MODES.store(modes.map_or(null_mut(), |modes| Box::into_raw(modes.into())), SeqCst);
}

pub(super) fn start() {
    if COMPLAINT.get().is_none() || STARTED.swap(true, SeqCst) {
        return;
    }
    let time = |tv_usec| libc::timeval { tv_sec: 0, tv_usec };
    let timer = libc::itimerval { it_interval: time(0), it_value: time(GRACE_MICROSECONDS) };
    // SAFETY: these are plain system calls, and `end` is async-signal-safe.
    unsafe {
        // A job in the background would be stopped as soon as it touched the terminal.
        libc::signal(libc::SIGTTOU, libc::SIG_IGN);
        libc::signal(libc::SIGTTIN, libc::SIG_IGN);
        libc::signal(libc::SIGALRM, end as extern "C" fn(c_int) as libc::sighandler_t);
        libc::setitimer(libc::ITIMER_REAL, &timer, null_mut());
    }
}

extern "C" fn end(_: c_int) {
    let complaint = COMPLAINT.get().copied().flatten();
    // SAFETY: these are plain system calls. The two pointers are null, or lead to values that are never freed.
    unsafe {
        if let Some(name) = DRAFT.load(SeqCst).as_ref() {
            libc::unlink(name);
        }
        if let Some(modes) = TERMINAL_MODES.load(SeqCst).as_ref() {
            let _ = rustix::termios::tcsetattr(rustix::stdio::stdout(), OptionalActions::Now, modes);
            // Output that nobody has read is thrown away, to make room for the reset.
            libc::tcflush(libc::STDOUT_FILENO, libc::TCIOFLUSH);
            write_without_waiting(libc::STDOUT_FILENO, TERMINAL_RESET);
        }
        if let Some(line) = complaint {
            write_without_waiting(libc::STDERR_FILENO, line.as_bytes());
        }
        libc::_exit(complaint.is_some().into());
    }
}

fn write_without_waiting(file: c_int, bytes: &[u8]) {
    // SAFETY: these are plain system calls, and the bytes outlive them. The shell shares the flags, so they are put
    // back.
    unsafe {
        let flags = libc::fcntl(file, libc::F_GETFL);
        libc::fcntl(file, libc::F_SETFL, flags | libc::O_NONBLOCK);
        libc::write(file, bytes.as_ptr().cast(), bytes.len());
        libc::fcntl(file, libc::F_SETFL, flags);
    }
}
