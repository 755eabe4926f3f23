//! The X server, and what is sent to it.

pub mod server;
pub mod socket;
pub mod transfer;
