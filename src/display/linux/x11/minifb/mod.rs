//! minifb's window, and what it takes to make that behave.

pub mod environment;
pub mod fullscreen;
pub mod window;
