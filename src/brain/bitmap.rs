//! A square of 32 x 32 bits, in four vectors of eight rows.
//!
//! Row `r` lies in vector `r % 4`, lane `r / 4`. A step up or down then only renames three of the vectors, and
//! shifts the lanes of the fourth.

use std::array::from_fn;

use crate::Direction;

pub const SIDE: usize = 32;
/// The column, and the row, of the square in which the snake's head lies.
pub const CENTRE: usize = SIDE / 2;

/// A cell of the square, by its number in reading order. The caller must not step off the square.
#[derive(Clone, Copy)]
pub struct Place(usize);

impl Place {
    pub const CENTRE: Self = Self(CENTRE * SIDE + CENTRE);

    pub fn step(self, way: Direction) -> Self {
        const OFFSETS: [isize; 4] = [-(SIDE as isize), 1, SIDE as isize, -1];
        Self(self.0.wrapping_add_signed(OFFSETS[way as usize]))
    }
}

/// Eight rows of 32 bits. Each kind of processor has its own implementation, and all give the same results.
pub trait Rows: Copy {
    fn load(rows: [u32; 8]) -> Self;
    fn store(self) -> [u32; 8];
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// The rows shifted by one cell in this direction. Zeroes fill the edge that is left behind.
    fn moved(self, way: Direction) -> Self;
    fn is_empty(self) -> bool;
    /// Splits a row of 32 bytes into five rows of bits: row `n` holds bit `n` of each byte.
    fn planes(bytes: [u8; SIDE]) -> [u32; 5];
}

pub type Portable = [u32; 8];

impl Rows for Portable {
    #[inline(always)]
    fn load(rows: [u32; 8]) -> Self {
        rows
    }

    #[inline(always)]
    fn store(self) -> [u32; 8] {
        self
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        from_fn(|lane| self[lane] & other[lane])
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        from_fn(|lane| self[lane] | other[lane])
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        from_fn(|lane| self[lane] & !other[lane])
    }

    #[inline(always)]
    fn moved(self, way: Direction) -> Self {
        from_fn(|lane| match way {
            Direction::Right => self[lane] << 1,
            Direction::Left => self[lane] >> 1,
            Direction::Down => self.get(lane.wrapping_sub(1)).copied().unwrap_or(0),
            Direction::Up => self.get(lane + 1).copied().unwrap_or(0),
        })
    }

    #[inline(always)]
    fn is_empty(self) -> bool {
        self == [0; 8]
    }

    #[inline(always)]
    fn planes(bytes: [u8; SIDE]) -> [u32; 5] {
        // The multiplication gathers one bit of each byte into the top byte.
        let gather = |word, bit: usize| {
            ((u64::from_le_bytes(word) >> bit & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080)
                >> 56) as u8
        };
        from_fn(|bit| u32::from_le_bytes(from_fn(|eighth| gather(bytes.as_chunks().0[eighth], bit))))
    }
}

/// How a bitmap is kept between calls, whatever the processor.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Stored([[u32; 8]; 4]);

impl Stored {
    pub const FULL: Self = Self([[!0; 8]; 4]);

    #[inline(always)]
    pub fn row(&mut self, y: usize) -> &mut u32 {
        &mut self.0[y % 4][y / 4]
    }

    #[inline(always)]
    pub fn has(&self, Place(place): Place) -> bool {
        let y = place / SIDE % SIDE;
        self.0[y % 4][y / 4] >> (place % SIDE) & 1 == 1
    }

    #[inline(always)]
    pub fn flip(&mut self, Place(place): Place) {
        *self.row(place / SIDE % SIDE) ^= 1 << (place % SIDE);
    }

    #[inline(always)]
    pub fn load<R: Rows>(&self) -> Bitmap<R> {
        let [a, b, c, d] = self.0;
        Bitmap([R::load(a), R::load(b), R::load(c), R::load(d)])
    }
}

#[derive(Clone, Copy)]
pub struct Bitmap<R>([R; 4]);

