//! Time for the acts: the local time, its written forms, the night hours, and the countdown timer.

pub mod conventions;
pub mod night;
pub mod timer;
pub mod wall_time;
