//! Walls read from a text picture.

use std::fmt;
use std::str::FromStr;

use super::rules::MAX_SIDE;
use super::{Error, Point};

/// The most cells in a map.
const MAX_CELLS: usize = 4096 * 4096;

/// Walls, parsed from a picture in which `#` is a wall and `.` or a space is free.
///
/// Short lines are free to the right. Free cells outside the largest open region become walls.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Map {
    width: usize,
    /// For edges that do not join, and for edges that do, which may connect more of the cells.
    walls: [Vec<bool>; 2],
}

impl FromStr for Map {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (rows, width) = picture_rows(text)?;
        if width > MAX_SIDE as usize || rows.len() > MAX_SIDE as usize || width * rows.len() > MAX_CELLS {
            let fix = format!("make it at most {MAX_SIDE} a side and {MAX_CELLS} cells in all");
            return Err(Error::usage(format!("the map is {width} x {}", rows.len()), fix));
        }
        let cells = rows.iter().flat_map(|row| (0..width).map(|x| row.as_bytes().get(x) == Some(&b'#')));
        let drawn: Vec<_> = cells.collect();
        if !drawn.contains(&false) {
            return Err(Error::usage("the map is all wall", "use '.' or a space for free cells"));
        }
        Ok(Self { width, walls: [false, true].map(|wrap| outside_largest_region(&drawn, width, wrap)) })
    }
}

/// The lines that belong to the picture, and its width.
fn picture_rows(text: &str) -> Result<(Vec<&str>, usize), Error> {
    // Whoever draws free cells as dots does not mean the spaces at the end of a line.
    let dotted = text.contains('.');
    let mut rows = Vec::new();
    for (line, row) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        if let Some((column, stray)) =
            (1..).zip(row.chars()).find(|(_, mark)| !matches!(mark, '#' | '.' | ' '))
        {
            let cause = format!("line {line}, column {column}: {stray:?} is not part of a map");
            return Err(Error::usage(cause, "use '#' for a wall and '.' or a space for a free cell"));
        }
        if line > 4 * MAX_SIDE {
            return Err(Error::usage(
                "the map has too many lines",
                format!("make it at most {MAX_SIDE} high"),
            ));
        }
        rows.push(if dotted { row.trim_end() } else { row });
    }
    let width = rows.iter().filter(|row| !row.trim().is_empty()).map(|row| row.len()).max();
    let width = width.ok_or_else(|| {
        Error::usage("the map is empty", "draw it with '#' for walls and '.' for free cells")
    })?;
    // Blank lines around the picture are not part of it, unless they are spaces from side to side.
    let is_row = |row: &&str| row.len() == width || !row.trim().is_empty();
    rows.truncate(rows.iter().rposition(is_row).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(is_row).unwrap_or(0));
    Ok((rows, width))
}

impl Map {
    pub(crate) fn size(&self) -> (u32, u32) {
        (self.width as u32, (self.walls[0].len() / self.width) as u32)
    }

    pub(super) fn is_wall(&self, point: Point, wrap: bool) -> bool {
        self.walls[usize::from(wrap)][point.y as usize * self.width + point.x as usize]
    }

    pub(super) fn walls(&self, wrap: bool) -> impl Iterator<Item = Point> {
        Point::all(self.size()).filter(move |&cell| self.is_wall(cell, wrap))
    }

    /// The length of the longest straight line of free cells.
    pub(super) fn longest_strip(&self, wrap: bool) -> u32 {
        let (width, height) = self.size();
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
    let (mut seen, mut largest) = (walls.to_vec(), Vec::new());
    for start in 0..seen.len() {
        if !seen[start] {
            let region = flood(start, &mut seen, width, wrap);
            if region.len() > largest.len() {
                largest = region;
            }
        }
    }
    // The flood has seen every cell by now.
    largest.into_iter().for_each(|cell| seen[cell as usize] = false);
    seen
}

fn flood(start: usize, seen: &mut [bool], width: usize, wrap: bool) -> Vec<u32> {
    let height = seen.len() / width;
    let either_side = |at: usize, side: usize| {
        let before = at.checked_sub(1).or(wrap.then_some(side - 1));
        before.into_iter().chain(Some(at + 1).filter(|&after| after < side).or(wrap.then_some(0)))
    };
    seen[start] = true;
    let (mut region, mut done) = (vec![start as u32], 0);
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
