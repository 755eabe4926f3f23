//! Keys and the pointer.

pub mod events;
pub mod held_keys;
pub mod key_places;
pub mod raw_input;
