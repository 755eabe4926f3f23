//! A world in time: it ticks on the beat, and knows who is gliding, growing in or dissolving in between.
//!
//! Nothing here draws from the world's dice, so how a world is shown cannot change it.

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use super::snake::{AnimatedGem, AnimatedSnake, Remains};
use super::timeline::Timeline;
use super::walls::AnimatedWalls;
use crate::show::{Dyes, Look};
use crate::{Event, Point, Snake, World};

/// No screen has room to show the snakes of a larger board as more than coloured cells.
const MOST_DETAILED_CELLS: u32 = 640 * 360;
const MOST_REMAINS: usize = 256;
/// Snakes glance at gems within this many steps, unless there are too many gems to choose between.
const SIGHT: u32 = 6;
const MOST_GEMS_TO_GLANCE_AT: usize = 64;
const DISSOLVING: Duration = Duration::from_millis(1300);

pub struct AnimatedWorld {
    world: World,
    pub timeline: Timeline,
    /// Counts the changes to the world.
    pub version: u64,
    /// In the world's order. Empty on a board too large for detail.
    pub snakes: Vec<AnimatedSnake>,
    pub remains: VecDeque<Remains>,
    /// In reading order.
    pub gems: Vec<AnimatedGem>,
    pub eaten: Vec<AnimatedGem>,
    /// The weavers' colours.
    pub dyes: Option<Rc<Dyes>>,
    /// The snake that wears a crown.
    pub leader: Option<u32>,
    /// `None` if they have never moved.
    walls: Option<AnimatedWalls>,
}

