//! What stands still: the page, the board, its pattern and its walls.

use super::geometry::Rect;
use super::layout::Layout;
use super::mark::{Marks, Shape};
use crate::app::scene::Scene;
use crate::draw::{Colour, Theme};
use crate::{Cell, Point, World};

/// Below this cell size, dots would be noise.
const SMALLEST_DOTTED_CELL: f32 = 10.0;

pub fn backdrop(scene: &Scene<'_>, layout: &Layout, theme: &Theme) -> Marks {
    let mut marks = Marks { list: Vec::new(), clip: layout.screen };
    marks.add(layout.screen, Shape::Block(theme.page));
    if !layout.is_detailed(scene) {
        return marks;
    }
    let (world, rim) = (scene.animated.world(), layout.unit / 14);
    let radius = (layout.cell * 0.3).min(layout.unit as f32 / 4.0);
    if !scene.screensaver {
        // The frame tells walled edges from ones that join.
        let frame = if world.wraps() { theme.board } else { theme.page.mix(theme.wall, 0.6) };
        marks.rounded(layout.board.grown(rim + 1 + layout.unit / 60), radius + rim as f32 + 1.0, frame);
        marks.rounded(layout.board.grown(rim), radius + rim as f32, theme.board);
    }
    let cells = || Point::all(world.size());
    for at in cells() {
        if theme.checker != theme.board && (at.x + at.y) % 2 == 1 {
            marks.add(layout.cell_rect(at), Shape::Block(theme.checker));
        }
        if theme.dots != theme.board && layout.cell >= SMALLEST_DOTTED_CELL && world.cell(at) != Cell::Wall {
            marks.disc(layout.centre(at), (layout.cell * 0.045).max(0.8), theme.dots);
        }
    }
    if let Some(strip) = strip_rect(scene, layout).filter(|_| !scene.screensaver) {
        marks.rounded(strip, layout.cell, theme.text.faded(0.06));
    }
    let bevel = (layout.cell * 0.07).round() as i32;
    for (inset, colour) in [(bevel, theme.wall.mix(Colour::BLACK, 0.3)), (2 * bevel, theme.wall)] {
        cells().for_each(|at| add_wall(&mut marks, world, layout, at, inset, colour));
    }
    marks
}

pub fn strip_rect(scene: &Scene<'_>, layout: &Layout) -> Option<Rect> {
    let (length, bottom) = (scene.strip?, scene.animated.world().size().1 - 1);
    let ends = [0, length - 1].map(|x| layout.cell_rect(Point::new(x, bottom)));
    Some(ends[0].joined(ends[1]).grown(-(layout.cell * 0.06) as i32))
}

/// A rounded block, and the joints to the walls on its right and below it.
fn add_wall(marks: &mut Marks, world: &World, layout: &Layout, at: Point, inset: i32, colour: Colour) {
    let is_wall = |dx, dy| {
        let cell = Point::new(at.x + dx, at.y + dy);
        cell.x < world.size().0 && cell.y < world.size().1 && world.cell(cell) == Cell::Wall
    };
    if !is_wall(0, 0) {
        return;
    }
    let (block, cell) = (layout.cell_rect(at).grown(-inset), layout.cell as i32);
    let (middle_x, middle_y) = (block.left + block.width() / 2, block.top + block.height() / 2);
    marks.rounded(block, layout.cell * 0.36 - inset as f32, colour);
    for (joined, joint) in [
        (is_wall(1, 0), Rect::new(middle_x, block.top, cell, block.height())),
        (is_wall(0, 1), Rect::new(block.left, middle_y, block.width(), cell)),
        (is_wall(1, 0) && is_wall(0, 1) && is_wall(1, 1), Rect::new(middle_x, middle_y, cell, cell)),
    ] {
        if joined {
            marks.add(joint, Shape::Block(colour));
        }
    }
}
