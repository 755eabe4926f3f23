//! What the app is told at its start, and the boards that follow from that.

use std::time::Duration;

use super::Room;
use crate::Builder;
use crate::look::Theme;
use crate::show::{BoardFitter, DisplaySize, ShowSettings};
use crate::world::BoardSize;
use crate::world::rules::MAX_SIDE;

pub const USUAL_TICK: Duration = Duration::from_millis(100);
/// The cells along the shorter side of `--size fit`.
const FITTED_CELLS: u32 = 25;

#[derive(Clone)]
pub struct AppSettings {
    pub world: Builder,
    /// Whether the board is made to fill the display, whatever size `world` has.
    pub fit: bool,
    pub tick: Duration,
    /// S starts the show, if it does not play from the beginning.
    pub show: ShowSettings,
    pub starts_with_show: bool,
    /// The time of day at the start, in place of the real one.
    pub at: Option<Duration>,
    pub screensaver: bool,
    /// A web page cannot.
    pub can_quit: bool,
    pub calm: bool,
    /// How far everything is darkened, from 0 to 1.
    pub dimming: f32,
    pub hud: bool,
    /// The one to start in comes first.
    pub themes: Vec<Theme>,
    /// How many of them the show goes round.
    pub chosen_themes: usize,
    /// The player's nickname and favourite level.
    pub name: Option<String>,
    pub level: Option<&'static str>,
    /// A line to show at the start, where nobody can read stderr.
    pub notice: Option<String>,
}

impl AppSettings {
    /// What the program does with no flags.
    pub fn plain(world: Builder) -> Self {
        Self {
            world,
            fit: false,
            tick: USUAL_TICK,
            show: ShowSettings::default(),
            starts_with_show: false,
            at: None,
            screensaver: false,
            can_quit: true,
            calm: false,
            dimming: 0.0,
            hud: true,
            themes: Theme::built_in(),
            chosen_themes: 1,
            name: None,
            level: None,
            notice: None,
        }
    }

    pub fn has_bar(&self) -> bool {
        self.hud && !self.screensaver
    }

    /// The plain simulation's board in this room.
    pub fn board(&self, room: Room) -> BoardSize {
        if !self.fit {
            return self.world.size;
        }
        let area = match (self.screensaver, self.hud) {
            (true, _) => room.bare,
            (false, false) => room.framed,
            (false, true) => room.with_bar,
        };
        if room.coarse {
            BoardFitter { area, coarse: true, given: None }
                .board(FITTED_CELLS, BoardSize::new(FITTED_CELLS, 1))
        } else {
            fitted_board(area)
        }
    }

    /// The show has no frame, but it leaves room for the bar.
    pub fn fitter(&self, room: Room) -> BoardFitter {
        let bar = if self.has_bar() { room.framed.height.saturating_sub(room.with_bar.height) } else { 0 };
        let area = DisplaySize { height: room.bare.height.saturating_sub(bar), ..room.bare };
        BoardFitter { area, coarse: room.coarse, given: None }
    }
}

/// The board of square cells that fills an area.
pub fn fitted_board(DisplaySize { width, height }: DisplaySize) -> BoardSize {
    let shorter = width.min(height).max(1);
    let longer = width.max(height);
    // Cells are a whole number of units, where there are enough of them.
    let cells = longer.checked_div(shorter / FITTED_CELLS).unwrap_or(longer * FITTED_CELLS / shorter);
    let cells = cells.clamp(FITTED_CELLS, MAX_SIDE);
    if width >= height { BoardSize::new(cells, FITTED_CELLS) } else { BoardSize::new(FITTED_CELLS, cells) }
}
