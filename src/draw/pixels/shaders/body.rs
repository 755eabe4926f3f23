//! One cell of a snake's body: round, lit, and in its skin.

use super::body_map::{BodyMap, Packed};
use super::light::{SHADOW, SHADOW_BLUR, SHADOW_SPREAD, lit, overhead};
use crate::draw::pixels::raster::canvas::Canvas;
use crate::draw::pixels::raster::fixed::{Channels, Cubic, Each, Fixed, Line, Ramp, Share, fixed, lay_over};
use crate::draw::pixels::raster::geometry::Rect;
use crate::draw::pixels::raster::paint::OVERHEAD;
use crate::draw::pixels::raster::shared::Shared;
use crate::draw::pixels::raster::simd::Lanes;
use crate::look::skin::{MOST_RINGS, Pattern};

/// The body's usual radius, in cells.
pub const BODY: f32 = 0.315;
/// Rows of scales in a cell. A whole number, so that they line up where the skin stands still.
const SCALES: f32 = 3.0;
/// The cell size in pixels from which scales begin to show. Any finer, and they would shimmer.
const SMALLEST_FOR_SCALES: f32 = 22.0;

/// The shape of a body within one cell. Each line and cubic runs along the cell, from the head's side.
#[derive(Clone, PartialEq)]
pub struct Outline {
    pub map: Shared<BodyMap>,
    /// The top left pixel of the cell.
    pub corner: (i32, i32),
    /// The body's radius, in cells.
    pub radius: Cubic,
    pub widest: f32,
    /// An eighth of the radius's reciprocal, which spares a division.
    pub narrowness: Cubic,
    /// A limit to the radius, which brings the body to a point at its nearer end.
    pub point: Line,
}

#[derive(Clone, PartialEq)]
pub struct CellSkin {
    pub pattern: Pattern,
    /// The distance along the skin's pattern at which this cell starts, in cells.
    pub slide: f32,
    /// How strongly the pattern shows along the cell. The value is clamped to between 0 and 1.
    pub strength: Line,
    /// Red, green and blue in the middle of the cell, and how they change along it.
    pub ground: [(Fixed<6>, Fixed<6>); 3],
    /// What each of the pattern's rings adds to the colour around it.
    pub rings: [[Fixed<0>; 3]; MOST_RINGS],
}

impl Outline {
    pub fn bounds(&self) -> Rect {
        self.map.bounds.moved(self.corner)
    }

    #[inline(always)]
    pub fn paint<L: Lanes>(&self, skin: &CellSkin, canvas: &mut Canvas<'_>, area: Rect, packed: &mut Packed) {
        let Self { radius, point, narrowness, .. } = *self;
        let cell = self.map.width as f32;
        let edge = Ramp::with_slope(cell);
        let half_pixel = fixed(0.5 / cell);
        let shader = SkinShader::<L>::new(skin, self.widest, cell);
        for (&[along, across, facing], pixels) in packed.copy_in(&self.map, self.corner, canvas, area) {
            let along = Each::<L, 15>::of(along);
            let across = Each::<L, 15>::of(across);
            let radius = radius.at(along).least(point.at(along));
            // A body that is thinner than a pixel fades, and leaves no hairline.
            let cover = edge.at((radius + half_pixel - across.to::<12>().abs()).least(radius));
            let eighth = across.times::<12, 12>(narrowness.at(along)).within(-0.125, 0.125);
            // From -1 at the left flank to 1 at the right.
            let side = eighth.doubled(3).to::<14>();
            let direct = side.times::<15, 14>(Each::of(facing));
            let overhead = overhead(side.times(side)) + shader.grooves(along, side);
            lay_over(pixels, lit(shader.colour(along, side), direct, overhead), cover);
        }
        packed.copy_out(&self.map, self.corner, canvas, area);
    }

    #[inline(always)]
    pub fn paint_shadow<L: Lanes>(&self, canvas: &mut Canvas<'_>, area: Rect, packed: &mut Packed) {
        let blur = Ramp::with_slope(1.0 / SHADOW_BLUR);
        let thin = Ramp::with_slope(4.0);
        for (&[along, across, _], pixels) in packed.copy_in(&self.map, self.corner, canvas, area) {
            let along = Each::<L, 15>::of(along);
            let radius = self.radius.at(along).least(self.point.at(along));
            let depth = blur.at(radius + fixed(SHADOW_SPREAD) - Each::<L, 15>::of(across).to::<12>().abs());
            let cover = depth.least(thin.at(radius)).times::<15, 14>(fixed(SHADOW));
            lay_over(pixels, [Each::all(fixed(0.0)); 3], cover);
        }
        packed.copy_out(&self.map, self.corner, canvas, area);
    }
}

