//! One tick of the terrarium: snakes choose goals, step and eat, grow old, and die.

use super::Terrarium;
use super::creature::Death;
use super::stored::chronicle::BETWEEN_CENSUSES;
use crate::show::steering::animal::Goal;
use crate::world::Move;
use crate::{Cell, Event, Point, World};

/// The most treats on the board. Beyond this, the oldest are removed.
const MOST_TREATS: usize = 40;
/// The ticks after which an uneaten treat is removed.
const TREAT_LIFE: u64 = 200;
/// For this many ticks after eating a treat, a snake is the only one that comes for the next.
const CLAIM_TICKS: u64 = 25;
/// In the choice of which snake comes for a treat, the user's snakes count as this many steps nearer.
const HEAD_START: u32 = 4;
/// After one meal in 6, a snake goes to bask on a flat rock that is within 12 steps. It gives up after 60 ticks.
const MEALS_A_BASKING: u32 = 6;
const SLAB_REACH: u32 = 12;
const WAY_TO_SLAB: u32 = 60;

impl Terrarium {
    pub(super) fn tick(&mut self, world: &mut World) {
        self.tend_treats(world);
        let fruits = self.choose_goals(world);
        let Self { creatures, dice, .. } = self;
        world.tick_directed(|world, snake| {
            let creature = creatures.iter_mut().find(|creature| creature.body == Some(snake.id()));
            creature.map_or(Move::Stuck, |creature| creature.steer(world, snake, dice))
        });
        for &fruit in &fruits {
            world.take_gem(fruit);
        }
        if self.is_leaving {
            return;
        }
        self.note_events(world, &fruits);
        self.age_the_snakes(world);
        self.breed(world);
        self.wake_a_sleeper();
        self.bring_up_diggers(world);
        self.garden.grow(self.wild.ticks, &mut self.dice);
        self.wild.ticks += 1;
        if self.wild.ticks.is_multiple_of(BETWEEN_CENSUSES) {
            self.take_census();
        }
    }

    /// Lists new treats and removes old ones. Between ticks, every gem is a treat that the user has laid.
    fn tend_treats(&mut self, world: &mut World) {
        let tick = self.wild.ticks;
        self.treats.retain(|&(at, _)| world.cell(at) == Cell::Gem);
        if world.gem_count() as usize > self.treats.len() {
            let is_new = |at: &Point| self.treats.iter().all(|treat| treat.0 != *at);
            let new: Vec<_> = world.gems().filter(is_new).map(|at| (at, tick)).collect();
            self.treats.extend(new);
        }
        let stale = self.treats.iter().take_while(|treat| tick - treat.1 > TREAT_LIFE).count();
        for (at, _) in self.treats.drain(..stale.max(self.treats.len().saturating_sub(MOST_TREATS))) {
            world.take_gem(at);
        }
    }

    /// Gives the next treat to this snake. Returns the cell near which to lay it.
    pub fn call_to_a_treat(&mut self, id: u64) -> Option<Point> {
        self.last_fed = Some((id, self.wild.ticks));
        let head = self.with_id(id)?.head;
        let is_apart = |cell: &Point| cell.distance(head) == 3 && self.board.contains(*cell);
        head.outwards(3).filter(is_apart).find(|&cell| self.garden.is_bare(cell)).or(Some(head))
    }

    /// The one snake that comes for treats, and its nearest treat. Only one comes, so feeding does not help rivals.
    fn diner(&self) -> Option<(u64, Point)> {
        let claimant =
            self.last_fed.filter(|&(_, tick)| self.wild.ticks <= tick + CLAIM_TICKS).map(|(id, _)| id);
        let able =
            self.creatures.iter().filter(|creature| creature.body.is_some() && creature.dying_of.is_none());
        let pairs = able.flat_map(|creature| self.treats.iter().map(move |&(at, _)| (creature, at)));
        let (diner, treat) = pairs.min_by_key(|(creature, at)| {
            let steps = creature.head.distance(*at) + if creature.is_yours { 0 } else { HEAD_START };
            (claimant != Some(creature.life.id), steps)
        })?;
        Some((diner.life.id, treat))
    }

