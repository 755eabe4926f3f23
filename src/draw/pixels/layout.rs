//! Where the board and the controls go in a picture of any size.

use super::raster::geometry::{PixelSize, Rect, Vector};
use crate::Point;
use crate::app::Room;
use crate::app::scene::{BarPlace, Scene};
use crate::look::Ground;
use crate::show::DisplaySize;
use crate::world::BoardSize;

/// Cells smaller than this many pixels are plain squares.
const SMALLEST_DETAILED_CELL: f32 = 6.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub screen: Rect,
    pub board: Rect,
    /// The area in which snakes are drawn. It can reach one cell beyond the board, for shadows and entering snakes.
    pub visible: Rect,
    /// The side of a cell in pixels: a whole number, unless that would waste more than 1% of the room.
    pub cell: f32,
    /// The height of a line of controls, which sets the size of all type. 0 if there is no room for any.
    pub unit: i32,
    pub bar: Rect,
    pub pad: Rect,
}

/// A screen over 1.5 times as high as wide has height to spare, and is worked with a thumb.
fn is_phone(screen: Rect) -> bool {
    2 * screen.height() > 3 * screen.width()
}

fn pad_units(screen: Rect) -> i32 {
    if is_phone(screen) { 3 } else { 2 }
}

/// Returns the screen's rectangle, the height of a line of controls, and the rectangle that is left for the board.
fn divide(size: PixelSize, bar: Option<BarPlace>, pad: bool, margins: bool) -> (Rect, i32, Rect) {
    let screen = size.rect();
    let across = if is_phone(screen) { 10 } else { 13 };
    let unit = if size.width < 150 || size.height < 120 {
        0
    } else {
        (screen.height() / 15).min(screen.width() / across).max(30)
    };
    let mut room = screen.grown(if margins { -unit / 4 } else { 0 });
    match bar {
        Some(BarPlace::Above) => room.top += unit,
        Some(BarPlace::Below) => room.bottom -= unit,
        _ => {}
    }
    if pad {
        room.bottom -= pad_units(screen) * unit;
    }
    (screen, unit, room)
}

pub fn room(size: PixelSize) -> Room {
    let inside = |bar, margins| {
        let (_, _, room) = divide(size, bar, false, margins);
        DisplaySize::new(room.width() as u32, room.height() as u32)
    };
    Room {
        bare: inside(None, false),
        framed: inside(None, true),
        with_bar: inside(Some(BarPlace::Below), true),
        coarse: false,
    }
}

impl Layout {
    pub fn new(size: PixelSize, scene: &Scene<'_>) -> Self {
        let place = scene.bar.as_ref().map(|bar| bar.place).filter(|&place| place != BarPlace::Floating);
        let (screen, unit, room) = divide(size, place, scene.pad.is_some(), !scene.bare);
        let (columns, rows) = scene.animated.world().size();
        let cell = (room.width() as f32 / columns as f32).min(room.height() as f32 / rows as f32);
        let cell = if cell.floor() >= 0.99 * cell { cell.floor() } else { cell };
        let extent = |cells: u32, room: i32| ((cells as f32 * cell + 0.001) as i32).min(room).max(1);
        let width = extent(columns, room.width());
        let height = extent(rows, room.height());
        let board = room.centred(width, height);
        // The controls line up with the board, unless that would cramp them. A bare board changes its size with each
        // act, so there they line up with the screen.
        let span = if scene.bare { room.width() - unit / 2 } else { width.max(12 * unit).min(room.width()) };
        let strip =
            |top: i32, units: i32| Rect::new(room.left + (room.width() - span) / 2, top, span, units * unit);
        let gap = unit / 6;
        let bar = match place {
            Some(BarPlace::Above) => strip(board.top - unit - gap, 1),
            Some(_) if scene.bare => strip(room.bottom, 1),
            Some(_) => strip(board.bottom + gap, 1),
            None => strip(screen.bottom - unit, 1).grown(-unit / 8),
        };
        // Snakes crawl in over a bare board's margin, and on sand their shadows fall beyond the board.
        let visible = match scene.animated.world().wraps() {
            false if scene.bare => board.grown(cell as i32).clipped(room),
            false if scene.ground == Ground::Sand => board.grown(cell as i32).clipped(screen),
            _ => board,
        };
        Self { screen, board, visible, cell, unit, bar, pad: strip(board.bottom + gap, pad_units(screen)) }
    }

    pub fn is_detailed(&self, scene: &Scene<'_>) -> bool {
        self.cell >= SMALLEST_DETAILED_CELL && scene.animated.is_detailed()
    }

    /// The pixels of a cell. Cells differ by a pixel, if their size is no whole number.
    pub fn cell_rect(&self, at: Point) -> Rect {
        // A snake that comes in from outside has cells just below zero.
        let edge = |cell: u32, side: i32| ((cell as i32 + side) as f32 * self.cell + 1024.001) as i32 - 1024;
        Rect { left: edge(at.x, 0), top: edge(at.y, 0), right: edge(at.x, 1), bottom: edge(at.y, 1) }
            .moved((self.board.left, self.board.top))
    }

    /// The pixels of a cell and its neighbours.
    pub fn surroundings_of(&self, at: Point) -> Rect {
        self.cell_rect(at).grown(self.cell.ceil() as i32)
    }

    pub fn centre(&self, at: Point) -> Vector {
        self.cell_rect(at).centre()
    }

    pub fn cell_at(&self, x: i32, y: i32, BoardSize { columns, rows }: BoardSize) -> Option<Point> {
        let cell = |offset: i32, cells: u32| (((offset as f32 + 0.5) / self.cell) as u32).min(cells - 1);
        self.board
            .contains(x, y)
            .then(|| Point::new(cell(x - self.board.left, columns), cell(y - self.board.top, rows)))
    }
}
