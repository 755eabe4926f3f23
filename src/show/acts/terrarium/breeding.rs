//! Eggs: which snakes may lay, what a child inherits, and hatching. Founders, the first of a family, are made here too.

use super::Terrarium;
use super::creature::{BETWEEN_EGGS, Creature};
use super::garden::Food;
use super::names;
use super::place::Place;
use super::stored::{Life, Wild};
use crate::look::SkinGenes;
use crate::show::Morph;
use crate::show::habitat::SHELLS_LIE;
use crate::{Point, World};

/// The ticks that an egg takes to hatch.
pub const HATCHING: i32 = 75;
/// The usual numbers of seed, berry and melon eaters, on a board of the usual size.
const USUAL_SNAKES: [u32; 3] = [12, 9, 6];
/// Breeding stops at this many snakes and eggs, on a board of the usual size.
pub const MOST_SNAKES: u32 = 40;
/// The children and later descendants of the user's snakes stop breeding at 8 in all, or at 5 in one family.
/// Their founders never die, so without a limit they would in time replace all the wild families.
const MOST_OF_YOUR_KIN: u32 = 8;
const MOST_IN_YOUR_FAMILY: u32 = 5;
/// When fewer wild snakes and eggs than this eat one food, a new egg of that kind is added.
const FEWEST_OF_A_KIND: usize = 2;
/// One wild child in 60 starts a family of its own. Its skin changes at once as much as in 12 generations.
const CHILDREN_A_NEW_FAMILY: u32 = 60;
const NEW_FAMILYS_GENERATIONS: u32 = 12;
/// One child in 300 is an albino, a giant or a black mamba.
const CHILDREN_A_RARITY: u32 = 300;
/// A snake is asked only every 10 ticks whether it may lay, since the answer needs a count of all the snakes.
const BETWEEN_LOOKS: u64 = 10;
/// An egg joins a nest that is within 3 steps of its parent's tail.
const NEST_REACH: u32 = 3;

pub struct Egg {
    pub life: Life,
    pub at: Point,
    pub age: u32,
    /// The ticks until it hatches. At 0 and below it is an empty shell.
    pub hatches_in: i32,
}

impl Wild {
    pub(super) fn name_a_snake(&mut self) -> String {
        self.snakes_named = self.snakes_named.wrapping_add(1);
        names::of_wild_snake(self.snakes_named.into(), self.seed)
    }

    fn found_family(&mut self, founder: &mut Life, id: u64) {
        // The next name may be taken already, by one of the user's families or by one from format version 1.
        let name = loop {
            let name = names::of_family(self.families_named.into(), self.seed);
            self.families_named = self.families_named.wrapping_add(1);
            if self.chronicle.families.iter().all(|family| family.name != name) {
                break name;
            }
        };
        founder.family = id;
        self.chronicle.name_family(founder, &name, self.ticks);
    }
}

impl Terrarium {
    pub(super) fn awake_or_unborn(&self) -> impl Iterator<Item = &Life> {
        let unborn = self.eggs.iter().filter(|egg| egg.hatches_in > 0).map(|egg| &egg.life);
        self.creatures.iter().map(|creature| &creature.life).chain(unborn)
    }

    /// The number of snakes and eggs in a family.
    pub(super) fn members(&self, family: u64) -> usize {
        self.awake_or_unborn().filter(|life| life.family == family).count()
    }

    /// The number of snakes and eggs that eat this food, and are not of the user's families.
    fn wild_eaters(&self, food: Food) -> usize {
        self.awake_or_unborn().filter(|life| life.food == food && !self.is_your_family(life.family)).count()
    }

    /// A new snake with no parent. It has the latest genes of its kind, and a skin unlike any on the board.
    pub(super) fn stranger(&mut self, food: Food) -> Life {
        let skins: Vec<_> = self.awake_or_unborn().map(|life| life.skin).collect();
        let skin = SkinGenes::unlike(&skins, &mut self.dice);
        Life::founder(names::draw_id(&mut self.dice), food, self.latest_genes[food as usize], skin)
    }

    fn wild_founder(&mut self, food: Food) -> Life {
        let mut founder = self.stranger(food);
        founder.name = self.wild.name_a_snake();
        self.wild.found_family(&mut founder, names::draw_id(&mut self.dice));
        founder
    }

    /// Fills a new terrarium with two families of each kind, of all ages and among their food.
    pub(super) fn stock(&mut self) {
        self.wild.first_genes = self.latest_genes.into();
        for food in Food::ALL {
            let snakes = self.scaled(USUAL_SNAKES[food as usize]).max(FEWEST_OF_A_KIND);
            let first = self.creatures.len();
            for count in 0..snakes {
                let mut life = match count {
                    0 | 1 => self.wild_founder(food),
                    _ => self.child_of(&self.creatures[first + count % 2].life.clone()),
                };
                life.generation = 0;
                life.parent = None;
                life.age = self.dice.below(1600).into();
                life.length = life.adult_length();
                life.energy = self.dice.within(2.0, life.cost_of_an_egg() + 3.0);
                let head = self.cell_among(food);
                self.creatures.push(Creature::new(life, false, head));
                self.tally.founders += 1;
            }
        }
    }

    pub(super) fn cell_among(&mut self, food: Food) -> Point {
        let cell = self.garden.draw_cell(food, self.wild.ticks, &mut self.dice);
        if self.board.contains(cell) { cell } else { Place::anywhere(&mut self.dice).on(self.board) }
    }

