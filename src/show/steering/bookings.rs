//! Reserves cells for snakes' routes, by the tick from which each is free. It relies on those snakes never stopping.

use std::collections::VecDeque;

use crate::show::PerCell;
use crate::show::space::per_cell::Step;
use crate::world::{BoardSize, LINGERING};
use crate::{Dice, Direction, Point};

/// Marks a cell that will never be free, because a snake circles over it for good.
pub const NEVER: u64 = u64::MAX;

pub struct Bookings(PerCell<u64>);

impl Bookings {
    pub fn new(size: BoardSize) -> Self {
        Self(PerCell::new(size, 0))
    }

    pub fn is_free(&self, cell: Point, tick: u64) -> bool {
        self.0.get(cell).is_some_and(|free_from| free_from <= tick)
    }

    pub fn free_from(&mut self, cell: Point, tick: u64) {
        self.0.set(cell, tick);
    }

    /// Books a cell until this tick, unless it is booked for longer.
    pub fn hold(&mut self, cell: Point, until: u64) {
        self.0.set(cell, self.0.get(cell).unwrap_or(0).max(until));
    }

    /// Books a route for a snake of this `length` whose head is on the route's first cell at `tick`.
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
        let mut reached = PerCell::new(self.0.size(), None::<Option<Direction>>);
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
