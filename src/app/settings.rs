//! What the app is told at its start.

use std::time::Duration;

use crate::Builder;

#[derive(Clone)]
pub struct Settings {
    pub world: Builder,
    pub tick: Duration,
    pub screensaver: bool,
    pub calm: bool,
    pub hud: bool,
    /// The names of the themes, with the one to start in first.
    pub themes: Vec<String>,
    /// The player's nickname and favourite level.
    pub name: Option<String>,
    pub level: Option<&'static str>,
}

impl Settings {
    /// What the program does with no flags.
    pub fn plain(world: Builder, themes: Vec<String>) -> Self {
        let tick = Duration::from_millis(100);
        Self { world, tick, screensaver: false, calm: false, hud: true, themes, name: None, level: None }
    }
}
