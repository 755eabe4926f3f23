//! What each subcommand does, and prints.

mod progress;
pub mod record;
mod report;
pub mod scores;
pub mod sim;
pub mod watch;
