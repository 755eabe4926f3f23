//! The room that an act has, and the board that fills it.

use crate::Error;

pub const MAX_SHOW_SIDE: u32 = 480;
/// In pixels. A smaller snake has no eyes.
const SMALLEST_CELL: f32 = 8.0;

#[derive(Clone, Copy)]
pub struct Space {
    /// In square units: pixels, or a terminal's half blocks.
    pub size: (u32, u32),
    /// Whether the units are so large that a cell may be a single one.
    pub coarse: bool,
    /// The board, if the user has given one.
    pub board: Option<(u32, u32)>,
}

impl Space {
    /// Where there is no display.
    pub const USUAL: Self = Self { size: (1920, 1080), coarse: false, board: None };

    pub(super) fn is_upright(self) -> bool {
        let (width, height) = self.board.unwrap_or(self.size);
        height > width
    }

    /// The most cells that can be shown well.
    pub(super) fn finest(self) -> (u32, u32) {
        self.board(MAX_SHOW_SIDE, (1, 1))
    }

    /// With about `cells` along the shorter side, and at least the `least` size.
    pub fn board(self, cells: u32, least: (u32, u32)) -> (u32, u32) {
        let width = self.size.0.max(1) as f32;
        let height = self.size.1.max(1) as f32;
        let cell = width.min(height) / cells as f32;
        // In a terminal a cell is half a character, or else whole rows of them.
        let cell = match self.coarse {
            true if cell < 1.25 => 1.0,
            true => 2.0 * (cell / 2.0).round(),
            false => cell.max(SMALLEST_CELL),
        };
        let cell = cell.min(width / least.0 as f32).min(height / least.1 as f32);
        let cell = match cell {
            ..1.0 => cell,
            2.0.. if self.coarse => 2.0 * (cell / 2.0).floor(),
            _ => cell.floor(),
        };
        // Pixels can be shared out among one more cell, if that leaves less of a margin.
        let slack = if self.coarse { 0.0 } else { 0.2 };
        let side = |units: f32, least: u32| ((units / cell + slack) as u32).clamp(least, MAX_SHOW_SIDE);
        self.board.unwrap_or((side(width, least.0), side(height, least.1)))
    }

    /// The same, but a board that the user has given must have the `least` size too.
    pub(super) fn board_for(self, act: &str, cells: u32, least: (u32, u32)) -> Result<(u32, u32), Error> {
        let (columns, rows) = self.board(cells, least);
        if columns < least.0 || rows < least.1 {
            let cause = format!("the act `{act}` does not fit a board of {columns} x {rows}");
            return Err(Error::bad_option(
                cause,
                "size",
                format!("at least {}x{}, or `fit`", least.0, least.1),
            ));
        }
        Ok((columns, rows))
    }
}
