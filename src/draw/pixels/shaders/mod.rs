//! What paints each kind of shape.

pub mod body;
pub mod body_map;
pub mod curve;
pub mod head;
pub mod light;
pub mod rounded;
pub mod sand;
pub mod sprite;
#[cfg(feature = "app")]
pub mod text;
pub mod wall;
