//! What the operating system gives beside a display: signals, the time, and files that are replaced whole.

#[cfg(all(unix, not(target_os = "macos")))]
pub mod bus;
#[cfg(unix)]
pub mod deadline;
pub mod draft;
pub mod interrupt;
pub mod local_time;
pub mod locale;
pub mod memory;
pub mod power;
pub mod signals;
