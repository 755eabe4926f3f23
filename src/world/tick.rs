//! The tick, and its first stage: every snake takes a step.
//!
//! The plainest statement of the rules is `tests/plain.rs` in this folder. The fast path is only a quicker way to the
//! world that [`World::step`] gives.

use super::fast_path::FastPath;
use super::snake::{Course, SnakeRecord, Trail};
use super::stats::RawEvent;
use super::storage::board::Board;
use super::storage::grid::HEAD_LINK;
use super::walks::Decision;
use super::{Direction, Rules, View, World, wander};

const BOXED_IN: u8 = 0b1111;

/// What a snake does with its step.
enum Step {
    Move(Course),
    /// The snake turns without moving, as it does under the original rules.
    Stand(Course),
    Reset,
}

impl World {
    /// Runs one tick: the snakes move, waiting ones come on, and the gems are refilled.
    #[inline]
    pub fn tick(&mut self) {
        self.raw_events.clear();
        self.tick_from(0);
    }

    /// Runs the tick for the snakes from slot `first` on.
    #[inline]
    pub(super) fn tick_from(&mut self, first: usize) {
        match FastPath::open(self) {
            Some(path) => path.move_snakes(),
            None => self.move_one_by_one(first, None),
        }
        self.finish_tick();
    }

    #[inline]
    pub(super) fn finish_tick(&mut self) {
        self.spawn();
        self.refill();
        self.count_tick();
    }

    #[inline]
    pub(super) fn count_tick(&mut self) {
        self.counts.ticks += 1;
        self.counts.alive_sum += self.bodies.len() as u64;
    }

    /// Steps the snakes from slot `first` on, without the fast path. `steered` may give one snake's id and direction.
    pub(super) fn move_one_by_one(&mut self, first: usize, steered: Option<(u32, Direction)>) {
        /// Takes the snakes that reset out of the list, even if a brain panics.
        struct Sweep<'a> {
            world: &'a mut World,
            any_reset: bool,
        }

