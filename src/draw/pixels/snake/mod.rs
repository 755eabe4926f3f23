//! A snake, as marks.

pub mod body;
pub mod crown;
pub mod face;
pub mod looks;
pub mod pose;
pub mod sparks;
pub mod still;
