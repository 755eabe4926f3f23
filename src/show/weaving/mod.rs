//! Covering a picture or a pattern with snakes that go round in loops.

pub mod dyes;
pub mod loops;
pub mod picture;
pub mod weave;