        impl Drop for Sweep<'_> {
            fn drop(&mut self) {
                if self.any_reset {
                    self.world.bodies.retain(|body| body.length > 0);
                }
            }
        }

        let Sweep { world, any_reset } = &mut Sweep { world: self, any_reset: false };
        for slot in first..world.bodies.len() {
            let stays = match steered {
                Some((id, heading)) if id == world.bodies[slot].id => world.step_towards(slot, heading),
                _ => world.step(slot),
            };
            *any_reset |= !stays;
            world.counts.steps += 1;
        }
    }

    /// Takes the step of the snake in `slot`. Returns whether it is still on the board.
    #[inline(never)]
    pub(super) fn step(&mut self, slot: usize) -> bool {
        let body = self.bodies[slot];
        let taken = self.board.grid.taken_around(body.head);
        let step = match self.brain_slot(body.id) {
            Some(brain) => self.think(brain, slot, taken),
            None => self.wander(body.id, body.trail.course(), taken),
        };
        match step {
            Step::Move(course) => self.advance(slot, course),
            Step::Stand(course) => {
                self.bodies[slot].trail = body.trail.with_course(course);
                self.counts.stands += 1;
            }
            Step::Reset => self.reset(slot),
        }
        !matches!(step, Step::Reset)
    }

    fn step_towards(&mut self, slot: usize, heading: Direction) -> bool {
        let course = Course::new(heading, 1);
        let body = self.bodies[slot];
        let is_free = course.carries_on(self.board.grid.taken_around(body.head));
        self.counts.turns += u64::from(heading != body.trail.course().heading());
        if is_free {
            self.advance(slot, course)
        } else {
            self.reset(slot)
        }
        is_free
    }

    /// The index of this snake's brain, or `None` for a wanderer. Brains are handed out in turn, by id.
    #[inline]
    fn brain_slot(&self, id: u32) -> Option<usize> {
        let slot = (id as usize).checked_rem(self.brains.len())?;
        self.brains[slot].is_some().then_some(slot)
    }

    #[inline]
    fn wander(&mut self, id: u32, course: Course, taken: u8) -> Step {
        if let Some(walks) = &mut self.walks {
            let decision = walks.decide(id, course, taken, &mut self.dice);
            self.counts.turns += u64::from(!matches!(decision, Decision::GoOn));
            return match decision {
                Decision::GoOn => Step::Move(Course::new(course.heading(), 0)),
                Decision::Turn(way) => Step::Move(Course::new(way, 0)),
                Decision::GiveUp => Step::Reset,
            };
        }
        // The original rules take their random numbers from `dice`, and use no roll.
        let roll = if self.rules == Rules::Standard { self.rolls.take() } else { 0 };
        if course.carries_on(taken) {
            return Step::Move(course);
        }
        self.counts.turns += 1;
        let turn = match self.rules {
            Rules::Standard => {
                wander::standard_turn(course.heading(), taken, roll, &mut self.dice).map(Step::Move)
            }
            Rules::Original => wander::original_turn(taken, &mut self.dice).map(Step::Stand),
        };
        turn.unwrap_or(Step::Reset)
    }

    fn think(&mut self, brain: usize, slot: usize, taken: u8) -> Step {
        let course = self.bodies[slot].trail.course();
        if course.is_promised() && course.carries_on(taken) {
            return Step::Move(course);
        }
        let Some(brain) = self.brains[brain].as_mut().filter(|_| taken != BOXED_IN) else {
            self.counts.turns += 1;
            return Step::Reset;
        };
        let heading = brain.steer(
            &View {
                board: &self.board,
                bodies: &self.bodies,
                slot,
                settings: (self.rules, self.spawn, self.length),
                walks: self.walks.as_deref(),
            },
            &mut self.dice,
        );
        let turns = heading != course.heading();
        self.counts.turns += u64::from(turns);
        let course = Course::new(heading, 1);
        match self.rules {
            _ if !course.carries_on(taken) => Step::Reset,
            Rules::Original if turns => Step::Stand(course.promised()),
            _ => Step::Move(course),
        }
    }

    /// Whether the grid's links are kept for a snake of this length.
    #[inline]
    pub(super) fn is_linked(&self, length: u32) -> bool {
        length > Trail::MOVES || !self.brains.is_empty()
    }

    /// Moves a snake onto the free cell that `course` faces.
    #[inline]
    pub(super) fn advance(&mut self, slot: usize, course: Course) {
        if self.advance_head(slot, course) {
            self.link_if_grown_long(slot);
            self.counts.longest = self.counts.longest.max(self.bodies[slot].length);
        } else {
            drop_tail(&mut self.bodies[slot], &mut self.board);
        }
    }

    /// The first half of a move, which leaves the snake a cell longer. Returns whether it ate.
    #[inline(always)]
    pub(super) fn advance_head(&mut self, slot: usize, course: Course) -> bool {
        let linked = self.is_linked(self.bodies[slot].length);
        let body = &mut self.bodies[slot];
        let board = &mut self.board;
        let neck = body.head;
        body.head = board.grid.neighbour(neck, course.heading());
        body.trail = body.trail.moved(course.after_move());
        body.length += 1;
        if linked {
            board.grid.links.set(neck, course.heading() as u8);
            board.grid.links.set(body.head, HEAD_LINK);
        }
        let ate = board.occupy(body.head);
        if ate {
            self.counts.gems_eaten += 1;
            self.raw_events.push(RawEvent::Ate { snake: body.id, at: body.head });
        }
        ate
    }

    #[inline]
    pub(super) fn link_if_grown_long(&mut self, slot: usize) {
        if self.bodies[slot].length == Trail::MOVES + 1 {
            self.bodies[slot].link(&mut self.board.grid);
        }
    }

    pub(super) fn reset(&mut self, slot: usize) {
        let body = self.bodies[slot];
        self.cut(slot, 0);
        self.queue.push_back(body.id);
        self.counts.resets += 1;
        self.life_counts.end(body.id, self.counts.ticks);
        self.raw_events.push(RawEvent::Reset { snake: body.id, length: body.length });
    }

    /// Clears all of a snake but the `keep` cells nearest its head.
    pub(super) fn cut(&mut self, slot: usize, keep: u32) {
        let body = &mut self.bodies[slot];
        while body.length > keep {
            drop_tail(body, &mut self.board);
        }
    }
}

#[inline(always)]
fn drop_tail(body: &mut SnakeRecord, board: &mut Board) {
    board.vacate(body.tail);
    body.length -= 1;
    if body.length > 0 {
        body.tail = board.grid.through_edges(body.tail, body.onward(&board.grid, body.tail, body.length));
    }
}
