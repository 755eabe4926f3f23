//! One tick of the terrarium: snakes step, eat, lay and die, eggs hatch, and founders come out of the burrow.

use super::creature::{Creature, Death, Heritage};
use super::family::Family;
use super::food::{Food, Morsel, USUAL_AREA};
use super::genes::Genes;
use super::saved::{Census, FIRST_INTERVAL, MOST_SNAKES};
use super::{Egg, Terrarium};
use crate::show::Morph;
use crate::{Direction, Event, Point, World};

/// The ticks that an egg takes to hatch.
pub const HATCHING: u64 = 40;
/// On the usual board, founders come while a kind has fewer snakes and eggs than this, or all have fewer than that.
const FEWEST_OF_A_KIND: u32 = 6;
const FEWEST: u32 = 44;
/// The founders that a new terrarium has as eggs.
const FIRST_EGGS: u32 = 33;
/// A founder has to cross the board before it finds its food.
const FOUNDERS_LENGTH: u32 = 5;
pub const PROVISIONS: f32 = 14.0;
/// One child in so many starts a family of its own, and one in so many is of a rare morph.
const BRANCHES: u32 = 40;
const RARITIES: u32 = 450;
/// The families that a column of the history has.
const LARGEST_FAMILIES: usize = 10;

/// A number of snakes for the usual board, made smaller for a small one.
fn scaled(snakes: u32, world: &World) -> usize {
    (snakes * world.area()).div_ceil(USUAL_AREA).clamp(2, snakes) as usize
}

impl Terrarium {
    pub(super) fn live_one_tick(&mut self, world: &mut World) {
        let tick = self.ticks();
        if tick == 0 {
            self.lay_first_eggs(world);
        }
        let heads: Vec<_> = world.snakes().map(|snake| (snake.head(), snake.id())).collect();
        // The watcher may have taken a snake away.
        if heads.len() < self.creatures.len() {
            self.creatures.retain(|id, _| heads.iter().any(|head| head.1 == *id));
        }
        for (head, id) in heads {
            self.pantry.clear_way(world, head, self.creatures[&id].heritage.food);
        }
        let Self { creatures, pantry, dice, .. } = self;
        world.tick_directed(|world, snake| {
            creatures.get_mut(&snake.id())?.steer(world, snake, pantry, tick, dice)
        });
        if self.is_leaving {
            return;
        }
        for event in world.events().collect::<Vec<_>>() {
            match event {
                Event::Ate { snake, at } => {
                    let morsel = self.pantry.morsel(at);
                    let worth = self.pantry.take(world, at, tick);
                    self.creatures.entry(snake).and_modify(|creature| creature.eat(morsel, worth));
                }
                Event::Reset { snake, .. } => self.bury(world, snake, Death::Stuck),
                Event::Spawned { .. } => {}
            }
        }
        self.fare(world);
        self.hatch_eggs(world);
        self.call_a_founder(world);
        self.pantry.grow(world, tick, &mut self.dice);
        self.new.ticks += 1;
        if self.ticks().is_multiple_of(FIRST_INTERVAL) {
            self.take_census();
        }
    }

    fn fare(&mut self, world: &mut World) {
        let mut room = MOST_SNAKES.saturating_sub(self.population());
        let mut deaths = Vec::new();
        let mut layers = Vec::new();
        for (&id, creature) in &mut self.creatures {
            let length = creature.length;
            deaths.extend(creature.live().map(|death| (id, death)));
            if creature.length != length {
                world.lengthen(id, creature.length);
            }
            if room > 0 && creature.can_lay() {
                room -= 1;
                layers.push((creature.heritage, creature.tail, creature.length));
            }
        }
        for (parent, at, length) in layers {
            let heritage = self.child_of(parent);
            let name = self.family(parent.family).map(|family| family.name.clone()).unwrap_or_default();
            self.new.records.longest.beat(length, &name);
            self.eggs.push(Egg { heritage, at, due: self.ticks() + HATCHING });
        }
        for (id, death) in deaths {
            world.dismiss(|snake| snake.id() == id);
            self.bury(world, id, death);
        }
    }

    fn bury(&mut self, world: &mut World, id: u32, death: Death) {
        if let Some(creature) = self.creatures.remove(&id) {
            self.happenings.deaths[death as usize] += 1;
            self.pantry.lay(world, creature.tail, Morsel::Scrap, self.ticks());
        }
    }

