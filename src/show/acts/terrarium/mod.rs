//! `terrarium`: snakes that breed and evolve, and carry on from one showing to the next. Its rules are in
//! `docs/terrarium.md`. It directs its snakes, so the standard tick knows nothing of it.

mod creature;
mod family;
mod food;
mod genes;
mod life;
mod saved;
mod telling;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::time::Duration;

use creature::{Creature, Heritage};
pub use family::Family;
pub use food::{Food, Morsel};
use food::{Pantry, USUAL_AREA};
pub use life::HATCHING;
use life::PROVISIONS;
use saved::{Herd, MOST_SNAKES, thinned};
pub use saved::{Progress, Saved};
pub use telling::{Figures, time_in_words};

use crate::show::{ActSetup, Build, Director, Look, Moment, Morph, Opening, Story};
use crate::world::BoardSize;
use crate::{Dice, Direction, Error, Point, World};

pub const TICK: Duration = Duration::from_millis(100);
/// The eggs with which the watcher's family starts, beside its founder.
const CLUTCH: u64 = 5;
/// A saved terrarium opens with no more snakes than one for so many cells.
const CELLS_A_SNAKE: u32 = 40;

/// An age far beyond any real one. It keeps the age from an edited file from overflowing.
const MOST_TICKS: u64 = 1 << 53;

pub struct Egg {
    heritage: Heritage,
    pub at: Point,
    /// The tick from which it hatches.
    pub due: u64,
}

/// What has happened since the act opened.
#[derive(Default)]
struct Happenings {
    founders: u64,
    births: u64,
    /// The deaths, by their cause.
    deaths: [u64; 3],
}

pub struct Terrarium {
    /// The living snakes, by their ids in the world.
    creatures: BTreeMap<u32, Creature>,
    pub eggs: Vec<Egg>,
    pantry: Pantry,
    /// What was saved when it opened and has been handed in since, and what it has added after that. The second has all
    /// the living families.
    past: Saved,
    new: Saved,
    renamed: Vec<u64>,
    /// The family that the watcher founded or pointed at last.
    pub favourite: Option<u64>,
    happenings: Happenings,
    dice: Dice,
    may_go_on: bool,
    is_leaving: bool,
    /// Whether a child's genes may differ from its parent's. Only tests switch that off.
    mutates: bool,
}

pub(super) fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    // The board has about the same area whatever its shape, so that a saved terrarium suits any display.
    let area = setup.fitter.area;
    let shape = area.width.max(area.height) as f32 / area.width.min(area.height).max(1) as f32;
    let cells = (USUAL_AREA as f32 / shape).sqrt().round() as u32;
    let board = setup.fitter.board_for("terrarium", cells.max(16), BoardSize::new(16, 16))?;
    let world = setup.world(board, 5).build()?;
    let terrarium = Terrarium { may_go_on: setup.may_go_on, ..Terrarium::new(board, setup.dice) };
    Ok(Opening { world, tick: TICK, director: Box::new(terrarium) })
}

impl Terrarium {
    fn new(board: BoardSize, dice: Dice) -> Self {
        Self {
            creatures: BTreeMap::new(),
            eggs: Vec::new(),
            pantry: Pantry::new(board),
            past: Saved::default(),
            new: Saved::default(),
            renamed: Vec::new(),
            favourite: None,
            happenings: Happenings::default(),
            dice,
            may_go_on: true,
            is_leaving: false,
            mutates: true,
        }
    }

    /// The terrarium's age, through all showings.
    pub fn ticks(&self) -> u64 {
        self.past.ticks.min(MOST_TICKS) + self.new.ticks
    }

    /// The heritage of each snake and each egg.
    fn heritages(&self) -> impl Iterator<Item = Heritage> {
        self.creatures
            .values()
            .map(|creature| creature.heritage)
            .chain(self.eggs.iter().map(|egg| egg.heritage))
    }

    fn population(&self) -> usize {
        self.creatures.len() + self.eggs.len()
    }

    /// Each living family's id and its number of snakes and eggs, the largest first.
    pub fn numbers(&self) -> Vec<(u64, u32)> {
        let mut numbers = BTreeMap::new();
        for heritage in self.heritages() {
            *numbers.entry(heritage.family).or_default() += 1;
        }
        let mut numbers: Vec<_> = numbers.into_iter().collect();
        numbers.sort_by_key(|&(_, snakes)| std::cmp::Reverse(snakes));
        numbers
    }

    pub fn family(&self, id: u64) -> Option<&Family> {
        self.new.families.iter().chain(&self.past.families).find(|family| family.id == id)
    }

    pub fn morsel(&self, cell: Point) -> Morsel {
        self.pantry.morsel(cell)
    }

    pub fn look_of(&self, egg: &Egg) -> Look {
        self.look_for(egg.heritage)
    }

    fn look_for(&self, heritage: Heritage) -> Look {
        let build = match heritage.adult_length() {
            ..8 => Build::Slim,
            8..13 => Build::Usual,
            _ => Build::Stout,
        };
        let number = self.family(heritage.family).map_or(0, |family| family.look);
        Look { build, morph: heritage.morph, is_inherited: true, ..Look::of(number) }
    }

