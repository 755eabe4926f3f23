//! The light on a snake, for a run of pixels at once. It is close to what
//! [`Rgb::lit`](crate::draw::pixels::raster::paint::Rgb::lit) gives in floats.

use crate::draw::pixels::raster::fixed::{Channels, Each, Share, fixed};
use crate::draw::pixels::raster::paint::{AMBIENT, OVERHEAD};
use crate::draw::pixels::raster::simd::Lanes;

/// The direct light plus twice the overhead light, at the brightest point of the highlight.
const SQUARELY: f32 = 1.131;
/// How fast the square root of the highlight rises, over the last fifth of [`SQUARELY`].
const SHARPNESS: f32 = 42.0;

/// How far a shadow reaches beyond the body that casts it, in cells.
pub const SHADOW_SPREAD: f32 = 0.05;
pub const SHADOW_BLUR: f32 = 0.22;
pub const SHADOW: f32 = 0.3;

/// How far a shadow falls, in pixels, for cells of this size.
pub fn shadow_offset(cell: f32) -> (i32, i32) {
    ((0.09 * cell) as i32, (0.13 * cell) as i32)
}

/// The light from overhead on something round. `square` is the squared distance from its middle, with the edge at 1.
/// The result roughly follows the height of a half circle.
#[inline(always)]
pub fn overhead<L: Lanes>(square: Share<L>) -> Share<L> {
    let fall = square.times::<15, 15>(fixed(0.55 * OVERHEAD)) + fixed(0.33 * OVERHEAD);
    Each::all(fixed(OVERHEAD)) - square.times::<15, 14>(fall)
}

#[inline(always)]
pub fn lit<L: Lanes>(
    [red, green, blue]: Channels<L, 6>,
    direct: Share<L>,
    overhead: Share<L>,
) -> Channels<L, 0> {
    let light = direct + overhead;
    let squarely = (light + overhead - fixed(0.8 * SQUARELY)).within(0.0, 0.2 * SQUARELY).to::<10>();
    let root = squarely.times_whole(fixed(SHARPNESS));
    let highlight = root.times::<10, 5>(root);
    let shade = light + fixed(AMBIENT);
    [shaded(red, shade, highlight), shaded(green, shade, highlight), shaded(blue, shade, highlight)]
}

#[inline(always)]
fn shaded<L: Lanes>(channel: Each<L, 6>, shade: Share<L>, highlight: Each<L, 5>) -> Each<L, 0> {
    (channel.times::<14, 5>(shade) + highlight).to::<0>().within(0.0, 255.0)
}
