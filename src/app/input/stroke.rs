//! A press on the board, from when the button or the finger goes down until it lifts. One that stays put brings a
//! snake on. One that is dragged lays a trail of treats.

use crate::Point;

/// A drag starts only this many cells from the press, since a finger that taps may slip into the next cell.
const DRAG: u32 = 2;

pub struct Stroke {
    last: Point,
    is_dragged: bool,
}

impl Stroke {
    pub fn new(start: Point) -> Self {
        Self { last: start, is_dragged: false }
    }

    /// Extends the stroke to `end`, and returns the cells that this adds to it, each next to the one before.
    pub fn drag_to(&mut self, end: Point) -> Vec<Point> {
        if !self.is_dragged && self.last.distance(end) < DRAG {
            return Vec::new();
        }
        let mut cells = if self.is_dragged { Vec::new() } else { vec![self.last] };
        self.is_dragged = true;
        while self.last != end {
            let Point { x, y } = self.last;
            let nearer = |from: u32, to: u32| if from < to { from + 1 } else { from - 1 };
            let is_across = x.abs_diff(end.x) > y.abs_diff(end.y);
            self.last =
                if is_across { Point::new(nearer(x, end.x), y) } else { Point::new(x, nearer(y, end.y)) };
            cells.push(self.last);
        }
        cells
    }

    /// The cell that was clicked, unless the press became a drag.
    pub fn click(self) -> Option<Point> {
        (!self.is_dragged).then_some(self.last)
    }
}
