//! Words and buttons, as marks.

pub mod hud;
pub mod panel;
mod rows;
pub mod widgets;
