//! A snake's head and its eyes. The head is rigid, and fades at the back into the neck that lies under it.

use super::light::{SHADOW, SHADOW_BLUR, SHADOW_SPREAD, lit, overhead};
use crate::draw::pixels::raster::canvas::{Canvas, RUN};
use crate::draw::pixels::raster::fixed::{Channels, Each, Ramp, Share, fixed, lay_over};
use crate::draw::pixels::raster::geometry::{Rect, Vector, vector};
use crate::draw::pixels::raster::paint::{DIRECT, LIGHT, Rgb, least, unit};
use crate::draw::pixels::raster::simd::Lanes;
use crate::look::Colour;

/// How far the nose lies from the middle of the head, in cells.
pub const NOSE: f32 = 0.6;
const NAPE: f32 = 0.55;
/// How far ahead of the head's centre it is widest, in cells.
const JAW_AT: f32 = -0.08;
/// The head's greatest radius, in cells.
pub const JAW: f32 = 0.4;
/// The head ends thinner than the neck, so that nothing of it sticks out in a corner.
const NAPE_RADIUS: f32 = 0.12;
pub const NECK: f32 = 0.245;

pub const PUPIL: Colour = Colour::hex(0x101016);
const WHITE_OF_EYE: Colour = Colour::hex(0xfff6d8);

#[derive(Clone, Copy, PartialEq)]
pub struct Head {
    pub centre: Vector,
    pub forward: Vector,
    /// The pixels in a cell. A larger number draws the head larger.
    pub scale: f32,
}

impl Head {
    /// The head's pixels, with a `margin` in cells.
    pub fn bounds(self, margin: f32) -> Rect {
        let around = |ahead: f32, radius: f32| {
            let centre = self.centre + self.forward * (ahead * self.scale);
            Rect::around(centre, (radius + margin) * self.scale + 0.5)
        };
        around(NOSE - 0.26, 0.26).joined(around(JAW_AT, JAW + 0.01)).joined(around(0.2 - NAPE, 0.26))
    }

    /// The pixel position that lies `ahead` cells in front of the head's centre, and `aside` cells to its right.
    pub fn point(self, ahead: f32, aside: f32) -> Vector {
        self.centre + (self.forward * ahead + self.forward.across() * aside) * self.scale
    }

    /// An eye on this head. `glance` leads from its centre to its pupil, in pixels.
    pub fn open_eye(self, centre: Vector, radius: f32, glance: Vector) -> Eye {
        let lids = self.forward.across();
        Eye { centre, radius, lids, open: 1.0, pupil: centre + glance, pupil_radius: 0.56 * radius }
    }

    #[inline(always)]
    pub fn paint<L: Lanes>(self, colour: Colour, canvas: &mut Canvas<'_>, area: Rect) {
        let [red, green, blue] = colour.channels();
        let colour = [Each::all(fixed(red)), Each::all(fixed(green)), Each::all(fixed(blue))];
        let facing_ahead = fixed::<15>(DIRECT * self.forward.dot(LIGHT));
        let facing_aside = fixed::<15>(DIRECT * self.forward.across().dot(LIGHT));
        let edge = Ramp::with_slope(self.scale);
        let half_pixel = fixed(0.5 / self.scale);
        let fading_in = Ramp::with_slope(4.0);
        self.shade::<L>(
            canvas,
            area,
            #[inline(always)]
            |ahead, aside| {
                let Surface { slope: [onward, sideways], depth } = Surface::at(ahead, aside);
                let direct = onward.times::<15, 14>(facing_ahead) + sideways.times::<15, 14>(facing_aside);
                let square = (squared(onward) + squared(sideways)).least(fixed(1.0));
                let shows = fading_in.at(ahead + fixed(NAPE));
                (lit(colour, direct, overhead(square)), edge.at(depth + half_pixel).times(shows))
            },
        );
    }

    #[inline(always)]
    pub fn paint_shadow<L: Lanes>(self, canvas: &mut Canvas<'_>, area: Rect) {
        let blur = Ramp::with_slope(1.0 / SHADOW_BLUR);
        let fading_in = Ramp::with_slope(3.0);
        self.shade::<L>(
            canvas,
            area,
            #[inline(always)]
            |ahead, aside| {
                let depth = blur.at(Surface::at(ahead, aside).depth + fixed(SHADOW_SPREAD - 0.01));
                // The head's shadow fades out behind the head's centre, where the neck casts its own.
                let cover: Share<L> = depth.times(fading_in.at(ahead + fixed(0.4)));
                ([Each::all(fixed(0.0)); 3], cover.times::<15, 14>(fixed(SHADOW)))
            },
        );
    }

