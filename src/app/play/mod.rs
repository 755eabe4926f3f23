//! The games, as someone plays them.

pub mod panels;
pub mod playing;
pub mod scores;
