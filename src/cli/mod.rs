//! The commands, their flags, and the files that they read and write.

mod commands;
mod files;
mod flags;
mod program;
#[cfg(test)]
mod tests;
#[cfg(windows)]
mod windows_saver;

pub use program::main;
use program::{draw_seed, is_usage, remarks, warn};

use crate::Error;
use crate::failure::Failure;

fn usage<T>(cause: impl Into<String>, fix: impl Into<String>) -> Result<T, Failure> {
    Err(Error::usage(cause, fix).into())
}
