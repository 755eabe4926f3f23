//! Maps each pixel of a cell to its place on the body that passes through. A body can cross a cell in only a limited
//! number of ways, so each map is worked out once, and all snakes share it.

use std::array::from_fn;
use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use super::curve::Curve;
use crate::app::animation::sway::Passage;
use crate::draw::pixels::raster::canvas::{Canvas, RUN};
use crate::draw::pixels::raster::fixed::fixed;
use crate::draw::pixels::raster::geometry::{Rect, Vector, smooth, vector};
use crate::draw::pixels::raster::paint::{DIRECT, LIGHT};

/// The radii that have a map, in cells. A thin body's map has fewer pixels.
const RADII: [f32; 3] = [0.22, 0.32, 0.5];
const SAMPLES: usize = 12;
/// The limit of the cache, at 6 bytes a pixel. Only cells of over 100 pixels reach it.
const MOST_CACHED_PIXELS: usize = 1 << 21;

#[derive(Clone, Copy)]
pub struct BodyPlace {
    /// From 0 at the edge towards the head to 1 at the edge towards the tail, and a little beyond both.
    pub along: f32,
    /// How far the pixel lies to the right of the spine, in cells.
    pub across: f32,
    /// The light that the body's right side gains by the way that it faces.
    pub facing: f32,
}

impl BodyPlace {
    /// The place of a pixel, as if the body ran straight on from this point of the spine.
    fn beside(at: Vector, (point, forward): (Vector, Vector), along: f32) -> Self {
        let offset = at - point;
        let right = forward.across();
        Self {
            along: along - offset.dot(forward),
            across: offset.dot(right),
            facing: DIRECT * right.dot(LIGHT),
        }
    }

    /// This place, moved by a `share` of the difference between `from` and `to`.
    fn shifted(self, [from, to]: [Self; 2], share: f32) -> Self {
        Self {
            along: self.along + (to.along - from.along) * share,
            across: self.across + (to.across - from.across) * share,
            facing: self.facing + (to.facing - from.facing) * share,
        }
    }
}

/// The parts of each [`BodyPlace`] as `Fixed<15>`, with `along` counted from the middle of the cell.
type PackedRun = [[i16; RUN]; 3];

/// A row's pixels in a map.
struct Span {
    columns: Range<i32>,
    /// The place of the row's first pixel in the map's lists.
    first: usize,
}

/// The pixels of a cell that a body of some radius can touch, row after row with nothing between them.
pub struct BodyMap {
    /// The width of the cell, in pixels.
    pub width: i32,
    pub bounds: Rect,
    rows: Vec<Span>,
    runs: Vec<PackedRun>,
}

impl BodyMap {
    fn new(places: &[BodyPlace], width: i32, radius: f32) -> Self {
        let is_near = |place: &BodyPlace| place.across.abs() < radius + 0.5 / width as f32;
        let mut rows = Vec::new();
        let mut near = Vec::new();
        for row in places.chunks(width as usize) {
            let start = row.iter().position(is_near).unwrap_or(0);
            let end = row.iter().rposition(is_near).map_or(0, |last| last + 1);
            rows.push(Span { columns: start as i32..end as i32, first: near.len() });
            near.extend(row[start..end].iter().map(|place| [place.along - 0.5, place.across, place.facing]));
        }
        let rects =
            (0..).zip(&rows).map(|(y, span)| Rect::new(span.columns.start, y, span.columns.len() as i32, 1));
        let bounds = rects.filter(|rect| !rect.is_empty()).reduce(Rect::joined).unwrap_or_default();
        let run = |places: &[[f32; 3]]| {
            from_fn(|part| from_fn(|lane| places.get(lane).map_or(0, |place| fixed::<15>(place[part]).0)))
        };
        Self { width, bounds, rows, runs: near.chunks(RUN).map(run).collect() }
    }

    /// For a cell at this top left corner: each row's part within `area`, and its first pixel's index in the map.
    #[inline(always)]
    fn rows_in(&self, (left, top): (i32, i32), area: Rect) -> impl Iterator<Item = (Rect, usize)> {
        (area.top..area.bottom).zip(&self.rows[(area.top - top) as usize..]).filter_map(move |(y, span)| {
            let row = Rect::new(left + span.columns.start, y, span.columns.len() as i32, 1);
            let part = row.clipped(area);
            (!part.is_empty()).then(|| (part, span.first + (part.left - row.left) as usize))
        })
    }
}

/// A copy of a canvas's pixels in the order of a map, so that a shader need not know where rows end.
#[derive(Default)]
pub struct Packed(Vec<[u32; RUN]>);

