//! What stands still: the page, the board, its pattern and its walls.

use super::burrow;
use crate::app::scene::Scene;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::shaders::wall::Wall;
use crate::look::Theme;
use crate::{Cell, Point, World};

/// Below this cell size, dots would be noise.
const SMALLEST_DOTTED_CELL: f32 = 10.0;

pub fn backdrop(scene: &Scene<'_>, layout: &Layout, theme: &Theme) -> Marks {
    let mut marks = Marks { clip: layout.screen, ..Marks::default() };
    marks.add(layout.screen, Shape::Block(theme.page));
    if !layout.is_detailed(scene) {
        return marks;
    }
    let world = scene.animated.world();
    let rim = layout.unit / 14;
    let radius = (layout.cell * 0.3).min(layout.unit as f32 / 4.0);
    if !scene.bare {
        // The frame tells walled edges from ones that join.
        let frame = if world.wraps() { theme.board } else { theme.page.mix(theme.wall, 0.6) };
        marks.rounded(layout.board.grown(rim + 1 + layout.unit / 60), radius + rim as f32 + 1.0, frame);
        marks.rounded(layout.board.grown(rim), radius + rim as f32, theme.board);
    }
    let cells = || world.board_size().cells();
    for at in cells() {
        if theme.checker != theme.board && (at.x + at.y) % 2 == 1 {
            marks.add(layout.cell_rect(at), Shape::Block(theme.checker));
        }
        if theme.dots != theme.board && layout.cell >= SMALLEST_DOTTED_CELL && world.cell(at) != Cell::Wall {
            marks.disc(layout.centre(at), (layout.cell * 0.045).max(0.8), theme.dots);
        }
    }
    if !scene.bare {
        burrow::ground(&mut marks, scene, layout, theme);
    }
    if scene.animated.walls_in_motion().is_none() {
        for at in cells().filter(|&at| world.cell(at) == Cell::Wall) {
            wall(&mut marks, world, layout, at, 1.0, theme);
        }
    }
    marks
}

pub fn wall(marks: &mut Marks, world: &World, layout: &Layout, at: Point, height: f32, theme: &Theme) {
    let cell = layout.cell_rect(at);
    let around = Wall::walls_around(world, at);
    marks.add(cell, Shape::Wall(Wall { cell, around, colour: theme.wall, height }));
}