    /// Resumes a terrarium that has just opened. The saved snakes come up out of the sand, each near its food.
    pub fn resume(&mut self, world: &mut World, saved: Saved) {
        let snakes = saved.herds.iter().flat_map(|herd| herd.snakes.clone()).collect();
        let largest = saved.herds.iter().map(|herd| herd.snakes.len()).max().unwrap_or(0);
        let room = ((world.area() / CELLS_A_SNAKE) as usize).min(MOST_SNAKES);
        // Herds that ran side by side each had a board to themselves.
        let snakes = thinned(snakes, room.min(largest + largest / 4));
        self.new = Saved { epoch: saved.epoch, families: saved.families.clone(), ..Saved::default() };
        self.favourite = saved.families.iter().rfind(|family| family.is_yours).map(|family| family.id);
        self.past = saved;
        // Food that had all just sprouted would starve them.
        for ago in (0..40).rev() {
            let then = self.ticks().saturating_sub(8 * ago);
            self.pantry.grow(world, then, &mut self.dice);
        }
        for heritage in snakes {
            let heritage = Heritage { genes: heritage.genes.within_limits(), ..heritage };
            for _ in 0..20 {
                let Point { x, y } = heritage.food.place(world.board_size(), self.ticks(), &mut self.dice);
                let at = Point::new(
                    (x + self.dice.below(9)).saturating_sub(4),
                    (y + self.dice.below(9)).saturating_sub(4),
                );
                let creature = Creature {
                    age: self.dice.below(400),
                    ..Creature::new(heritage, heritage.adult_length(), 4.0)
                };
                let way = self.dice.pick(&Direction::ALL);
                if self.hatch(world, at, way, creature) {
                    break;
                }
            }
        }
    }

    /// What this showing has added since this was last called.
    pub fn take_progress(&mut self) -> Progress {
        let id = family::draw_id(&mut self.dice);
        let fresh = Saved { epoch: self.new.epoch, families: self.new.families.clone(), ..Saved::default() };
        let mut new = std::mem::replace(&mut self.new, fresh);
        new.herds = vec![Herd { id, snakes: self.heritages().collect() }];
        let replaces = self.past.herds.iter().map(|herd| herd.id).collect();
        let progress = Progress { new, replaces, renamed: std::mem::take(&mut self.renamed) };
        self.past.add(progress.clone());
        progress
    }

    pub fn rename_favourite(&mut self, name: &str) {
        let families = self.new.families.iter_mut().chain(&mut self.past.families);
        for family in families.filter(|family| Some(family.id) == self.favourite) {
            family.name = name.into();
            self.renamed.push(family.id);
        }
    }
}

impl Director for Terrarium {
    fn beat(&mut self, _: &mut World, moment: Moment) -> Story {
        if self.may_go_on { Story::GoesOn } else { moment.story() }
    }

    fn tick(&mut self, world: &mut World) -> bool {
        self.live_one_tick(world);
        true
    }

    /// The watcher's snake founds a family. Among evolved snakes a founder would stand no chance, so it has the genes of
    /// the nearest one from a leading family, provisions, and a clutch of eggs.
    fn note_snake(&mut self, world: &mut World, id: u32) {
        let Some((head, length)) =
            world.snakes().find(|snake| snake.id() == id).map(|snake| (snake.head(), snake.length()))
        else {
            return;
        };
        let leaders: Vec<_> = self.numbers().into_iter().take(Food::ALL.len()).map(|(id, _)| id).collect();
        let thriving = self.creatures.values().filter(|creature| leaders.contains(&creature.heritage.family));
        let nearest = thriving.min_by_key(|creature| creature.tail.distance(head));
        let (food, genes) = nearest
            .map_or((Food::Seeds, genes::Genes::FOUNDER), |near| (near.heritage.food, near.heritage.genes));
        let family = self.found_family(true);
        let heritage = Heritage { family, food, generation: 0, genes, morph: Morph::Usual };
        self.favourite = Some(family);
        let length = length.max(heritage.adult_length());
        world.lengthen(id, length);
        self.creatures.insert(id, Creature { tail: head, ..Creature::new(heritage, length, PROVISIONS) });
        for egg in 0..CLUTCH.min(MOST_SNAKES.saturating_sub(self.population()) as u64) {
            let at = food.place(world.board_size(), self.ticks(), &mut self.dice);
            self.eggs.push(Egg { heritage, at, due: self.ticks() + HATCHING + 5 * egg });
        }
    }

    fn note_treat(&mut self, treat: Point) {
        self.pantry.note(treat, Morsel::Treat, self.ticks());
    }

    /// Nothing more is born or grows.
    fn leave(&mut self, world: &mut World, beats: u32) {
        self.eggs.clear();
        self.is_leaving = true;
        crate::show::clear_away(world, beats);
    }

    fn look(&self, id: u32) -> Look {
        self.creatures.get(&id).map_or(Look::of(id), |creature| self.look_for(creature.heritage))
    }

    fn allows(&self, _: Point) -> bool {
        self.population() < MOST_SNAKES
    }

    fn terrarium(&self) -> Option<&Terrarium> {
        Some(self)
    }

    fn terrarium_mut(&mut self) -> Option<&mut Terrarium> {
        Some(self)
    }
}
