//! One snake that writes, and the loop that it goes round.

use std::collections::VecDeque;

use super::Letter;
use crate::show::space::per_cell::Step;
use crate::show::steering::bookings::Bookings;
use crate::{Dice, Point, World};

/// Snakes enter and leave by only one edge cell in this many, so that their routes are not all straight lines.
pub const CELLS_A_DOOR: u32 = 9;

/// One loop of a letter.
#[derive(Clone)]
pub struct Stroke {
    pub letter: Letter,
    pub steps: Vec<Step>,
}

impl Stroke {
    /// The length of the snake on this loop: one cell less than the loop, so that the head has a cell to move into.
    pub fn snake_length(&self) -> usize {
        self.steps.len() - 1
    }

    /// Whether a head can be on cell `first` at `tick`, and go round from there.
    pub fn can_start(&self, first: usize, tick: u64, bookings: &Bookings) -> bool {
        let round = self.steps[first..].iter().chain(&self.steps[..first]);
        round.zip(tick..).all(|(step, tick)| bookings.is_free(step.0, tick))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Duty {
    Writing,
    /// The snake's letter is no longer wanted. Holds the tick since which it has been looking for a way off the board.
    Relieved(u64),
    Leaving,
}

pub struct Writer {
    pub stroke: Stroke,
    /// The steps still to take on the way to the snake's loop, or off the board.
    pub route: VecDeque<Step>,
    /// The index of the loop's step that the snake takes next, once `route` is empty.
    pub place: usize,
    /// The tick from which the whole snake lies on its loop.
    pub settled: u64,
    pub duty: Duty,
}

impl Writer {
    /// Whether the snake's remaining route or its loop has a cell for which `is_such` is true.
    pub fn crosses(&self, is_such: impl Fn(Point) -> bool) -> bool {
        let on_loop = self.stroke.steps.iter().filter(|_| self.duty != Duty::Leaving);
        self.route.iter().chain(on_loop).any(|step| is_such(step.0))
    }

    /// Sends the snake off the board over `open` cells. Returns false if there is no such route.
    pub fn leave(
        &mut self,
        bookings: &mut Bookings,
        world: &World,
        dice: &mut Dice,
        open: impl Fn(Point) -> bool,
    ) -> bool {
        let now = world.stats().ticks;
        let steps = &self.stroke.steps;
        let door = dice.below(CELLS_A_DOOR);
        let is_door = |cell: Point| cell.x.wrapping_add(cell.y) % CELLS_A_DOOR == door;
        let is_out = |cell, _| !world.board_size().contains(cell) && is_door(cell);
        let Some(route) = bookings.find_route(&[steps[self.place].0], now, dice, open, is_out) else {
            return false;
        };
        // The loop's cells come free in order: first the gap ahead of the head, and then from the tail onwards.
        let from_gap = steps[self.place + 1..].iter().chain(&steps[..=self.place]);
        for (step, tick) in from_gap.zip(now + 1..) {
            bookings.free_from(step.0, tick);
        }
        bookings.book(&route, now, self.stroke.snake_length());
        self.route = route.into();
        self.duty = Duty::Leaving;
        true
    }
}
