//! Colours, themes and skins.

mod colour;
mod dye;
pub mod skin;
mod theme;

pub use colour::Colour;
pub use dye::{Dye, Harmony, Shade};
pub use theme::{ANSI_COLOURS, Ground, Theme};
