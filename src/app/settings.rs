//! What the app is told at its start.

use std::time::Duration;

use super::room::{FITTED_CELLS, Room, fitted_board};
use crate::Builder;
use crate::show::{Programme, Space};

#[derive(Clone)]
pub struct Settings {
    pub world: Builder,
    /// Whether the board is made to fill the display, whatever size `world` has.
    pub fit: bool,
    pub tick: Duration,
    /// For the show, which S starts if it does not play from the beginning.
    pub programme: Programme,
    pub starts_with_show: bool,
    /// The time of day at the start. If it is given, the real one is ignored.
    pub at: Option<Duration>,
    pub screensaver: bool,
    /// A web page cannot.
    pub can_quit: bool,
    pub calm: bool,
    pub hud: bool,
    /// The names of the themes, with the one to start in first.
    pub themes: Vec<String>,
    /// How many of them the show goes round.
    pub chosen_themes: usize,
    /// The player's nickname and favourite level.
    pub name: Option<String>,
    pub level: Option<&'static str>,
}

impl Settings {
    /// The board that is to be shown in this room.
    pub fn board(&self, room: Room) -> (u32, u32) {
        let size = match (self.screensaver, self.hud) {
            _ if !self.fit => return self.world.size,
            (true, _) => room.bare,
            (false, false) => room.framed,
            (false, true) => room.with_bar,
        };
        if room.coarse {
            Space { size, coarse: true, board: None }.board(FITTED_CELLS, (FITTED_CELLS, 1))
        } else {
            fitted_board(size)
        }
    }

    /// The show has no frame, but it leaves room for the bar.
    pub fn space(&self, room: Room) -> Space {
        let bar =
            if self.hud && !self.screensaver { room.framed.1.saturating_sub(room.with_bar.1) } else { 0 };
        Space { size: (room.bare.0, room.bare.1.saturating_sub(bar)), coarse: room.coarse, board: None }
    }

    /// What the program does with no flags.
    pub fn plain(world: Builder, themes: Vec<String>) -> Self {
        let tick = Duration::from_millis(100);
        Self {
            world,
            fit: false,
            tick,
            programme: Programme::default(),
            starts_with_show: false,
            at: None,
            chosen_themes: 1,
            screensaver: false,
            can_quit: true,
            calm: false,
            hud: true,
            themes,
            name: None,
            level: None,
        }
    }
}
