//! One snake of the terrarium: what it inherits, how it steers, and how it fares. Energy is counted in cells of body.

use serde::{Deserialize, Serialize};

use super::food::{Food, Morsel, Pantry};
use super::genes::Genes;
use crate::show::Morph;
use crate::{Dice, Direction, Point, Snake, World};

/// A shorter snake has starved.
const SHORTEST: u32 = 3;
/// What a founder of length 9 uses up in a tick, and what a turn costs.
const HUNGER: f32 = 0.005;
const TURNING: f32 = 0.008;
/// Only a snake of this length gets all of a melon, and one of half that a quarter. Otherwise all kinds become small.
const MELON_EATER: f32 = 20.0;
/// In ticks: the life of any snake, and what each cell of its adult size adds.
const LIFE: (u32, u32) = (800, 50);
/// A child hatches with this share of its adult size.
const HATCHLING: f32 = 0.45;
const GIANT: f32 = 2.4;
/// Any snake comes for a treat from this many steps away.
const TREAT_SIGHT: u32 = 14;
/// A careful snake takes a way that it could follow for this many steps.
const FORESIGHT: usize = 10;

/// What a snake has from birth. The field names are those of `terrarium.json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heritage {
    pub family: u64,
    pub food: Food,
    pub generation: u32,
    pub genes: Genes,
    pub morph: Morph,
}

impl Heritage {
    pub fn adult_length(self) -> u32 {
        (self.genes.size * if self.morph == Morph::Giant { GIANT } else { 1.0 }).round() as u32
    }

    pub fn hatching_length(self) -> u32 {
        ((self.genes.size * HATCHLING) as u32).max(SHORTEST + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Death {
    Starved,
    Old,
    Stuck,
}

pub struct Creature {
    pub heritage: Heritage,
    /// The length that it has, or is growing to.
    pub length: u32,
    pub energy: f32,
    /// Its age in ticks, and the steps in which it changed its direction.
    pub age: u32,
    pub turns: u32,
    /// Where the tip of its tail was before its last step.
    pub tail: Point,
    /// The cells left of its run.
    pub run: u32,
}

impl Creature {
    pub fn new(heritage: Heritage, length: u32, energy: f32) -> Self {
        Self { heritage, length, energy, age: 0, turns: 0, tail: Point::default(), run: 0 }
    }

    /// The way in which the snake goes on. `None` if it is stuck.
    pub fn steer(
        &mut self,
        world: &World,
        snake: Snake<'_>,
        pantry: &Pantry,
        tick: u64,
        dice: &mut Dice,
    ) -> Option<Direction> {
        let genes = self.heritage.genes;
        let head = snake.head();
        let ways = snake.heading().ways_on();
        let mut is_open = ways.map(|way| world.cell(head.step(way)).is_free());
        if genes.care > 0.0 && dice.within(0.0, 1.0) < genes.care {
            let leads_on = |way: Direction| leads_on(world, &mut [head.step(way); FORESIGHT], 1, way);
            let safe = [0, 1, 2].map(|place| is_open[place] && leads_on(ways[place]));
            is_open = if safe.contains(&true) { safe } else { is_open };
        }
        let nearer = |food: Point| {
            (0..3)
                .find(|&place| is_open[place] && head.step(ways[place]).distance(food) < head.distance(food))
        };
        let place = match self.food_in_sight(head, pantry, tick).and_then(nearer) {
            Some(place) => place,
            None if self.run > 0 && is_open[0] => 0,
            None => self.turn(is_open, dice)?,
        };
        self.run = self.run.saturating_sub(1);
        self.tail = snake.tail();
        if place > 0 {
            self.turns += 1;
            self.energy -= TURNING;
        }
        Some(ways[place])
    }

    /// Draws among the ways ahead, right and left that are open, and a new run. With a founder's genes, each way is as
    /// likely as another, and a run is 3 to 5 cells.
    fn turn(&mut self, is_open: [bool; 3], dice: &mut Dice) -> Option<usize> {
        let Genes { run, side, .. } = self.heritage.genes;
        let weight = |leaning: f32| (100.0 * (1.0 + leaning) * (1.0 + leaning)) as u32 + 1;
        let weights = [weight(-0.6 * side.abs()), weight(side), weight(-side)];
        let weights = [0, 1, 2].map(|place| if is_open[place] { weights[place] } else { 0 });
        let mut drawn = dice.below(weights.iter().sum());
        self.run = dice.between((0.75 * run).round() as u32, (1.25 * run).round() as u32);
        weights.iter().position(|&weight| drawn.checked_sub(weight).map(|rest| drawn = rest).is_none())
    }

    fn food_in_sight(&self, head: Point, pantry: &Pantry, tick: u64) -> Option<Point> {
        let nearest = |cells: &mut dyn Iterator<Item = Point>, sight: u32| {
            cells.filter(|cell| cell.distance(head) <= sight).min_by_key(|cell| cell.distance(head))
        };
        let mut treats = pantry.extras.iter().copied().filter(|&cell| pantry.morsel(cell) == Morsel::Treat);
        let sight = self.heritage.genes.sight.round() as u32;
        let mut own = pantry.noticeable(self.heritage.food, tick);
        nearest(&mut treats, TREAT_SIGHT).or_else(|| (sight > 0).then(|| nearest(&mut own, sight))?)
    }

    pub fn eat(&mut self, morsel: Morsel, worth: f32) {
        let share = if morsel == Morsel::Crop(Food::Melons) { self.length as f32 / MELON_EATER } else { 1.0 };
        self.energy += worth * share.min(1.0).powi(2);
    }

    /// Called once in each tick: the snake gets older and hungrier, and grows or shortens.
    pub fn live(&mut self) -> Option<Death> {
        let genes = self.heritage.genes;
        self.age += 1;
        self.energy -= HUNGER * genes.appetite() * (0.55 + 0.05 * self.length as f32);
        if self.energy < 0.0 {
            self.length -= 1;
            self.energy += 0.8;
        } else if self.energy > 2.0 && self.length < self.heritage.adult_length() {
            self.length += 1;
            self.energy -= 1.0;
        }
        let is_old = self.age > LIFE.0 + LIFE.1 * self.heritage.adult_length();
        if self.length < SHORTEST { Some(Death::Starved) } else { is_old.then_some(Death::Old) }
    }

    /// Pays for an egg, if it is grown and well fed.
    pub fn can_lay(&mut self) -> bool {
        let cost = self.heritage.hatching_length() as f32 + 1.0;
        let can_lay = self.length >= self.heritage.adult_length() && self.energy > cost + 1.0;
        self.energy -= if can_lay { cost } else { 0.0 };
        can_lay
    }
}

/// Whether the first `steps` cells of the `path`, whose last was entered this `way`, can be followed to its full length.
fn leads_on(world: &World, path: &mut [Point; FORESIGHT], steps: usize, way: Direction) -> bool {
    steps == FORESIGHT
        || way.ways_on().into_iter().any(|way| {
            let next = path[steps - 1].step(way);
            path[steps] = next;
            world.cell(next).is_free()
                && !path[..steps].contains(&next)
                && leads_on(world, path, steps + 1, way)
        })
}
