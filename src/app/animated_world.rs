//! A world, and the time between its ticks: who is gliding, growing in or dissolving.
//!
//! Nothing here draws from the world's dice, so how a world is shown cannot change it.

use std::collections::VecDeque;
use std::time::Duration;

use super::animated_snake::{AnimatedSnake, Gem, Ghost};
use crate::brain::{Kind, Marking};
use crate::world::Breed;
use crate::{Event, Point, World};

/// No screen has room to show the snakes of a larger board as more than coloured cells.
const MOST_DETAILED_CELLS: u32 = 640 * 360;
const MOST_GHOSTS: usize = 256;
/// Snakes glance at gems within this many steps, unless there are too many gems to choose between.
const SIGHT: u32 = 6;
const MOST_GEMS_TO_GLANCE_AT: usize = 64;

pub const DISSOLVING: Duration = Duration::from_millis(1300);
pub const CELEBRATING: Duration = Duration::from_secs(4);

pub struct AnimatedWorld {
    pub world: World,
    pub seed: u64,
    /// The length of the spawn strip, if snakes come on at the corner.
    pub strip: Option<u32>,
    /// The time that animations go by. It stands still in a pause.
    pub now: Duration,
    pub tick: Duration,
    since_tick: Duration,
    /// Counts the changes to the world.
    pub version: u64,
    /// In the world's order. Empty on a board too large for detail.
    pub snakes: Vec<AnimatedSnake>,
    pub ghosts: VecDeque<Ghost>,
    /// In reading order.
    pub gems: Vec<Gem>,
    pub eaten: Vec<Gem>,
    /// When a snake was last added, and its id.
    pub summoned: Option<(Duration, u32)>,
    /// When the board was filled, or a game won.
    pub celebrated: Option<Duration>,
    /// Since when the player has been at rest, with its head in the middle of its cell.
    pub rested: Option<Duration>,
    markings: Vec<Marking>,
}

impl AnimatedWorld {
    pub fn new(world: World, seed: u64, tick: Duration) -> Self {
        let mut animated = Self {
            world,
            seed,
            strip: None,
            now: Duration::ZERO,
            tick,
            since_tick: Duration::ZERO,
            version: 0,
            snakes: Vec::new(),
            ghosts: VecDeque::new(),
            gems: Vec::new(),
            eaten: Vec::new(),
            summoned: None,
            celebrated: None,
            rested: None,
            markings: Vec::new(),
        };
        animated.catch_up();
        animated
    }

    pub fn is_detailed(&self) -> bool {
        self.world.board.grid.area() <= MOST_DETAILED_CELLS
    }

    pub fn mark_breeds(&mut self, breeds: &[Breed]) {
        let marking = |breed: &Breed| Kind::named(breed.name).map_or(Marking::Plain, |kind| kind.marking);
        self.markings = breeds.iter().map(marking).collect();
    }

    pub fn marking(&self, id: u32) -> Marking {
        (id as usize).checked_rem(self.markings.len()).map_or(Marking::Spots, |slot| self.markings[slot])
    }

    /// How far the glide of the last tick has got, from 0 to 1.
    pub fn phase(&self) -> f32 {
        self.since_tick.div_duration_f32(self.tick)
    }

    /// Seconds since `then`. Subtracting first keeps this as fine after a month as after a minute.
    pub fn age(&self, then: Duration) -> f32 {
        self.now.saturating_sub(then).as_secs_f32()
    }

    pub fn is_celebrating(&self) -> bool {
        self.celebrated.is_some_and(|since| self.now - since < CELEBRATING)
    }

    /// Whether the last tick was the world's first.
    pub fn has_just_set_off(&self) -> bool {
        self.world.stats().ticks == 1
    }

    pub fn until_tick(&self) -> Duration {
        self.tick - self.since_tick
    }

    pub fn set_tick(&mut self, tick: Duration) {
        self.since_tick = tick.mul_f32(self.phase()).min(tick);
        self.tick = tick;
    }

