//! Ways of bringing snakes on and steering them that several acts share.

pub mod animal;
pub mod bookings;
pub mod crowd;
pub mod curves;
pub mod herd;
pub mod strays;
pub mod treats;
