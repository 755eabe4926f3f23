//! The pattern on a snake's back, as a handful of numbers.

use super::Colour;

pub const MOST_RINGS: usize = 3;

/// One of a skin's colours. Most are worked out from the snake's main colour, which is `Ground`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Ground,
    Dark,
    Black,
    Pale,
    /// The theme's colour that is nearest in hue, of those that stand out from the snake's.
    Accent,
    /// A colour that an inherited skin brings with it.
    Own(Colour),
}

/// Rings around a blotch that repeats along the back. A point's distance from the blotch grows with `x`, which runs
/// from 0 at one blotch to 1 halfway to the next, and with `y`, from 0 on the spine to 1 at the flank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pattern {
    /// The cells from one blotch to the next.
    pub period: f32,
    /// The weights of `x` and its square in that distance. `x` is 0 at a blotch, and 1 halfway to the next.
    pub lengthwise: [f32; 2],
    /// How much `y` and its square add to a point's distance from the blotch.
    pub crosswise: [f32; 2],
    /// How far the pattern's middle swings from side to side.
    pub swing: f32,
    rings: [(f32, Tone); MOST_RINGS],
    ring_count: u8,
}

impl Pattern {
    pub const fn new(
        period: f32,
        lengthwise: [f32; 2],
        crosswise: [f32; 2],
        swing: f32,
        given: &[(f32, Tone)],
    ) -> Self {
        let mut rings = [(0.0, Tone::Ground); MOST_RINGS];
        rings.split_at_mut(given.len()).0.copy_from_slice(given);
        Self { period, lengthwise, crosswise, swing, rings, ring_count: given.len() as u8 }
    }

    /// The same blotches with other rings, from the outside in. Each is given as the share of the back that it covers,
    /// so that whatever the blotches' shape, the pattern is neither blank nor solid.
    pub fn with_rings(mut self, rings: impl IntoIterator<Item = (f32, Tone)>) -> Self {
        // A Fibonacci lattice: 55 places on half a repeat of the pattern, no two in one row or column.
        let mut distances: [f32; 55] = std::array::from_fn(|place| {
            let [x, y] = [place, place * 34 % 55].map(|step| (step as f32 + 0.5) / 55.0);
            self.distance(x * self.period / 2.0, 2.0 * y - 1.0)
        });
        self.ring_count = 0;
        for (ring, (share, tone)) in self.rings.iter_mut().zip(rings) {
            let (_, &mut reach, _) =
                distances.select_nth_unstable_by((share * 55.0) as usize, f32::total_cmp);
            *ring = (reach, tone);
            self.ring_count += 1;
        }
        self
    }

    /// The rings from the outside in: each one's outer distance from the blotch, and its tone.
    pub fn rings(&self) -> &[(f32, Tone)] {
        &self.rings[..self.ring_count.into()]
    }

    /// A point's distance from the nearest blotch. `along` is in cells down the back from a blotch, and `side` runs
    /// from -1 to 1 across the back. The body's shader does the same sum in 16 bits.
    pub fn distance(&self, along: f32, side: f32) -> f32 {
        let repeats = along.abs() / self.period;
        let x = 1.0 - (2.0 * (repeats - repeats as i32 as f32) - 1.0).abs();
        let y = (side - (2.0 * x - 1.0) * self.swing).abs();
        let weighed = |value: f32, [linear, square]: [f32; 2]| value * (linear + value * square);
        weighed(x, self.lengthwise) + weighed(y, self.crosswise)
    }

    /// Whether the pattern is only straight stripes along the body, and so looks the same as the snake moves.
    pub fn is_lengthwise(&self) -> bool {
        self.lengthwise == [0.0; 2] && self.swing == 0.0
    }

    /// About how much the distance changes in one cell, on a body of this radius.
    pub fn steepness(&self, radius: f32) -> f32 {
        let [x, y] = [self.lengthwise, self.crosswise].map(|[linear, square]| linear + square);
        let lengthwise = (x + 2.0 * self.swing * y) * 2.0 / self.period;
        let crosswise = y / radius;
        (lengthwise * lengthwise + crosswise * crosswise).sqrt()
    }
}
