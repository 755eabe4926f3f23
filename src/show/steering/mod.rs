//! Ways of bringing snakes on and steering them that several acts share.

pub mod animal;
pub mod bookings;
pub mod curves;
pub mod herd;
pub mod strays;
pub mod treats;

use std::collections::{HashMap, HashSet, VecDeque};

use crate::{Direction, Event, Point, World};

/// The ids of the snakes that reset in the last tick.
pub(super) fn reset_ids(world: &World) -> Vec<u32> {
    let reset = |event| if let Event::Reset { snake, .. } = event { Some(snake) } else { None };
    world.events().filter_map(reset).collect()
}

/// How many cells a head can reach by stepping on `start`, counted up to `most`. It is 0 if `start` is not free.
/// `leaving` gives, for cells of the snake's own body, the step after which they are free too.
pub(super) fn room_ahead(world: &World, start: Point, leaving: &HashMap<Point, u32>, most: u32) -> u32 {
    if !world.cell(start).is_free() {
        return 0;
    }
    let mut seen = HashSet::from([start]);
    let mut frontier = VecDeque::from([(start, 1)]);
    while let Some((cell, step)) = frontier.pop_front().filter(|_| seen.len() < most as usize) {
        for next in Direction::ALL.into_iter().filter_map(|way| world.neighbour(cell, way)) {
            let is_open = world.cell(next).is_free() || leaving.get(&next).is_some_and(|&left| left < step);
            if is_open && seen.insert(next) {
                frontier.push_back((next, step + 1));
            }
        }
    }
    most.min(seen.len() as u32)
}
