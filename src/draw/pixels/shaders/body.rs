//! One cell of a snake's body: round, lit, and in its skin.

use super::body_map::BodyMap;
use crate::draw::pixels::raster::canvas::{Canvas, RUN};
use crate::draw::pixels::raster::fixed::{Cubic, Each, Fixed, Line, Ramp, Share, fixed};
use crate::draw::pixels::raster::geometry::Rect;
use crate::draw::pixels::raster::paint::{AMBIENT, DIRECT, HALFWAY, OVERHEAD};
use crate::draw::pixels::raster::shared::Shared;
use crate::draw::pixels::raster::simd::Lanes;
use crate::look::skin::{MOST_RINGS, Pattern};

/// The body's usual radius, in cells.
pub const BODY: f32 = 0.315;
pub const GLOSS: f32 = 92.0;
/// Facing up counts about twice as much for the highlight as for the light. Their sum then comes to this where the
/// highlight is brightest.
const SQUARELY: f32 = DIRECT / HALFWAY[0] * 0.985;
/// A shadow's blur, in cells, and its depth.
pub const SHADOW_SPREAD: f32 = 0.05;
pub const SHADOW_BLUR: f32 = 0.22;
pub const SHADOW: f32 = 0.3;
/// Rows of scales in a cell. A whole number, so that they line up where the skin stands still.
const SCALES: f32 = 3.0;
/// The cell size in pixels from which scales begin to show. Any finer, and they would shimmer.
const SMALLEST_FOR_SCALES: f32 = 22.0;

/// In pixels, for cells of this size.
pub fn shadow_offset(cell: f32) -> (i32, i32) {
    ((0.09 * cell) as i32, (0.13 * cell) as i32)
}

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
    pub ground: [(Fixed<6>, Fixed<6>); 3],
    /// What each of the pattern's rings adds to the colour around it.
    pub rings: [[Fixed<0>; 3]; MOST_RINGS],
}

/// What the shader's passes hand on to each other, for each run of a map. They are short passes, because in one
/// long one each step would wait for the last.
#[derive(Default)]
pub struct Scratch {
    /// From -1 at the left flank to 1 at the right.
    side: Vec<[i16; RUN]>,
    cover: Vec<[i16; RUN]>,
    /// From the nearest blotch.
    distance: Vec<[i16; RUN]>,
    /// How far the pattern shows.
    strength: Vec<[i16; RUN]>,
    /// With six bits after the point until it is lit, and then with none.
    colour: [Vec<[i16; RUN]>; 3],
}

/// A run's worth from place `RUN - n` on lets only its first `n` pixels be covered.
static COVER_LIMITS: [[i16; RUN]; 2] = [[i16::MAX; RUN], [0; RUN]];

#[inline(always)]
fn each<L: Lanes, const Q: u32>(run: [i16; RUN]) -> Each<L, Q> {
    Each(L::from_array(run))
}

impl Outline {
    pub fn bounds(&self) -> Rect {
        self.map.bounds.moved(self.corner)
    }

    #[inline(always)]
    pub fn paint<L: Lanes>(&self, hide: &Hide, canvas: &mut Canvas<'_>, area: Rect, scratch: &mut Scratch) {
        let (first, runs) = self.runs_in(area, scratch);
        let cell = self.map.width as f32;
        let edge = Ramp::with_slope(cell);
        let half_pixel = fixed(0.5 / cell);
        for ((&[along, across, _], side), cover) in runs.iter().zip(&mut scratch.side).zip(&mut scratch.cover)
        {
            let along = each::<L, 15>(along);
            let across = each::<L, 15>(across);
            let radius = self.radius.at(along).least(self.point.at(along));
            // A body that is thinner than a pixel fades, and leaves no hairline.
            *cover = edge.at((radius + half_pixel - across.to::<12>().abs()).least(radius)).0.to_array();
            let eighth = across.times::<12, 12>(self.narrowness.at(along)).within(-0.125, 0.125);
            *side = eighth.doubled(3).to::<14>().0.to_array();
        }
        hide.lay_ground::<L>(runs, scratch);
        hide.dye::<L>(runs, scratch, self.widest, cell);
        hide.light::<L>(runs, scratch, cell);
        self.blend::<L>(canvas, area, first, scratch);
    }

