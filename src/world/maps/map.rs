//! A map's walls.

use std::fmt;
use std::str::FromStr;

use super::map_text;
use crate::world::{BoardSize, Error, Point};

/// A board's walls, read from text. Free cells outside the largest open region become walls too.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Map {
    width: usize,
    /// Whether each cell is a wall: first with closed edges, then with joined ones, which may connect more cells.
    walls: [Vec<bool>; 2],
}

impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (drawn, width) = map_text::read(text)?;
        if !drawn.contains(&false) {
            return Err(Error::usage("the map is all wall", "use '.' or a space for free cells"));
        }
        Ok(Self { width, walls: [false, true].map(|wrap| outside_largest_region(&drawn, width, wrap)) })
    }
}

impl Map {
    pub(crate) fn size(&self) -> BoardSize {
        BoardSize::new(self.width as u32, (self.walls[0].len() / self.width) as u32)
    }

    pub(in crate::world) fn is_wall(&self, point: Point, wrap: bool) -> bool {
        self.walls[usize::from(wrap)][point.y as usize * self.width + point.x as usize]
    }

    pub(in crate::world) fn walls(&self, wrap: bool) -> impl Iterator<Item = Point> {
        self.size().cells().filter(move |&cell| self.is_wall(cell, wrap))
    }

    /// The length of the longest straight line of free cells.
    pub(in crate::world) fn longest_strip(&self, wrap: bool) -> u32 {
        let BoardSize { columns: width, rows: height } = self.size();
        let along = |side: u32, point: &dyn Fn(u32) -> Point| {
            let runs = (0..side << u32::from(wrap)).scan(0, |run, step| {
                *run = if self.is_wall(point(step % side), wrap) { 0 } else { *run + 1 };
                Some(*run)
            });
            runs.max().unwrap_or(0).min(side)
        };
        let rows = (0..height).map(|y| along(width, &|x| Point::new(x, y)));
        rows.chain((0..width).map(|x| along(height, &|y| Point::new(x, y)))).max().unwrap_or(0)
    }
}

fn outside_largest_region(walls: &[bool], width: usize, wrap: bool) -> Vec<bool> {
    let mut seen = walls.to_vec();
    let mut largest = Vec::new();
    for start in 0..seen.len() {
        if !seen[start] {
            let region = flood(start, &mut seen, width, wrap);
            if region.len() > largest.len() {
                largest = region;
            }
        }
    }
    // `seen` is all true by now. Clearing the largest region leaves true for every cell that is to be wall.
    for cell in largest {
        seen[cell as usize] = false;
    }
    seen
}

fn flood(start: usize, seen: &mut [bool], width: usize, wrap: bool) -> Vec<u32> {
    let height = seen.len() / width;
    let either_side = |at: usize, side: usize| {
        let before = at.checked_sub(1).or(wrap.then_some(side - 1));
        before.into_iter().chain(Some(at + 1).filter(|&after| after < side).or(wrap.then_some(0)))
    };
    seen[start] = true;
    let mut region = vec![start as u32];
    let mut done = 0;
    while let Some((x, y)) = region.get(done).map(|&cell| (cell as usize % width, cell as usize / width)) {
        let beside = either_side(x, width).map(|x| y * width + x);
        for next in beside.chain(either_side(y, height).map(|y| y * width + x)) {
            if !std::mem::replace(&mut seen[next], true) {
                region.push(next as u32);
            }
        }
        done += 1;
    }
    region
}

impl fmt::Debug for Map {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Map").field("size", &self.size()).finish_non_exhaustive()
    }
}