/// The factors `a` and `b` in `a * x + b * x * x`.
type Weights = (Fixed<13>, Fixed<14>);

/// A [`CellSkin`], with the values that all its pixels share worked out in advance.
struct SkinShader<L> {
    ground: [(Fixed<6>, Fixed<6>); 3],
    strength: Line,
    /// Maps a place along the cell to a place on the skin, counted in blotches. `scales` does the same in scales.
    blotches: Line,
    scales: Line,
    swing: Fixed<15>,
    lengthwise: Weights,
    crosswise: Weights,
    /// For each ring of colour round a blotch: the distance at which it ends, and what it adds to red, green and blue.
    rings: [(Each<L, 12>, Channels<L, 0>); MOST_RINGS],
    ring_count: usize,
    ring_edge: Ramp,
    relief: Fixed<15>,
}

impl<L: Lanes> SkinShader<L> {
    #[inline(always)]
    fn new(skin: &CellSkin, radius: f32, cell: f32) -> Self {
        let CellSkin { pattern, slide, strength, ground, .. } = *skin;
        let on_skin = |pace: f32| Line::new(slide * pace - (slide * pace) as i32 as f32, pace);
        let weights = |[linear, square]: [f32; 2]| (fixed(linear), fixed(square));
        let softness = pattern.steepness(radius) / cell;
        let mut rings = [(Each::all(Fixed(0)), [Each::all(Fixed(0)); 3]); MOST_RINGS];
        for (place, &(reach, _)) in pattern.rings().iter().enumerate() {
            let [red, green, blue] = skin.rings[place];
            let adds = [Each::all(red), Each::all(green), Each::all(blue)];
            rings[place] = (Each::all(fixed(reach + softness / 2.0)), adds);
        }
        // Scales fade out with the pattern, or they would jump where the sliding skin meets the still skin.
        let scales_show =
            strength.middle().clamp(0.0, 1.0) * ((cell - SMALLEST_FOR_SCALES) / 14.0).clamp(0.0, 1.0);
        Self {
            ground,
            strength,
            blotches: on_skin(1.0 / pattern.period),
            scales: on_skin(SCALES),
            swing: fixed(2.0 * pattern.swing),
            lengthwise: weights(pattern.lengthwise),
            crosswise: weights(pattern.crosswise),
            rings,
            ring_count: pattern.rings().len(),
            ring_edge: Ramp::with_slope(1.0 / softness),
            relief: fixed(0.2 * OVERHEAD * scales_show),
        }
    }

    #[inline(always)]
    fn colour(&self, along: Each<L, 15>, side: Share<L>) -> Channels<L, 6> {
        let x = self.blotches.at(along).zigzag();
        let y = (side - (x - fixed(0.5)).times::<15, 14>(self.swing)).abs();
        let distance = weighed(x, self.lengthwise) + weighed(y, self.crosswise);
        let strength = self.strength.at(along).within(0.0, 1.0).to::<14>();
        let [red, green, blue] = self.ground;
        let mut red = along.times::<6, 6>(red.1) + red.0;
        let mut green = along.times::<6, 6>(green.1) + green.0;
        let mut blue = along.times::<6, 6>(blue.1) + blue.0;
        for &(reach, adds) in &self.rings[..self.ring_count] {
            let inside = self.ring_edge.up_to(strength, reach - distance).to::<6>();
            red = red + inside.times_whole(adds[0]);
            green = green + inside.times_whole(adds[1]);
            blue = blue + inside.times_whole(adds[2]);
        }
        [red, green, blue]
    }

    /// The change in light from the grooves between the scales: 0, or negative in a groove.
    #[inline(always)]
    fn grooves(&self, along: Each<L, 15>, side: Share<L>) -> Share<L> {
        let from_groove = (self.scales.at(along).zigzag() - side.doubled(1).zigzag()).abs();
        (from_groove - fixed(0.3)).least(fixed(0.0)).times::<15, 14>(self.relief)
    }
}

#[inline(always)]
fn weighed<L: Lanes>(value: Share<L>, (linear, square): Weights) -> Each<L, 12> {
    value.times(value.times::<14, 13>(square) + linear)
}
