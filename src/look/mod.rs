//! Colours, themes and skins.

mod colour;
pub mod skin;
mod theme;

pub use colour::Colour;
pub use theme::{ANSI_COLOURS, Theme};
