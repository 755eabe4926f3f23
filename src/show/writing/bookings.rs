//! From which tick each cell is free. No snake ever stops, so a route that is booked can never be blocked.

use std::collections::VecDeque;

use super::loops::Step;
use crate::world::LINGERING;
use crate::{Dice, Direction, Point};

/// For the loop of a writer that stays.
pub const NEVER: u64 = u64::MAX;

/// A value for each cell of a board.
pub struct PerCell<T> {
    size: (u32, u32),
    values: Vec<T>,
}

impl<T: Copy> PerCell<T> {
    pub fn new(size: (u32, u32), value: T) -> Self {
        Self { size, values: vec![value; (size.0 * size.1) as usize] }
    }

    fn place(&self, cell: Point) -> Option<usize> {
        (cell.x < self.size.0 && cell.y < self.size.1).then(|| (cell.y * self.size.0 + cell.x) as usize)
    }

    /// `None` off the board.
    pub fn get(&self, cell: Point) -> Option<T> {
        self.place(cell).map(|place| self.values[place])
    }

    pub fn set(&mut self, cell: Point, value: T) {
        for place in self.place(cell) {
            self.values[place] = value;
        }
    }
}

pub struct Bookings(PerCell<u64>);

impl Bookings {
    pub fn new(size: (u32, u32)) -> Self {
        Self(PerCell::new(size, 0))
    }

    pub fn is_free(&self, cell: Point, tick: u64) -> bool {
        self.0.get(cell).is_some_and(|free_from| free_from <= tick)
    }

    pub fn free_from(&mut self, cell: Point, tick: u64) {
        self.0.set(cell, tick);
    }

    /// Keeps a later booking.
    pub fn hold(&mut self, cell: Point, until: u64) {
        self.0.set(cell, self.0.get(cell).unwrap_or(0).max(until));
    }

    /// For a snake of this `length` whose head is on the route's first cell at `tick`.
    pub fn book(&mut self, route: &[Step], tick: u64, length: usize) {
        let passing = length as u64 + u64::from(LINGERING) + 1;
        for (step, tick) in route.iter().zip(tick..) {
            self.hold(step.0, tick + passing);
        }
    }

    /// A shortest route from one of the `starts`, where the head is at `tick`, over cells that are `open` and free
    /// when it gets there. It ends with the first step that `is_goal` accepts, given the tick at which that is made.
    pub fn find_route(
        &self,
        starts: &[Point],
        tick: u64,
        dice: &mut Dice,
        open: impl Fn(Point) -> bool,
        mut is_goal: impl FnMut(Point, u64) -> bool,
    ) -> Option<Vec<Step>> {
        // The way into each cell that has been reached, or none for a start.
        let mut reached = PerCell::new(self.0.size, None::<Option<Direction>>);
        for &start in starts.iter() {
            reached.set(start, Some(None));
        }
        let mut queue: VecDeque<_> = starts.iter().map(|&start| (start, tick + 1)).collect();
        while let Some((cell, tick)) = queue.pop_front() {
            // Of equally short routes any may be taken, which makes them wind.
            let first = dice.below(4) as u8;
            for way in (first..first + 4).map(Direction::from_bits) {
                let next = cell.step(way);
                if is_goal(next, tick) {
                    let back =
                        |&(cell, _): &Step| reached.get(cell)??.map(|way| (cell.step(way.opposite()), way));
                    let mut route: Vec<_> = std::iter::successors(Some((cell, way)), back).collect();
                    route.reverse();
                    return Some(route);
                }
                if reached.get(next) == Some(None) && open(next) && self.is_free(next, tick) {
                    reached.set(next, Some(Some(way)));
                    queue.push_back((next, tick + 1));
                }
            }
        }
        None
    }
}

/// The cells along a board's edges, each with the way in.
pub fn entrances((columns, rows): (u32, u32)) -> Vec<Step> {
    let across = (0..columns)
        .flat_map(|x| [(Point::new(x, 0), Direction::Down), (Point::new(x, rows - 1), Direction::Up)]);
    let down = (1..rows.max(2) - 1)
        .flat_map(|y| [(Point::new(0, y), Direction::Right), (Point::new(columns - 1, y), Direction::Left)]);
    across.chain(down).collect()
}
