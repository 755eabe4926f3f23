//! The snakes that write: how each comes to its loop, goes round it, and leaves.

use std::collections::{BTreeMap, HashMap};

use super::Letter;
use super::writer::{CELLS_A_DOOR, Duty, Stroke, Writer};
use crate::show::space::per_cell::{Step, entrances};
use crate::show::steering::bookings::{Bookings, NEVER};
use crate::show::weaving::loops::is_round_a_hole;
use crate::world::BoardSize;
use crate::{Dice, Direction, Point, World};

/// A snake that has found no way out in this many ticks dissolves.
const PATIENCE: u64 = 12;
/// With only this many ticks to spare, a snake hatches on its letter instead of crawling in from the edge.
const LAST_CALL: u64 = 8;

pub struct Writers {
    by_id: BTreeMap<u32, Writer>,
    unwritten: Vec<Stroke>,
    pub bookings: Bookings,
}

impl Writers {
    pub fn new(board: BoardSize) -> Self {
        Self { by_id: BTreeMap::new(), unwritten: Vec::new(), bookings: Bookings::new(board) }
    }

    pub fn letter_of(&self, id: u32) -> Option<Letter> {
        self.by_id.get(&id).map(|writer| writer.stroke.letter)
    }

    pub fn is_writing(&self, id: u32) -> bool {
        self.by_id.get(&id).is_some_and(|writer| writer.duty == Duty::Writing)
    }

    /// The snake's next step. `None` if the snake is not one of those that form the letters.
    pub fn steer(&mut self, id: u32) -> Option<Direction> {
        let writer = self.by_id.get_mut(&id)?;
        let step = writer.route.pop_front().unwrap_or_else(|| {
            let next = (writer.place + 1) % writer.stroke.steps.len();
            writer.stroke.steps[std::mem::replace(&mut writer.place, next)]
        });
        Some(step.1)
    }

    pub fn forget_the_gone(&mut self, world: &mut World) {
        let gone: Vec<_> = self.by_id.keys().copied().filter(|&id| world.extent(id).is_none()).collect();
        self.dissolve(world, |id, _| gone.contains(&id));
    }

    /// Changes the text: releases the snakes of letters that do not stay, and queues the new `strokes`. A released
    /// snake dissolves if it is not yet on its loop, is shut in, or has no time to crawl off.
    pub fn rewrite(
        &mut self,
        world: &mut World,
        stays: impl Fn(&Letter) -> bool,
        strokes: Vec<Stroke>,
        has_time: bool,
    ) {
        let now = world.stats().ticks;
        self.unwritten.retain(|stroke| stays(&stroke.letter));
        self.unwritten.extend(strokes);
        let mut stuck = Vec::new();
        for (&id, writer) in self.by_id.iter_mut().filter(|(_, writer)| !stays(&writer.stroke.letter)) {
            if writer.duty == Duty::Writing {
                writer.duty = Duty::Relieved(now);
                if !has_time || writer.settled > now || is_round_a_hole(&writer.stroke.steps) {
                    stuck.push(id);
                }
            }
        }
        self.dissolve(world, |id, _| stuck.contains(&id));
    }

    /// Removes the chosen snakes. A loop that is still part of the text goes back into `unwritten`.
    fn dissolve(&mut self, world: &mut World, is_chosen: impl Fn(u32, &Writer) -> bool) {
        for (id, writer) in self.by_id.extract_if(.., |&id, writer| is_chosen(id, writer)) {
            world.dismiss(|snake| snake.id() == id);
            if writer.duty != Duty::Leaving {
                // The loop stays booked until `settled`, since another snake may have booked a crossing before then.
                for step in &writer.stroke.steps {
                    self.bookings.free_from(step.0, writer.settled + 1);
                }
            }
            if writer.duty == Duty::Writing {
                self.unwritten.push(writer.stroke);
            }
        }
    }

    /// Sends the snakes of old letters off the board, and brings on snakes for new ones. All loops are to be filled by
    /// tick `due`. Routes avoid the `inked` cells where they can.
    pub fn send_on_their_way(
        &mut self,
        world: &mut World,
        inked: impl Fn(Point) -> bool,
        due: u64,
        dice: &mut Dice,
    ) {
        let now = world.stats().ticks;
        for writer in self.by_id.values_mut().filter(|writer| matches!(writer.duty, Duty::Relieved(_))) {
            // Crossing a new letter would hold that up, so a way round is tried first.
            if !writer.leave(&mut self.bookings, world, dice, |cell| !inked(cell)) {
                writer.leave(&mut self.bookings, world, dice, |_| true);
            }
        }
        let gives_up = |duty| matches!(duty, Duty::Relieved(since) if now > since + PATIENCE);
        self.dissolve(world, |_, writer| gives_up(writer.duty));
        for stroke in std::mem::take(&mut self.unwritten) {
            let must_hatch =
                is_round_a_hole(&stroke.steps) || now + stroke.steps.len() as u64 + LAST_CALL >= due;
            let first = (0..stroke.steps.len())
                .find(|&first| must_hatch && stroke.can_start(first, now, &self.bookings));
            match first {
                Some(first) => self.let_in(world, stroke, &[], first),
                None => self.unwritten.push(stroke),
            }
        }
        let is_one_leaving = self.by_id.values().any(|writer| matches!(writer.duty, Duty::Relieved(_)));
        if !self.unwritten.is_empty() && !is_one_leaving {
            self.call_one_in(world, |cell| !inked(cell), due, dice);
        }
    }

