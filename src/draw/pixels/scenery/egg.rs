//! Eggs, speckled in the colour of the snake inside. An egg rocks, cracks and hatches, and its shell then lies open.

use crate::app::scene::Scene;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::raster::geometry::{Rect, smooth, swell, vector};
use crate::draw::pixels::shaders::rounded::Shell;
use crate::show::habitat::SHELLS_LIE;

/// For this many ticks before it hatches, an egg rocks.
const ROCKING: f32 = 15.0;
/// For this many ticks after an egg hatches, a soft light marks the place.
const GLOWING: f32 = 14.0;
/// Where the eggs of a nest lie, in cells from its middle.
const NEST_PLACES: [(f32, f32); 4] = [(0.0, 0.0), (0.36, 0.16), (-0.34, 0.2), (0.02, -0.38)];

pub fn eggs(marks: &mut Marks, scene: &Scene<'_>, layout: &Layout) {
    let eggs = scene.habitat.map_or(&[][..], |habitat| &habitat.eggs);
    let phase = scene.animated.timeline.phase();
    for (number, egg) in eggs.iter().enumerate() {
        let earlier = eggs[..number].iter().filter(|other| other.at == egg.at).count();
        let (across, down) = NEST_PLACES[earlier % NEST_PLACES.len()];
        let centre = layout.centre(egg.at) + vector(across, down) * layout.cell;
        let to_go = egg.hatches_in as f32 - phase;
        let size = smooth((egg.age as f32 + phase) / 4.0) * smooth((to_go + SHELLS_LIE as f32) / 8.0);
        let radius = 0.3 * layout.cell * egg.look.build.girth().max(0.9) * size;
        let tilt = 0.35 + 1.3 * across + 0.3 * (to_go * 1.6).sin() * swell(to_go / ROCKING);
        let up = vector(tilt.sin(), -tilt.cos());
        let specks = egg.look.colour(scene.theme);
        let cracked = (1.0 - to_go / (0.7 * ROCKING)).clamp(0.0, 1.0);
        let apart = smooth(-to_go / 4.0);
        if (-GLOWING..0.0).contains(&to_go) {
            marks.glow(centre, 1.5 * layout.cell, specks.faded(0.4 * swell(-to_go / GLOWING)));
        }
        let halves: &[f32] = if to_go > 0.0 { &[0.0] } else { &[1.0, -1.0] };
        for &half in halves.iter().filter(|_| radius > 1.0) {
            let centre = centre + up * (half * apart * radius);
            let up = (up + up.across() * (0.5 * half * apart)).normalised();
            let shell = Shell { centre, up, radius, specks, cracked, half };
            marks.add(Rect::around(centre, 1.35 * radius), Shape::Shell(shell));
        }
    }
}
