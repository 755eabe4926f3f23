//! The sand of a whole picture.

use std::array::from_fn;

use super::{Cast, Dunes, Groove, SandColours, Silhouette, run_of, widened};
use crate::draw::pixels::raster::canvas::{Canvas, RUN};
use crate::draw::pixels::raster::fixed::{Each, fixed, lay_over};
use crate::draw::pixels::raster::geometry::{Rect, Vector, smooth, vector};
use crate::draw::pixels::raster::paint::{LIGHT, unit};
use crate::draw::pixels::raster::simd::Lanes;

/// Sand is stored in upright strips, a cell wide. So the rows of a patch lie next to each other in memory, which halves
/// the time to paint one from cold caches.
pub struct SandPicture {
    /// For each column of pixels, the strip's left and right edge.
    strips: Vec<(i32, i32)>,
    height: usize,
    /// The light, from -127 to 127, without any track.
    untouched: Vec<i8>,
    /// The light in the high byte, and the depth of shadow in the low one.
    pixels: Vec<i16>,
}

/// The part of an area that lies in one strip.
#[derive(Clone, Copy)]
struct Part {
    area: Rect,
    /// The place of its first pixel, and the distance from one row to the next.
    first: usize,
    stride: usize,
}

impl Part {
    #[inline(always)]
    fn place(self, x: i32, y: i32) -> usize {
        self.first + (y - self.area.top) as usize * self.stride + (x - self.area.left) as usize
    }

    /// For the run of pixels that starts at `left`: `value` for each pixel within this part, and 0 for each beyond it.
    #[inline(always)]
    fn within<L: Lanes>(self, left: i32, value: i16) -> L {
        let to_go = L::splat((self.area.right - left) as i16).sub(L::from_array(from_fn(|lane| lane as i16)));
        to_go.max(L::splat(0)).min(L::splat(1)).mul_low(L::splat(value))
    }
}

impl SandPicture {
    /// The `edges` of the strips run from 0 to the picture's width.
    pub fn new(screen: Rect, edges: &[i32]) -> Self {
        let strips = edges.windows(2).flat_map(|ends| (ends[0]..ends[1]).map(|_| (ends[0], ends[1])));
        Self {
            strips: strips.collect(),
            height: screen.height() as usize,
            untouched: vec![0; screen.count() + RUN],
            pixels: vec![0; screen.count() + RUN],
        }
    }

    /// Cuts off the part of `area` that lies in its leftmost strip, and returns that part.
    #[inline(always)]
    fn take_part(&self, area: &mut Rect) -> Option<Part> {
        let &(left, right) = self.strips.get(area.left as usize).filter(|_| !area.is_empty())?;
        let stride = (right - left) as usize;
        let first = left as usize * self.height + area.top as usize * stride + (area.left - left) as usize;
        let part = Part { area: Rect { right: right.min(area.right), ..*area }, first, stride };
        area.left = right;
        Some(part)
    }

    /// Sets each run's light and shadow to `change(position, untouched light, [old light, old shadow])`.
    #[inline(always)]
    fn rewrite<L: Lanes>(&mut self, mut area: Rect, change: impl Fn((i32, i32), &[i8], [L; 2]) -> [L; 2]) {
        while let Some(part) = self.take_part(&mut area) {
            for left in (part.area.left..part.area.right).step_by(RUN) {
                let is_inside: L = part.within(left, 1);
                for y in part.area.top..part.area.bottom {
                    let place = part.place(left, y);
                    let old = L::from_array(*run_of(&self.pixels[place..]));
                    let [light, shadow] = change((left, y), &self.untouched[place..], split(old));
                    let new = light.shl(8).add(shadow);
                    let mixed = new.mul_low(is_inside).add(old.mul_low(L::splat(1).sub(is_inside)));
                    self.pixels[place..][..RUN].copy_from_slice(&mixed.to_array());
                }
            }
        }
    }

    /// Moves the ripples in `area` on to this time. They show only after the next [`cut`](Self::cut) of that area.
    #[inline(always)]
    pub fn blow(&mut self, dunes: &Dunes, mut area: Rect, seconds: f64) {
        while let Some(part) = self.take_part(&mut area) {
            dunes.light(&mut self.untouched[part.first..], part.stride, part.area, seconds);
        }
    }

