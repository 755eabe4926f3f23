//! A snake as it is shown: its cells, with the turns and meals along them, and its last moves.

use std::collections::VecDeque;
use std::time::Duration;

use super::sway::{Link, PHASES, Sway};
use crate::show::steering::animal::Posture;
use crate::show::{Look, Role};
use crate::{Direction, Point, Snake, World};

/// How many cells are remembered behind the tail, so that the tail can be drawn gliding out of them.
const TRAIL: usize = 2;
/// The time in which a new snake stretches out from its tail.
const STRETCHING: Duration = Duration::from_millis(450);
/// The fewest and the most ticks that a meal takes to reach the tail.
const SWALLOWING: (u32, u32) = (16, 30);
/// The most meals that show as lumps in one snake at a time. More would hide the snake.
const MOST_MEALS: usize = 5;
const TICKS_BETWEEN_MEALS: u32 = 3;

/// A gem on its way down a snake.
#[derive(Clone, Copy)]
pub struct Meal {
    /// Where the gem lay, which gives its colour.
    pub at: Point,
    /// The ticks since the gem was eaten.
    pub age: u32,
    /// The ticks that the meal takes from the head to the tail.
    pub ticks: u32,
}

#[derive(Clone, Default)]
pub struct AnimatedSnake {
    pub id: u32,
    /// How the snake is drawn. `None` until `dress` is called.
    pub look: Option<Look>,
    pub is_player: bool,
    /// Whether an act of the show sets the snake's length, so that eating does not make it grow.
    pub is_directed: bool,
    /// Its cells from the head back, and a few past the tail.
    pub links: VecDeque<Link>,
    pub length: u32,
    /// How many cells have ever been added to `links`. Each step adds one.
    pub moves: u32,
    /// Whether its head stepped in the last tick.
    pub moved: bool,
    /// How many cells the tail advanced in the snake's last step, and in the step before that.
    tail_steps: [u32; 2],
    /// The snake's glide, gestures and sleep. `None` unless the act moves its snakes like animals.
    pub posture: Option<Posture>,
    /// When the snake came on. `None` if it needs no time to stretch out, as when it crawled in from outside.
    pub born: Option<Duration>,
    /// How long after `born` the snake shows itself. The world brings a stuck snake on again at once, but its dive has
    /// to end first.
    pub delay: Duration,
    /// How many of its cells have crawled out over the edge.
    gone: u32,
    /// Where it looked before the last tick, and where it looks now.
    pub gaze: [Option<Point>; 2],
    /// How wide the eyes were before the last tick, and are now, from 0 to 1.
    pub interest: [f32; 2],
    /// How wide the jaws were before the last tick, and are now, from 0 to 1.
    pub gape: [f32; 2],
    /// Whether the pointer is on it.
    pub is_tickled: bool,
    /// The gems on their way down it, the oldest first.
    pub meals: Vec<Meal>,
    /// When it came on, if the watcher called for it.
    pub welcomed: Option<Duration>,
    /// The value that `moves` had at the newest link that has left a track in the sand.
    pub tracked: Option<u32>,
}

impl AnimatedSnake {
    pub fn new(snake: Snake<'_>, world: &World, now: Duration) -> Self {
        let heading = snake.heading();
        let extent = world.extent(snake.id());
        let outside = extent.filter(|extent| extent.from_outside);
        let mut new = Self {
            id: snake.id(),
            is_player: snake.is_player(),
            is_directed: extent.is_some(),
            length: outside.map_or(snake.length(), |extent| extent.length),
            moved: outside.is_some(),
            tail_steps: [1; 2],
            born: outside.is_none().then_some(now),
            ..Self::default()
        };
        let mut cells = snake.body();
        let way = |from, to| {
            let leads_there = |&way: &Direction| {
                Point::step(from, way) == to || world.wraps() && world.wrapped(from, way) == to
            };
            [heading].into_iter().chain(Direction::ALL).find(leads_there).unwrap_or(heading)
        };
        let back = cells.windows(2).last().map_or(heading, |pair| way(pair[1], pair[0])).opposite();
        while cells.len() <= new.length as usize + TRAIL {
            let last = cells[cells.len() - 1];
            cells.push(if world.wraps() { world.wrapped(last, back) } else { last.step(back) });
        }
        for pair in cells.windows(2).rev() {
            new.push_link(pair[0], way(pair[1], pair[0]), false);
        }
        new
    }

    pub fn look(&self) -> Look {
        self.look.unwrap_or(Look::of(self.id))
    }

    pub fn dress(&mut self, look: Look) {
        self.look = Some(look);
        if look.role == Role::Weaver {
            for link in &mut self.links {
                link.sway = Sway::Level;
            }
        }
    }

    pub fn dissolving(self, since: Duration) -> Remains {
        Remains { snake: self, since, has_head: true }
    }

