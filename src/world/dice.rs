//! All of a world's random numbers.
//!
//! Everything is drawn from `ChaCha8Rng`'s raw output, because `rand`'s own ranges and shuffles may change
//! between its releases, and a seed's world must not.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// The independent streams of one seed. Their numbers are part of what a seed means.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Draws = 0,
    Rolls = 1,
    Maze = 2,
    RandomCells = 3,
    Show = 4,
    Walks = 5,
}

fn generator(seed: u64, stream: Stream) -> ChaCha8Rng {
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    generator.set_stream(stream as u64);
    generator
}

/// The world's own dice. A [`Brain`](crate::Brain) that takes its chance from them plays the same game for
/// the same seed.
#[derive(Clone, Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    pub(crate) fn new(seed: u64, stream: Stream) -> Self {
        Self(generator(seed, stream))
    }

    /// A number from 0 to `limit - 1`, each equally likely. A limit of 0 gives 0.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(limit);
            // Lemire's method: only the lowest 2^32 mod limit fractions would bias the result.
            let fraction = product as u32;
            if fraction >= limit || fraction >= limit.wrapping_neg() % limit {
                return (product >> 32) as u32;
            }
        }
    }

    #[inline]
    pub(super) fn word(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A random whole number from `least` to `most`, both included.
    pub(crate) fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.below(most - least + 1)
    }

    /// A random one of `items`, which must not be empty.
    pub(crate) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    /// One of 1,000 evenly spaced numbers from `least` up to, but not including, `most`.
    pub(crate) fn within(&mut self, least: f32, most: f32) -> f32 {
        least + (most - least) * self.below(1000) as f32 / 1000.0
    }

    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// True with probability `numerator / 2^bits`, exactly.
    pub(crate) fn chance(&mut self, numerator: u64, bits: u32) -> bool {
        self.0.next_u64() >> (64 - bits) < numerator
    }
}

const BUFFERED: usize = 1024;

/// The highest roll, which comes once in 64. Rolls of 0 to 35 are equally likely. Few values keep the tables small.
pub(super) const RARE_ROLL: u8 = 36;
/// How many of a random byte's 256 values give each roll from 0 to 35. That is 7, which leaves 4 for `RARE_ROLL`.
const BYTES_A_FACE: u8 = u8::MAX / RARE_ROLL;

/// A buffer of random numbers from 0 to 36. A wanderer uses one in each step, whether or not it turns, so that the fast
/// path can pair snakes with rolls without a branch.
#[derive(Clone)]
pub(super) struct Rolls {
    generator: ChaCha8Rng,
    bytes: [u8; BUFFERED],
    used: usize,
}

impl Rolls {
    pub fn new(seed: u64) -> Self {
        Self { generator: generator(seed, Stream::Rolls), bytes: [0; BUFFERED], used: BUFFERED }
    }

    /// The coming rolls, at least one. The same ones are returned until they are [spent](Self::spend).
    #[inline]
    pub fn peek(&mut self) -> &[u8] {
        if self.used >= BUFFERED {
            self.refill();
        }
        &self.bytes[self.used..]
    }

    #[inline]
    pub fn spend(&mut self, count: usize) {
        self.used += count;
    }

    #[inline]
    pub fn take(&mut self) -> u8 {
        let roll = self.peek()[0];
        self.spend(1);
        roll
    }

    #[cold]
    fn refill(&mut self) {
        self.generator.fill_bytes(&mut self.bytes);
        for byte in self.bytes.iter_mut() {
            *byte /= BYTES_A_FACE;
        }
        self.used = 0;
    }
}
