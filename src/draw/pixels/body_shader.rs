//! One cell of a snake's body: round, lit, and in its skin.

use super::body_map::BodyMap;
use super::body_runs::{Batch, Run, blend};
use super::canvas::Canvas;
use super::fixed::{Cubic, Each, Fixed, Line, Ramp, Share, fixed};
use super::geometry::Rect;
use super::mark::Shared;
use super::paint::{AMBIENT, DIRECT, HALFWAY, OVERHEAD};
use super::simd::Lanes;
use crate::draw::skin::Pattern;

/// The body's usual radius, in cells.
pub const BODY: f32 = 0.315;
pub const GLOSS: f32 = 92.0;
/// A shadow's blur, in cells, and its depth.
pub const SHADOW_SPREAD: f32 = 0.05;
pub const SHADOW_BLUR: f32 = 0.22;
pub const SHADOW: f32 = 0.3;
/// Rows of scales in a cell. A whole number, so that they line up where the skin stands still.
const SCALES: f32 = 3.0;
/// The cell size in pixels from which scales begin to show. Any finer, and they would shimmer.
const SMALLEST_FOR_SCALES: f32 = 22.0;

/// Each line and cubic runs along the cell, from the head's side.
#[derive(Clone, PartialEq)]
pub struct Outline {
    pub map: Shared<BodyMap>,
    /// The top left pixel of the cell.
    pub corner: (i32, i32),
    /// In cells.
    pub radius: Cubic,
    pub widest: f32,
    /// An eighth of the radius's reciprocal, which spares a division.
    pub narrowness: Cubic,
    /// A limit to the radius, which brings the body to a point at its nearer end.
    pub point: Line,
}

#[derive(Clone, PartialEq)]
pub struct Hide {
    pub pattern: &'static Pattern,
    /// Where on the skin the cell starts.
    pub slide: f32,
    /// How far the pattern shows. It is clamped to between 0 and 1.
    pub strength: Line,
    /// Red, green and blue in the middle of the cell, and how they change along it.
    pub ground: [(Fixed<5>, Fixed<5>); 3],
    /// What each of the pattern's rings adds to the colour around it.
    pub rings: [[Fixed<6>; 3]; 3],
}

impl Outline {
    pub fn bounds(&self) -> Rect {
        self.map.reach(self.widest).bounds.moved(self.corner)
    }

    /// The outline to paint its shadow with.
    pub fn of_shadow(&self, (dx, dy): (i32, i32)) -> Self {
        let corner = (self.corner.0 + dx, self.corner.1 + dy);
        Self { corner, widest: self.widest + SHADOW_SPREAD, ..self.clone() }
    }

    #[inline(always)]
    pub fn paint<L: Lanes>(&self, hide: &Hide, canvas: &mut Canvas<'_>, area: Rect) {
        let (mut batch, cell) = (Batch::<L>::new(self, area), self.map.width as f32);
        while let Some(runs) = batch.next() {
            self.round(runs, cell);
            hide.pattern(runs, self.widest, cell);
            hide.colour(runs);
            hide.light(runs, cell);
            blend(runs, canvas);
        }
    }

    #[inline(always)]
    pub fn paint_shadow<L: Lanes>(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (blur, thin) = (Ramp::with_slope(1.0 / SHADOW_BLUR), Ramp::with_slope(4.0));
        let mut batch = Batch::<L>::new(self, area);
        while let Some(runs) = batch.next() {
            for run in runs.iter_mut() {
                let radius = self.radius_at(run.along);
                let depth = blur.at(radius + fixed(SHADOW_SPREAD) - run.across.to::<12>().abs());
                run.cover = depth.least(thin.at(radius)).times(fixed::<15>(SHADOW));
            }
            blend(runs, canvas);
        }
    }

    #[inline(always)]
    fn radius_at<L: Lanes>(&self, along: Each<L, 15>) -> Each<L, 12> {
        self.radius.at(along).least(self.point.at(along))
    }

    #[inline(always)]
    fn round<L: Lanes>(&self, runs: &mut [Run<L>], cell: f32) {
        let (edge, half_pixel, narrowness) = (Ramp::with_slope(cell), fixed(0.5 / cell), self.narrowness);
        for run in runs {
            let radius = self.radius_at(run.along);
            // A body that is thinner than a pixel fades, and leaves no hairline.
            run.cover = edge.at((radius + half_pixel - run.across.to::<12>().abs()).least(radius));
            run.side = run.across.times::<12, 12>(narrowness.at(run.along)).within(-0.125, 0.125).doubled(3).to();
        }
    }
}

