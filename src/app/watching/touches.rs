//! What a watcher can do to a world: add snakes, take them away, and lay treats.

use super::Playback;
use crate::Point;
use crate::show::Role;

impl Playback {
    /// Adds a snake to the queue at the corner. Returns false in a world whose snakes do not queue.
    pub fn queue_snake(&mut self) -> bool {
        let queued = self.animated.edit(|world| self.director.queue_snake(world));
        queued.inspect(|&id| self.animated.welcome(id)).is_some()
    }

    /// Adds a snake at once, clear of any writing: near the cell `at`, or else anywhere. If a woven picture or carpet
    /// has no room for it, a ripple runs through that instead. Returns false if nothing happened.
    pub fn add_snake(&mut self, at: Option<Point>) -> bool {
        let (columns, rows) = self.animated.world().size();
        let near = at.unwrap_or_else(|| Point::new(self.dice.below(columns), self.dice.below(rows)));
        let placed = self.animated.edit(|world| world.place_snake(near, &|cell| self.director.allows(cell)));
        self.dress_newcomers();
        if let Some(id) = placed {
            self.animated.welcome(id);
            return true;
        }
        if self.animated.dyes.is_none() {
            return false;
        }
        let middle = Point::new(columns / 2, rows / 2);
        self.cues.rippled = Some((self.animated.timeline.now(), at.unwrap_or(middle)));
        true
    }

    /// Removes the last snake in the queue or, if none waits, the newest snake that is not part of any writing.
    pub fn remove_snake(&mut self) {
        let world = self.animated.world();
        if world.waiting().len() > 0 || self.act.is_none() {
            self.animated.edit(|world| world.remove_snake());
            return;
        }
        let last =
            world.snakes().map(|snake| snake.id()).filter(|&id| self.look(id).role == Role::Free).last();
        self.animated.edit(|world| world.dismiss(|snake| Some(snake.id()) == last));
    }

    /// The number of snakes, on the board and waiting.
    pub fn population(&self) -> u32 {
        let world = self.animated.world();
        (world.snakes().len() + world.waiting().len()) as u32
    }

    /// Adds snakes to the plain simulation, or takes them away, until it has this many.
    pub fn set_population(&mut self, wanted: u32) {
        let present = self.population();
        self.animated.edit(|world| {
            for _ in present..wanted {
                world.add_snake();
            }
            for _ in wanted..present {
                world.remove_snake();
            }
        });
    }

    /// Lays a treat on the empty cell that is nearest to this one.
    pub fn lay_treat(&mut self, at: Point) {
        let laid = self.animated.edit(|world| world.lay_gem(at, &|cell| self.director.allows(cell)));
        if let Some(treat) = laid.filter(|_| self.roams()) {
            self.treats.add(treat);
            self.director.note_treat();
        }
    }
}
