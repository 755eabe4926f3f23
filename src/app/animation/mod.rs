//! A world in time: what glides, grows and dissolves between its ticks.

pub mod cues;
pub mod dive;
pub mod frames;
mod senses;
pub mod snake;
pub mod sway;
#[cfg(test)]
mod tests;
pub mod timeline;
pub mod tracks;
pub mod walls;
pub mod world;