impl AnimatedWorld {
    pub fn new(world: World, tick: Duration) -> Self {
        let timeline = Timeline::new(tick);
        let remains = VecDeque::new();
        let mut animated = Self {
            world,
            timeline,
            version: 0,
            snakes: Vec::new(),
            remains,
            gems: Vec::new(),
            eaten: Vec::new(),
            dyes: None,
            leader: None,
            walls: None,
        };
        animated.catch_up(true);
        animated
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// Whether nothing on the board shows any more.
    pub fn is_empty(&self) -> bool {
        let has_walls = self.walls_in_motion().is_some_and(|mut walls| walls.next().is_some());
        self.world.snakes().len() == 0 && self.world.gem_count() == 0 && self.remains.is_empty() && !has_walls
    }

    pub fn is_detailed(&self) -> bool {
        self.world.area() <= MOST_DETAILED_CELLS
    }

    /// The one tick loop. On each beat `tick` is given the world and the time, and says whether it ticked.
    pub fn advance(&mut self, mut time: Duration, mut tick: impl FnMut(&mut World, Duration) -> bool) {
        while let Some(rest) = time.checked_sub(self.timeline.until_tick()) {
            self.pass(time - rest);
            time = rest;
            if !tick(&mut self.world, self.timeline.now()) {
                break;
            }
            self.timeline.take_tick();
            self.follow_tick();
        }
        self.pass(time);
    }

    /// Changes the world between two ticks. No snake may move.
    pub fn edit<T>(&mut self, edit: impl FnOnce(&mut World) -> T) -> T {
        let result = edit(&mut self.world);
        self.dissolve_the_missing();
        self.catch_up(true);
        result
    }

    /// Carries on in another world, while the snakes and gems of this one fade away.
    pub fn replace(&mut self, world: World) {
        let since = self.timeline.now();
        self.remains.extend(self.snakes.drain(..).map(|snake| snake.dissolving(since)));
        self.eaten = self.gems.drain(..).map(|gem| AnimatedGem { since, ..gem }).collect();
        if world.board_size() != self.world.board_size() {
            // They would jump to other places.
            self.remains.clear();
            self.eaten.clear();
        }
        self.world = world;
        self.walls = None;
        self.timeline.take_tick();
        self.catch_up(true);
    }

    /// For a pause, in which nothing new would ever grow in.
    pub fn show_newcomers_whole(&mut self) {
        let now = self.timeline.now();
        for snake in self.snakes.iter_mut() {
            snake.born.take_if(|born| *born == now);
        }
        for gem in self.gems.iter_mut().filter(|gem| gem.since == now) {
            gem.since = now.saturating_sub(DISSOLVING);
        }
    }

    pub fn raise_walls(&mut self) {
        let now = self.timeline.now();
        if let Some(walls) = self.walls() {
            walls.rise(now);
        }
    }

    pub fn sink_walls(&mut self) {
        let now = self.timeline.now();
        if let Some(walls) = self.walls() {
            walls.sink(now);
        }
    }

    fn walls(&mut self) -> Option<&mut AnimatedWalls> {
        if !self.is_detailed() || self.world.wall_count() == 0 {
            return None;
        }
        Some(self.walls.get_or_insert_with(|| AnimatedWalls::of(&self.world)))
    }

    /// Each wall that shows, and its height from 0 to 1; or `None` while they all stand.
    pub fn walls_in_motion(&self) -> Option<impl Iterator<Item = (Point, f32)>> {
        self.walls.as_ref()?.in_motion(self.timeline.now())
    }

    /// Each of the world's snakes, with its look.
    pub fn dressed_snakes(&self) -> impl Iterator<Item = (Snake<'_>, Look)> {
        let look = |place: usize| self.snakes.get(place).map(AnimatedSnake::look);
        self.world
            .snakes()
            .enumerate()
            .map(move |(place, snake)| (snake, look(place).unwrap_or(Look::of(snake.id()))))
    }

    fn pass(&mut self, time: Duration) {
        self.timeline.pass(time);
        let now = self.timeline.now();
        while self.remains.pop_front_if(|remains| now - remains.since > DISSOLVING).is_some() {}
        self.eaten.retain(|gem| now - gem.since < 2 * self.timeline.tick());
    }

    fn follow_tick(&mut self) {
        if self.is_detailed() {
            // A snake can reset and come on again in one tick, so only the events tell. They come in its order.
            let resets = self.world.events().filter_map(|event| match event {
                Event::Reset { snake, .. } => Some(snake),
                _ => None,
            });
            let mut resets = resets.peekable();
            let since = self.timeline.now();
            let gone = self.snakes.extract_if(.., |snake| resets.next_if_eq(&snake.id).is_some());
            self.remains.extend(gone.map(|snake| snake.dissolving(since)));
            drop(resets);
            self.dissolve_the_missing();
            for (animated, snake) in self.snakes.iter_mut().zip(self.world.snakes()) {
                if let Some(lost) = animated.follow(snake, &self.world) {
                    self.remains.push_back(Remains { has_head: false, ..lost.dissolving(since) });
                }
            }
        }
        self.catch_up(self.world.events().len() > 0 || self.gems.len() != self.world.gem_count() as usize);
        self.glance();
    }

    fn dissolve_the_missing(&mut self) {
        let mut present = self.world.snakes().peekable();
        let since = self.timeline.now();
        let gone = self.snakes.extract_if(.., |old| present.next_if(|snake| snake.id() == old.id).is_none());
        let gone = gone.filter(|snake| !snake.is_out_of_sight());
        self.remains.extend(gone.map(|snake| snake.dissolving(since)));
    }

    /// Takes in the snakes that have come on, and the gems that have come and gone.
    fn catch_up(&mut self, gems_may_differ: bool) {
        self.version += 1;
        if !self.is_detailed() {
            return;
        }
        self.remains.drain(..self.remains.len().saturating_sub(MOST_REMAINS));
        let newcomers = self.world.snakes().skip(self.snakes.len());
        self.snakes
            .extend(newcomers.map(|snake| AnimatedSnake::new(snake, &self.world, self.timeline.now())));
        if gems_may_differ {
            self.match_gems();
        }
    }

    fn glance(&mut self) {
        let gems = if self.gems.len() <= MOST_GEMS_TO_GLANCE_AT { &self.gems[..] } else { &[] };
        for snake in &mut self.snakes {
            let distance = |gem: &Point| gem.distance(snake.links[0].at);
            let nearest =
                gems.iter().map(|gem| gem.at).min_by_key(distance).filter(|gem| distance(gem) <= SIGHT);
            snake.gaze = [snake.gaze[1], nearest];
        }
    }

    fn match_gems(&mut self) {
        let mut before = std::mem::take(&mut self.gems).into_iter().peekable();
        let since = self.timeline.now();
        for at in self.world.gems() {
            while let Some(gem) = before.next_if(|gem| (gem.at.y, gem.at.x) < (at.y, at.x)) {
                self.eaten.push(AnimatedGem { since, ..gem });
            }
            self.gems.push(before.next_if(|gem| gem.at == at).unwrap_or(AnimatedGem { at, since }));
        }
        self.eaten.extend(before.map(|gem| AnimatedGem { since, ..gem }));
    }
}
