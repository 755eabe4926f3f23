//! A snake that moves like an animal: it meanders, stops to taste the air, darts at food, coils up and sleeps.
//!
//! In the world a snake steps one whole cell in a tick, or stays. An animal has a speed, in cells a tick, and steps
//! only when its drawn head is about to catch up with the world's. So it can glide at any pace up to one cell a tick.

mod coil;
mod course;
mod posture;
#[cfg(test)]
mod tests;

use coil::Coil;
use course::Course;
pub use posture::{Gesture, Posture};

use crate::world::Move;
use crate::{Dice, Direction, Point, Snake, World};

/// The reluctance for a cell that a snake must never enter, such as a rock's.
pub const CLOSED: u32 = u32::MAX;

/// Food within this many steps is darted at, for at most `DART` ticks in every `BETWEEN_DARTS`.
const DART_REACH: u32 = 5;
const DART: u32 = 7;
const BETWEEN_DARTS: u32 = 40;
/// A dart's speed. The part above one cell a tick lets the drawn head catch up before the bite.
const DART_SPEED: f32 = 1.1;
/// The most that the speed rises in a tick. `DARTING_OFF` is the limit in a dart, and `SLOWING_DOWN` for braking.
const SPEEDING_UP: f32 = 0.1;
const DARTING_OFF: f32 = 0.4;
const SLOWING_DOWN: f32 = 0.2;
/// A snake that wants to lie by a place coils up within this many steps of it.
const BED_REACH: u32 = 3;
/// The fewest and the most ticks of a sleep.
const SLEEP: (u32, u32) = (70, 190);
/// The mean number of ticks between two stops to taste the air.
const BETWEEN_TASTINGS: f32 = 110.0;

#[derive(Clone, Copy)]
pub struct Habits {
    /// The snake's cruising speed, from 0.3 to 0.8 cells a tick.
    pub pace: f32,
    /// How much the snake's path winds: from 0, nearly straight, to 1.
    pub winding: f32,
    /// The side that the snake tends to turn to: from -1 for left to 1 for right.
    pub side: f32,
    /// The chance that it looks for a dead end before a step.
    pub care: f32,
    /// About the share of its time that it sleeps, from 0 to 0.9.
    pub laziness: f32,
}

impl Habits {
    pub const USUAL: Self = Self { pace: 0.55, winding: 0.5, side: 0.0, care: 1.0, laziness: 0.25 };
}

#[derive(Clone, Copy, PartialEq)]
pub enum Goal {
    /// The snake heads for this cell, and darts the last few steps.
    Food(Point),
    /// The snake strolls to this cell, and circles it.
    Place(Point),
    /// The snake strolls to this cell, and sleeps nearby.
    Bed(Point),
}

/// What its act wants of an animal in one tick.
#[derive(Clone, Copy)]
pub struct Aims<'a> {
    pub habits: Habits,
    pub goal: Option<Goal>,
    /// While this is true, the snake coils up as soon as there is room, and does not wake.
    pub must_sleep: bool,
    /// How unwilling the snake is to enter a cell. It takes the safe way with the lowest value, and sleeps only on 0.
    pub reluctance: &'a dyn Fn(Point) -> u32,
}

impl Aims<'_> {
    pub fn new(habits: Habits) -> Self {
        Self { habits, goal: None, must_sleep: false, reluctance: &|_| 0 }
    }

    /// Whether the goal is food that lies within a dart of this `head`.
    fn is_food_near(&self, head: Point) -> bool {
        matches!(self.goal, Some(Goal::Food(at)) if at.distance(head) <= DART_REACH)
    }
}

#[derive(Clone, Copy, Default)]
enum Activity {
    #[default]
    Roaming,
    /// It roams until there is room for a coil.
    Tired,
    Coiling(Coil),
    /// Holds the ticks until it wakes.
    Asleep(u32),
    /// Holds the gesture, and the ticks that this has taken so far.
    Pausing(Gesture, u32),
}

#[derive(Clone, Default)]
pub struct Animal {
    activity: Activity,
    course: Course,
    speed: f32,
    /// The ticks until it can dart again. It is darting during the first `DART` of them.
    recovering: u32,
    ticks_boxed_in: u32,
    posture: Posture,
}

impl Animal {
    /// An animal for a snake that is already gliding at one cell a tick.
    pub fn in_motion() -> Self {
        Self { speed: 1.0, ..Self::default() }
    }

    pub fn posture(&self) -> Posture {
        self.posture
    }

    pub fn is_asleep(&self) -> bool {
        matches!(self.activity, Activity::Asleep(_))
    }

    pub fn is_roaming(&self) -> bool {
        matches!(self.activity, Activity::Roaming)
    }

    /// The ticks for which it has found no way on. Its act decides when it gives up.
    pub fn ticks_boxed_in(&self) -> u32 {
        self.ticks_boxed_in
    }

    pub fn wake(&mut self) {
        self.activity = match self.activity {
            Activity::Asleep(_) => Activity::Pausing(Gesture::Stretching, 0),
            Activity::Tired | Activity::Coiling(_) => Activity::Roaming,
            other => other,
        };
    }

