//! A frame as a list of plain shapes, and the painting of those that differ from the last frame's.

pub mod cell_layer;
pub mod compositor;
pub mod mark;
pub mod tiles;
