//! How the board is kept: its cells, and what finds gems and empty cells quickly.

pub(in crate::world) mod board;
pub(in crate::world) mod cell_store;
pub(in crate::world) mod grid;
pub(in crate::world) mod random_cells;
pub(in crate::world) mod rank_tree;