impl Packed {
    /// Copies the pixels in `area`, of a cell at `corner`, and returns them in runs, each with its places on the body.
    #[inline(always)]
    pub fn copy_in<'a>(
        &'a mut self,
        map: &'a BodyMap,
        corner: (i32, i32),
        canvas: &mut Canvas<'_>,
        area: Rect,
    ) -> impl Iterator<Item = (&'a PackedRun, &'a mut [u32; RUN])> + use<'a> {
        self.0.resize(self.0.len().max(map.runs.len() + 1), [0; RUN]);
        let packed = self.0.as_flattened_mut();
        // Whole runs are quicker to copy. The next row writes over any surplus.
        for (part, first) in map.rows_in(corner, area) {
            for offset in (0..part.width()).step_by(RUN) {
                packed[first + offset as usize..][..RUN]
                    .copy_from_slice(canvas.run::<RUN>(part.left + offset, part.top));
            }
        }
        let [top, bottom] = [area.top, area.bottom - 1].map(|y| &map.rows[(y - corner.1) as usize]);
        let runs = top.first / RUN..(bottom.first + bottom.columns.len()).div_ceil(RUN);
        map.runs[runs.clone()].iter().zip(&mut self.0[runs])
    }

    pub fn copy_out(&self, map: &BodyMap, corner: (i32, i32), canvas: &mut Canvas<'_>, area: Rect) {
        for (part, first) in map.rows_in(corner, area) {
            let painted = &self.0.as_flattened()[first..][..part.width() as usize];
            canvas.row(part, part.top).copy_from_slice(painted);
        }
    }
}

/// The place on the body of each pixel of a cell, in reading order.
pub fn places(passage: Passage, cell: Rect) -> Vec<BodyPlace> {
    let width = cell.width();
    let height = cell.height();
    let curve = passage.curve();
    let spine: [_; SAMPLES + 1] = from_fn(|sample| curve.at(sample as f32 / SAMPLES as f32));
    let centre = |x: i32, y: i32| vector((x as f32 + 0.5) / width as f32, (y as f32 + 0.5) / height as f32);
    let pixels = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let mut places: Vec<_> = pixels().map(|(x, y)| nearest(centre(x, y), &curve, &spine)).collect();
    // The neighbouring cell knows only the joint that the two share. So along each edge, both take the body to run
    // straight on from the joint, and ease from there into their own curves.
    for (sample, outward) in [(0, passage.exit.way), (SAMPLES, passage.entry.way.opposite())] {
        let is_level = outward.offset().1 == 0;
        let outward = Vector::of(outward);
        let from_edge = |at: Vector| 0.5 - (at - vector(0.5, 0.5)).dot(outward);
        let seam = (0..if is_level { height } else { width }).map(|line| {
            let at = centre(line, line) + outward * from_edge(centre(line, line));
            [nearest(at, &curve, &spine), BodyPlace::beside(at, spine[sample], (sample / SAMPLES) as f32)]
        });
        let seam: Vec<_> = seam.collect();
        for ((x, y), place) in pixels().zip(&mut places) {
            let at = centre(x, y);
            let line = if is_level { y } else { x };
            // Inside a corner, the easing has to be over before the other edge.
            let to_side = 0.5 - (at - vector(0.5, 0.5)).dot(outward.across()).abs();
            *place = place.shifted(seam[line as usize], smooth(1.0 - from_edge(at) / to_side));
        }
    }
    places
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

/// A passage's maps: one for each of the [`RADII`], up to the widest that has been asked for.
type Maps = Vec<Rc<BodyMap>>;

#[derive(Default)]
pub struct BodyMaps {
    /// The key packs the cell's width, its height and the passage's number.
    maps: BTreeMap<u64, Maps>,
    pixels: usize,
    /// The least and the greatest width of a cell: in this frame, and in the last that had any.
    widths: [Option<(i32, i32)>; 2],
}

impl BodyMaps {
    /// The map for a body of this `radius`, in cells.
    pub fn get(&mut self, passage: Passage, cell: Rect, radius: f32) -> Rc<BodyMap> {
        let width = cell.width();
        let (least, most) = self.widths[0].unwrap_or((width, width));
        self.widths[0] = Some((least.min(width), most.max(width)));
        let key = (width as u64) << 48 | (cell.height() as u64) << 32 | u64::from(passage.number());
        let wanted = RADII.iter().position(|&most| radius <= most).unwrap_or(RADII.len() - 1);
        let maps = self.maps.entry(key).or_default();
        if maps.len() <= wanted {
            let places = places(passage, cell);
            for &radius in &RADII[maps.len()..=wanted.max(1)] {
                let map = BodyMap::new(&places, width, radius);
                self.pixels += map.runs.len() * RUN;
                maps.push(Rc::new(map));
            }
        }
        maps[wanted].clone()
    }

    /// To be called after each frame. Drops the maps for cells of a size that no board has any more. A cache that is
    /// too full keeps only the maps that are on the screen.
    pub fn drop_unused(&mut self) {
        let Some((least, most)) = self.widths[0].take() else { return };
        let is_too_full = self.pixels > MOST_CACHED_PIXELS;
        if self.widths[1].replace((least, most)) != Some((least, most)) || is_too_full {
            let is_shown = |maps: &Maps| maps.iter().any(|map| Rc::strong_count(map) > 1);
            // The cells of one board differ by a pixel.
            let fits = |maps: &Maps| (least - 1..=most + 1).contains(&maps[0].width);
            self.maps.retain(|_, maps| fits(maps) && (!is_too_full || is_shown(maps)));
            self.pixels = self.maps.values().flatten().map(|map| map.runs.len() * RUN).sum();
        }
    }
}