    #[inline(always)]
    pub fn paint_shadow<L: Lanes>(&self, canvas: &mut Canvas<'_>, area: Rect, scratch: &mut Scratch) {
        let blur = Ramp::with_slope(1.0 / SHADOW_BLUR);
        let thin = Ramp::with_slope(4.0);
        let (first, runs) = self.runs_in(area, scratch);
        for (&[along, across, _], cover) in runs.iter().zip(&mut scratch.cover) {
            let radius = self.radius.at(each::<L, 15>(along)).least(self.point.at(each(along)));
            let depth = blur.at(radius + fixed(SHADOW_SPREAD) - each::<L, 15>(across).to::<12>().abs());
            *cover = depth.least(thin.at(radius)).times::<15, 14>(fixed(SHADOW)).0.to_array();
        }
        for channel in scratch.colour.iter_mut() {
            channel[..runs.len()].fill([0; RUN]);
        }
        self.blend::<L>(canvas, area, first, scratch);
    }

    /// The map's runs that hold the rows of `area`, and the place in the map at which they start.
    fn runs_in(&self, area: Rect, scratch: &mut Scratch) -> (usize, &[[[i16; RUN]; 3]]) {
        let [top, bottom] = [area.top, area.bottom - 1].map(|y| &self.map.rows[(y - self.corner.1) as usize]);
        let runs = &self.map.runs[top.first / RUN..(bottom.first + bottom.columns.len()).div_ceil(RUN)];
        if scratch.side.len() <= runs.len() {
            let lists = [&mut scratch.side, &mut scratch.cover, &mut scratch.distance, &mut scratch.strength]
                .into_iter()
                .chain(&mut scratch.colour);
            for list in lists {
                list.resize(runs.len() + 1, [0; RUN]);
            }
        }
        (top.first / RUN * RUN, runs)
    }

    #[inline(always)]
    fn blend<L: Lanes>(&self, canvas: &mut Canvas<'_>, area: Rect, first: usize, scratch: &Scratch) {
        let (left, top) = self.corner;
        let [red, green, blue] = &scratch.colour;
        // Equal lengths leave one bounds check in the place of four.
        let length = RUN * scratch.cover.len();
        let [covers, red, green, blue] =
            [&scratch.cover, red, green, blue].map(|list| &list.as_flattened()[..length]);
        let run_of =
            |list: &[i16], place: usize| *list[place..].first_chunk().expect("there is a run to spare");
        for (y, span) in (area.top..area.bottom).zip(&self.map.rows[(area.top - top) as usize..]) {
            let start = left + span.columns.start;
            let right = area.right.min(left + span.columns.end);
            let mut x = area.left.max(start);
            while x < right {
                let place = span.first + (x - start) as usize - first;
                let pixels = canvas.run::<RUN>(x, y);
                let limit = run_of(COVER_LIMITS.as_flattened(), RUN.saturating_sub((right - x) as usize));
                let cover = each::<L, 14>(run_of(covers, place)).least(each(limit)).to::<7>();
                let mut channels = L::unpack(*pixels);
                for (channel, colour) in channels.iter_mut().zip([red, green, blue]) {
                    let under = Each::<L, 0>(*channel);
                    let colour = each::<L, 0>(run_of(colour, place));
                    *channel = (under + cover.times_whole(colour - under).to::<0>()).0;
                }
                *pixels = L::pack(channels);
                x += RUN as i32;
            }
        }
    }
}

impl Hide {
    /// A pixel's place on the skin, counted in `pace` for each cell.
    #[inline(always)]
    fn on_skin(&self, pace: f32) -> Line {
        Line::new(self.slide * pace - (self.slide * pace) as i32 as f32, pace)
    }

    #[inline(always)]
    fn lay_ground<L: Lanes>(&self, runs: &[[[i16; RUN]; 3]], scratch: &mut Scratch) {
        for (channel, (middle, slope)) in scratch.colour.iter_mut().zip(self.ground) {
            if slope == fixed(0.0) {
                for run in channel[..runs.len()].iter_mut() {
                    *run = L::splat(middle.0).to_array();
                }
            } else {
                for (&[along, ..], run) in runs.iter().zip(channel) {
                    *run = (each::<L, 15>(along).times::<6, 6>(slope) + middle).0.to_array();
                }
            }
        }
    }

