//! The terrarium's eggs, speckled in their families' colours. One wobbles before it hatches.

use crate::app::scene::Scene;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::raster::geometry::{Rect, smooth, vector};
use crate::draw::pixels::raster::paint::LIGHT;
use crate::draw::pixels::shaders::rounded::Stone;
use crate::look::Colour;
use crate::show::terrarium::HATCHING;

const SHELL: Colour = Colour::hex(0xf6efdc);
/// For this many ticks before it hatches, an egg wobbles.
const WOBBLING: f32 = 12.0;
/// The specks on an egg's shell, measured in its radii from its middle.
const SPECKS: [(f32, f32, f32); 3] = [(-0.35, 0.25, 0.27), (0.35, 0.4, 0.2), (0.12, -0.4, 0.24)];

pub fn eggs(marks: &mut Marks, scene: &Scene<'_>, layout: &Layout) {
    let Some(terrarium) = scene.terrarium else { return };
    for egg in &terrarium.eggs {
        let to_go = egg.due.saturating_sub(terrarium.ticks()) as f32 - scene.animated.timeline.phase();
        let look = terrarium.look_of(egg);
        let radius = 0.36 * layout.cell * look.build.girth() * smooth((HATCHING as f32 - to_go) / 3.0);
        let tilt = if to_go < WOBBLING { 0.45 * (to_go * 2.2).sin() } else { 0.0 };
        let up = vector(tilt.sin(), -tilt.cos());
        let right = up.across();
        let centre = layout.centre(egg.at);
        if radius > 1.0 {
            // An egg is narrower towards its top.
            let sides =
                [(0.0, 0.72), (0.92, 0.42), (0.86, -0.42), (0.0, -0.86), (-0.86, -0.42), (-0.92, 0.42)];
            let sides = sides.map(|(across, along)| (right * across + up * along) * (1.0 / radius));
            marks.glow(centre - LIGHT * (0.6 * radius), 2.0 * radius, Colour::BLACK.faded(0.6));
            marks.add(
                Rect::around(centre, 1.5 * radius),
                Shape::Stone(Stone { centre, sides, radius, colour: SHELL }),
            );
            for (across, down, size) in SPECKS {
                marks.disc(
                    centre + (right * across - up * down) * radius,
                    size * radius,
                    scene.snake_colour(look, false),
                );
            }
        }
    }
}
