//! The choice of a board that fills a display.

use crate::Error;
use crate::world::BoardSize;

pub const MAX_SHOW_SIDE: u32 = 480;
/// The smallest cell that is normally chosen, in pixels. Below this, snakes have no eyes.
const SMALLEST_CELL: f32 = 8.0;
/// The smallest cell in which snakes are shaded, in pixels. Below this, they are drawn as plain squares.
const SMALLEST_SHADED_CELL: u32 = 6;

/// A size in a display's own square units: pixels, or a terminal's half blocks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DisplaySize {
    pub width: u32,
    pub height: u32,
}

impl DisplaySize {
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }
}

#[derive(Clone, Copy)]
pub struct BoardFitter {
    /// The part of the display that the board has to fill.
    pub area: DisplaySize,
    /// True in a terminal, where one cell may be as small as half a character.
    pub coarse: bool,
    pub given: Option<BoardSize>,
}

impl BoardFitter {
    /// The fitter for where there is no display, as in `sim`.
    pub const USUAL: Self = Self { area: DisplaySize::new(1920, 1080), coarse: false, given: None };

    pub(in crate::show) fn is_upright(self) -> bool {
        self.given.map_or(self.area.height > self.area.width, |board| board.rows > board.columns)
    }

    /// The most cells that fit along a side `units` long before snakes become plain squares. Unlimited in a terminal.
    fn most_cells(self, units: u32) -> u32 {
        if self.coarse { u32::MAX } else { units / SMALLEST_SHADED_CELL }
    }

    /// Limits a number of `cells` along the shorter side, so that snakes are not drawn as plain squares.
    pub(in crate::show) fn shaded(self, cells: u32) -> u32 {
        // A multiple of 4, so that rounding a side to a carpet's blocks cannot take the side below this number.
        let most = self.most_cells(self.area.width.min(self.area.height)) / 4 * 4;
        cells.min(most.max(12))
    }

    /// A board with about `cells` along the shorter side, and at least the `least` size.
    pub fn board(self, cells: u32, least: BoardSize) -> BoardSize {
        let width = self.area.width.max(1) as f32;
        let height = self.area.height.max(1) as f32;
        let cell = width.min(height) / cells as f32;
        // In a terminal a cell is half a character, or else whole rows of them.
        let cell = match self.coarse {
            true if cell < 1.25 => 1.0,
            true => 2.0 * (cell / 2.0).round(),
            false => cell.max(SMALLEST_CELL),
        };
        let cell = cell.min(width / least.columns as f32).min(height / least.rows as f32);
        let cell = match cell {
            ..1.0 => cell,
            2.0.. if self.coarse => 2.0 * (cell / 2.0).floor(),
            _ => cell.floor(),
        };
        // One more cell is squeezed in if at least 80% of it fits, which leaves less of a margin.
        let slack = if self.coarse { 0.0 } else { 0.2 };
        let side = |units: f32, least: u32| {
            ((units / cell + slack) as u32).min(self.most_cells(units as u32)).min(MAX_SHOW_SIDE).max(least)
        };
        self.given.unwrap_or(BoardSize::new(side(width, least.columns), side(height, least.rows)))
    }

    /// The boards that fill the display with at least `fewest` cells along the shorter side, the coarsest first. The
    /// first list has those whose snakes show well, and the second the finer ones that can still be read.
    pub(in crate::show) fn boards(self, fewest: u32) -> (Vec<BoardSize>, Vec<BoardSize>) {
        if let Some(given) = self.given {
            return (vec![given], Vec::new());
        }
        // Cell sizes here are in halves of the display's unit. At 1, a glyph's pixel is half a terminal character.
        let (smallest_usual, smallest) = if self.coarse { (1, 1) } else { (2 * SMALLEST_SHADED_CELL, 4) };
        let is_possible =
            |&cell: &u32| cell % 4 == 0 || cell == 2 || if self.coarse { cell == 1 } else { cell % 2 == 0 };
        let largest = 2 * self.area.width.min(self.area.height) / fewest;
        let board = |cell: u32| BoardSize::new(2 * self.area.width / cell, 2 * self.area.height / cell);
        let is_allowed = |board: &BoardSize| board.longer_side() <= MAX_SHOW_SIDE;
        let boards = |cells: std::ops::RangeInclusive<u32>| {
            cells.rev().filter(is_possible).map(board).filter(is_allowed).collect()
        };
        (boards(smallest_usual..=largest), boards(smallest..=largest.min(smallest_usual - 1)))
    }

    /// As `board_for`, with both sides a multiple of `unit`, unless the board is given. Cells get smaller than usual
    /// rather than be fewer than `fewest` along the shorter side, except in a terminal, where they cannot.
    pub(in crate::show) fn even_board_for(
        self,
        act: &str,
        cells: u32,
        fewest: u32,
        unit: u32,
    ) -> Result<BoardSize, Error> {
        let is_fixed = self.coarse || self.given.is_some();
        let least = if is_fixed { unit } else { fewest };
        let board = self.board_for(act, cells, BoardSize::new(least, least))?;
        let even = |side: u32, units: u32| {
            let nearest = (side + unit / 2) / unit * unit;
            let below = side / unit * unit;
            if is_fixed || nearest > self.most_cells(units) && below >= least { below } else { nearest }
        };
        let even = BoardSize::new(even(board.columns, self.area.width), even(board.rows, self.area.height));
        Ok(self.given.unwrap_or(even))
    }

    /// As `board`, but a board that the user has given must have the `least` size too.
    pub(in crate::show) fn board_for(
        self,
        act: &str,
        cells: u32,
        least: BoardSize,
    ) -> Result<BoardSize, Error> {
        let board = self.board(cells, least);
        if !board.holds(least) {
            let cause = format!("the act `{act}` does not fit a board of {board}");
            let fix = format!("at least {}x{}, or `fit`", least.columns, least.rows);
            return Err(Error::bad_option(cause, "size", fix));
        }
        Ok(board)
    }
}