    /// Chooses the snake's move, and must be called once in each tick. It never returns [`Move::Stuck`].
    pub fn steer(&mut self, world: &World, snake: Snake<'_>, aims: &Aims<'_>, dice: &mut Dice) -> Move {
        let is_food_near = aims.is_food_near(snake.head());
        self.activity = self.next_activity(snake.head(), aims, dice);
        let darts_off = self.is_roaming() && is_food_near && self.recovering == 0;
        self.recovering = if darts_off { BETWEEN_DARTS } else { self.recovering.saturating_sub(1) };
        let mut speed_before = self.speed;
        self.speed = self.next_speed(aims.habits, is_food_near);
        let needs_step = self.posture.behind() < (speed_before + self.speed) / 2.0;
        let way = if needs_step { self.step(world, snake, aims, dice) } else { None };
        if needs_step && way.is_none() {
            // The drawn head glides to a stop exactly on the head's cell in the world.
            speed_before = 2.0 * self.posture.behind();
            self.speed = 0.0;
        }
        let gesture = match self.activity {
            Activity::Pausing(gesture, ticks) => Some((gesture, ticks)),
            _ => None,
        };
        self.posture =
            self.posture.next(way.is_some(), [speed_before, self.speed], self.is_asleep(), gesture);
        way.map_or(Move::Stay, Move::Go)
    }

    fn next_activity(&self, head: Point, aims: &Aims<'_>, dice: &mut Dice) -> Activity {
        match self.activity {
            Activity::Roaming if aims.must_sleep => Activity::Tired,
            Activity::Roaming => match aims.goal {
                Some(Goal::Bed(at)) if at.distance(head) <= BED_REACH => Activity::Tired,
                _ if aims.is_food_near(head) => Activity::Roaming,
                Some(Goal::Place(_) | Goal::Bed(_)) => whim(0.0, dice),
                _ => whim(aims.habits.laziness, dice),
            },
            Activity::Coiling(coil) if coil.steps_left == 0 && self.posture.behind() == 0.0 => {
                Activity::Asleep(dice.between(SLEEP.0, SLEEP.1))
            }
            Activity::Asleep(0) if !aims.must_sleep => Activity::Pausing(Gesture::Stretching, 0),
            Activity::Asleep(left) => Activity::Asleep(left.saturating_sub(1)),
            Activity::Pausing(gesture, ticks) if ticks + 1 >= gesture.ticks() => Activity::Roaming,
            Activity::Pausing(gesture, ticks) => Activity::Pausing(gesture, ticks + 1),
            other => other,
        }
    }

    fn next_speed(&self, habits: Habits, is_food_near: bool) -> f32 {
        let (wanted, gain) = match self.activity {
            Activity::Roaming if is_food_near && self.recovering > BETWEEN_DARTS - DART => {
                (DART_SPEED, DARTING_OFF)
            }
            Activity::Roaming | Activity::Tired => (habits.pace * self.course.eagerness(), SPEEDING_UP),
            Activity::Coiling(coil) => {
                let cells_left = coil.steps_left as f32 + self.posture.behind();
                (habits.pace.min(0.08 + 0.12 * cells_left), SPEEDING_UP)
            }
            Activity::Asleep(_) | Activity::Pausing(..) => (0.0, 0.0),
        };
        wanted.clamp(self.speed - SLOWING_DOWN, self.speed + gain)
    }

    /// The snake's next step. `None` if it has finished coiling up, or is boxed in.
    fn step(
        &mut self,
        world: &World,
        snake: Snake<'_>,
        aims: &Aims<'_>,
        dice: &mut Dice,
    ) -> Option<Direction> {
        if matches!(self.activity, Activity::Tired) {
            self.activity = Coil::plan(world, snake, aims, dice).map_or(Activity::Tired, Activity::Coiling);
        }
        if let Activity::Coiling(coil) = &mut self.activity {
            let way = coil.take_step()?;
            if world.cell(snake.head().step(way)).is_free() {
                self.ticks_boxed_in = 0;
                return Some(way);
            }
            self.activity = Activity::Tired;
        }
        let way = self.course.step(world, snake, aims, dice);
        self.ticks_boxed_in = if way.is_some() { 0 } else { self.ticks_boxed_in + 1 };
        way
    }
}

/// What a roaming snake that has nothing better to do does next.
fn whim(laziness: f32, dice: &mut Dice) -> Activity {
    let mean_sleep = (SLEEP.0 + SLEEP.1) as f32 / 2.0;
    let tiring = laziness / (1.0 - laziness).max(0.1) / mean_sleep;
    match dice.below(1 << 20) as f32 / (1 << 20) as f32 {
        drawn if drawn < tiring => Activity::Tired,
        drawn if drawn < tiring + 1.0 / BETWEEN_TASTINGS => Activity::Pausing(Gesture::Tasting, 0),
        _ => Activity::Roaming,
    }
}
