//! For each pixel of a cell, its place on the body that passes through. There are only so many passages, so
//! each is worked out once, and all snakes share it.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::canvas::RUN;
use super::curve::{Curve, Passage};
use super::geometry::{Rect, Vector, smooth, vector};
use super::paint::LIGHT;

/// In cells. For each, a map knows the pixels that a body of that radius can touch.
const RADII: [f32; 4] = [0.12, 0.22, 0.325, 0.5];
const SAMPLES: usize = 12;
/// Within this distance of an edge, a map blends into what its neighbour has there.
const SEAM: f32 = 0.2;
/// Only cells of hundreds of pixels come near this.
const MOST_CACHED_PIXELS: usize = 4 << 20;

#[derive(Clone, Copy)]
pub struct BodyPlace {
    /// From 0 at the edge towards the head to 1 at the edge towards the tail, and a little beyond both.
    pub along: f32,
    /// To the right of the spine, in cells.
    pub across: f32,
    /// How far the body's right side faces the light.
    pub facing: f32,
}

impl BodyPlace {
    /// In 11, 12 and 9 bits, each with a sign.
    fn packed(self) -> i32 {
        let field = |value: f32, bits: u32| {
            let half = 1 << (bits - 1);
            ((value * half as f32).round() as i32).clamp(-half, half - 1) & (2 * half - 1)
        };
        field(self.along - 0.5, 11) << 21 | field(self.across, 12) << 9 | field(self.facing, 9)
    }

    #[inline(always)]
    pub fn unpacked(bits: i32) -> Self {
        // The fields below each are left in, as noise beneath its last bit.
        let field = |skipped: u32| (bits << skipped) as f32 * (1.0 / 2_147_483_648.0);
        Self { along: field(0) + 0.5, across: field(11), facing: field(23) }
    }

    /// As if the body ran straight on from this point of the spine.
    fn beside(at: Vector, (point, forward): (Vector, Vector), along: f32) -> Self {
        let (offset, right) = (at - point, forward.across());
        Self { along: along - offset.dot(forward), across: offset.dot(right), facing: right.dot(LIGHT) }
    }

    fn mix(self, other: Self, amount: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * amount;
        let (along, across) = (mix(self.along, other.along), mix(self.across, other.across));
        Self { along, across, facing: mix(self.facing, other.facing) }
    }
}

/// The pixels that a body of some radius can touch.
pub struct Reach {
    pub bounds: Rect,
    pub rows: Vec<Range<i32>>,
}

pub struct BodyMap {
    pub width: i32,
    /// Packed, row by row, with a run to spare.
    pub places: Vec<i32>,
    reaches: [Reach; RADII.len()],
}

impl BodyMap {
    fn new(passage: Passage, (width, height): (i32, i32)) -> Self {
        let (curve, pixel) = (passage.curve(), vector(1.0 / width as f32, 1.0 / height as f32));
        let spine: [_; SAMPLES + 1] = std::array::from_fn(|sample| curve.at(sample as f32 / SAMPLES as f32));
        let centres = (0..width * height).map(|place| {
            vector(((place % width) as f32 + 0.5) * pixel.x, ((place / width) as f32 + 0.5) * pixel.y)
        });
        let places: Vec<_> = centres.map(|at| place_of(at, passage, &curve, &spine)).collect();
        let reaches = RADII.map(|radius| {
            let is_near = |place: &BodyPlace| place.across.abs() < radius + 0.5 * pixel.x;
            let span = |row: &[BodyPlace]| {
                let first = row.iter().position(is_near).unwrap_or(0);
                first as i32..row.iter().rposition(is_near).map_or(0, |last| last as i32 + 1)
            };
            let rows: Vec<_> = places.chunks(width as usize).map(span).collect();
            let rects = (0..).zip(&rows).map(|(y, span)| Rect::new(span.start, y, span.len() as i32, 1));
            Reach {
                bounds: rects.filter(|rect| !rect.is_empty()).reduce(Rect::joined).unwrap_or_default(),
                rows,
            }
        });
        Self { width, places: places.iter().map(|place| place.packed()).chain([0; RUN]).collect(), reaches }
    }

    pub fn reach(&self, radius: f32) -> &Reach {
        &self.reaches[RADII.iter().position(|&most| radius <= most).unwrap_or(RADII.len() - 1)]
    }
}

fn place_of(
    at: Vector,
    passage: Passage,
    curve: &Curve,
    spine: &[(Vector, Vector); SAMPLES + 1],
) -> BodyPlace {
    // The spine is nearest where the pixel goes from lying behind it to lying ahead.
    let ahead = spine.map(|(point, forward)| (at - point).dot(forward));
    let distance = |sample: usize| (at - spine[sample].0).length();
    let crossings = (0..SAMPLES).filter(|&sample| ahead[sample] < 0.0 && ahead[sample + 1] >= 0.0);
    let along = match crossings.min_by(|&a, &b| distance(a).total_cmp(&distance(b))) {
        Some(sample) => {
            (sample as f32 + ahead[sample] / (ahead[sample] - ahead[sample + 1])) / SAMPLES as f32
        }
        None => f32::from(distance(SAMPLES) < distance(0)),
    };
    let mut place = BodyPlace::beside(at, curve.at(along), along);
    let ends = [(0, Vector::of(passage.exit.way)), (SAMPLES, Vector::of(passage.entry.way.opposite()))];
    for (sample, outward) in ends {
        let from_edge = 0.5 - (at - vector(0.5, 0.5)).dot(outward);
        let at_edge = BodyPlace::beside(at, spine[sample], (sample / SAMPLES) as f32);
        place = place.mix(at_edge, smooth(1.0 - from_edge / SEAM));
    }
    place
}

#[derive(Default)]
pub struct BodyMaps {
    maps: HashMap<(Passage, (i32, i32)), Rc<BodyMap>>,
    pixels: usize,
}

impl BodyMaps {
    pub fn get(&mut self, passage: Passage, cell: Rect) -> Rc<BodyMap> {
        if self.pixels > MOST_CACHED_PIXELS {
            *self = Self::default();
        }
        let size = (cell.width(), cell.height());
        let map = self.maps.entry((passage, size)).or_insert_with(|| {
            self.pixels += cell.count();
            Rc::new(BodyMap::new(passage, size))
        });
        map.clone()
    }
}
