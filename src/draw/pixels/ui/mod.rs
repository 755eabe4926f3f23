//! Words and buttons, as marks.

pub mod hud;
pub mod panel;
pub mod widgets;
