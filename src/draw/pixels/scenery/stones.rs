//! What stands on sand: walls of stones, the row of stones round a board, and the tufts of grass beyond that.

use std::array::from_fn;

use super::effects::{chances, heading};
use crate::Point;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::raster::geometry::{Rect, Vector, vector};
use crate::draw::pixels::raster::paint::LIGHT;
use crate::draw::pixels::shaders::rounded::Stone;
use crate::look::{Colour, Theme};

/// Outside the board there is one tuft or boulder for every 26 cells.
const CELLS_A_TUFT: f32 = 26.0;

/// Adds a stone and its shadow. `subject` seeds its random shape, and the `radius` is in pixels.
fn stone(marks: &mut Marks, centre: Vector, radius: f32, subject: u64, theme: &Theme) {
    let [turn, light, warmth, _] = chances(subject, 0);
    let side = |side: usize| {
        let [skew, distance, ..] = chances(subject, side as u64 + 1);
        heading(turn + (side as f32 + 0.5 * skew) / 6.0) * (1.0 / (radius * (0.84 + 0.16 * distance)))
    };
    let rock = theme.land.map_or(theme.wall, |land| land.stone);
    let rock = rock.mix(theme.sand(), 0.3 * warmth).standing_out(theme.sand(), 1.55);
    let colour =
        rock.mix(if light < 0.5 { Colour::BLACK } else { Colour::WHITE }, 0.28 * (light - 0.5).abs());
    let under = centre - LIGHT * (0.45 * radius);
    let shadow = Shape::Glow { centre: under, radius: 2.0 * radius, colour: Colour::BLACK.faded(0.8) };
    marks.add_shadow(Rect::around(under, 1.8 * radius), shadow);
    let stone = Stone { centre, sides: from_fn(side), radius, colour };
    marks.add(Rect::around(centre, 1.25 * radius + 1.0), Shape::Stone(stone));
}

/// One cell of wall. `height` runs from 0 to 1 as the stone comes up out of the sand.
pub fn wall(marks: &mut Marks, layout: &Layout, at: Point, height: f32, theme: &Theme) {
    let subject = u64::from(at.x) << 32 | u64::from(at.y);
    stone(marks, layout.centre(at), (0.54 * layout.cell * height).max(0.5), subject, theme);
}

/// A row of stones that shows where the board ends in the sand. It is sparse if the board's edges wrap round.
pub fn border(marks: &mut Marks, layout: &Layout, is_open: bool, theme: &Theme) {
    let radius = (0.24 * layout.cell).min(0.15 * layout.unit as f32).max(2.5);
    let Rect { left, top, right, bottom } = layout.board.grown(radius as i32);
    let corners =
        [(left, top), (right, top), (right, bottom), (left, bottom)].map(|(x, y)| vector(x as f32, y as f32));
    for side in 0..4 {
        let line = corners[(side + 1) % 4] - corners[side];
        let count = (line.length() / (radius * if is_open { 8.0 } else { 1.9 })) as u64;
        for place in 0..count {
            let subject = (side as u64) << 40 | place << 8;
            let [size, across, down, _] = chances(subject, 9);
            let centre = corners[side]
                + line * (place as f32 / count as f32)
                + vector(across - 0.5, down - 0.5) * (0.4 * radius);
            stone(marks, centre, radius * (0.75 + 0.45 * size), subject, theme);
        }
    }
}

/// Tufts and boulders beyond the board, clear of the bar.
pub fn surroundings(marks: &mut Marks, layout: &Layout, seed: u64, theme: &Theme) {
    let Layout { screen, board, bar, .. } = *layout;
    let size = layout.cell.clamp(0.4 * layout.unit as f32, layout.unit.max(1) as f32);
    for item in 0..(screen.count() as f32 / (size * size) / CELLS_A_TUFT) as u64 {
        let [across, down, kind, scale] = chances(seed, item);
        let centre = vector(across * screen.width() as f32, down * screen.height() as f32);
        let reach = Rect::around(centre, 1.6 * size);
        if !reach.overlaps(board) && !reach.overlaps(bar) {
            if kind < 0.4 {
                stone(marks, centre, size * (0.2 + 0.6 * scale * scale), seed ^ item, theme);
            } else {
                tuft(marks, centre, size * (0.55 + 0.55 * scale), seed ^ item, theme);
            }
        }
    }
}

fn tuft(marks: &mut Marks, root: Vector, reach: f32, subject: u64, theme: &Theme) {
    const BLADES: u64 = 17;
    let green = theme.sand().mix(Colour::hex(0x5c8a4c), if theme.is_light() { 0.8 } else { 0.42 });
    marks.glow(root - LIGHT * (0.35 * reach), 1.3 * reach, Colour::BLACK.faded(0.45));
    for blade in 0..BLADES {
        let [turn, length, light, _] = chances(subject, blade);
        let way = heading(0.382 * blade as f32 + 0.05 * turn);
        let along = way * (reach * (1.0 - 0.035 * blade as f32) * (0.35 + 0.15 * length));
        let shade = 0.3 * way.dot(LIGHT) + 0.2 * light + 0.012 * blade as f32 - 0.2;
        let colour = green
            .mix(if shade > 0.0 { theme.sand().mix(Colour::WHITE, 0.5) } else { Colour::BLACK }, shade.abs());
        marks.rhombus(root + along, along, 0.17, colour);
    }
}
