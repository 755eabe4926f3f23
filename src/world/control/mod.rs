//! What may be done to a world beside its own tick: by a watcher, the show, a player or a library's caller.

pub(in crate::world) mod directed;
pub(in crate::world) mod edit;
pub(in crate::world) mod player;
pub(in crate::world) mod position;