    /// A pebble with its shadow, on the untouched sand, as far as that lies in `area`.
    pub fn drop_pebble(&mut self, centre: Vector, radius: f32, area: Rect) {
        let mut area = area.clipped(Rect::around(centre, 2.0 * radius + 1.0));
        while let Some(part) = self.take_part(&mut area) {
            for (x, y) in (part.area.top..part.area.bottom)
                .flat_map(|y| (part.area.left..part.area.right).map(move |x| (x, y)))
            {
                let light = &mut self.untouched[part.place(x, y)];
                let offset = vector(x as f32 + 0.5 - centre.x, 1.25 * (y as f32 + 0.5 - centre.y));
                let shadow = smooth(2.0 - 1.5 * (offset + LIGHT * (0.8 * radius)).length() / radius);
                let under = f32::from(*light) + (-127.0 - f32::from(*light)) * 0.85 * shadow;
                let own = -15.0 + 190.0 * offset.dot(LIGHT) / radius;
                *light = (under + (own - under) * unit(radius + 0.5 - offset.length())).max(-127.0) as i8;
            }
        }
    }

    /// Cuts these grooves into the untouched sand, the oldest first, each with a strength from 0 to 128. The `area`
    /// lies within the `cell`. A track keeps some of the light that was there, so dunes and grains show in it.
    #[inline(always)]
    pub fn cut<L: Lanes>(&mut self, grooves: &[(&Groove, i16)], cell: Rect, area: Rect) {
        self.rewrite::<L>(
            area,
            #[inline(always)]
            |(x, y), untouched, [_, shadow]| {
                let place = ((y - cell.top) * cell.width() + x - cell.left) as usize;
                let mut light: L = widened(untouched);
                for &(groove, strength) in grooves {
                    let share = widened::<L>(&groove.covers[place..]).mul_low(L::splat(strength)).shr(8);
                    let wanted = widened::<L>(&groove.lights[place..]).add(light.shr(2));
                    let wanted = wanted.max(L::splat(-127)).min(L::splat(127));
                    light = light.add(wanted.sub(light).mul_low(share).shr(7));
                }
                [light, shadow]
            },
        );
    }

    #[inline(always)]
    pub fn clear_shadow<L: Lanes>(&mut self, area: Rect) {
        self.rewrite::<L>(
            area,
            #[inline(always)]
            |_, _, [light, _]| [light, L::splat(0)],
        );
    }

    /// Stores the shadow of one cell of a body. The `area` lies within the `cell`.
    #[inline(always)]
    pub fn cast_shadow<L: Lanes>(&mut self, silhouette: &Silhouette, cast: Cast, cell: Rect, area: Rect) {
        self.rewrite::<L>(
            area,
            #[inline(always)]
            |(x, y), _, [light, _]| {
                let place = ((y - cell.top) * cell.width() + x - cell.left) as usize;
                [light, cast.depth(widened(&silhouette.along[place..]), widened(&silhouette.across[place..]))]
            },
        );
    }

    #[inline(always)]
    pub fn paint<L: Lanes>(&self, colours: SandColours, canvas: &mut Canvas<'_>, mut area: Rect) {
        while let Some(part) = self.take_part(&mut area) {
            let Rect { left, top, right, bottom } = part.area;
            let is_whole = colours.opacity == 1.0 && right - left >= RUN as i32;
            let opacity = fixed::<14>(colours.opacity).0;
            for y in top..bottom {
                for left in (left..right).step_by(RUN) {
                    // The last run overlaps the one before, which is quicker than leaving its end out.
                    let left = if is_whole { left.min(right - RUN as i32) } else { left };
                    let [light, shadow] = split(L::from_array(*run_of(&self.pixels[part.place(left, y)..])));
                    let light = light.sub(light.add(L::splat(127)).mul_low(shadow).shr(7));
                    let [red, green, blue] = colours.of(Each(light));
                    let pixels = canvas.run::<RUN>(left, y);
                    if is_whole {
                        *pixels = L::pack([L::splat(255), red.0, green.0, blue.0]);
                    } else {
                        lay_over(pixels, [red, green, blue], Each(part.within(left, opacity)));
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn split<L: Lanes>(pixels: L) -> [L; 2] {
    let light = pixels.shr(8);
    [light, pixels.sub(light.shl(8))]
}
