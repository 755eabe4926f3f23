//! A world with a clock: it runs each tick when it is due, and tracks what glides, grows or dissolves between ticks.
//!
//! Nothing here uses the world's random numbers, so how a world is shown cannot change it.

use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use super::dive::Dive;
use super::senses::Surroundings;
use super::snake::{AnimatedGem, AnimatedSnake, Remains};
use super::timeline::Timeline;
use super::tracks::Tracks;
use super::walls::AnimatedWalls;
use crate::show::{Dyes, Look};
use crate::{Event, Point, Snake, World};

/// No screen has room to show the snakes of a larger board as more than coloured cells.
const MOST_DETAILED_CELLS: u32 = 640 * 360;
const MOST_REMAINS: usize = 256;
const DISSOLVING: Duration = Duration::from_millis(1300);
/// The most ticks that a returning snake waits for its own dive to end. In a crowd the wait is shorter.
const LONGEST_DELAY: f32 = 8.0;
/// Meals and dives start to get smaller at 8 snakes, and are smallest at 24.
const CROWD: (f32, f32) = (8.0, 24.0);
/// On a board that fills the display, sand closes the burrow this long after its last use.
pub const BURROW_CLOSING: Duration = Duration::from_secs(6);
/// For this long after the watcher has called for a snake, its head pops out of the burrow.
pub const ANSWERING: Duration = Duration::from_millis(900);
/// The most entries that `AnimatedWorld::called` keeps.
const MOST_CALLED: usize = 256;

pub struct AnimatedWorld {
    world: World,
    pub timeline: Timeline,
    /// Counts the changes to the world.
    pub version: u64,
    /// The snakes, in the world's order. Empty on a board too large for detail.
    pub snakes: Vec<AnimatedSnake>,
    pub remains: VecDeque<Remains>,
    pub dives: VecDeque<Dive>,
    /// The gems, in reading order.
    pub gems: Vec<AnimatedGem>,
    pub eaten: Vec<AnimatedGem>,
    /// The colour of each cell of a woven picture. `None` unless the snakes are weaving one.
    pub dyes: Option<Rc<Dyes>>,
    /// The snake that wears a crown.
    pub leader: Option<u32>,
    /// `None` unless the snakes roam freely. Only those snakes leave tracks, show their meals, and dive when stuck.
    pub tracks: Option<Tracks>,
    /// The cell that the watcher points at.
    pub pointer: Option<Point>,
    /// The ids of the snakes that are racing for a treat, which is a gem that the watcher has dropped.
    pub racers: Vec<u32>,
    /// The snakes that the watcher has called for and that are still waiting, each with the time of the call.
    pub called: VecDeque<(u32, Duration)>,
    /// When the burrow was last in use, and when that spell of use began. A waiting or diving snake counts as use.
    pub burrow_used: Option<(Duration, Duration)>,
    /// `None` if the walls have never moved.
    walls: Option<AnimatedWalls>,
}

impl AnimatedWorld {
    pub fn new(world: World, tick: Duration) -> Self {
        let mut animated = Self {
            world,
            timeline: Timeline::new(tick),
            version: 0,
            snakes: Vec::new(),
            remains: VecDeque::new(),
            dives: VecDeque::new(),
            gems: Vec::new(),
            eaten: Vec::new(),
            dyes: None,
            leader: None,
            tracks: None,
            pointer: None,
            racers: Vec::new(),
            called: VecDeque::new(),
            burrow_used: None,
            walls: None,
        };
        animated.take_in_newcomers(true);
        animated
    }

    /// Switches on tracks, visible meals, dives and lively faces. It is for a world whose snakes roam freely.
    pub fn make_lively(&mut self) {
        self.tracks = self.is_detailed().then(|| Tracks::new(self.world.board_size()));
    }

