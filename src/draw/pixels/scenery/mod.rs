//! What lies on the board beside the snakes, as marks.

pub mod backdrop;
pub mod burrow;
pub mod effects;
pub mod egg;
pub mod gem;
pub mod habitat;
pub mod sand;
mod stones;
