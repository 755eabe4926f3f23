//! A cell of a body as runs of pixels, a batch at a time.
//!
//! The shader makes several short passes over a batch. In one long pass each step would wait for the last.

use super::body_shader::Outline;
use super::canvas::{Canvas, RUN};
use super::fixed::{Each, Share, fixed};
use super::geometry::Rect;
use super::simd::Lanes;

const BATCH: usize = 24;

/// A run's worth from place `RUN - n` on lets only its first `n` pixels be covered.
static COVER_LIMITS: [i16; 2 * RUN] = {
    let mut limits = [0; 2 * RUN];
    *limits.first_chunk_mut().unwrap() = [i16::MAX; RUN];
    limits
};

#[derive(Clone, Copy)]
pub struct Run<L> {
    /// Its first pixel, and how many from there on may be painted.
    at: (i32, i32),
    count: usize,
    /// From the body's map.
    pub along: Each<L, 15>,
    pub across: Each<L, 15>,
    pub facing: Each<L, 15>,
    /// From -1 at the left flank to 1 at the right.
    pub side: Share<L>,
    /// How far the pattern shows, and how far each of its rings does.
    pub shows: Share<L>,
    pub rings: [Share<L>; 3],
    /// What is painted: black, unless a pass changes it.
    pub colour: [Each<L, 5>; 3],
    pub cover: Share<L>,
}

pub struct Batch<'a, L> {
    outline: &'a Outline,
    area: Rect,
    /// The first pixel that no batch has had yet.
    next: (i32, i32),
    runs: [Run<L>; BATCH],
}

#[inline(always)]
fn load<L: Lanes, const Q: u32>(numbers: &[i16], first: usize) -> Each<L, Q> {
    Each(L::from_array(*numbers[first..].first_chunk().expect("there is a run to spare")))
}

impl<'a, L: Lanes> Batch<'a, L> {
    #[inline(always)]
    pub fn new(outline: &'a Outline, area: Rect) -> Self {
        let (place, share) = (Each::all(fixed(0.0)), Each::all(fixed(0.0)));
        let run = Run {
            at: (0, 0),
            count: 0,
            along: place,
            across: place,
            facing: place,
            side: share,
            shows: share,
            rings: [share; 3],
            colour: [Each::all(fixed(0.0)); 3],
            cover: share,
        };
        Self { outline, area, next: (area.left, area.top), runs: [run; BATCH] }
    }

    #[inline(always)]
    pub fn next(&mut self) -> Option<&mut [Run<L>]> {
        let (map, (left, top), area) = (&*self.outline.map, self.outline.corner, self.area);
        let (rows, (mut x, mut y), mut count) = (&map.reach(self.outline.widest).rows, self.next, 0);
        while y < area.bottom && count < BATCH {
            let row = &rows[(y - top) as usize];
            let (start, end) = (x.max(left + row.start), area.right.min(left + row.end));
            if start < end {
                let (run, first) = (&mut self.runs[count], ((y - top) * map.width + start - left) as usize);
                (run.at, run.count) = ((start, y), (end - start) as usize);
                (run.along, run.across) = (load(&map.along, first), load(&map.across, first));
                run.facing = load(&map.facing, first);
                count += 1;
            }
            (x, y) = if start + (RUN as i32) < end { (start + RUN as i32, y) } else { (area.left, y + 1) };
        }
        self.next = (x, y);
        (count > 0).then(|| &mut self.runs[..count])
    }
}

#[inline(always)]
pub fn blend<L: Lanes>(runs: &[Run<L>], canvas: &mut Canvas<'_>) {
    for run in runs {
        let limit: Share<L> = load(&COVER_LIMITS, RUN.saturating_sub(run.count));
        let (cover, pixels) = (run.cover.least(limit), canvas.run::<RUN>(run.at.0, run.at.1));
        let mut channels = L::unpack(*pixels);
        for (channel, colour) in channels.iter_mut().zip(run.colour) {
            let under = Each::<L, 0>(*channel);
            *channel = (under + (colour - under.to::<5>()).times::<14, 0>(cover)).0;
        }
        *pixels = L::pack(channels);
    }
}