    pub(super) fn child_of(&mut self, parent: &Life) -> Life {
        let dice = &mut self.dice;
        let id = names::draw_id(dice);
        let founder = Life::founder(id, parent.food, parent.genes.mutated(dice), parent.skin.child(dice));
        let morph = if dice.below(5) < 2 { parent.morph } else { Morph::Usual };
        let generation = parent.generation.saturating_add(1);
        let length = founder.hatching_length();
        let name = self.wild.name_a_snake();
        Life {
            name,
            family: parent.family,
            parent: Some(parent.id),
            generation,
            morph,
            length,
            energy: 2.0,
            ..founder
        }
    }

    /// Now and then makes a child a rare morph, or the founder of a new family. The user's families never split.
    fn add_surprises(&mut self, child: &mut Life) {
        if self.dice.below(CHILDREN_A_RARITY) == 0 {
            child.morph = self.dice.pick(&Morph::RARE);
            self.wild.chronicle.last_rarity = Some((child.family, child.morph));
            self.wild.chronicle.rare_births = self.wild.chronicle.rare_births.saturating_add(1);
        } else if !self.is_your_family(child.family) && self.dice.below(CHILDREN_A_NEW_FAMILY) == 0 {
            child.skin = (0..NEW_FAMILYS_GENERATIONS).fold(child.skin, |skin, _| skin.child(&mut self.dice));
            self.wild.found_family(child, names::draw_id(&mut self.dice));
        }
    }

    /// Lays an egg in a nest near this cell, or else on bare sand there.
    pub(super) fn lay(&mut self, life: Life, near: Point, hatches_in: i32) {
        let nest = self.eggs.iter().map(|egg| egg.at).find(|at| at.distance(near) <= NEST_REACH);
        let is_bare = |&cell: &Point| self.board.contains(cell) && self.garden.is_bare(cell);
        let at = nest.or_else(|| near.outwards(4).find(is_bare)).unwrap_or(near);
        self.eggs.push(Egg { life, at, age: 0, hatches_in });
    }

    /// The energy that an egg costs. It rises with crowding, or each kind would boom and die out several times an hour.
    fn cost_of_an_egg(&self, parent: &Life) -> f32 {
        let usual = self.scaled(USUAL_SNAKES[parent.food as usize]).max(1);
        let crowding = self.wild_eaters(parent.food) as f32 / usual as f32;
        parent.cost_of_an_egg() * (crowding * crowding).clamp(0.1, 2.0)
    }

    fn may_lay(&self, parent: &Creature) -> bool {
        let family = parent.life.family;
        // One of the user's snakes that is the last of its family lays however hungry it is, and however full the board.
        if parent.is_yours && self.members(family) == 1 {
            return true;
        }
        let has_room = || self.awake_or_unborn().count() < self.scaled(MOST_SNAKES);
        let share =
            || (self.scaled(MOST_OF_YOUR_KIN) / self.yours().count()).min(MOST_IN_YOUR_FAMILY as usize);
        parent.can_afford(self.cost_of_an_egg(&parent.life))
            && has_room()
            && (!self.is_your_family(family) || self.members(family) <= share())
    }

    pub(super) fn breed(&mut self, world: &World) {
        for index in 0..self.creatures.len() {
            if !self.creatures[index].is_ready_to_lay()
                || !(self.wild.ticks + index as u64).is_multiple_of(BETWEEN_LOOKS)
                || !self.may_lay(&self.creatures[index])
            {
                continue;
            }
            let cost = self.cost_of_an_egg(&self.creatures[index].life);
            let parent = &mut self.creatures[index];
            parent.life.energy = (parent.life.energy - cost).max(1.0);
            parent.life.children = parent.life.children.saturating_add(1);
            parent.until_egg = BETWEEN_EGGS;
            let tail = world.snakes().find(|snake| Some(snake.id()) == parent.body).map(|snake| snake.tail());
            let near = tail.unwrap_or(parent.head);
            let parent = parent.life.clone();
            let mut child = self.child_of(&parent);
            self.add_surprises(&mut child);
            if !self.is_your_family(parent.family) {
                self.latest_genes[parent.food as usize] = parent.genes;
            }
            self.lay(child, near, HATCHING);
        }
        self.hatch_eggs();
        if self.wild.ticks.is_multiple_of(HATCHING as u64) {
            self.save_a_dwindling_kind();
        }
    }

    fn hatch_eggs(&mut self) {
        for egg in &mut self.eggs {
            egg.age += 1;
            egg.hatches_in -= 1;
            if egg.hatches_in == 0 {
                let is_born = egg.life.generation > 0;
                self.tally.founders += u64::from(!is_born);
                self.tally.births += u64::from(is_born);
                self.wild.chronicle.births = self.wild.chronicle.births.saturating_add(is_born.into());
                self.creatures.push(Creature::new(egg.life.clone(), false, egg.at));
            }
        }
        self.eggs.retain(|egg| egg.hatches_in > -SHELLS_LIE);
    }

    /// Adds an egg for each kind that has too few wild snakes. The egg is the child of a stored snake that is off the
    /// board, or else founds a new family with the genes that its kind has evolved so far.
    fn save_a_dwindling_kind(&mut self) {
        for food in Food::ALL {
            if self.wild_eaters(food) >= FEWEST_OF_A_KIND {
                continue;
            }
            let sleeper = self.wild.snakes.iter().find(|life| life.food == food).cloned();
            let newcomer = match sleeper {
                Some(sleeper) => self.child_of(&sleeper),
                None => self.wild_founder(food),
            };
            let near = self.cell_among(food);
            let life =
                Life { length: newcomer.hatching_length(), energy: newcomer.most_energy(), ..newcomer };
            self.lay(life, near, HATCHING);
        }
    }
}
