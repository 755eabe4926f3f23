//! A world in time: what glides, grows and dissolves between its ticks.

pub mod cues;
mod senses;
pub mod snake;
pub mod sway;
pub mod timeline;
pub mod tracks;
pub mod walls;
pub mod world;
