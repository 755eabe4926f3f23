//! For each pixel of a cell, its place on the body that passes through. There are only so many passages, so
//! each is worked out once, and all snakes share it.

use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use super::canvas::RUN;
use super::curve::{Curve, Passage};
use super::fixed::fixed;
use super::geometry::{Rect, Vector, smooth, vector};
use super::paint::LIGHT;

/// In cells. For each, a map knows the pixels that a body of that radius can touch.
const RADII: [f32; 4] = [0.12, 0.22, 0.325, 0.5];
const SAMPLES: usize = 12;
/// Only cells of hundreds of pixels come near this.
const MOST_CACHED_PIXELS: usize = 2 << 20;

#[derive(Clone, Copy)]
struct BodyPlace {
    /// From 0 at the edge towards the head to 1 at the edge towards the tail, and a little beyond both.
    along: f32,
    /// To the right of the spine, in cells.
    across: f32,
    /// How far the body's right side faces the light.
    facing: f32,
}

impl BodyPlace {
    /// As if the body ran straight on from this point of the spine.
    fn beside(at: Vector, (point, forward): (Vector, Vector), along: f32) -> Self {
        let (offset, right) = (at - point, forward.across());
        Self { along: along - offset.dot(forward), across: offset.dot(right), facing: right.dot(LIGHT) }
    }

    /// Moved by this `share` of the way from `from` to `to`.
    fn shifted(self, [from, to]: [Self; 2], share: f32) -> Self {
        Self {
            along: self.along + (to.along - from.along) * share,
            across: self.across + (to.across - from.across) * share,
            facing: self.facing + (to.facing - from.facing) * share,
        }
    }
}

/// The pixels that a body of some radius can touch.
pub struct Reach {
    pub bounds: Rect,
    pub rows: Vec<Range<i32>>,
}

pub struct BodyMap {
    pub width: i32,
    /// The parts of a [`BodyPlace`], row by row, as `Fixed<15>` and with a run to spare. `along`
    /// counts from the middle of the cell.
    pub along: Vec<i16>,
    pub across: Vec<i16>,
    pub facing: Vec<i16>,
    reaches: [Reach; RADII.len()],
}

impl BodyMap {
    fn new(passage: Passage, (width, height): (i32, i32)) -> Self {
        let (curve, pixel) = (passage.curve(), vector(1.0 / width as f32, 1.0 / height as f32));
        let spine: [_; SAMPLES + 1] = std::array::from_fn(|sample| curve.at(sample as f32 / SAMPLES as f32));
        let centre = |x: i32, y: i32| vector((x as f32 + 0.5) * pixel.x, (y as f32 + 0.5) * pixel.y);
        let mut places: Vec<_> = (0..width * height)
            .map(|place| nearest(centre(place % width, place / width), &curve, &spine))
            .collect();
        // The neighbouring cell knows only the joint that the two share. So along each edge, both take the body
        // to run straight on from the joint, and ease from there into their own curves.
        for (sample, outward) in [(0, passage.exit.way), (SAMPLES, passage.entry.way.opposite())] {
            let (outward, is_level) = (Vector::of(outward), outward.offset().1 == 0);
            let from_edge = |at: Vector| 0.5 - (at - vector(0.5, 0.5)).dot(outward);
            let seam = (0..if is_level { height } else { width }).map(|line| {
                let at = centre(line, line) + outward * from_edge(centre(line, line));
                [nearest(at, &curve, &spine), BodyPlace::beside(at, spine[sample], (sample / SAMPLES) as f32)]
            });
            let seam: Vec<_> = seam.collect();
            for (index, place) in (0..).zip(&mut places) {
                let (x, y) = (index % width, index / width);
                let (at, line) = (centre(x, y), if is_level { y } else { x });
                // Inside a corner, the easing has to be over before the other edge.
                let to_side = 0.5 - (at - vector(0.5, 0.5)).dot(outward.across()).abs();
                *place = place.shifted(seam[line as usize], smooth(1.0 - from_edge(at) / to_side));
            }
        }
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
        let part = |part: fn(&BodyPlace) -> f32| {
            places.iter().map(part).chain([0.0; RUN]).map(|value| fixed::<15>(value).0).collect()
        };
        let (along, across) = (part(|place| place.along - 0.5), part(|place| place.across));
        Self { width, along, across, facing: part(|place| place.facing), reaches }
    }

    pub fn reach(&self, radius: f32) -> &Reach {
        &self.reaches[RADII.iter().position(|&most| radius <= most).unwrap_or(RADII.len() - 1)]
    }
}

fn nearest(at: Vector, curve: &Curve, spine: &[(Vector, Vector); SAMPLES + 1]) -> BodyPlace {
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
    BodyPlace::beside(at, curve.at(along), along)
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
