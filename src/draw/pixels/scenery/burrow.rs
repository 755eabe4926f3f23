//! Where snakes come on: a hole at the left end of the spawn strip, and the track that they have worn from it.

use super::effects::{chances, occasion, spark};
use crate::app::animation::world::{ANSWERING, BURROW_CLOSING};
use crate::app::scene::Scene;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::raster::geometry::{smooth, swell, vector};
use crate::draw::pixels::raster::paint::LIGHT;
use crate::draw::pixels::shaders::head::{Head, PUPIL};
use crate::look::Colour;

/// The dark at the bottom of a hole.
pub const DEPTHS: Colour = Colour::hex(0x030305);

/// The burrow as it is on a plain ground, where it stands still.
pub fn on_plain_ground(marks: &mut Marks, scene: &Scene<'_>, layout: &Layout) {
    let Some(strip) = scene.strip else { return };
    let theme = scene.theme;
    let hole = layout.centre(scene.animated.burrow());
    let cell = layout.cell;
    let reach = (strip as f32 - 0.5).min(8.0);
    let on_track = |along: f32| hole + vector(along, 0.13 * (1.9 * along).sin() * smooth(along)) * cell;
    for along in (0..(reach * 6.0) as u32).rev().map(|step| step as f32 / 6.0) {
        let left = 1.0 - along / reach;
        let colour = theme.board.mix(theme.wall, 0.42 * left * left);
        marks.stroke(on_track(along), on_track(along + 1.0 / 6.0), (0.07 + 0.22 * left) * cell, colour);
    }
    // The rim's outside is lit on the side towards the light, and its inside on the far side.
    marks.disc(hole, 0.48 * cell, theme.wall.mix(Colour::WHITE, 0.16));
    marks.disc(hole - LIGHT * (0.04 * cell), 0.455 * cell, theme.wall.mix(Colour::BLACK, 0.12));
    marks.disc(hole - LIGHT * (0.02 * cell), 0.37 * cell, theme.wall.mix(Colour::WHITE, 0.1));
    marks.disc(hole, 0.36 * cell, theme.wall.mix(DEPTHS, 0.65));
    marks.disc(hole + LIGHT * (0.06 * cell), 0.315 * cell, DEPTHS);
}

/// The burrow in sand: a hole in a mound. On a board that fills the display it shows only while it is in use, so that
/// it does not burn into the screen.
pub fn in_sand(marks: &mut Marks, scene: &Scene<'_>, layout: &Layout) {
    let timeline = &scene.animated.timeline;
    let in_use = |(last, since)| {
        smooth(timeline.age(since) / 0.3) * smooth((BURROW_CLOSING.as_secs_f32() - timeline.age(last)) / 2.0)
    };
    let open = if scene.bare { scene.animated.burrow_used.map_or(0.0, in_use) } else { 1.0 };
    let size = layout.cell * open;
    let hole = layout.centre(scene.animated.burrow());
    let sand = scene.theme.sand();
    let shade = scene.theme.sand_in_shade();
    let lit = scene.theme.sand_in_light();
    if open > 0.0 {
        marks.glow(hole - LIGHT * (0.55 * size), 1.4 * size, shade);
        marks.glow(hole + LIGHT * (0.3 * size), 1.35 * size, lit);
        // Within the rim, the far side is lit, and the way down leads to the left, where snakes come from.
        marks.disc(hole - LIGHT * (0.05 * size), 0.5 * size, lit);
        for step in (0..6).map(|step| step as f32 / 5.0) {
            let centre = hole + vector(0.02 - 0.12 * step, -0.04 * step) * size;
            let colour = sand.mix(shade, 0.5 + 2.0 * step).mix(DEPTHS, step);
            marks.disc(centre, (0.49 - 0.19 * step) * size, colour);
        }
    }
}

/// Shows each snake that the watcher calls for at once: it pops its head out of the hole, in a ring of its colour.
pub fn called_snakes(marks: &mut Marks, scene: &Scene<'_>, layout: &Layout) {
    let hole = layout.centre(scene.animated.burrow());
    let cell = layout.cell.max(0.5 * layout.unit as f32);
    for &(id, since) in &scene.animated.called {
        let life = scene.animated.timeline.age(since) / ANSWERING.as_secs_f32();
        if life >= 1.0 {
            continue;
        }
        let colour = scene.theme.snake(id);
        let spread = 1.0 - (1.0 - life).powi(3);
        let radius = (0.9 + 2.4 * spread) * cell;
        marks.ring(hole, radius, 0.12 * cell * (1.0 - life), colour.faded(1.0 - life * life));
        for grain in (0..10).filter(|_| !scene.calm) {
            let [turn, reach, size, _] = chances(id.into(), grain);
            let reach = (1.2 + 2.0 * reach) * cell;
            spark(marks, hole, 0.7 + 0.35 * turn, reach, (0.08 + 0.1 * size) * cell, life, colour);
        }
        // Snakes that are called in quick succession point in different directions.
        let angle = -0.35 - 0.45 * (id % 3) as f32;
        let forward = vector(angle.cos(), angle.sin());
        let out = (0.55 + 0.45 * smooth(life * 7.0)) * smooth((1.0 - life) * 4.0);
        let head = Head { centre: hole + forward * (1.35 * cell * out), forward, scale: 1.3 * cell * out };
        if head.scale > 1.0 {
            marks.stroke(hole, head.centre, 0.24 * head.scale, colour.mix(Colour::BLACK, 0.2));
            marks.add(head.bounds(0.0), Shape::Head(head, colour));
            for side in [-0.22, 0.22] {
                let eye = head.point(0.1, side);
                marks.disc(eye, 0.19 * head.scale, Colour::WHITE);
                marks.disc(eye + forward * (0.04 * head.scale), 0.11 * head.scale, PUPIL);
            }
        }
    }
}

/// The eyes of the next snake to come on, which show in the hole.
pub fn waiting_snake(marks: &mut Marks, scene: &Scene<'_>, layout: &Layout) {
    let hole = layout.centre(scene.animated.burrow());
    let cell = layout.cell;
    let timeline = &scene.animated.timeline;
    if let Some(next) = scene.animated.world().waiting().next().filter(|_| !scene.bare) {
        let open = 1.0 - occasion(timeline.now(), next.into(), 2900, 260).map_or(0.0, swell);
        for side in [-1.0, 1.0] {
            let eye = hole + vector(0.125 * side - 0.02, -0.02) * cell;
            marks.disc(eye, 0.085 * cell * open, scene.theme.snake(next).standing_out(DEPTHS, 9.0));
            marks.rhombus(eye, vector(0.0, 0.08 * cell * open), 0.35, DEPTHS);
        }
    }
}
