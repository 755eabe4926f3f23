//! The show: acts in turn, each a world with a director. The acts may improve from one release to the next.

mod act;
mod acts;
mod bookings;
mod conventions;
mod crowd;
mod curves;
mod fit;
mod look;
mod loops;
mod per_cell;
pub mod picture;
mod plain;
mod playlist;
mod running;
mod settings;
mod strays;
mod timer;
mod treats;
mod wall_time;
mod weave;
pub mod writing;

pub use act::{Act, Filming, Material, Moment, Story};
use act::{ActSetup, Director, Opening};
pub use acts::{ACTS, terrarium};
pub use conventions::{Conventions, DateOrder};
pub use fit::{BoardFitter, DisplaySize, MAX_SHOW_SIDE};
pub use look::{Build, Look, Morph, Role};
pub use per_cell::PerCell;
pub use playlist::Playlist;
use running::clear_away;
pub use running::{BEAT, CELEBRATING, RunningAct};
pub use settings::{Acts, ShowSettings};
pub use timer::{Stopwatch, Timer};
pub use wall_time::WallTime;
pub use weave::Dyes;
