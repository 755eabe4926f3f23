//! Flags and settings, and the files that the program reads and writes. The web page shares the flags.

pub mod config;
pub mod flags;
mod maps;
pub mod plan;
pub mod score_format;
mod show_choice;
mod themes;

#[cfg(feature = "app")]
mod commands;
#[cfg(feature = "app")]
mod files;
#[cfg(not(feature = "app"))]
#[path = "no_files.rs"]
mod files;
#[cfg(feature = "app")]
mod program;
#[cfg(all(test, feature = "app"))]
mod tests;
#[cfg(all(feature = "app", windows))]
mod windows_saver;

#[cfg(feature = "app")]
pub use program::main;
#[cfg(feature = "app")]
use program::{draw_seed, is_usage, warn};

use crate::Error;
use crate::frame_loop::Failure;

fn usage<T>(cause: impl Into<String>, fix: impl Into<String>) -> Result<T, Failure> {
    Err(Error::usage(cause, fix).into())
}