    /// `shader` is given how far ahead of the middle each pixel lies, and how far to its right, in cells.
    #[inline(always)]
    fn shade<L: Lanes>(
        self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        shader: impl Fn(Each<L, 12>, Each<L, 12>) -> (Channels<L, 0>, Share<L>),
    ) {
        let forward = self.forward * (1.0 / self.scale);
        let right = forward.across();
        for left in (area.left..area.right).step_by(RUN) {
            let mut columns = [[0; RUN]; 3];
            for (lane, x) in (0..RUN).zip(left..area.right) {
                let offset = x as f32 + 0.5 - self.centre.x;
                columns[0][lane] = fixed::<12>(offset * forward.x).0;
                columns[1][lane] = fixed::<12>(offset * right.x).0;
                columns[2][lane] = i16::MAX;
            }
            let [ahead, aside, most_cover] = columns;
            for y in area.top..area.bottom {
                let offset = y as f32 + 0.5 - self.centre.y;
                let ahead = Each::of(ahead) + fixed(offset * forward.y);
                let aside = Each::of(aside) + fixed(offset * right.y);
                let (colour, cover) = shader(ahead, aside);
                lay_over(canvas.run(left, y), colour, cover.least(Each::of(most_cover)));
            }
        }
    }
}

struct Surface<L> {
    /// The level part of the surface's normal: its component ahead, and its component to the right.
    slope: [Share<L>; 2],
    /// How far the pixel lies inside the outline, in cells. It is exact only at the outline.
    depth: Each<L, 12>,
}

impl<L: Lanes> Surface<L> {
    /// The largest number whose square fits a [`Share`].
    const FARTHEST: f32 = 1.41;

    #[inline(always)]
    fn at(ahead: Each<L, 12>, aside: Each<L, 12>) -> Self {
        let from_jaw =
            (ahead - fixed(JAW_AT)).within(-NAPE - JAW_AT, Self::FARTHEST * (NOSE - JAW_AT)).to::<15>();
        let front = from_jaw.times::<14, 14>(fixed(1.0 / (NOSE - JAW_AT))).within(0.0, Self::FARTHEST);
        let back = from_jaw.times::<14, 14>(fixed(-1.0 / 0.66)).within(0.0, 1.0);
        let front_square = squared(front);
        let back_square = squared(back);
        let rounding_off = back_square.times::<14, 14>(Each::all(fixed(1.5)) - back);
        // How much narrower the head is here than at the jaw, as a share of the jaw's width.
        let narrowing = front_square.least(fixed(1.0)).times::<15, 15>(fixed(0.3))
            + rounding_off.times::<14, 15>(fixed(2.0 * (1.0 - NAPE_RADIUS / JAW)));
        let at_the_jaw = aside.within(-0.6, 0.6).to::<15>().times::<13, 14>(fixed(1.0 / JAW));
        let sideways = over_one_less(at_the_jaw, narrowing).within(-Self::FARTHEST, Self::FARTHEST);
        let radius =
            front_square.times::<15, 13>(fixed(0.35)) - narrowing.times::<13, 13>(fixed(JAW)) + fixed(JAW);
        let inside = Each::all(fixed(1.0)) - (front_square + squared(sideways));
        Self {
            slope: [front - back + back_square, sideways],
            depth: inside.times::<13, 12>(radius).times::<15, 12>(fixed(0.5)),
        }
    }
}

#[inline(always)]
fn squared<L: Lanes>(value: Share<L>) -> Share<L> {
    value.times(value)
}

/// `value / (1 - small)`, by the first eight terms of its series.
#[inline(always)]
fn over_one_less<L: Lanes>(mut value: Share<L>, mut small: Each<L, 15>) -> Share<L> {
    for _ in 0..3 {
        value = value + value.times::<15, 14>(small);
        small = small.times(small);
    }
    value
}

/// An eye. Its measures are in pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Eye {
    pub centre: Vector,
    pub radius: f32,
    /// The direction along which the eye narrows as it shuts.
    pub lids: Vector,
    /// From 0 when it is shut to 1 when it is open.
    pub open: f32,
    pub pupil: Vector,
    pub pupil_radius: f32,
}

impl Eye {
    /// Paints the eye with a dark rim, which sets it off on a head of any colour. In a blink only the rim is left.
    #[inline(always)]
    pub fn paint(self, canvas: &mut Canvas<'_>, area: Rect) {
        let dark = Rgb::from(PUPIL);
        let white = Rgb::from(WHITE_OF_EYE);
        let shine = Rgb::from(Colour::WHITE);
        let rim = 0.17 * self.radius;
        let squeeze = 1.0 / (0.2 + 0.8 * self.open);
        let spot = self.pupil + LIGHT * (0.62 * self.pupil_radius);
        let spot_radius = 0.36 * self.pupil_radius.max(0.0);
        canvas.shade(
            area,
            #[inline(always)]
            |at| {
                let offset = at - self.centre;
                let inside = self.radius + 0.5
                    - vector(offset.dot(self.lids) * squeeze, offset.dot(self.lids.across())).length();
                let within = |centre: Vector, radius: f32| unit(radius + 0.5 - (at - centre).length());
                let ball = white
                    .mix(dark, within(self.pupil, self.pupil_radius))
                    .mix(shine, within(spot, spot_radius) * least(spot_radius, 1.0));
                (dark.mix(ball, unit(inside - rim) * self.open), unit(inside))
            },
        );
    }
}
