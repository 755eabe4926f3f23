//! The commands, and their flags.

mod commands;
mod flags;
mod program;
#[cfg(test)]
mod tests;
#[cfg(windows)]
mod windows_saver;

pub use program::main;
use program::{choices, notices, warn, warn_of_notices};

use crate::Error;
use crate::failure::Failure;

fn usage<T>(cause: impl Into<String>, fix: impl Into<String>) -> Result<T, Failure> {
    Err(Error::usage(cause, fix).into())
}
