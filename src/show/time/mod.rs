//! The time of day, as the acts are told it, write it and count it down.

pub mod conventions;
pub mod night;
pub mod timer;
pub mod wall_time;
