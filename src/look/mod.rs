//! Colours, themes and skins.

mod colour;
mod dye;
mod genes;
pub mod land;
mod pattern;
pub mod skin;
mod theme;

pub use colour::Colour;
pub use dye::{Dye, Harmony, Shade};
pub use genes::SkinGenes;
#[cfg(not(target_arch = "wasm32"))]
pub use theme::ANSI_COLOURS;
pub use theme::{Ground, Theme};
