//! Where snakes come on: a hole at the left end of the spawn strip, and the track that they have worn from it.

use super::effects::occasion;
use crate::Point;
use crate::app::scene::Scene;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::Marks;
use crate::draw::pixels::raster::geometry::{Vector, smooth, swell, vector};
use crate::draw::pixels::raster::paint::LIGHT;
use crate::look::{Colour, Theme};

/// Seconds for which the hole glows when a snake is added.
const ANSWERING: f32 = 0.7;
const DEPTHS: Colour = Colour::hex(0x030305);

fn centre(scene: &Scene<'_>, layout: &Layout) -> Vector {
    layout.centre(Point::new(0, scene.animated.world().board_size().rows - 1))
}

/// What stands still.
pub fn ground(marks: &mut Marks, scene: &Scene<'_>, layout: &Layout, theme: &Theme) {
    let Some(strip) = scene.strip else { return };
    let hole = centre(scene, layout);
    let cell = layout.cell;
    let reach = (strip as f32 - 0.5).min(8.0);
    let on_track = |along: f32| hole + vector(along, 0.13 * (1.9 * along).sin() * smooth(along)) * cell;
    for along in (0..(reach * 6.0) as u32).rev().map(|step| step as f32 / 6.0) {
        let left = 1.0 - along / reach;
        let colour = theme.board.mix(theme.wall, 0.42 * left * left);
        marks.stroke(on_track(along), on_track(along + 1.0 / 6.0), (0.07 + 0.22 * left) * cell, colour);
    }
    // The rim is lit on its near side without, and on its far side within.
    marks.disc(hole, 0.48 * cell, theme.wall.mix(Colour::WHITE, 0.16));
    marks.disc(hole - LIGHT * (0.04 * cell), 0.455 * cell, theme.wall.mix(Colour::BLACK, 0.12));
    marks.disc(hole - LIGHT * (0.02 * cell), 0.37 * cell, theme.wall.mix(Colour::WHITE, 0.1));
    marks.disc(hole, 0.36 * cell, theme.wall.mix(DEPTHS, 0.65));
    marks.disc(hole + LIGHT * (0.06 * cell), 0.315 * cell, DEPTHS);
}

/// The eyes of the snake that is next, and the glow of one that has just been added.
pub fn waiting_snake(marks: &mut Marks, scene: &Scene<'_>, layout: &Layout, theme: &Theme) {
    let hole = centre(scene, layout);
    let cell = layout.cell;
    let timeline = &scene.animated.timeline;
    if let Some((since, id)) = scene.cues.summoned.filter(|&(since, _)| timeline.age(since) < ANSWERING) {
        marks.glow(
            hole,
            1.6 * cell,
            theme.snake(id).faded(0.8 * (1.0 - smooth(timeline.age(since) / ANSWERING))),
        );
    }
    if let Some(next) = scene.animated.world().waiting().next().filter(|_| !scene.bare) {
        let open = 1.0 - occasion(timeline.now(), next.into(), 2900, 260).map_or(0.0, swell);
        for side in [-1.0, 1.0] {
            let eye = hole + vector(0.125 * side - 0.02, -0.02) * cell;
            marks.disc(eye, 0.085 * cell * open, theme.snake(next).standing_out(DEPTHS, 9.0));
            marks.rhombus(eye, vector(0.0, 0.08 * cell * open), 0.35, DEPTHS);
        }
    }
}
