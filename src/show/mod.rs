//! The show: acts in turn, each a world with a director. The acts may improve from one release to the next.

mod act;
mod acts;
mod director;
pub mod habitat;
mod look;
mod playlist;
mod settings;
pub mod space;
pub mod steering;
pub mod time;
pub mod weaving;
pub mod writing;

use act::ActSetup;
pub use act::{Act, Filming, Material, Opening};
pub use acts::{ACTS, terrarium};
use director::clear_away;
pub use director::{BEAT, CELEBRATING, Director, Moment, Status, Story};
pub use look::{Build, Look, Morph, Role};
pub use playlist::Playlist;
pub use settings::{Acts, ShowSettings};
pub use space::desktop::Desktop;
pub use space::fit::{BoardFitter, DisplaySize, MAX_SHOW_SIDE};
pub use space::per_cell::PerCell;
pub use time::conventions::{Conventions, DateForm};
pub use time::night::NightHours;
pub use time::timer::{RINGING, Stopwatch, Timer};
pub use time::wall_time::WallTime;
pub use weaving::dyes::Dyes;
