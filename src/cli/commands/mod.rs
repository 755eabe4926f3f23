//! What each subcommand does, and prints.

mod comparison;
mod csv;
mod measures;
mod progress;
pub mod record;
mod report;
pub mod run;
pub mod scores;
pub mod sim;
mod spread;
mod summary;
mod survival;
pub mod switches;
mod terrarium;
mod trace;
pub mod watch;