    /// Marks a snake that the watcher has called for, now or when it comes on.
    pub fn welcome(&mut self, id: u32) {
        let now = self.timeline.now();
        match self.snakes.last_mut().filter(|snake| snake.id == id) {
            Some(snake) => snake.welcomed = Some(now),
            None => self.called.push_back((id, now)),
        }
        self.called.drain(..self.called.len().saturating_sub(MOST_CALLED));
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    /// The burrow's cell: the bottom left corner.
    pub fn burrow(&self) -> Point {
        Point::new(0, self.world.board_size().rows - 1)
    }

    /// Whether nothing on the board shows any more.
    pub fn is_empty(&self) -> bool {
        let has_walls = self.walls_in_motion().is_some_and(|mut walls| walls.next().is_some());
        let has_gone = self.remains.is_empty() && self.dives.is_empty();
        self.world.snakes().len() == 0 && self.world.gem_count() == 0 && has_gone && !has_walls
    }

    /// From 0 with a few snakes to 1 in a crowd.
    pub fn crowding(&self) -> f32 {
        ((self.snakes.len() as f32 - CROWD.0) / (CROWD.1 - CROWD.0)).clamp(0.0, 1.0)
    }

    pub fn is_detailed(&self) -> bool {
        self.world.area() <= MOST_DETAILED_CELLS
    }

    /// Lets time pass. This is the program's only tick loop. Whenever a tick is due, `tick` is called with the world
    /// and the time, and returns whether it ticked the world.
    pub fn advance(&mut self, mut time: Duration, mut tick: impl FnMut(&mut World, Duration) -> bool) {
        while let Some(rest) = time.checked_sub(self.timeline.until_tick()) {
            self.pass(time - rest);
            time = rest;
            if !tick(&mut self.world, self.timeline.now()) {
                break;
            }
            self.timeline.take_tick();
            self.animate_tick();
        }
        self.pass(time);
    }

    /// Changes the world between two ticks. No snake may move.
    pub fn edit<T>(&mut self, edit: impl FnOnce(&mut World) -> T) -> T {
        let result = edit(&mut self.world);
        self.dissolve_the_missing();
        self.take_in_newcomers(true);
        result
    }

    /// Carries on in another world, while the snakes and gems of this one fade away.
    pub fn replace(&mut self, world: World) {
        let since = self.timeline.now();
        self.remains.extend(self.snakes.drain(..).map(|snake| snake.dissolving(since)));
        self.eaten = self.gems.drain(..).map(|gem| AnimatedGem { since, ..gem }).collect();
        if world.board_size() != self.world.board_size() {
            // On a board of another size, the remains would jump to other places.
            self.remains.clear();
            self.eaten.clear();
        }
        self.dives.clear();
        self.world = world;
        self.walls = None;
        self.called.clear();
        self.make_lively();
        self.timeline.take_tick();
        self.take_in_newcomers(true);
        // Snakes that have moved over from the old world were there all along.
        for snake in &mut self.snakes {
            snake.born = None;
        }
    }

    /// Skips the growing-in of new snakes and gems, which in a pause would never end.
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
            walls.rising_since = Some(now);
        }
    }

    pub fn sink_walls(&mut self) {
        let now = self.timeline.now();
        if let Some(walls) = self.walls() {
            walls.sinking_since.get_or_insert(now);
        }
    }

    fn walls(&mut self) -> Option<&mut AnimatedWalls> {
        if !self.is_detailed() || self.world.wall_count() == 0 {
            return None;
        }
        Some(self.walls.get_or_insert_with(|| AnimatedWalls::of(&self.world)))
    }

    /// Each wall cell above ground, with its height from 0 to 1. `None` unless the walls are rising or sinking.
    pub fn walls_in_motion(&self) -> Option<impl Iterator<Item = (Point, f32)>> {
        self.walls.as_ref()?.in_motion(self.timeline.now())
    }

    pub fn dressed_snakes(&self) -> impl Iterator<Item = (Snake<'_>, Look)> {
        self.world.snakes().enumerate().map(|(place, snake)| {
            (snake, self.snakes.get(place).map_or(Look::of(snake.id()), AnimatedSnake::look))
        })
    }

    fn pass(&mut self, time: Duration) {
        self.timeline.pass(time);
        let now = self.timeline.now();
        self.remains.retain(|remains| now - remains.since <= DISSOLVING);
        self.dives.retain(|dive| dive.hollow(&self.timeline) > 0.0);
        self.eaten.retain(|gem| now - gem.since < 2 * self.timeline.tick());
    }

    fn animate_tick(&mut self) {
        if self.is_detailed() {
            // Only the events reveal a snake that reset and came back in one tick. They are in the snakes' order.
            let resets = self.world.events().filter_map(|event| match event {
                Event::Reset { snake, .. } => Some(snake),
                _ => None,
            });
            let mut resets = resets.peekable();
            let since = self.timeline.now();
            let size = 1.0 - 0.4 * self.crowding();
            let gone = self.snakes.extract_if(.., |snake| resets.next_if_eq(&snake.id).is_some());
            for mut snake in gone {
                if let Some(tracks) = &mut self.tracks {
                    tracks.lay_imprint(&mut snake);
                    // A snake that is not visible yet gets no dive.
                    self.dives.extend((snake.emerged(since) > 0.0).then(|| Dive::new(snake, size, since)));
                } else {
                    self.remains.push_back(snake.dissolving(since));
                }
            }
            drop(resets);
            self.dissolve_the_missing();
            for (animated, snake) in self.snakes.iter_mut().zip(self.world.snakes()) {
                if let Some(lost) = animated.catch_up(snake, &self.world, since) {
                    self.remains.push_back(Remains { has_head: false, ..lost.dissolving(since) });
                }
            }
        }
        let has_events = self.world.events().len() > 0;
        self.take_in_newcomers(has_events || self.gems.len() != self.world.gem_count() as usize);
        self.update_meals_and_senses();
        for dive in &mut self.dives {
            dive.make_way(&self.snakes, &self.timeline);
        }
        if let Some(tracks) = &mut self.tracks {
            tracks.tick(&mut self.snakes, self.timeline.now());
        }
    }

    fn dissolve_the_missing(&mut self) {
        let mut present = self.world.snakes().peekable();
        let since = self.timeline.now();
        let gone = self.snakes.extract_if(.., |old| present.next_if(|snake| snake.id() == old.id).is_none());
        let gone = gone.filter(|snake| !snake.is_out_of_sight());
        self.remains.extend(gone.map(|snake| snake.dissolving(since)));
    }

    /// Starts to animate the snakes that have come on, and notes which gems have appeared or gone.
    fn take_in_newcomers(&mut self, gems_may_differ: bool) {
        self.version += 1;
        if !self.is_detailed() {
            return;
        }
        self.remains.drain(..self.remains.len().saturating_sub(MOST_REMAINS));
        self.dives.drain(..self.dives.len().saturating_sub(MOST_REMAINS));
        let now = self.timeline.now();
        for snake in self.world.snakes().skip(self.snakes.len()) {
            let mut newcomer = AnimatedSnake::new(snake, &self.world, now);
            newcomer.welcomed = self.called.iter().any(|call| call.0 == snake.id()).then_some(now);
            if let Some(dive) = self.dives.iter_mut().rfind(|dive| dive.snake.id == snake.id()) {
                dive.end_by(now + self.timeline.tick().mul_f32(LONGEST_DELAY * dive.size), now);
                newcomer.delay = dive.end.saturating_sub(now);
            }
            self.snakes.push(newcomer);
        }
        // A call is remembered while the burrow shows it, even if its snake has come on.
        let has_come = |id| self.snakes.iter().rev().any(|snake| snake.id == id);
        self.called.retain(|&(id, since)| now - since < ANSWERING || !has_come(id));
        let is_busy = self.world.waiting().len() > 0 || !self.dives.is_empty();
        self.burrow_used.take_if(|&mut (last, _)| now - last > BURROW_CLOSING);
        if is_busy {
            self.burrow_used = Some((now, self.burrow_used.map_or(now, |(_, since)| since)));
        }
        if gems_may_differ {
            self.match_gems();
        }
    }

    fn update_meals_and_senses(&mut self) {
        let meals = self.world.events().filter_map(|event| match event {
            Event::Ate { snake, at } if self.snakes.iter().any(|eater| eater.id == snake) => {
                Some((snake, at))
            }
            _ => None,
        });
        // Meals come in the order of the snakes.
        let mut meals = meals.collect::<Vec<_>>().into_iter().peekable();
        let is_lively = self.tracks.is_some();
        let surroundings = Surroundings {
            world: &self.world,
            gems: &self.gems,
            pointer: self.pointer,
            racers: &self.racers,
            is_lively,
        };
        for snake in &mut self.snakes {
            let eaten = meals.next_if(|meal| meal.0 == snake.id).map(|meal| meal.1).filter(|_| is_lively);
            snake.digest(eaten);
            surroundings.update_senses(snake, eaten.is_some());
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
