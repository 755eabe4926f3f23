//! Sixteen 16-bit numbers at once: portably, and with AVX2. Both give the same results.

use bytemuck::cast;
use wide::i16x16;

use super::canvas::RUN;

pub trait Lanes: Copy {
    fn from_array(numbers: [i16; RUN]) -> Self;
    fn to_array(self) -> [i16; RUN];
    fn splat(number: i16) -> Self;
    /// Sums and differences stop at the ends of the range.
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// The product without its lowest 15 bits, rounded.
    fn mul_high(self, other: Self) -> Self;
    /// The lowest 16 bits of the product.
    fn mul_low(self, other: Self) -> Self;
    fn abs(self) -> Self;
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
    /// Opacity, red, green and blue, each from 0 to 255.
    fn unpack(pixels: [u32; RUN]) -> [Self; 4];
    fn pack(channels: [Self; 4]) -> [u32; RUN];
}

/// Work that can be done with any kind of lanes. `run` has to be inlined, so that it is compiled for each kind of
/// processor.
pub trait VectorWork {
    fn run<L: Lanes>(self);
}

pub fn run_at_best(work: impl VectorWork) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        // SAFETY: the processor has AVX2, which paints the same pixels about twice as fast.
        return unsafe { avx2::run(work) };
    }
    work.run::<Portable>();
}

/// Implements the methods that take one more value of the same type.
macro_rules! pairwise {
    ($($name:ident: $operation:expr),+) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            $operation(self, other)
        }
    )+};
}

pub type Portable = i16x16;

impl Lanes for Portable {
    pairwise!(add: Self::saturating_add, sub: Self::saturating_sub, min: Self::min, max: Self::max);
    pairwise!(mul_high: Self::mul_scale_round, mul_low: std::ops::Mul::mul);

    #[inline(always)]
    fn from_array(numbers: [i16; RUN]) -> Self {
        cast(numbers)
    }

    #[inline(always)]
    fn to_array(self) -> [i16; RUN] {
        cast(self)
    }

    #[inline(always)]
    fn splat(number: i16) -> Self {
        Self::splat(number)
    }

    #[inline(always)]
    fn abs(self) -> Self {
        Self::abs(self)
    }

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn unpack(pixels: [u32; RUN]) -> [Self; 4] {
        let [high, low] = split(pixels);
        let byte = Self::splat(255);
        [high >> 8_u32 & byte, high & byte, low >> 8_u32 & byte, low & byte]
    }

    #[inline(always)]
    fn pack([alpha, red, green, blue]: [Self; 4]) -> [u32; RUN] {
        join(alpha << 8_u32 | red, green << 8_u32 | blue)
    }
}

