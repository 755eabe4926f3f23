//! Numbers in 16 bits, for the snakes' shaders: they paint most of a frame, and a processor works on twice as many
//! of these at once as of floats.

use std::ops::{Add, Sub};

use super::canvas::RUN;
use super::simd::Lanes;

/// One number with `Q` bits after the point, so `Fixed<14>` runs from -2 to 2.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fixed<const Q: u32>(pub i16);

#[inline(always)]
pub const fn fixed<const Q: u32>(value: f32) -> Fixed<Q> {
    Fixed((value * (1 << Q) as f32) as i16)
}

/// A [`Fixed`] number for each pixel of a run. Sums stop at the ends of the range.
#[derive(Clone, Copy)]
pub struct Each<L, const Q: u32>(pub L);

/// Numbers that run from 0 to 1, or from -1 to 1.
pub type Share<L> = Each<L, 14>;

/// Red, green and blue, each from 0 to 255.
pub type Channels<L, const Q: u32> = [Each<L, Q>; 3];

#[inline(always)]
pub fn lay_over<L: Lanes>(pixels: &mut [u32; RUN], [red, green, blue]: Channels<L, 0>, cover: Share<L>) {
    let colour = [Each::all(fixed(255.0)), red, green, blue];
    let cover = cover.to::<7>();
    let mut channels = L::unpack(*pixels);
    for (channel, &colour) in channels.iter_mut().zip(&colour) {
        let under = Each::<L, 0>(*channel);
        *channel = (under + cover.times_whole(colour - under).to::<0>()).0;
    }
    *pixels = L::pack(channels);
}

pub trait Operand<L, const Q: u32> {
    fn lanes(self) -> L;
}

impl<L: Lanes, const Q: u32> Operand<L, Q> for Fixed<Q> {
    #[inline(always)]
    fn lanes(self) -> L {
        L::splat(self.0)
    }
}

impl<L, const Q: u32> Operand<L, Q> for Each<L, Q> {
    #[inline(always)]
    fn lanes(self) -> L {
        self.0
    }
}

#[inline(always)]
fn shifted<L: Lanes>(lanes: L, from: u32, to: u32) -> L {
    if to >= from { lanes.shl(to - from) } else { lanes.shr(from - to) }
}

impl<L: Lanes, const Q: u32> Each<L, Q> {
    #[inline(always)]
    pub fn all(value: Fixed<Q>) -> Self {
        Self(value.lanes())
    }

    #[inline(always)]
    pub fn of(numbers: [i16; RUN]) -> Self {
        Self(L::from_array(numbers))
    }

    /// The same numbers with `OUT` bits after the point. A result that does not fit wraps round, here and in `doubled`.
    #[inline(always)]
    pub fn to<const OUT: u32>(self) -> Each<L, OUT> {
        Each(shifted(self.0, Q, OUT))
    }

    #[inline(always)]
    pub fn doubled(self, times: u32) -> Self {
        Self(self.0.shl(times))
    }

    /// The product has `Q + R - 15` bits after the point. Any other `OUT` costs a shift.
    #[inline(always)]
    pub fn times<const R: u32, const OUT: u32>(self, other: impl Operand<L, R>) -> Each<L, OUT> {
        Each(shifted(self.0.mul_high(other.lanes()), Q + R - 15, OUT))
    }

    /// Multiplies by a whole number. The product must fit 16 bits. In a browser it is several times as fast as `times`.
    #[inline(always)]
    pub fn times_whole(self, other: impl Operand<L, 0>) -> Self {
        Self(self.0.mul_low(other.lanes()))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        Self(self.0.abs())
    }

    #[inline(always)]
    pub fn within(self, least: f32, most: f32) -> Self {
        Self(self.0.max(fixed::<Q>(least).lanes())).least(fixed(most))
    }

    #[inline(always)]
    pub fn least(self, other: impl Operand<L, Q>) -> Self {
        Self(self.0.min(other.lanes()))
    }

    /// 0 at each whole number, and 1 halfway between two.
    #[inline(always)]
    pub fn zigzag(self) -> Share<L> {
        Each(self.0.shl(16 - Q).shr(1).abs())
    }
}

impl<L: Lanes, const Q: u32, T: Operand<L, Q>> Add<T> for Each<L, Q> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: T) -> Self {
        Self(self.0.add(other.lanes()))
    }
}

impl<L: Lanes, const Q: u32, T: Operand<L, Q>> Sub<T> for Each<L, Q> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: T) -> Self {
        Self(self.0.sub(other.lanes()))
    }
}

/// A function that is 0 up to 0, then rises in a straight line to 1, and stays there.
#[derive(Clone, Copy)]
pub struct Ramp {
    slope: i16,
    top: i16,
}

impl Ramp {
    pub fn with_slope(slope: f32) -> Self {
        let slope = ((4.0 * slope) as i16).clamp(1, 16383);
        Self { slope, top: 16383 / slope + 1 }
    }

    #[inline(always)]
    pub fn at<L: Lanes>(self, value: Each<L, 12>) -> Share<L> {
        self.up_to(Each::all(fixed(1.0)), value)
    }

    /// The ramp's height at this `value`, but no more than `most`.
    #[inline(always)]
    pub fn up_to<L: Lanes>(self, most: Share<L>, value: Each<L, 12>) -> Share<L> {
        most.least(Each(value.0.max(L::splat(0)).min(L::splat(self.top)).mul_low(L::splat(self.slope))))
    }
}

/// A cubic polynomial, for arguments from -1 to 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Cubic(Fixed<12>, Fixed<12>, Fixed<12>, Fixed<12>);

impl Cubic {
    /// The cubic with these values and slopes at -0.5 and at 0.5.
    pub fn through([(first, leaving), (last, arriving)]: [(f32, f32); 2]) -> Self {
        let square = (arriving - leaving) / 2.0;
        let cube = leaving + arriving - 2.0 * (last - first);
        let constant = (first + last) / 2.0 - square / 4.0;
        let linear = last - first - cube / 4.0;
        Self(fixed(constant), fixed(linear), fixed(square), fixed(cube))
    }

    #[inline(always)]
    pub fn at<L: Lanes>(self, x: Each<L, 15>) -> Each<L, 12> {
        let rest: Each<L, 12> = x.times(x.times::<12, 12>(self.3) + self.2) + self.1;
        x.times(rest) + self.0
    }
}

/// A straight line, on the range from -1 to 1.
#[derive(Clone, Copy, PartialEq)]
pub struct Line(Fixed<12>, Fixed<12>);

impl Line {
    /// The line that has the value `first` at -0.5.
    pub fn new(first: f32, slope: f32) -> Self {
        Self(fixed(first + slope / 2.0), fixed(slope))
    }

    pub fn middle(self) -> f32 {
        f32::from(self.0.0) / 4096.0
    }

    #[inline(always)]
    pub fn at<L: Lanes>(self, x: Each<L, 15>) -> Each<L, 12> {
        x.times(self.1) + self.0
    }
}
