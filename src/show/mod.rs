//! The show: acts in turn, each a world with a director. The acts may improve from one release to the next.

mod act;
mod acts;
mod crowd;
mod fit;
mod per_cell;
mod playlist;
mod running;
mod settings;
mod wall_time;
pub mod writing;

pub use act::{Act, Look, Material, Moment, Story};
use act::{ActSetup, Director, Opening};
pub use acts::ACTS;
pub use fit::{BoardFitter, DisplaySize, MAX_SHOW_SIDE};
pub use per_cell::PerCell;
pub use playlist::Playlist;
pub use running::{BEAT, RunningAct, clear_away};
pub use settings::{Acts, ShowSettings};
pub use wall_time::WallTime;
