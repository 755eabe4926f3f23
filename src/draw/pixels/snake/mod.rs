//! A snake, as marks.

pub mod body;
pub mod crown;
pub mod dive;
pub mod face;
pub mod looks;
pub mod meal;
pub mod pose;
pub mod shadow;
pub mod sparks;
pub mod still;
