//! What the app is told at its start.

use std::time::Duration;

use super::room::{Room, fitted_board};
use crate::Builder;

#[derive(Clone)]
pub struct Settings {
    pub world: Builder,
    /// Whether the board is made to fill the display, whatever size `world` has.
    pub fit: bool,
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
    /// The board that is to be shown in this room.
    pub fn board(&self, room: Room) -> (u32, u32) {
        match (self.screensaver, self.hud) {
            _ if !self.fit => self.world.size,
            (true, _) => fitted_board(room.bare),
            (false, false) => fitted_board(room.framed),
            (false, true) => fitted_board(room.with_bar),
        }
    }

    /// What the program does with no flags.
    pub fn plain(world: Builder, themes: Vec<String>) -> Self {
        let tick = Duration::from_millis(100);
        Self {
            world,
            fit: false,
            tick,
            screensaver: false,
            calm: false,
            hud: true,
            themes,
            name: None,
            level: None,
        }
    }
}