/// Defines operations on two bitmaps. It uses no closure or `map`, which might be compiled without AVX2.
macro_rules! pairwise {
    ($($name:ident),*) => {$(
        #[inline(always)]
        pub fn $name(self, other: Self) -> Self {
            let ([a, b, c, d], [e, f, g, h]) = (self.0, other.0);
            Self([a.$name(e), b.$name(f), c.$name(g), d.$name(h)])
        }
    )*};
}

impl<R: Rows> Bitmap<R> {
    pairwise!(and, or, without);

    #[inline(always)]
    pub fn store(self) -> Stored {
        let [a, b, c, d] = self.0;
        Stored([a.store(), b.store(), c.store(), d.store()])
    }

    #[inline(always)]
    pub fn moved(self, way: Direction) -> Self {
        let [a, b, c, d] = self.0;
        Self(match way {
            Direction::Down => [d.moved(way), a, b, c],
            Direction::Up => [b, c, d, a.moved(way)],
            _ => [a.moved(way), b.moved(way), c.moved(way), d.moved(way)],
        })
    }

    /// These cells, and their neighbours among `allowed`.
    #[inline(always)]
    pub fn spread(self, allowed: Self) -> Self {
        let sideways = self.moved(Direction::Left).or(self.moved(Direction::Right));
        let upright = self.moved(Direction::Up).or(self.moved(Direction::Down));
        sideways.or(upright).and(allowed).or(self)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = self.0;
        a.or(b).or(c.or(d)).is_empty()
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        // Without this the compiler would count in every step of a search, in case the count is asked for.
        let rows = std::hint::black_box(self.store());
        bytemuck::cast::<_, [u64; 16]>(rows.0).iter().map(|word| word.count_ones()).sum()
    }
}

#[cfg(target_arch = "x86_64")]
pub mod avx2 {
    use std::arch::x86_64::*;

    use super::{Direction, Rows, SIDE};

    /// To be used only by functions that are compiled for AVX2, and called only where the processor has it.
    #[derive(Clone, Copy)]
    pub struct Avx2(__m256i);

    macro_rules! avx2 {
        ($value:expr) => {
            // SAFETY: see the type. These instructions touch no memory.
            unsafe { $value }
        };
    }

    impl Rows for Avx2 {
        #[inline(always)]
        fn load(rows: [u32; 8]) -> Self {
            Self(bytemuck::cast(rows))
        }

        #[inline(always)]
        fn store(self) -> [u32; 8] {
            bytemuck::cast(self.0)
        }

        #[inline(always)]
        fn and(self, other: Self) -> Self {
            Self(avx2!(_mm256_and_si256(self.0, other.0)))
        }

        #[inline(always)]
        fn or(self, other: Self) -> Self {
            Self(avx2!(_mm256_or_si256(self.0, other.0)))
        }

        #[inline(always)]
        fn without(self, other: Self) -> Self {
            Self(avx2!(_mm256_andnot_si256(other.0, self.0)))
        }

        #[inline(always)]
        fn moved(self, way: Direction) -> Self {
            Self(avx2!(match way {
                Direction::Right => _mm256_slli_epi32::<1>(self.0),
                Direction::Left => _mm256_srli_epi32::<1>(self.0),
                Direction::Down =>
                    _mm256_alignr_epi8::<12>(self.0, _mm256_permute2x128_si256::<0x08>(self.0, self.0)),
                Direction::Up =>
                    _mm256_alignr_epi8::<4>(_mm256_permute2x128_si256::<0x81>(self.0, self.0), self.0),
            }))
        }

        #[inline(always)]
        fn is_empty(self) -> bool {
            avx2!(_mm256_testz_si256(self.0, self.0)) == 1
        }

        #[inline(always)]
        fn planes(bytes: [u8; SIDE]) -> [u32; 5] {
            let bytes = bytemuck::cast(bytes);
            bytemuck::cast(avx2!([
                _mm256_movemask_epi8(_mm256_slli_epi16::<7>(bytes)),
                _mm256_movemask_epi8(_mm256_slli_epi16::<6>(bytes)),
                _mm256_movemask_epi8(_mm256_slli_epi16::<5>(bytes)),
                _mm256_movemask_epi8(_mm256_slli_epi16::<4>(bytes)),
                _mm256_movemask_epi8(_mm256_slli_epi16::<3>(bytes)),
            ]))
        }
    }
}
