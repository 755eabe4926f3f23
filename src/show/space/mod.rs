//! The board that an act plays on: its size, what is known of each cell, and the windows that lie over it.

pub mod desktop;
pub mod fit;
pub mod per_cell;