    fn child_of(&mut self, parent: Heritage) -> Heritage {
        let mut child = Heritage { generation: parent.generation.saturating_add(1), ..parent };
        if !self.mutates {
            return child;
        }
        child.genes = parent.genes.mutated(&mut self.dice);
        if self.dice.below(5) >= 2 {
            child.morph = Morph::Usual;
        }
        let family = self.family(parent.family).cloned();
        // The watcher's own family never splits.
        if family.as_ref().is_none_or(|family| !family.is_yours) && self.dice.below(BRANCHES) == 0 {
            child.family = self.found_family(false);
        } else if self.dice.below(RARITIES) == 0 {
            child.morph = self.dice.pick(&Morph::RARE);
            let name = family.map(|family| family.name).unwrap_or_default();
            self.new.news = Some(format!("The {name} family has had {}", child.morph.in_words()));
            self.new.records.rare_births += 1;
        }
        child
    }

    fn hatch_eggs(&mut self, world: &mut World) {
        let tick = self.ticks();
        for egg in self.eggs.extract_if(.., |egg| egg.due <= tick).collect::<Vec<_>>() {
            let way = self.dice.pick(&Direction::ALL);
            let energy = if egg.heritage.generation == 0 { PROVISIONS } else { 1.5 };
            let creature = Creature::new(egg.heritage, egg.heritage.hatching_length(), energy);
            if self.hatch(world, egg.at, way, creature) {
                let is_born = egg.heritage.generation > 0;
                self.happenings.founders += u64::from(!is_born);
                self.happenings.births += u64::from(is_born);
                self.new.records.births += u64::from(is_born);
                self.new.records.generations = self.new.records.generations.max(egg.heritage.generation);
            } else {
                self.eggs.push(egg);
            }
        }
    }

    /// Returns false if there is no room there.
    pub(super) fn hatch(&mut self, world: &mut World, at: Point, way: Direction, creature: Creature) -> bool {
        let has_room = world.cell(at) == crate::Cell::Empty && world.cell(at.step(way)).is_free();
        let id = has_room.then(|| world.hatch(at, way, creature.length)).flatten();
        id.map(|id| self.creatures.insert(id, Creature { tail: at, ..creature })).is_some()
    }

    /// Scatters founders' eggs, since the burrow alone would take a minute to fill the board.
    fn lay_first_eggs(&mut self, world: &World) {
        for (egg, food) in (0..scaled(FIRST_EGGS, world) as u64).zip(Food::ALL.into_iter().cycle()) {
            let heritage = self.founder(food);
            let at = food.place(world.board_size(), 0, &mut self.dice);
            self.eggs.push(Egg { heritage, at, due: 10 + 2 * egg });
        }
    }

    fn founder(&mut self, food: Food) -> Heritage {
        let family = self.found_family(false);
        Heritage { family, food, generation: 0, genes: Genes::FOUNDER, morph: Morph::Usual }
    }

    fn call_a_founder(&mut self, world: &mut World) {
        let numbers = Food::ALL.map(|food| self.heritages().filter(|heritage| heritage.food == food).count());
        let food = Food::ALL.into_iter().min_by_key(|&food| numbers[food as usize]).unwrap_or(Food::Seeds);
        let is_needed = numbers[food as usize] < scaled(FEWEST_OF_A_KIND, world)
            || self.population() < scaled(FEWEST, world);
        if !is_needed || self.population() >= MOST_SNAKES {
            return;
        }
        let burrow = Point::new(0, world.board_size().rows - 1);
        let way = if self.happenings.founders.is_multiple_of(2) { Direction::Right } else { Direction::Up };
        world.take_gem(burrow);
        if (0..3)
            .scan(burrow, |cell, _| Some(std::mem::replace(cell, cell.step(way))))
            .all(|cell| world.cell(cell).is_free())
        {
            let heritage = self.founder(food);
            let founder = Creature {
                run: self.dice.between(3, 5),
                ..Creature::new(heritage, FOUNDERS_LENGTH, PROVISIONS)
            };
            self.hatch(world, burrow, way, founder);
            self.happenings.founders += 1;
        }
    }

    /// Founds a family, and returns its id.
    pub(super) fn found_family(&mut self, is_yours: bool) -> u64 {
        let living: Vec<_> = self.numbers().into_iter().map(|(id, _)| id).collect();
        let living: Vec<_> = self.new.families.iter().filter(|family| living.contains(&family.id)).collect();
        let family = Family::new(&living, is_yours, &mut self.dice);
        let id = family.id;
        self.new.families.push(family);
        id
    }

    fn take_census(&mut self) {
        let mut families = self.numbers();
        let alive: Vec<_> = families.iter().map(|&(id, _)| id).collect();
        families.truncate(LARGEST_FAMILIES);
        if let Some((leader, snakes)) =
            families.first().and_then(|&(id, snakes)| Some((self.family(id)?.name.clone(), snakes)))
        {
            self.new.records.largest_family.beat(snakes, &leader);
        }
        self.new.note(Census { tick: self.new.ticks, families });
        self.new.forget_families(&alive);
    }
}
