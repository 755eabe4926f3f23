//! The options, and the settings that are worked out from them. Flags, the settings file, a page's address, keys and
//! the menu all set the same options.
//!
//! [`Choices`] holds a [`Layer`] for each of those sources, and a [`Subject`] that says what plays.
//! [`Choices::resolve`] turns them into [`Settings`].

mod choices;
mod choosing;
mod declaration;
mod files;
mod keep;
mod layer;
mod platform;
mod presets;
mod resolve;
mod settings;
mod subject;
pub mod switches;
mod table;
pub mod themes;
pub mod values;
mod world;

pub use choices::{Choices, ModeTable, Purpose, SettingsFile};
pub use declaration::{Buttons, Declaration, Form, Group, Offer, Restart};
#[cfg(feature = "app")]
pub use files::Change;
pub use files::Files;
pub use layer::{Layer, Source};
pub use platform::Platform;
pub use presets::PRESETS;
#[cfg(any(test, feature = "web"))]
pub use resolve::settles;
pub use settings::{DEFAULT_FPS, FILM_FPS, FILM_PIXELS, FILM_TICKS, Settings, USUAL_TICK};
pub use subject::Subject;
pub use table::{DECLARED, OptionId, Options};
pub use world::map_names;