    /// Lets time pass without a tick.
    pub fn pass(&mut self, time: Duration) {
        self.now += time;
        self.since_tick = self.tick.min(self.since_tick + time);
        while self.ghosts.front().is_some_and(|ghost| self.now - ghost.since > DISSOLVING) {
            self.ghosts.pop_front();
        }
        self.eaten.retain(|gem| self.now - gem.since < 2 * self.tick);
    }

    /// Call after each tick of the world.
    pub fn follow_tick(&mut self) {
        self.since_tick = Duration::ZERO;
        if self.is_detailed() {
            // Resets come in the order in which the snakes move, which is the order of the figures.
            let resets = self.world.events().filter_map(|event| match event {
                Event::Reset { snake, .. } => Some(snake),
                _ => None,
            });
            let (mut resets, since) = (resets.peekable(), self.now);
            let gone = self.snakes.extract_if(.., |figure| resets.next_if_eq(&figure.id).is_some());
            self.ghosts.extend(gone.map(|figure| Ghost { figure, since, has_head: true }));
            let lost = self
                .snakes
                .iter_mut()
                .zip(self.world.snakes())
                .filter_map(|(figure, snake)| figure.follow(snake));
            self.ghosts.extend(lost.map(|figure| Ghost { figure, since, has_head: false }));
        }
        self.catch_up();
    }

    pub fn add_snake(&mut self) {
        self.summoned = self.world.add_snake().map(|id| (self.now, id));
    }

    pub fn remove_snake(&mut self) {
        self.world.remove_snake();
        self.version += 1;
        let left = self.world.snakes().len().min(self.snakes.len());
        self.dissolve_from(left);
    }

    /// Carries on from another animated of the same size, whose snakes and gems fade away.
    pub fn succeed(&mut self, before: &mut Self) {
        before.dissolve_from(0);
        (self.now, self.version) = (before.now, before.version + 1);
        self.ghosts = std::mem::take(&mut before.ghosts);
        self.eaten = before.gems.iter().map(|gem| Gem { at: gem.at, since: self.now }).collect();
        self.gems.iter_mut().for_each(|gem| gem.since = self.now);
    }

    fn dissolve_from(&mut self, slot: usize) {
        self.ghosts.extend(self.snakes.drain(slot..).map(|figure| Ghost {
            figure,
            since: self.now,
            has_head: true,
        }));
        self.ghosts.drain(..self.ghosts.len().saturating_sub(MOST_GHOSTS));
    }

    /// Takes in the snakes that have come on, and the gems that have come and gone.
    fn catch_up(&mut self) {
        self.version += 1;
        if !self.is_detailed() {
            return;
        }
        self.ghosts.drain(..self.ghosts.len().saturating_sub(MOST_GHOSTS));
        let newcomers = self.world.snakes().skip(self.snakes.len());
        self.snakes
            .extend(newcomers.map(|snake| AnimatedSnake::new(snake, &self.world.board.grid, self.now)));
        if self.world.events().len() > 0 || self.gems.len() != self.world.board.gems as usize {
            self.match_gems();
        }
        let gems = if self.gems.len() <= MOST_GEMS_TO_GLANCE_AT { &self.gems[..] } else { &[] };
        for figure in &mut self.snakes {
            let distance = |gem: &Point| gem.distance(figure.links[0].at);
            let nearest =
                gems.iter().map(|gem| gem.at).min_by_key(distance).filter(|gem| distance(gem) <= SIGHT);
            figure.gaze = [figure.gaze[1], nearest];
        }
    }

    fn match_gems(&mut self) {
        let (mut before, since) = (std::mem::take(&mut self.gems).into_iter().peekable(), self.now);
        for at in self.world.gems() {
            while let Some(gem) = before.next_if(|gem| (gem.at.y, gem.at.x) < (at.y, at.x)) {
                self.eaten.push(Gem { since, ..gem });
            }
            self.gems.push(before.next_if(|gem| gem.at == at).unwrap_or(Gem { at, since }));
        }
        self.eaten.extend(before.map(|gem| Gem { since, ..gem }));
    }
}