    /// Brings on a snake for the nearest empty loop that a snake setting out now could fill by tick `due`.
    fn call_one_in(&mut self, world: &mut World, open: impl Fn(Point) -> bool, due: u64, dice: &mut Dice) {
        let now = world.stats().ticks;
        let mut doors: Vec<_> = entrances(world.board_size()).into_iter().map(|door| door.0).collect();
        doors.retain(|&door| dice.below(CELLS_A_DOOR) == 0 && open(door) && self.bookings.is_free(door, now));
        let cells = self.unwritten.iter().enumerate().flat_map(|(stroke, Stroke { steps, .. })| {
            steps.iter().enumerate().map(move |(first, step)| (step.0, (stroke, first)))
        });
        let places: HashMap<_, _> = cells.collect();
        let is_goal = |cell, tick| {
            let is_timely = |stroke: &Stroke, first| {
                tick + stroke.steps.len() as u64 <= due && stroke.can_start(first, tick, &self.bookings)
            };
            !open(cell)
                && places.get(&cell).is_some_and(|&(stroke, first)| is_timely(&self.unwritten[stroke], first))
        };
        if let Some(route) = self.bookings.find_route(&doors, now, dice, &open, is_goal) {
            let (last, way) = route[route.len() - 1];
            let (stroke, first) = places[&last.step(way)];
            let stroke = self.unwritten.swap_remove(stroke);
            self.let_in(world, stroke, &route, first);
        }
    }

    /// Brings on the snake for one loop of a letter. If `route` is empty, the snake hatches on the loop.
    fn let_in(&mut self, world: &mut World, stroke: Stroke, route: &[Step], first: usize) {
        let now = world.stats().ticks;
        let length = stroke.snake_length();
        let door = route
            .first()
            .and_then(|start| entrances(world.board_size()).into_iter().find(|door| door.0 == start.0));
        let (head, heading) = door.unwrap_or(stroke.steps[first]);
        let come = if door.is_some() { World::let_in } else { World::hatch };
        let Some(id) = come(world, head, heading, length as u32) else { return self.unwritten.push(stroke) };
        self.bookings.book(route, now, length);
        let settled = now + (route.len() + length) as u64;
        self.take_on(id, stroke, route, first, settled);
    }

    /// Books the stroke's loop for good, and makes snake `id` its [`Writer`].
    fn take_on(&mut self, id: u32, stroke: Stroke, route: &[Step], place: usize, settled: u64) {
        for step in &stroke.steps {
            self.bookings.free_from(step.0, NEVER);
        }
        let route = route.iter().copied().collect();
        self.by_id.insert(id, Writer { stroke, route, place, settled, duty: Duty::Writing });
    }

    /// Puts a full-length snake on each loop that could not be filled by tick `due`, and removes any in its way.
    pub fn lay_the_late(&mut self, world: &mut World, due: u64) {
        let now = world.stats().ticks;
        self.dissolve(world, |_, writer| writer.duty == Duty::Writing && writer.settled > due.max(now) + 1);
        while let Some(late) = self.unwritten.iter().position(|stroke| now + stroke.steps.len() as u64 > due)
        {
            let stroke = self.unwritten.swap_remove(late);
            let is_on_it = |cell: Point| stroke.steps.iter().any(|step| step.0 == cell);
            let in_the_way = world.snakes().filter(|snake| snake.cells_from_tail().any(is_on_it));
            let in_the_way: Vec<_> = in_the_way.map(|snake| snake.id()).collect();
            self.dissolve(world, |id, writer| in_the_way.contains(&id) || writer.crosses(is_on_it));
            world.dismiss(|snake| in_the_way.contains(&snake.id()));
            let moves: Vec<_> = stroke.steps[..stroke.snake_length() - 1].iter().map(|step| step.1).collect();
            if let Some(id) = world.lay_along(stroke.steps[0].0, &moves) {
                self.take_on(id, stroke, &[], moves.len(), now);
            }
        }
    }
}
