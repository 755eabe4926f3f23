//! X11, through a connection of our own: into minifb's window, a host's, or one that covers a monitor.

mod adopted;
mod events;
mod fullscreen;
mod hosted;
mod pane;
mod server;
mod surface;
mod transfer;

pub use adopted::adopt;
pub use hosted::open_hosted;
pub use server::Server;
use surface::Surface;

pub const POSSIBLE: bool = true;
