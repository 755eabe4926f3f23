//! What stands still: the page, the board, its pattern and its walls.

use super::{burrow, stones};
use crate::app::scene::Scene;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::shaders::wall::Wall;
use crate::look::Ground;
use crate::{Cell, Point};

/// Below this cell size, dots would be noise.
const SMALLEST_DOTTED_CELL: f32 = 10.0;

/// The marks that lie under everything else. They start with the `ground`, which covers the picture.
pub fn backdrop(scene: &Scene<'_>, layout: &Layout, ground: Shape) -> Marks {
    let mut marks = Marks { clip: layout.screen, ..Marks::default() };
    marks.add(layout.screen, ground);
    if !layout.is_detailed(scene) {
        return marks;
    }
    let world = scene.animated.world();
    if scene.ground == Ground::Plain {
        plain_board(&mut marks, scene, layout);
    } else if scene.ground == Ground::Sand && !scene.bare {
        stones::surroundings(&mut marks, layout, world.seed(), scene.theme);
        stones::border(&mut marks, layout, world.wraps(), scene.theme);
    }
    if scene.animated.walls_in_motion().is_none() {
        for at in world.board_size().cells().filter(|&at| world.cell(at) == Cell::Wall) {
            wall(&mut marks, scene, layout, at, 1.0);
        }
    }
    marks.list.splice(1..1, marks.shadows.drain(..));
    marks
}

fn plain_board(marks: &mut Marks, scene: &Scene<'_>, layout: &Layout) {
    let theme = scene.theme;
    let world = scene.animated.world();
    let rim = layout.unit / 14;
    let radius = (layout.cell * 0.3).min(layout.unit as f32 / 4.0);
    if !scene.bare {
        // The frame's colour shows whether the board's edges are walls or wrap round.
        let frame = if world.wraps() { theme.board } else { theme.page.mix(theme.wall, 0.6) };
        marks.rounded(layout.board.grown(rim + 1 + layout.unit / 60), radius + rim as f32 + 1.0, frame);
        marks.rounded(layout.board.grown(rim), radius + rim as f32, theme.board);
    }
    for at in world.board_size().cells() {
        if theme.checker != theme.board && (at.x + at.y) % 2 == 1 {
            marks.add(layout.cell_rect(at), Shape::Block(theme.checker));
        }
        if theme.dots != theme.board && layout.cell >= SMALLEST_DOTTED_CELL && world.cell(at) != Cell::Wall {
            marks.disc(layout.centre(at), (layout.cell * 0.045).max(0.8), theme.dots);
        }
    }
    if !scene.bare {
        burrow::on_plain_ground(marks, scene, layout);
    }
}

pub fn wall(marks: &mut Marks, scene: &Scene<'_>, layout: &Layout, at: Point, height: f32) {
    let theme = scene.theme;
    if scene.is_habitat(at) {
        return;
    }
    if scene.ground == Ground::Sand {
        return stones::wall(marks, layout, at, height, theme);
    }
    let cell = layout.cell_rect(at);
    let around = Wall::walls_around(scene.animated.world(), at);
    marks.add(cell, Shape::Wall(Wall { cell, around, colour: theme.wall, height }));
}
