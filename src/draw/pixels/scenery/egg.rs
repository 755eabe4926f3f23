//! Eggs, speckled in the colour of the snake inside. One rocks and cracks before it hatches, and then its shell lies open.

use crate::app::scene::Scene;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::{Marks, Shape};
use crate::draw::pixels::raster::geometry::{Rect, Vector, smooth, swell, vector};
use crate::draw::pixels::shaders::rounded::Stone;
use crate::look::Colour;
use crate::show::habitat::SHELLS_LIE;

const SHELL: Colour = Colour::hex(0xf6efdc);
const CRACK: Colour = Colour::hex(0x40342c);
/// For this many ticks before it hatches, an egg rocks.
const ROCKING: f32 = 15.0;
/// The specks on an egg's shell, measured in its radii from its middle.
const SPECKS: [(f32, f32, f32); 3] = [(-0.3, 0.4, 0.22), (0.36, 0.28, 0.16), (0.08, -0.5, 0.2)];
/// Where the eggs of a nest lie, in cells from its middle.
const PLACES: [(f32, f32); 4] = [(0.0, 0.0), (0.36, 0.16), (-0.34, 0.2), (0.02, -0.38)];

pub fn eggs(marks: &mut Marks, scene: &Scene<'_>, layout: &Layout) {
    let of_terrarium = scene.terrarium.iter().flat_map(|terrarium| {
        terrarium.eggs.iter().map(|egg| {
            let hatches_in = egg.due.saturating_sub(terrarium.ticks()).max(1);
            let age = crate::show::terrarium::HATCHING.saturating_sub(hatches_in) as u32;
            crate::show::habitat::Egg {
                at: egg.at,
                look: terrarium.look_of(egg),
                age,
                hatches_in: hatches_in as i32,
            }
        })
    });
    let of_terrarium: Vec<_> = of_terrarium.collect();
    let eggs = scene.habitat.map_or(&of_terrarium[..], |habitat| &habitat.eggs);
    let phase = scene.animated.timeline.phase();
    for (number, egg) in eggs.iter().enumerate() {
        let earlier = eggs[..number].iter().filter(|other| other.at == egg.at).count();
        let (across, down) = PLACES[earlier % PLACES.len()];
        let centre = layout.centre(egg.at) + vector(across, down) * layout.cell;
        let to_go = egg.hatches_in as f32 - phase;
        let size = smooth((egg.age as f32 + phase) / 4.0) * smooth((to_go + SHELLS_LIE as f32) / 8.0);
        let radius = 0.3 * layout.cell * egg.look.build.girth().max(0.9) * size;
        let tilt = 0.35 + 1.3 * across + 0.3 * (to_go * 1.6).sin() * swell(to_go / ROCKING);
        let up = vector(tilt.sin(), -tilt.cos());
        let on_shell = |across: f32, down: f32| centre + (up.across() * across - up * down) * radius;
        if radius < 1.0 {
            continue;
        }
        if to_go > 0.0 {
            shell(marks, centre, up, radius, [0.72, 0.86]);
            for (across, down, size) in SPECKS {
                marks.disc(on_shell(across, down), size * radius, egg.look.colour(scene.theme));
            }
            let corner = |corner: u8| {
                on_shell(0.36 * f32::from(corner) - 0.9, if corner.is_multiple_of(2) { 0.1 } else { -0.16 })
            };
            for piece in (0..5).filter(|&piece| to_go < 0.6 * ROCKING - f32::from(piece)) {
                marks.stroke(corner(piece), corner(piece + 1), 0.06 * radius, CRACK);
            }
        } else {
            let apart = 1.1 * smooth(-to_go / 4.0);
            let turned = |way: Vector| (way + way.across() * (0.5 * apart)).normalised();
            shell(marks, on_shell(0.0, -apart), turned(up), radius, [0.8, 8.0]);
            shell(marks, on_shell(0.0, apart), turned(up * -1.0), radius, [0.9, 8.0]);
            marks.glow(
                centre,
                1.5 * layout.cell,
                egg.look.colour(scene.theme).faded(0.4 * swell(-to_go / 14.0)),
            );
        }
    }
}

/// An egg, which is narrower towards its top. The `nearness` of its top and its bottom is the radius over their distance
/// from the centre, so a large one cuts that half off.
fn shell(marks: &mut Marks, centre: Vector, up: Vector, radius: f32, [top, bottom]: [f32; 2]) {
    let sides =
        [(0.0, top), (0.92, 0.42), (0.86, -0.42), (0.0, -bottom.min(3.0)), (-0.86, -0.42), (-0.92, 0.42)];
    let sides = sides.map(|(across, along)| (up.across() * across + up * along) * (1.0 / radius));
    marks.add(
        Rect::around(centre, 1.5 * radius),
        Shape::Stone(Stone { centre, sides, radius, colour: SHELL }),
    );
}
