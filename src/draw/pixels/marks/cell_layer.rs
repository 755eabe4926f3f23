//! At most one mark in each cell of a board, kept from frame to frame. Unlike a frame's list, it costs nothing where
//! it stays the same.

use super::mark::Mark;
use crate::Point;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::raster::geometry::Rect;
use crate::world::BoardSize;

/// The cells that a layer has beyond each edge of the board, for a snake that is coming in or going out.
const MARGIN: u32 = 2;

pub struct CellLayer {
    pub layout: Layout,
    size: BoardSize,
    marks: Vec<Option<Box<Mark>>>,
    /// The rectangles in which the layer differs from the last frame.
    pub changes: Vec<Rect>,
}

impl CellLayer {
    pub fn new(layout: Layout, board: BoardSize) -> Self {
        let size = board.grown(2 * MARGIN);
        Self { layout, size, marks: vec![None; size.area() as usize], changes: Vec::new() }
    }

    pub fn places(&self) -> usize {
        self.marks.len()
    }

    pub fn place_of(&self, cell: Point) -> Option<usize> {
        let at = Point::new(cell.x.wrapping_add(MARGIN), cell.y.wrapping_add(MARGIN));
        self.size.contains(at).then(|| (at.y * self.size.columns + at.x) as usize)
    }

    /// Sets or clears the mark of the cell with the index `place`. The mark has to lie within that cell.
    pub fn set(&mut self, place: usize, mark: Option<Mark>) {
        self.changes.extend(self.marks[place].as_ref().map(|old| old.bounds));
        self.changes.extend(mark.as_ref().map(|new| new.bounds));
        self.marks[place] = mark.map(Box::new);
    }

    pub fn marks_in(&self, area: Rect) -> impl Iterator<Item = &Mark> {
        let Layout { board, cell, .. } = self.layout;
        // Rounding may move a cell's edge by a pixel, so this range can have a cell too many.
        let cells =
            |start: i32, end: i32| (start as f32 / cell).floor() as i32..=(end as f32 / cell).floor() as i32;
        let columns = cells(area.left - board.left, area.right - board.left);
        cells(area.top - board.top, area.bottom - board.top)
            .flat_map(move |y| columns.clone().map(move |x| Point::new(x as u32, y as u32)))
            .filter(move |&at| self.layout.cell_rect(at).overlaps(area))
            .filter_map(|at| self.marks[self.place_of(at)?].as_deref())
    }
}