    /// Sets each snake's goal. A fruit one step from a snake that wants it becomes a gem for this tick, so that the
    /// snake is seen to swallow it. Returns the cells of those fruits.
    fn choose_goals(&mut self, world: &mut World) -> Vec<Point> {
        let diner = self.diner();
        let mut fruits = Vec::new();
        for creature in &mut self.creatures {
            let life = &creature.life;
            if let Some((_, treat)) = diner.filter(|diner| diner.0 == life.id) {
                creature.goal = Some(Goal::Food(treat));
                creature.until_waking = 0;
                creature.animal.wake();
                continue;
            }
            let is_foraging = !creature.is_full() && !creature.animal.is_asleep();
            let fruit =
                is_foraging.then(|| self.garden.ripe_near(life.food, creature.head, life.genes.reach()));
            let fruit = fruit.flatten().filter(|&at| world.cell(at).is_free());
            creature.goal = creature.bed.map(|(at, _)| Goal::Bed(at)).or(fruit.map(Goal::Food));
            let is_next_step = |&at: &Point| at.distance(creature.head) == 1 && world.cell(at) == Cell::Empty;
            if let Some(at) = fruit.filter(is_next_step) {
                fruits.extend(world.lay_gem(at, &|_| true));
            }
        }
        fruits
    }

    fn note_events(&mut self, world: &World, fruits: &[Point]) {
        for event in world.events() {
            let (Event::Ate { snake, .. } | Event::Reset { snake, .. }) = event else { continue };
            let Some(index) = self.creatures.iter().position(|creature| creature.body == Some(snake)) else {
                continue;
            };
            let creature = &mut self.creatures[index];
            match event {
                Event::Ate { at, .. } if !fruits.contains(&at) => {
                    creature.eat_treat(self.today);
                    self.last_fed = Some((creature.life.id, self.wild.ticks));
                }
                Event::Ate { at, .. } if self.garden.pick(creature.life.food, at) => {
                    creature.eat_fruit();
                    let mut slabs = self.garden.rocks.iter().filter(|rock| rock.is_flat);
                    let slab = slabs.find(|rock| rock.at.distance(at) <= SLAB_REACH);
                    let slab = slab.filter(|_| self.dice.below(MEALS_A_BASKING) == 0);
                    creature.bed = slab.map(|rock| (Point::new(rock.at.x + 1, rock.at.y + 1), WAY_TO_SLAB));
                }
                Event::Reset { .. } if !creature.dig() => self.bury(index, Death::Stuck),
                _ => {}
            }
        }
    }

    fn age_the_snakes(&mut self, world: &mut World) {
        let longest = self.longest_shown();
        for index in (0..self.creatures.len()).rev() {
            let creature = &mut self.creatures[index];
            let length_before = creature.life.length;
            let body = creature.body;
            if let Some(death) = creature.live() {
                world.dismiss(|snake| Some(snake.id()) == body);
                self.bury(index, death);
            } else if let Some(id) = body.filter(|_| creature.life.length != length_before) {
                world.lengthen(id, creature.life.length.min(longest));
            }
        }
    }

    fn bury(&mut self, index: usize, death: Death) {
        let life = self.creatures.remove(index).life;
        self.tally.deaths[death as usize] += 1;
        self.tally.ticks_lived = self.tally.ticks_lived.saturating_add(life.age);
    }

    fn take_census(&mut self) {
        let mut chronicle = std::mem::take(&mut self.wild.chronicle);
        chronicle.take_census(self.wild.ticks, &self.living().collect::<Vec<_>>());
        let unborn = self.eggs.iter().map(|egg| &egg.life);
        chronicle.forget_families(self.living().chain(unborn).map(|life| life.family));
        self.wild.chronicle = chronicle;
    }
}