impl Hide {
    /// A pixel's place on the skin, counted in `pace` for each cell.
    fn on_skin(&self, pace: f32) -> Line {
        Line::new(self.slide * pace - (self.slide * pace) as i32 as f32, pace)
    }

    #[inline(always)]
    fn pattern<L: Lanes>(&self, runs: &mut [Run<L>], radius: f32, cell: f32) {
        let Self { pattern, strength, .. } = *self;
        let (blotches, swing) = (self.on_skin(1.0 / pattern.period), fixed::<15>(2.0 * pattern.swing));
        let softness = pattern.steepness(radius) / cell;
        let (edge, limits) = (Ramp::with_slope(1.0 / softness), pattern.rings.map(|ring| fixed(ring.0 + softness / 2.0)));
        let [lengthwise, crosswise] = [pattern.lengthwise, pattern.crosswise].map(|[linear, square]| (fixed(linear), fixed(square)));
        for run in runs {
            let x = blotches.at(run.along).zigzag();
            let y = (run.side - (x - fixed(0.5)).times::<15, 14>(swing)).abs();
            let distance = weighed(x, lengthwise) + weighed(y, crosswise);
            run.shows = strength.at(run.along).within(0.0, 1.0).to();
            for (inside, limit) in run.rings.iter_mut().zip(limits) {
                *inside = edge.at(Each::all(limit) - distance).least(run.shows);
            }
        }
    }

    #[inline(always)]
    fn colour<L: Lanes>(&self, runs: &mut [Run<L>]) {
        for (channel, (middle, change)) in self.ground.into_iter().enumerate() {
            let [outer, inner, core] = self.rings.map(|ring| ring[channel]);
            for run in runs.iter_mut() {
                let tones = run.rings[0].times::<6, 5>(outer) + run.rings[1].times::<6, 5>(inner) + run.rings[2].times::<6, 5>(core);
                run.colour[channel] = run.along.times::<5, 5>(change) + middle + tones;
            }
        }
    }

    /// As [`Rgb::lit`](super::paint::Rgb::lit) does it, with the grooves between the scales as well.
    #[inline(always)]
    fn light<L: Lanes>(&self, runs: &mut [Run<L>], cell: f32) {
        let (scales, relief) = (self.on_skin(SCALES), 0.22 * ((cell - SMALLEST_FOR_SCALES) / 14.0).clamp(0.0, 1.0));
        for run in runs {
            let from_groove = (scales.at(run.along).zigzag() - run.side.doubled(1).zigzag()).abs();
            let groove = (Each::all(fixed(0.3)) - from_groove).within(0.0, 1.0).least(run.shows);
            let up = roundness(run.side) - groove.times::<15, 14>(fixed(relief));
            let tilt: Share<L> = run.side.times(run.facing);
            let shade = tilt.times::<15, 14>(fixed(DIRECT)) + up.times::<15, 14>(fixed(OVERHEAD)) + fixed(AMBIENT);
            let halfway = tilt.times::<15, 14>(fixed(HALFWAY[0])) + up.times::<15, 14>(fixed(HALFWAY[1]));
            // This runs up to 0.8, where it would be 1 in floats.
            let squarely = (halfway - fixed(0.8)).within(0.0, 0.2).doubled(2);
            let highlight: Each<L, 5> = squarely.times::<14, 13>(squarely).times(fixed::<7>(GLOSS / 0.64));
            for channel in &mut run.colour {
                *channel = (channel.times::<14, 5>(shade) + highlight).within(0.0, 255.0);
            }
        }
    }
}

#[inline(always)]
fn weighed<L: Lanes>(value: Share<L>, (linear, square): (Fixed<13>, Fixed<14>)) -> Each<L, 12> {
    value.times(value.times::<14, 13>(square) + linear)
}

/// Close to the height of a half circle.
#[inline(always)]
fn roundness<L: Lanes>(side: Share<L>) -> Share<L> {
    let square: Share<L> = side.times(side);
    Each::all(fixed(1.0)) - square.times::<15, 14>(square.times::<15, 15>(fixed(0.55)) + fixed(0.33))
}
