//! A board whose cells are too small for any detail: one colour for each cell, or for several.

use crate::app::AnimatedWorld;
use crate::look::{Colour, Theme};
use crate::world::BoardSize;
use crate::{Cell, Point};

/// Calls `put` with a place in a picture of `size` and its colour, for everything on the board: walls first,
/// then gems, then snakes. The picture may be smaller than the board, but not larger.
pub fn scatter_cells(
    animated: &AnimatedWorld,
    theme: &Theme,
    size: BoardSize,
    mut put: impl FnMut(Point, Cell, Colour),
) {
    let world = animated.world();
    let BoardSize { columns, rows } = animated.world().board_size();
    let place = |cell: Point| {
        if size == world.board_size() {
            cell
        } else {
            Point::new(cell.x * size.columns / columns, cell.y * size.rows / rows)
        }
    };
    if let Some(walls) = animated.walls_in_motion() {
        for (cell, _) in walls.filter(|wall| wall.1 > 0.5) {
            put(place(cell), Cell::Wall, theme.wall);
        }
    } else if world.wall_count() > 0 {
        for at in size.cells() {
            if world.cell(Point::new(at.x * columns / size.columns, at.y * rows / size.rows)) == Cell::Wall {
                put(at, Cell::Wall, theme.wall);
            }
        }
    }
    for gem in world.gems() {
        put(place(gem), Cell::Gem, theme.gem_at(gem));
    }
    for (snake, number) in animated.coloured_snakes() {
        let colour = theme.colour_of(number, snake.is_player());
        for cell in snake.cells_from_tail() {
            put(place(cell), Cell::Snake, colour);
        }
        put(place(snake.head()), Cell::Snake, colour.mix(Colour::WHITE, 0.45));
    }
}