    pub fn is_out_of_sight(&self) -> bool {
        self.gone > self.length
    }

    /// How many cells behind their true places the head and the tail are drawn, at this `phase` of the tick.
    pub fn lag(&self, phase: f32) -> (f32, f32) {
        let steady = if self.moved { 1.0 - phase } else { 0.0 };
        let head = self.posture.map_or(steady, |posture| posture.behind_at(phase));
        let [last, before] = self.tail_steps.map(|cells| cells as f32);
        (head, head.min(1.0) * last + (head - 1.0).max(0.0) * before)
    }

    /// How far a new snake has stretched out from its starting place, from 0 to 1. A `delay` makes this slower.
    pub fn emerged(&self, now: Duration) -> f32 {
        let time = |born: Duration| now.saturating_sub(born + self.delay);
        self.born.map_or(1.0, |born| time(born).div_duration_f32(STRETCHING + self.delay).min(1.0))
    }

    /// The length in cells of the snake's whole path, from where it came on to the front of its head's cell.
    pub fn way_travelled(&self) -> u32 {
        self.moves.wrapping_sub(TRAIL as u32)
    }

    /// How many cells behind its true place a new snake is drawn while it emerges.
    pub fn held_back(&self, now: Duration) -> f32 {
        (1.0 - self.emerged(now)).powi(2) * (self.way_travelled() as f32 - 1.5).max(0.0)
    }

    pub fn is_fast_asleep(&self) -> bool {
        self.posture.is_some_and(Posture::is_fast_asleep)
    }

    fn push_link(&mut self, at: Point, entered: Direction, meal: bool) {
        let sway = match self.links.front() {
            // A bulge needs the whole width of its cell.
            Some(neck) if meal || neck.meal || self.look().role == Role::Weaver => Sway::Level,
            Some(neck) => {
                let before = self.links.get(1).unwrap_or(neck).entered;
                neck.sway.next([before, neck.entered, entered], self.look().role == Role::Writer)
            }
            None => Sway::Wave { phase: (self.id % u32::from(PHASES)) as u8, gentle: false },
        };
        self.links.push_front(Link { at, entered, sway, meal });
        self.moves = self.moves.wrapping_add(1);
    }

    /// Moves its meals on. To be called once in each tick, with the place of any gem that it ate in that tick.
    pub fn digest(&mut self, eaten: Option<Point>) {
        for meal in &mut self.meals {
            meal.age += 1;
        }
        self.meals.retain(|meal| meal.age < meal.ticks);
        let has_room = self.meals.len() < MOST_MEALS
            && self.meals.last().is_none_or(|last| last.age >= TICKS_BETWEEN_MEALS);
        let ticks = self.length.clamp(SWALLOWING.0, SWALLOWING.1);
        self.meals.extend(eaten.filter(|_| has_room).map(|at| Meal { at, age: 0, ticks }));
    }

    /// Catches up with what the world's snake did in one tick. Returns the piece that it lost, if it was cut short.
    pub fn catch_up(&mut self, snake: Snake<'_>, world: &World, now: Duration) -> Option<Self> {
        if let Some(extent) = world.extent(self.id) {
            // Part of a snake that an act directs may lie off the board. It grows only up to its extent's length.
            self.moved = extent.gone > 0 || snake.head() != self.links[0].at;
            self.is_directed = true;
            self.gone = extent.gone;
            if self.moved {
                self.push_link(self.links[0].at.step(snake.heading()), snake.heading(), false);
                let length = self.length.max(snake.length()).min(extent.length);
                self.tail_steps = [(self.length + 1).saturating_sub(length), self.tail_steps[0]];
                self.length = length;
                let trail = TRAIL.max(self.tail_steps.iter().sum::<u32>() as usize);
                self.links.truncate(length as usize + trail);
            }
            return None;
        }
        self.moved = snake.head() != self.links[0].at;
        let grew = snake.length() > self.length;
        self.tail_steps = [u32::from(!grew), 1];
        let lost = (snake.length() < self.length).then(|| {
            let links = self.links.range(snake.length() as usize - 1..).copied().collect();
            Self { links, length: self.length - snake.length() + 1, meals: Vec::new(), ..*self }
        });
        if self.moved {
            self.push_link(snake.head(), snake.heading(), grew && world.has_player());
        }
        self.length = snake.length();
        self.links.truncate(self.length as usize + TRAIL + self.held_back(now).ceil() as usize);
        lost
    }
}

/// A snake, or a piece of one, that is dissolving.
pub struct Remains {
    pub snake: AnimatedSnake,
    pub since: Duration,
    pub has_head: bool,
}

pub struct AnimatedGem {
    pub at: Point,
    /// When the gem appeared or, for one that has been eaten, when it went.
    pub since: Duration,
}
