//! A scene as pixels, or as terminal cells.

pub mod card;
#[cfg(not(target_arch = "wasm32"))]
pub mod cells;
#[cfg(not(target_arch = "wasm32"))]
mod crowding;
pub mod dyeing;
mod low_detail;
pub mod pixels;
