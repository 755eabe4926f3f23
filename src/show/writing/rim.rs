//! One long snake that goes round the board's edge, and only ever gets shorter.

use crate::world::BoardSize;
use crate::{Direction, Point, World};

#[derive(Default)]
pub struct Rim {
    pub id: Option<u32>,
}

impl Rim {
    /// The direction clockwise along the board's edge from this cell. `None` if the cell is not on the edge.
    pub fn way_on(board: BoardSize, cell: Point) -> Option<Direction> {
        let is_at = [cell.y == 0, cell.x == board.columns - 1, cell.y == board.rows - 1, cell.x == 0];
        let side = (0..4).find(|&side| is_at[side] && !is_at[(side + 1) % 4])?;
        Some(Direction::ALL[side].turned_right())
    }

    /// Makes the snake reach this `share` of the way round.
    pub fn fit(&mut self, world: &mut World, share: f32) {
        let board = world.board_size();
        // One cell stays free, for the head to move into.
        let length = ((2 * (board.columns + board.rows) - 5) as f32 * share).ceil() as u32;
        match self.id {
            Some(id) if length == 0 => world.dismiss(|snake| snake.id() == id),
            Some(id) => world.shorten(id, length.max(2)),
            None if length > 1 => {
                let next = |&cell: &Point| Some(cell.step(Self::way_on(board, cell)?));
                let cells = std::iter::successors(Some(Point::default()), next).take(length as usize - 1);
                let moves: Vec<_> = cells.filter_map(|cell| Self::way_on(board, cell)).collect();
                self.id = world.lay_along(Point::default(), &moves);
            }
            None => {}
        }
    }
}
