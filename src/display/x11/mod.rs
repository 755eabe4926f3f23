//! X11, through a connection of our own: into minifb's window, a host's, or one that covers a monitor.

mod events;
mod fullscreen;
mod pane;
mod server;
mod surface;
mod transfer;

pub use fullscreen::fill_monitors;
pub use pane::open_hosted;
pub use server::Server;
pub use surface::Surface;

pub const POSSIBLE: bool = true;