cfg_select! {
    // In WebAssembly these shuffles are written out, or the compiler would move each 16-bit half separately.
    target_feature = "simd128" => {
        use std::arch::wasm32::{i16x8_shuffle, v128};

        #[inline(always)]
        fn split(pixels: [u32; RUN]) -> [Portable; 2] {
            let [a, b, c, d]: [v128; 4] = cast(pixels);
            let (high, low) = (i16x8_shuffle::<1, 3, 5, 7, 9, 11, 13, 15>, i16x8_shuffle::<0, 2, 4, 6, 8, 10, 12, 14>);
            cast([high(a, b), high(c, d), low(a, b), low(c, d)])
        }

        #[inline(always)]
        fn join(high: Portable, low: Portable) -> [u32; RUN] {
            let [a, b, c, d]: [v128; 4] = cast([low, high]);
            let (first, second) = (i16x8_shuffle::<0, 8, 1, 9, 2, 10, 3, 11>, i16x8_shuffle::<4, 12, 5, 13, 6, 14, 7, 15>);
            cast([first(a, c), second(a, c), first(b, d), second(b, d)])
        }
    }
    _ => {
        /// Splits pixels into their high and their low halves.
        #[inline(always)]
        fn split(pixels: [u32; RUN]) -> [Portable; 2] {
            [cast(pixels.map(|pixel| (pixel >> 16) as u16)), cast(pixels.map(|pixel| pixel as u16))]
        }

        #[inline(always)]
        fn join(high: Portable, low: Portable) -> [u32; RUN] {
            let [high, low]: [[u16; RUN]; 2] = cast([high, low]);
            std::array::from_fn(|lane| u32::from(high[lane]) << 16 | u32::from(low[lane]))
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use super::{Lanes, RUN, VectorWork, cast};

    /// Private, so that nothing but [`run`] can make one.
    #[derive(Clone, Copy)]
    struct Avx2(__m256i);

    #[target_feature(enable = "avx2")]
    pub fn run(work: impl VectorWork) {
        work.run::<Avx2>();
    }

    macro_rules! avx2 {
        ($operation:expr) => {
            // SAFETY: this type is used only within `run`, which runs only where there is AVX2.
            unsafe { $operation }
        };
    }

    macro_rules! intrinsics {
        ($($name:ident: $intrinsic:ident),+) => {$(
            #[inline(always)]
            fn $name(self, other: Self) -> Self {
                Self(avx2!($intrinsic(self.0, other.0)))
            }
        )+};
    }

    /// Packing works within each half of a vector, so the middle quarters change places before and after.
    #[inline(always)]
    fn swap_quarters([first, second]: [__m256i; 2]) -> [__m256i; 2] {
        avx2!([
            _mm256_permute2x128_si256(first, second, 0x20),
            _mm256_permute2x128_si256(first, second, 0x31)
        ])
    }

    impl Lanes for Avx2 {
        intrinsics!(add: _mm256_adds_epi16, sub: _mm256_subs_epi16, min: _mm256_min_epi16, max: _mm256_max_epi16);
        intrinsics!(mul_high: _mm256_mulhrs_epi16, mul_low: _mm256_mullo_epi16);

        #[inline(always)]
        fn from_array(numbers: [i16; RUN]) -> Self {
            Self(cast(numbers))
        }

        #[inline(always)]
        fn to_array(self) -> [i16; RUN] {
            cast(self.0)
        }

        #[inline(always)]
        fn splat(number: i16) -> Self {
            Self(avx2!(_mm256_set1_epi16(number)))
        }

        #[inline(always)]
        fn abs(self) -> Self {
            Self(avx2!(_mm256_abs_epi16(self.0)))
        }

        #[inline(always)]
        fn shl(self, bits: u32) -> Self {
            Self(avx2!(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits as i32))))
        }

        #[inline(always)]
        fn shr(self, bits: u32) -> Self {
            Self(avx2!(_mm256_sra_epi16(self.0, _mm_cvtsi32_si128(bits as i32))))
        }

        #[inline(always)]
        fn unpack(pixels: [u32; RUN]) -> [Self; 4] {
            let [first, second] = swap_quarters(cast(pixels));
            avx2!({
                let (half, byte) = (_mm256_set1_epi32(0xffff), _mm256_set1_epi16(255));
                let high = _mm256_packus_epi32(_mm256_srli_epi32(first, 16), _mm256_srli_epi32(second, 16));
                let low = _mm256_packus_epi32(_mm256_and_si256(first, half), _mm256_and_si256(second, half));
                [
                    Self(_mm256_srli_epi16(high, 8)),
                    Self(_mm256_and_si256(high, byte)),
                    Self(_mm256_srli_epi16(low, 8)),
                    Self(_mm256_and_si256(low, byte)),
                ]
            })
        }

        #[inline(always)]
        fn pack([alpha, red, green, blue]: [Self; 4]) -> [u32; RUN] {
            cast(swap_quarters(avx2!({
                let high = _mm256_or_si256(_mm256_slli_epi16(alpha.0, 8), red.0);
                let low = _mm256_or_si256(_mm256_slli_epi16(green.0, 8), blue.0);
                [_mm256_unpacklo_epi16(low, high), _mm256_unpackhi_epi16(low, high)]
            })))
        }
    }
}