    #[inline(always)]
    fn dye<L: Lanes>(&self, runs: &[[[i16; RUN]; 3]], scratch: &mut Scratch, radius: f32, cell: f32) {
        let pattern = self.pattern;
        let Scratch { side, distance, strength, colour: [red, green, blue], .. } = scratch;
        let blotches = self.on_skin(1.0 / pattern.period);
        let swing = fixed::<15>(2.0 * pattern.swing);
        let [lengthwise, crosswise] =
            [pattern.lengthwise, pattern.crosswise].map(|[linear, square]| (fixed(linear), fixed(square)));
        for ((&[along, ..], &side), (distance, strength)) in
            runs.iter().zip(&*side).zip(distance.iter_mut().zip(&mut *strength))
        {
            let along = each::<L, 15>(along);
            let x = blotches.at(along).zigzag();
            let y = (each::<L, 14>(side) - (x - fixed(0.5)).times::<15, 14>(swing)).abs();
            *distance = (weighed(x, lengthwise) + weighed(y, crosswise)).0.to_array();
            *strength = self.strength.at(along).within(0.0, 1.0).to::<14>().0.to_array();
        }
        let softness = pattern.steepness(radius) / cell;
        let edge = Ramp::with_slope(1.0 / softness);
        for (&(reach, _), adds) in pattern.rings.iter().zip(self.rings) {
            let limit = Each::all(fixed(reach + softness / 2.0));
            let channels = red.iter_mut().zip(&mut *green).zip(&mut *blue);
            for ((&distance, &strength), ((red, green), blue)) in
                distance[..runs.len()].iter().zip(&*strength).zip(channels)
            {
                let inside = edge.up_to(each(strength), limit - each::<L, 12>(distance)).to::<6>();
                for (channel, adds) in [red, green, blue].into_iter().zip(adds) {
                    *channel = (each::<L, 6>(*channel) + inside.times_whole(adds)).0.to_array();
                }
            }
        }
    }

    /// As [`Rgb::lit`](super::paint::Rgb::lit) does it, with the grooves between the scales as well.
    #[inline(always)]
    fn light<L: Lanes>(&self, runs: &[[[i16; RUN]; 3]], scratch: &mut Scratch, cell: f32) {
        // Scales go with the pattern, since they too would jump where the skin comes to rest.
        let shows =
            self.strength.middle().clamp(0.0, 1.0) * ((cell - SMALLEST_FOR_SCALES) / 14.0).clamp(0.0, 1.0);
        let sharpness = (5.0 * GLOSS.sqrt() / SQUARELY).round();
        let scales = self.on_skin(SCALES);
        let relief = fixed::<15>(0.2 * OVERHEAD * shows);
        let [red, green, blue] = &mut scratch.colour;
        for (((&[along, _, facing], &side), red), (green, blue)) in
            runs.iter().zip(&scratch.side).zip(red).zip(green.iter_mut().zip(blue))
        {
            let side = each::<L, 14>(side);
            let from_groove = (scales.at(each::<L, 15>(along)).zigzag() - side.doubled(1).zigzag()).abs();
            let up = roundness(side) + (from_groove - fixed(0.3)).least(fixed(0.0)).times::<15, 14>(relief);
            let light = side.times::<15, 14>(each::<L, 15>(facing)) + up;
            let squarely = (light + up - fixed(0.8 * SQUARELY)).within(0.0, 0.2 * SQUARELY).to::<10>();
            let root = squarely.times_whole(fixed(sharpness));
            let shade = light + fixed(AMBIENT);
            let highlight = root.times::<10, 5>(root);
            for channel in [red, green, blue] {
                *channel = (each::<L, 6>(*channel).times::<14, 5>(shade) + highlight)
                    .to::<0>()
                    .within(0.0, 255.0)
                    .0
                    .to_array();
            }
        }
    }
}

#[inline(always)]
fn weighed<L: Lanes>(value: Share<L>, (linear, square): (Fixed<13>, Fixed<14>)) -> Each<L, 12> {
    value.times(value.times::<14, 13>(square) + linear)
}

/// The light from overhead, which is close to the height of a half circle.
#[inline(always)]
fn roundness<L: Lanes>(side: Share<L>) -> Share<L> {
    let square: Share<L> = side.times(side);
    let fall = square.times::<15, 15>(fixed(0.55 * OVERHEAD)) + fixed(0.33 * OVERHEAD);
    Each::all(fixed(OVERHEAD)) - square.times::<15, 14>(fall)
}
