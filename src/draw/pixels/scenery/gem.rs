//! A faceted gem, which glints now and then.

use super::effects::occasion;
use crate::Point;
use crate::app::scene::Scene;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::Marks;
use crate::draw::pixels::raster::geometry::{swell, vector};
use crate::draw::pixels::raster::paint::LIGHT;
use crate::look::{Colour, Ground};

/// On cells of fewer pixels than this, a gem is a plain rhombus.
const SMALLEST_FOR_FACETS: f32 = 12.0;

const TOP: f32 = -0.29;
const GIRDLE: f32 = -0.07;
const POINT: (f32, f32) = (0.0, 0.37);

/// Corners clockwise, in cells from the middle, and how much lighter or darker than the gem the facet is. The
/// first two make the outline, so that no seam between the others shows the board.
const FACETS: [([(f32, f32); 4], f32); 6] = [
    ([(-0.2, TOP), (0.2, TOP), (0.37, GIRDLE + 0.01), (-0.37, GIRDLE + 0.01)], 0.3),
    ([(-0.37, GIRDLE), (0.37, GIRDLE), POINT, POINT], -0.12),
    ([(-0.14, GIRDLE), (0.14, GIRDLE), POINT, POINT], 0.15),
    ([(0.14, GIRDLE), (0.37, GIRDLE), POINT, POINT], -0.32),
    ([(-0.09, TOP), (0.09, TOP), (0.14, GIRDLE), (-0.14, GIRDLE)], 0.72),
    ([(0.09, TOP), (0.2, TOP), (0.37, GIRDLE), (0.14, GIRDLE)], 0.0),
];

/// `size` runs from 0 to 1 as the gem comes, and back as it goes.
pub fn gem(marks: &mut Marks, scene: &Scene<'_>, layout: &Layout, at: Point, size: f32) {
    if scene.is_habitat(at) {
        return;
    }
    let colour = scene.food_colour(at);
    let now = scene.animated.timeline.now();
    let centre = layout.centre(at);
    let scale = layout.cell * size;
    if layout.cell < SMALLEST_FOR_FACETS {
        return marks.rhombus(centre, vector(0.0, 0.5 * scale), 0.85, colour);
    }
    let is_on_sand = scene.ground == Ground::Sand;
    // A glow is lost on sand in sunlight, and on a light desktop, where a shadow sets the gem off instead.
    if is_on_sand && scene.theme.is_light() || scene.ground == Ground::None {
        let shadow = colour.mix(Colour::BLACK, 0.7).faded(0.7 * size);
        marks.glow(centre - LIGHT * (0.3 * scale), 0.7 * layout.cell, shadow);
    } else {
        marks.glow(centre, 0.85 * layout.cell, colour.faded(if is_on_sand { 0.45 } else { 0.3 } * size));
    }
    let scale = if is_on_sand { 1.15 * scale } else { scale };
    for (corners, light) in FACETS {
        let shade = colour.mix(if light > 0.0 { Colour::WHITE } else { Colour::BLACK }, light.abs());
        marks.quad(corners.map(|(x, y)| centre + vector(x, y) * scale), shade);
    }
    if let Some(progress) = occasion(now, u64::from(at.x) << 48 | u64::from(at.y) << 32, 3900, 650) {
        let spot = centre + vector(0.17, -0.22) * scale;
        let reach = 0.3 * scale * swell(progress);
        marks.sparkle(spot, reach, 0.2, Colour::WHITE);
    }
}
