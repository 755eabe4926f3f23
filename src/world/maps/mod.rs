//! Walls: from a picture, or in a maze.

pub(in crate::world) mod map;
pub(in crate::world) mod map_text;
pub(in crate::world) mod maze;
