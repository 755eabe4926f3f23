//! Treats: the gems that the user lays. The nearest few snakes race for them, and then wander on. The snake that eats
//! the first treat of a trail gets the others to itself, so the user can lead it about.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use super::room_ahead;
use crate::{Cell, Dice, Direction, Event, Point, Snake, World};

const RACERS: usize = 3;
/// The most treats at once. Beyond this, the oldest become ordinary gems.
const MOST_TREATS: usize = 400;
/// The search for the way to a treat goes through no more cells than this.
const MOST_SEARCHED: usize = 4000;
/// For this many ticks after a treat, its eater has the next one to itself.
const CLAIM_TICKS: u64 = 12;
/// For this many ticks after a treat, its eater is steered clear of dead ends.
const CAREFUL_TICKS: u64 = 600;
/// A way is safe if it has room for twice the snake's length, plus this many cells.
const SPARE_ROOM: u32 = 6;

#[derive(Default)]
pub struct Treats {
    lying: VecDeque<Point>,
    /// The snake that ate the last treat, and the tick.
    favourite: Option<(u32, u64)>,
    /// Each snake that has had a treat lately, and the tick of its last.
    fed: HashMap<u32, u64>,
    /// The snakes that are after a treat in this tick.
    pub racers: Vec<u32>,
}

impl Treats {
    pub fn add(&mut self, treat: Point) {
        self.lying.push_back(treat);
        self.lying.drain(..self.lying.len().saturating_sub(MOST_TREATS));
    }

    /// Sends snakes after treats, just before a tick. It does nothing to a world in which no treat was ever laid.
    pub fn steer(&mut self, world: &mut World, dice: &mut Dice) {
        let now = world.stats().ticks;
        self.note_meals(world);
        self.fed.retain(|_, fed| now <= *fed + CAREFUL_TICKS);
        self.racers.clear();
        if self.lying.is_empty() && self.fed.is_empty() {
            return;
        }
        let steps = self.steps_to_treats(world);
        let steps_from = |snake: Snake<'_>, way| steps.get(&world.neighbour(snake.head(), way)?).copied();
        let nearness = |snake| Direction::ALL.into_iter().filter_map(|way| steps_from(snake, way)).min();
        let mut near: Vec<_> =
            free_snakes(world).filter_map(|snake| Some((nearness(snake)?, snake.id()))).collect();
        near.sort_unstable();
        let claimant = self
            .favourite
            .filter(|&(id, fed)| now <= fed + CLAIM_TICKS && near.iter().any(|other| other.1 == id));
        let nearest = near.iter().take(RACERS).map(|&(_, id)| id);
        self.racers = claimant.map_or_else(|| nearest.collect(), |(id, _)| vec![id]);
        let mut nudges = Vec::new();
        for snake in free_snakes(world) {
            let is_racer = self.racers.contains(&snake.id());
            if !is_racer && !self.fed.contains_key(&snake.id()) {
                continue;
            }
            let mut ways = snake.heading().ways_on();
            if is_racer {
                ways.sort_by_key(|&way| steps_from(snake, way).unwrap_or(u32::MAX));
            } else if dice.below(4) == 0 {
                dice.shuffle(&mut ways);
            }
            nudges.push((snake.id(), first_safe(world, snake, ways)));
        }
        for (id, way) in nudges {
            world.nudge(id, way);
        }
    }

    fn note_meals(&mut self, world: &World) {
        for event in world.events() {
            match event {
                Event::Ate { snake, at } if self.lying.contains(&at) => {
                    let now = world.stats().ticks;
                    self.fed.insert(snake, now);
                    // A snake that only crosses another's trail does not take it over.
                    if self.favourite.is_none_or(|(id, fed)| id == snake || now > fed + CLAIM_TICKS) {
                        self.favourite = Some((snake, now));
                    }
                }
                Event::Reset { snake, .. } => _ = self.fed.remove(&snake),
                _ => {}
            }
        }
        self.lying.retain(|&treat| world.cell(treat) == Cell::Gem);
    }

    /// For each free cell near a treat, the steps to the nearest.
    fn steps_to_treats(&self, world: &World) -> HashMap<Point, u32> {
        let mut steps: HashMap<_, _> = self.lying.iter().map(|&treat| (treat, 0)).collect();
        let mut frontier = self.lying.clone();
        while let Some(cell) = frontier.pop_front().filter(|_| steps.len() < MOST_SEARCHED) {
            let onward = steps[&cell] + 1;
            for next in Direction::ALL.into_iter().filter_map(|way| world.neighbour(cell, way)) {
                if let (true, Entry::Vacant(unseen)) = (world.cell(next).is_free(), steps.entry(next)) {
                    unseen.insert(onward);
                    frontier.push_back(next);
                }
            }
        }
        steps
    }
}

/// The snakes that may chase treats: none that an act steers, and none at all if a brain is filling the board.
fn free_snakes(world: &World) -> impl Iterator<Item = Snake<'_>> {
    let is_on_tour = world.brain_makers().iter().any(|maker| maker.solitary);
    world.snakes().filter(move |snake| !is_on_tour && world.extent(snake.id()).is_none())
}

/// The first of the `ways` that is safe, or else the one with the most room.
fn first_safe(world: &World, snake: Snake<'_>, ways: [Direction; 3]) -> Direction {
    let leaving: HashMap<_, _> = snake.cells_from_tail().zip(2..).collect();
    let needed = 2 * snake.length() + SPARE_ROOM;
    let room = |&way: &Direction| {
        let Some(next) = world.neighbour(snake.head(), way) else { return 0 };
        let room = room_ahead(world, next, &leaving, needed);
        // Another head beside the cell may take it first, or shut the way behind it.
        let is_contested =
            world.snakes().any(|other| other.id() != snake.id() && other.head().distance(next) <= 1);
        (2 * room).saturating_sub(is_contested.into())
    };
    ways.into_iter().rev().max_by_key(room).unwrap_or(ways[0])
}
