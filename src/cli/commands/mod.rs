//! What each subcommand does, and prints.

mod progress;
pub mod record;
mod report;
pub mod run;
pub mod scores;
pub mod sim;
mod trace;
pub mod watch;
