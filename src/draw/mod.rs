//! A scene as pixels, or as terminal cells.

pub mod cells;
mod low_detail;
pub mod pixels;
