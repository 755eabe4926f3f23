//! What an app knows of the world outside it.

use std::time::Duration;

use crate::Builder;
use crate::options::Settings;
use crate::options::values::{FITTED_CELLS, Size};
use crate::show::{Act, BoardFitter, Desktop, DisplaySize, WallTime};
use crate::world::BoardSize;
use crate::world::rules::MAX_SIDE;

/// The time, the display's size and what else is on the screens. The frame loop hands the app a new one each round.
#[derive(Clone)]
pub struct Outside {
    /// The time since the program started. Unlike `App::now`, it includes stalls such as a suspend.
    pub uptime: Duration,
    pub time: WallTime,
    pub room: Room,
    /// The acts that are on the other monitors.
    pub other_acts: Vec<&'static Act>,
    /// The windows that cover a wallpaper. `None` unless the desktop reports them.
    pub desktop: Option<Desktop>,
}

impl Outside {
    /// The state at the program's start, with only one display.
    pub fn at_start(room: Room, time: WallTime) -> Self {
        Self { uptime: Duration::ZERO, time, room, other_acts: Vec::new(), desktop: None }
    }
}

/// The space that a display has for a board, in the display's units, with and without a frame and a bar.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Room {
    /// The whole display.
    pub bare: DisplaySize,
    /// The room inside the board's frame.
    pub framed: DisplaySize,
    /// The room inside the frame, once the bar has taken its share.
    pub with_bar: DisplaySize,
    /// True in a terminal, where a board's cell must be a whole number of the display's large units.
    pub coarse: bool,
}

impl Room {
    /// The room of a display that has no frame or bar.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub const fn of(size: DisplaySize) -> Self {
        Self { bare: size, framed: size, with_bar: size, coarse: false }
    }

    /// The plain simulation's board in this room.
    pub fn board(self, settings: &Settings) -> BoardSize {
        match settings.options.size {
            Some(Size::Fit(cells)) => self.fitted(settings, cells),
            _ => settings.world.size,
        }
    }

    /// The plain simulation's world, on its board in this room.
    pub fn plain_world(self, settings: &Settings) -> Builder {
        Builder { size: self.board(settings), ..settings.world.clone() }
    }

    /// The board that fills this room, with about this many `cells` along its shorter side.
    pub fn fitted(self, settings: &Settings, cells: u32) -> BoardSize {
        let area = match (settings.screensaver, settings.has_bar) {
            (true, _) => self.bare,
            (false, false) => self.framed,
            (false, true) => self.with_bar,
        };
        if self.coarse {
            BoardFitter { area, coarse: true, given: None }.board(cells, BoardSize::new(FITTED_CELLS, 1))
        } else {
            fitted_board(area, cells)
        }
    }

    /// The `BoardFitter` that sizes an act's board for this room. An act has no frame, but leaves space for the bar.
    pub fn fitter(self, settings: &Settings) -> BoardFitter {
        let bar = if settings.has_bar { self.framed.height.saturating_sub(self.with_bar.height) } else { 0 };
        let area = DisplaySize { height: self.bare.height.saturating_sub(bar), ..self.bare };
        BoardFitter { area, coarse: self.coarse, given: None }
    }
}

/// The board of square cells that fills an area, with this many `cells` along its shorter side.
pub fn fitted_board(DisplaySize { width, height }: DisplaySize, cells: u32) -> BoardSize {
    let shorter = width.min(height).max(1);
    let longer = width.max(height);
    // A cell's side is a whole number of display units, unless the area has fewer units than cells.
    let along =
        longer.checked_div(shorter / cells).unwrap_or(longer * cells / shorter).clamp(cells, MAX_SIDE);
    if width >= height { BoardSize::new(along, cells) } else { BoardSize::new(cells, along) }
}
