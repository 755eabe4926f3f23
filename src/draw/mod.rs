//! A scene as pixels, or as terminal cells.

pub mod cells;
pub mod dyeing;
mod low_detail;
pub mod pixels;
