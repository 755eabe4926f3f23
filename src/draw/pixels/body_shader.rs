//! One cell of a snake's body: round, lit, and in its skin.

use super::body_map::{BodyMap, BodyPlace};
use super::canvas::{Canvas, RUN};
use super::geometry::Rect;
use super::mark::Shared;
use super::paint::{Rgb, least, most, unit, zigzag};
use crate::draw::skin::Pattern;

/// The body's usual radius, in cells.
pub const BODY: f32 = 0.315;
pub const GLOSS: f32 = 105.0;
/// Rows of scales in a cell. A whole number, so that they line up where the skin stands still.
const SCALES: f32 = 4.0;
/// The cell size in pixels from which scales begin to show. Any finer, and they would shimmer.
const SMALLEST_FOR_SCALES: f32 = 26.0;

/// Everything along it is measured as in a [`BodyPlace`].
#[derive(Clone, PartialEq)]
pub struct Outline {
    pub map: Shared<BodyMap>,
    /// The top left pixel of the cell.
    pub corner: (i32, i32),
    /// The radius in cells, as a polynomial with its constant first.
    pub radius: [f32; 4],
    pub widest: f32,
    /// The body exists between these two, and is pointed at both.
    pub span: [f32; 2],
}

#[derive(Clone, PartialEq)]
pub struct Hide {
    pub pattern: &'static Pattern,
    /// Where on the pattern the cell starts.
    pub slide: f32,
    /// How far the pattern shows at the start, and how that changes. It is clamped to between 0 and 1.
    pub strength: [f32; 2],
    /// The ground colour at the start, and how it changes.
    pub ground: [Rgb; 2],
    /// What each of the pattern's rings adds to the colour around it.
    pub rings: [Rgb; 3],
}

impl Outline {
    pub fn bounds(&self) -> Rect {
        self.map.reach(self.widest).bounds.moved(self.corner)
    }

    #[inline(always)]
    fn shade(&self, canvas: &mut Canvas<'_>, area: Rect, shader: impl Fn(BodyPlace, f32) -> (Rgb, f32)) {
        let (map, (left, top), [a, b, c, d], [start, end]) =
            (&*self.map, self.corner, self.radius, self.span);
        let rows = &map.reach(self.widest).rows;
        for y in area.top..area.bottom {
            let row = &rows[(y - top) as usize];
            let (mut x, right) = (area.left.max(left + row.start), area.right.min(left + row.end));
            while x < right {
                let first = ((y - top) * map.width + x - left) as usize;
                let Some(places) = map.places[first..].first_chunk::<RUN>() else { return };
                canvas.shade_run(
                    x,
                    right,
                    y,
                    #[inline(always)]
                    |pixel| {
                        let place = BodyPlace::unpacked(places[pixel]);
                        let along = place.along;
                        let ends = least((along - start) * 2.0, (end - along) * 0.55);
                        shader(place, least(a + along * (b + along * (c + along * d)), ends))
                    },
                );
                x += RUN as i32;
            }
        }
    }

    #[inline(always)]
    pub fn paint(&self, hide: &Hide, canvas: &mut Canvas<'_>, area: Rect) {
        let (cell, &Hide { pattern, slide, strength, ground, rings }) = (self.map.width as f32, hide);
        let &Pattern { period, lengthwise, crosswise, swing, rings: limits } = pattern;
        let (pace, sharpness) = (1.0 / period, cell / pattern.steepness(BODY) / BODY);
        let relief = 0.5 * unit((cell - SMALLEST_FOR_SCALES) / 14.0);
        self.shade(
            canvas,
            area,
            #[inline(always)]
            |BodyPlace { along, across, facing }, radius| {
                // A body that is thinner than a pixel fades, and leaves no hairline.
                let cover = unit(least((radius - across.abs()) * cell + 0.5, radius * cell));
                let side = least(most(across / most(radius, 0.01), -1.0), 1.0);
                let (on_skin, shows) = (slide + along, unit(strength[0] + strength[1] * along));

                let x = 2.0 * zigzag(on_skin * pace);
                let y = (side - swing * (2.0 * x - 1.0)).abs();
                let distance =
                    x * (lengthwise[0] + lengthwise[1] * x) + y * (crosswise[0] + crosswise[1] * y);
                let ring = |ring: usize| {
                    rings[ring] * (shows * unit((limits[ring].0 - distance) * (sharpness * radius) + 0.5))
                };
                let colour = ground[0] + ground[1] * along + ring(0) + ring(1) + ring(2);

                let groove = (zigzag(on_skin * SCALES) - zigzag(side * 2.0)).abs();
                let up =
                    (1.0 - side * side).sqrt() * (1.0 - relief * shows * radius * most(0.3 - groove, 0.0));
                (colour.lit(side * facing, up, GLOSS), cover)
            },
        );
    }

    #[inline(always)]
    pub fn paint_shadow(&self, canvas: &mut Canvas<'_>, area: Rect) {
        self.shade(
            canvas,
            area,
            #[inline(always)]
            |place, radius| (Rgb::default(), shadow(radius - place.across.abs()) * unit(8.0 * radius)),
        );
    }

    /// The outline to paint its shadow with.
    pub fn of_shadow(&self, (dx, dy): (i32, i32)) -> Self {
        Self { corner: (self.corner.0 + dx, self.corner.1 + dy), widest: self.widest + 0.05, ..self.clone() }
    }
}

/// How dark a shadow is, this many cells inside its outline.
#[inline(always)]
pub fn shadow(depth: f32) -> f32 {
    let depth = unit((depth + 0.05) * 4.5);
    0.3 * depth * depth * (3.0 - 2.0 * depth)
}
