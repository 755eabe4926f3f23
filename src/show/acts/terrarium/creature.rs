//! A terrarium snake that is in play, and not just stored: its goal, its movement, its energy and its death.

use super::stored::{Life, SHORTEST};
use crate::show::steering::animal::{Aims, Animal, Goal};
use crate::world::Move;
use crate::{Dice, Point, Snake, World};

/// The energy that a snake of length 9, with no sight or care, uses in a tick. Asleep, it uses half of that.
const HUNGER: f32 = 0.0045;
/// A turn costs this much energy, multiplied by the square of the snake's length.
const TURNING: f32 = 0.0002;
/// A snake that is boxed in waits for 15 ticks, and then digs under the sand for 14, which costs it 1 energy.
const PATIENCE: u32 = 15;
pub const DIGGING: u32 = 14;
const COST_OF_DIGGING: f32 = 1.0;
/// The ticks for which a dying snake lies asleep before it fades.
const DYING: u32 = 40;
/// The ticks for which one of the user's snakes sleeps when it is hungry.
const NAP: u32 = 100;
/// The least ticks between two eggs of one snake, so that no feast brings a flood of children.
pub const BETWEEN_EGGS: u32 = 200;
const ENERGY_OF_A_TREAT: f32 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Death {
    Starved,
    Old,
    Stuck,
}

pub struct Creature {
    pub life: Life,
    pub is_yours: bool,
    /// Its id in the world. `None` while it is under the sand.
    pub body: Option<u32>,
    /// Where its head is, or last was.
    pub head: Point,
    pub animal: Animal,
    pub goal: Option<Goal>,
    /// The ticks until the snake comes up from under the sand.
    pub until_surfacing: u32,
    /// The ticks until the snake may lay another egg.
    pub until_egg: u32,
    /// The ticks until the snake may wake from a forced sleep.
    pub until_waking: u32,
    /// The cause of death, if the snake is dying. It dies when `until_waking` reaches 0.
    pub dying_of: Option<Death>,
    /// The flat rock that it is making for, and the ticks until it gives that up.
    pub bed: Option<(Point, u32)>,
    /// The steps that the snake has taken with no goal. Tests compare this with `turns`, the turns among those steps.
    pub steps: u32,
    pub turns: u32,
}

impl Creature {
    /// A creature that starts under the sand, and comes up at `head` as soon as there is room.
    pub fn new(life: Life, is_yours: bool, head: Point) -> Self {
        Self {
            until_egg: (life.id % u64::from(BETWEEN_EGGS)) as u32,
            life,
            is_yours,
            body: None,
            head,
            animal: Animal::default(),
            goal: None,
            until_surfacing: 0,
            until_waking: 0,
            dying_of: None,
            bed: None,
            steps: 0,
            turns: 0,
        }
    }

    pub fn is_full(&self) -> bool {
        self.life.energy > self.life.most_energy() - 1.0
    }

    pub fn steer(&mut self, world: &World, snake: Snake<'_>, dice: &mut Dice) -> Move {
        let must_sleep = self.until_waking > 0;
        let aims = Aims { goal: self.goal, must_sleep, ..Aims::new(self.life.genes.habits()) };
        let chosen = self.animal.steer(world, snake, &aims, dice);
        if let Move::Go(way) = chosen {
            let has_turned = way != snake.heading();
            self.head = snake.head().step(way);
            self.life.energy -= if has_turned { TURNING * (self.life.length as f32).powi(2) } else { 0.0 };
            let is_strolling = self.goal.is_none() && self.animal.is_roaming();
            self.steps = self.steps.saturating_add(is_strolling.into());
            self.turns = self.turns.saturating_add((is_strolling && has_turned).into());
        }
        if self.animal.ticks_boxed_in() > PATIENCE && self.dying_of.is_none() { Move::Stuck } else { chosen }
    }

    /// Called when the snake has dived into the sand. Returns false if it is too weak to come up again.
    pub fn dig(&mut self) -> bool {
        self.body = None;
        self.animal = Animal::default();
        self.until_surfacing = DIGGING;
        self.life.energy -= COST_OF_DIGGING;
        self.is_yours || self.life.energy > 0.0 || self.life.length > SHORTEST
    }

    fn gain(&mut self, energy: f32) {
        self.life.energy = (self.life.energy + energy).min(self.life.most_energy());
    }

    pub fn eat_fruit(&mut self) {
        let crop = self.life.food.crop();
        // Its adult size counts, and not its length, so that a hatchling does not starve for being young.
        let for_size = (self.life.genes.size / crop.eater).min(1.0).powi(2);
        let for_gait = 1.0 - 0.8 * (self.life.genes.winding().sqrt() - crop.winding.sqrt()).abs();
        self.gain(crop.worth * for_size * for_gait);
    }

    pub fn eat_treat(&mut self, today: u32) {
        self.gain(ENERGY_OF_A_TREAT);
        self.life.treats.add(today);
    }

    /// Runs one tick of the snake's life: it gets older and hungrier, and grows or shortens. A dying snake sleeps
    /// first, and the cause of death is returned when that sleep ends.
    pub fn live(&mut self) -> Option<Death> {
        self.until_egg = self.until_egg.saturating_sub(1);
        self.until_waking = self.until_waking.saturating_sub(1);
        self.bed =
            self.bed.filter(|bed| bed.1 > 0 && !self.animal.is_asleep()).map(|(at, ticks)| (at, ticks - 1));
        if self.dying_of.is_some() {
            return self.dying_of.filter(|_| self.until_waking == 0);
        }
        let life = &mut self.life;
        let effort = if self.animal.is_asleep() { 0.5 } else { 1.0 };
        life.age = life.age.saturating_add(1);
        life.energy -= HUNGER * effort * life.genes.appetite() * (0.55 + 0.05 * life.length as f32);
        if life.energy > 2.0 && life.length < life.adult_length() {
            life.length += 1;
            life.energy -= 1.0;
        } else if life.energy < 0.0 && self.is_yours {
            life.energy = 1.5;
            self.until_waking = NAP;
        } else if life.energy < 0.0 && life.length > SHORTEST {
            life.length -= 1;
            life.energy += 1.0;
        }
        if !self.is_yours && (life.energy < -1.0 || life.age > life.lifespan()) {
            self.dying_of = Some(if life.energy < -1.0 { Death::Starved } else { Death::Old });
            self.until_waking = DYING;
        }
        None
    }

    /// Whether it is on the board and awake, and its last egg is long enough ago.
    pub fn is_ready_to_lay(&self) -> bool {
        self.body.is_some() && self.until_egg == 0 && self.until_waking == 0
    }

    pub fn can_afford(&self, cost: f32) -> bool {
        self.life.length >= self.life.adult_length() && self.life.energy > cost + 1.5
    }
}
