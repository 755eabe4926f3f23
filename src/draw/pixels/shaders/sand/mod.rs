//! Sand, lit from the top left. It is kept as light and shadow, in half the memory that colours would take, and is
//! given its colours as it is painted.

mod colours;
mod dunes;
mod imprints;
mod picture;

pub use colours::SandColours;
pub use dunes::Dunes;
pub use imprints::{Cast, Groove, Silhouette};
pub use picture::SandPicture;

use crate::draw::pixels::raster::canvas::RUN;
use crate::draw::pixels::raster::simd::Lanes;

#[inline(always)]
fn run_of<T>(values: &[T]) -> &[T; RUN] {
    values.first_chunk().expect("there is a run to spare")
}

/// The first run of these bytes, each widened to 16 bits.
#[inline(always)]
fn widened<L: Lanes>(bytes: &[impl Copy + Into<i16>]) -> L {
    let mut wide = [0; RUN];
    for (wide, &byte) in wide.iter_mut().zip(run_of(bytes)) {
        *wide = byte.into();
    }
    L::from_array(wide)
}
