//! A board whose cells are too small for any detail: one colour for each cell, or for several.

use super::{Colour, Theme};
use crate::{Cell, Point, World};

/// Calls `put` with a place in a picture of `size` and its colour, for everything on the board: walls first,
/// then gems, then snakes. The picture may be smaller than the board, but not larger.
pub fn scatter_cells(
    world: &World,
    theme: &Theme,
    size: (u32, u32),
    mut put: impl FnMut(Point, Cell, Colour),
) {
    let (columns, rows) = world.size();
    if world.wall_count() > 0 {
        for at in Point::all(size) {
            if world.cell(Point::new(at.x * columns / size.0, at.y * rows / size.1)) == Cell::Wall {
                put(at, Cell::Wall, theme.wall);
            }
        }
    }
    let place = |cell: Point| {
        if size == (columns, rows) {
            cell
        } else {
            Point::new(cell.x * size.0 / columns, cell.y * size.1 / rows)
        }
    };
    world.gems().for_each(|gem| put(place(gem), Cell::Gem, theme.gem()));
    for snake in world.snakes() {
        let colour = theme.colour_of(snake.id(), snake.is_player());
        snake.cells_from_tail().for_each(|cell| put(place(cell), Cell::Snake, colour));
        put(place(snake.head()), Cell::Snake, colour.mix(Colour::WHITE, 0.45));
    }
}
