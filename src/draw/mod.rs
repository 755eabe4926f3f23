//! A scene as pixels, or as terminal cells.

pub mod cells;
mod colour;
mod low_detail;
pub mod pixels;
pub mod skin;
mod theme;

pub use colour::Colour;
pub use theme::{ANSI_COLOURS, Theme};
