//! A board whose cells are too small for any detail: one colour for each cell, or for several.

use super::dyeing::Dyeing;
use crate::app::scene::Scene;
use crate::look::Colour;
use crate::show::Role;
use crate::world::BoardSize;
use crate::{Cell, Direction, Point};

/// Calls `put` with a place in a picture of `size` and its colour, for everything on the board: walls first,
/// then gems, then snakes. The picture may be smaller than the board, but not larger.
pub fn scatter_cells(scene: &Scene<'_>, size: BoardSize, mut put: impl FnMut(Point, Cell, Colour)) {
    let Scene { animated, theme, .. } = *scene;
    let world = animated.world();
    let BoardSize { columns, rows } = world.board_size();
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
    if let Some(habitat) = scene.habitat {
        for rock in &habitat.rocks {
            let colour = if rock.is_flat { theme.wall.mix(theme.board, 0.5) } else { theme.wall };
            for cell in rock.cells().filter(|&cell| world.board_size().contains(cell)) {
                put(place(cell), Cell::Wall, colour);
            }
        }
        for plant in habitat.plants.iter().filter(|plant| plant.is_ripe()) {
            put(place(plant.at), Cell::Gem, plant.kind.fruit_colour(theme));
        }
    }
    for gem in world.gems() {
        put(place(gem), Cell::Gem, scene.food_colour(gem));
    }
    let dyeing = Dyeing::of(scene);
    for (snake, look) in animated.dressed_snakes() {
        let own = scene.snake_colour(look, snake.is_player());
        let colour = |cell| match dyeing {
            Some(dyeing) if look.role == Role::Weaver => dyeing.lit(dyeing.colour(cell).unwrap_or(own), cell),
            _ => own,
        };
        for cell in snake.cells_from_tail() {
            put(place(cell), Cell::Snake, colour(cell));
        }
        // A weaving snake circles with one free cell between head and tail. Unfilled, that would be a black speck.
        let round_tail = Direction::ALL.map(|way| snake.tail().step(way));
        let is_gap = |&cell: &Point| cell.distance(snake.head()) == 1 && world.cell(cell).is_free();
        let gap = round_tail.into_iter().find(is_gap);
        if let (Some(gap), Role::Weaver) = (gap, look.role) {
            put(place(gap), Cell::Snake, colour(gap).mix(Colour::BLACK, 0.3));
        }
        put(place(snake.head()), Cell::Snake, colour(snake.head()).mix(Colour::WHITE, 0.45));
    }
}
