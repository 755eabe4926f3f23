//! Where the board and the controls go in a picture of any size.

use super::geometry::{Rect, Vector, vector};
use crate::Point;
use crate::app::scene::{BarPlace, Scene};
use crate::draw::fitted_board;

/// Cells smaller than this many pixels are plain squares.
const SMALLEST_DETAILED_CELL: f32 = 6.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub screen: Rect,
    pub board: Rect,
    /// In pixels: a whole number, unless it is very small.
    pub cell: f32,
    /// The height of a line of controls, which sets the size of all type. 0 if there is no room for any.
    pub unit: i32,
    pub bar: Rect,
    pub pad: Rect,
}

/// The screen's rectangle, the unit, and the room for the board.
fn divide((width, height): (u32, u32), bar: Option<BarPlace>, pad: bool, margins: bool) -> (Rect, i32, Rect) {
    let screen = Rect::new(0, 0, width as i32, height as i32);
    let unit =
        if width < 150 || height < 120 { 0 } else { (screen.height() / 15).min(screen.width() / 13).max(30) };
    let mut room = screen.grown(if margins { -unit / 4 } else { 0 });
    match bar {
        Some(BarPlace::Above) => room.top += unit,
        Some(BarPlace::Below) => room.bottom -= unit,
        _ => {}
    }
    if pad {
        room.bottom -= 2 * unit;
    }
    (screen, unit, room)
}

/// The board that fills a picture of this size.
pub fn board_to_fit(size: (u32, u32), hud: bool) -> (u32, u32) {
    let (_, _, room) = divide(size, hud.then_some(BarPlace::Below), false, hud);
    fitted_board(room.width() as u32, room.height() as u32)
}

impl Layout {
    pub fn new(size: (u32, u32), scene: &Scene<'_>) -> Self {
        let place = scene.bar.as_ref().map(|bar| bar.place).filter(|&place| place != BarPlace::Floating);
        let (screen, unit, room) = divide(size, place, scene.pad.is_some(), place.is_some());
        let (columns, rows) = scene.animated.world().size();
        let cell = (room.width() as f32 / columns as f32).min(room.height() as f32 / rows as f32);
        let cell = if cell >= 3.0 { cell.floor() } else { cell };
        let extent = |cells: u32, room: i32| ((cells as f32 * cell).round() as i32).min(room).max(1);
        let (width, height) = (extent(columns, room.width()), extent(rows, room.height()));
        let board = Rect::new(
            room.left + (room.width() - width) / 2,
            room.top + (room.height() - height) / 2,
            width,
            height,
        );
        // The controls line up with the board, unless that would cramp them.
        let span = width.max(12 * unit).min(room.width());
        let strip =
            |top: i32, units: i32| Rect::new(room.left + (room.width() - span) / 2, top, span, units * unit);
        let gap = unit / 6;
        let bar = match place {
            Some(BarPlace::Above) => strip(board.top - unit - gap, 1),
            Some(_) => strip(board.bottom + gap, 1),
            None => strip(screen.bottom - unit, 1).grown(-unit / 8),
        };
        Self { screen, board, cell, unit, bar, pad: strip(board.bottom + gap, 2) }
    }

    pub fn is_detailed(&self, scene: &Scene<'_>) -> bool {
        self.cell >= SMALLEST_DETAILED_CELL && scene.animated.is_detailed()
    }

    /// Only for a detailed board, whose cells are whole pixels.
    pub fn cell_rect(&self, at: Point) -> Rect {
        let cell = self.cell as i32;
        Rect::new(self.board.left + at.x as i32 * cell, self.board.top + at.y as i32 * cell, cell, cell)
    }

    pub fn centre(&self, at: Point) -> Vector {
        vector(self.board.left as f32, self.board.top as f32)
            + vector(at.x as f32 + 0.5, at.y as f32 + 0.5) * self.cell
    }
}
