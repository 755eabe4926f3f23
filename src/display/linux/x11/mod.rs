//! X11, through a connection of our own: into minifb's window, a host's, or one that covers a monitor.

mod blanking;
mod claim;
mod connection;
mod cutout;
mod guard;
mod hosted;
mod input;
mod mapping;
mod minifb;
mod outlook;
mod placing;
mod screensaver;
mod stacking;
mod surface;
mod survey;
mod view;
mod wallpaper;

pub use claim::claim;
use connection::server::rectangle;
pub use connection::server::{Server, reply_to};
pub use hosted::open_hosted;
pub use minifb::window::draw_in_minifb;
pub use screensaver::open_screensaver;
use surface::Surface;
pub use survey::ALL_WORKSPACES;
pub use wallpaper::open_wallpaper;
