//! X11, through a connection of our own: into minifb's window, a host's, or one that covers a monitor.

mod claim;
mod environment;
mod events;
mod fullscreen;
mod held_keys;
mod hosted;
mod key_places;
mod mapping;
mod minifb_window;
mod outlook;
mod raw_input;
mod server;
mod socket;
mod surface;
mod transfer;
mod view;
mod wallpaper;

pub use claim::claim;
pub use hosted::open_hosted;
pub use minifb_window::adopt;
pub use server::Server;
use surface::Surface;
pub use wallpaper::open_wallpaper;
