//! The tick's second stage: waiting snakes come on.

use super::snake::{Course, SnakeRecord, Trail};
use super::stats::RawEvent;
use super::storage::cell_store::Index;
use super::storage::grid::{HEAD_LINK, code};
use super::{Direction, Point, Spawn, World};

/// Spawning anywhere gives up for the tick after this many failures in a row.
const PATIENCE: u32 = 30;

impl World {
    #[inline]
    pub(super) fn spawn(&mut self) {
        if !self.queue.is_empty() {
            match self.spawn {
                Spawn::Corner => self.spawn_in_corner(),
                Spawn::Anywhere => self.spawn_anywhere(),
            }
            self.counts.waiting_sum += self.queue.len() as u64;
        }
    }

    fn spawn_in_corner(&mut self) {
        let grid = &self.board.grid;
        let head = grid.index(Point::new(self.length - 1, grid.height - 1));
        let is_free = match grid
            .cells
            .bytes
            .get(head as usize + 1 - self.length as usize..)
            .and_then(<[u8]>::first_chunk)
        {
            // The strip is checked in most ticks. Testing it as one word avoids a loop, whose end would be
            // mispredicted.
            Some(&strip) if !grid.cells.packed && self.length < 16 => {
                u128::from_le_bytes(strip) & (u128::MAX / 255) & ((1 << (8 * self.length)) - 1) == 0
            }
            _ => self.strip_is_free(head, Direction::Right, self.length),
        };
        if is_free {
            self.bring_on_first(head, Direction::Right);
        }
    }

    #[inline(never)]
    fn spawn_anywhere(&mut self) {
        let mut failures = 0;
        for _ in 0..self.queue.len() {
            let (head, heading) = self.random_cells.take(&self.board.grid, self.length - 1);
            let head = self.board.grid.index(head);
            if self.strip_is_free(head, heading, self.length) {
                self.bring_on_first(head, heading);
                failures = 0;
            } else {
                self.queue.rotate_left(1);
                failures += 1;
                if failures == PATIENCE {
                    break;
                }
            }
        }
    }

    #[inline]
    pub(super) fn strip_is_free(&self, head: Index, heading: Direction, length: u32) -> bool {
        let grid = &self.board.grid;
        let mut index = head;
        let back = heading.opposite();
        for _ in 1..length {
            if !code::is_free(grid.get(index)) {
                return false;
            }
            index = grid.neighbour(index, back);
            // A strip longer than a wrapped board would lie on itself.
            if index == head {
                return false;
            }
        }
        code::is_free(grid.get(index))
    }

    #[inline(never)]
    fn bring_on_first(&mut self, head: Index, heading: Direction) {
        if let Some(id) = self.queue.pop_front() {
            let course = self.first_course(id, heading);
            self.life_counts.start(id, self.counts.ticks + 1);
            self.lay(id, head, course, self.length);
            self.raw_events.push(RawEvent::Spawned { snake: id });
        }
    }

    /// Lays a straight snake on the free cells behind `head`. In each tick it moves after all the others.
    pub(super) fn lay(&mut self, id: u32, head: Index, course: Course, length: u32) {
        let linked = self.is_linked(length);
        let mut tail = head;
        for behind in 0..length {
            if behind > 0 {
                tail = self.board.grid.neighbour(tail, course.heading().opposite());
            }
            self.board.occupy(tail);
            if linked {
                self.board.grid.links.set(tail, if behind == 0 { HEAD_LINK } else { course.heading() as u8 });
            }
        }
        self.bodies.push(SnakeRecord { trail: Trail::straight(course), head, tail, id, length });
        self.counts.longest = self.counts.longest.max(length);
    }
}
