//! Places that mean the same on a board of any size or shape, and the rocks, which a terrarium's seed decides.

use serde::{Deserialize, Serialize};

use crate::show::PerCell;
use crate::show::habitat::Rock;
use crate::world::{BoardSize, Stream};
use crate::{Dice, Point};

/// The cells of the usual board. The numbers of snakes, plants and rocks are given for it, and scaled for others.
pub const USUAL_AREA: u32 = 1600;
const PARTS: u32 = 10_000;
/// The side of each rock in cells, and whether it is flat. A small board has only the first few.
const ROCKS: [(u32, bool); 6] = [(2, true), (2, false), (3, true), (2, false), (3, false), (2, false)];

/// A position along the board's longer side and along its shorter one, each in ten-thousandths of that side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place(u32, u32);

impl Place {
    /// `along` and `across` are shares, from 0 to 1, of the board's longer and shorter side.
    pub fn new(along: f32, across: f32) -> Self {
        Self((along * PARTS as f32) as u32, (across * PARTS as f32) as u32)
    }

    pub fn anywhere(dice: &mut Dice) -> Self {
        Self::new(dice.within(0.05, 0.95), dice.within(0.08, 0.92))
    }

    pub fn of(cell: Point, board: BoardSize) -> Self {
        let x = (cell.x * PARTS + PARTS / 2) / board.columns;
        let y = (cell.y * PARTS + PARTS / 2) / board.rows;
        if board.columns >= board.rows { Self(x, y) } else { Self(y, x) }
    }

    pub fn on(self, board: BoardSize) -> Point {
        let (x, y) = if board.columns >= board.rows { (self.0, self.1) } else { (self.1, self.0) };
        Point::new(x.min(PARTS - 1) * board.columns / PARTS, y.min(PARTS - 1) * board.rows / PARTS)
    }
}

/// The board's area as a multiple of `USUAL_AREA`, and at most 3. It scales the numbers of snakes, plants and rocks.
pub fn share_of_usual(board: BoardSize) -> f32 {
    (board.area() as f32 / USUAL_AREA as f32).min(3.0)
}

/// Places the rocks. Each lies in its own strip across the board, with at least two free cells round it.
pub fn rocks(seed: u32, board: BoardSize, share: f32) -> Vec<Rock> {
    let mut dice = Dice::new(seed.into(), Stream::Maze);
    let count = ((ROCKS.len() as f32 * share).round() as usize).clamp(1, ROCKS.len());
    let mut shapes = ROCKS[..count].to_vec();
    dice.shuffle(&mut shapes);
    let mut rocks = Vec::<Rock>::new();
    for (band, (side, is_flat)) in shapes.into_iter().enumerate() {
        let along = (band as f32 + dice.within(0.2, 0.8)) / count as f32;
        let cell = Place::new(along, dice.within(0.1, 0.85)).on(board);
        let inside = |at: u32, cells: u32| at.min(cells.saturating_sub(2 + side)).max(2);
        let at = Point::new(inside(cell.x, board.columns), inside(cell.y, board.rows));
        if rocks.iter().all(|other| other.at.x.abs_diff(at.x).max(other.at.y.abs_diff(at.y)) >= 5) {
            rocks.push(Rock { at, side, is_flat });
        }
    }
    rocks
}

/// Whether the cell lies under the rock, or within `margin` cells of it.
pub fn is_near(rock: &Rock, cell: Point, margin: u32) -> bool {
    let spans = |start: u32, at: u32| at + margin >= start && at < start + rock.side + margin;
    spans(rock.at.x, cell.x) && spans(rock.at.y, cell.y)
}

/// The board as a map, in which the boulders are walls.
pub fn map_of(rocks: &[Rock], board: BoardSize) -> String {
    let is_wall = |cell| rocks.iter().any(|rock| !rock.is_flat && is_near(rock, cell, 0));
    PerCell::from_fn(board, |cell| if is_wall(cell) { '#' } else { '.' }).to_text()
}
