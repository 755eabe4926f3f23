//! A scene as pixels, or as terminal cells.

pub mod card;
pub mod cells;
mod crowding;
pub mod dyeing;
mod low_detail;
pub mod pixels;
