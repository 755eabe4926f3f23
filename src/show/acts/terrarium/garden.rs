//! The three plants: where they sprout, how their fruit ripens, and how they wither with the seasons.

use serde::{Deserialize, Serialize};

use super::place::{Place, is_near, rocks, share_of_usual};
use super::stored::Wild;
use crate::show::habitat::{self, PlantKind, Rock};
use crate::show::steering::curves::wave;
use crate::world::BoardSize;
use crate::{Dice, Point};

/// The ticks in one cycle of the seasons, which is 25 minutes.
const YEAR: u64 = 7500;
/// The share by which the seasons raise and lower the number of plants of each kind.
const SEASONS: f32 = 0.2;
/// The shortest and the longest life of a plant, in ticks.
const LIVES: (u32, u32) = (1500, 3000);
/// The ticks that a plant takes to grow up, and also to wither.
const GROWING: u32 = 120;
/// The ticks between two sprouts of one kind.
const BETWEEN_SPROUTS: u64 = 12;
/// Each of the user's snakes adds this share to the plants of its food, so that it takes nothing from the wild ones.
const FOR_EACH_OF_YOURS: f32 = 0.12;

/// A kind of snake is known by its food. The names are those of `terrarium.json`, and of `sim --json`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Food {
    Seeds,
    Berries,
    Melons,
}

pub struct Crop {
    plant: PlantKind,
    /// The mean number of these plants on a board of the usual size.
    plants: f32,
    /// The least distance between two plants of this kind, in steps.
    spacing: u32,
    /// The radius of a patch of these plants, in cells. `None` if they grow singly.
    patch: Option<f32>,
    /// The ticks that a fruit takes to ripen.
    ripening: u32,
    /// The energy in a ripe fruit. One unit grows a snake by one cell.
    pub worth: f32,
    /// A snake smaller than this gets only part of a fruit's worth. Otherwise every kind would evolve to be small.
    pub eater: f32,
    /// The `Genes::winding` that gains most from this fruit: 1, twisting, for seeds, and 0, straight, for melons.
    pub winding: f32,
}

const CROPS: [Crop; 3] = [
    Crop {
        plant: PlantKind::Grass,
        plants: 45.0,
        spacing: 1,
        patch: Some(5.0),
        ripening: 240,
        worth: 1.4,
        eater: 7.0,
        winding: 1.0,
    },
    Crop {
        plant: PlantKind::Bush,
        plants: 15.0,
        spacing: 3,
        patch: Some(8.0),
        ripening: 200,
        worth: 3.6,
        eater: 12.0,
        winding: 0.25,
    },
    Crop {
        plant: PlantKind::Vine,
        plants: 7.0,
        spacing: 6,
        patch: None,
        ripening: 260,
        worth: 12.0,
        eater: 20.0,
        winding: 0.0,
    },
];

impl Food {
    pub const ALL: [Self; 3] = [Self::Seeds, Self::Berries, Self::Melons];

    pub fn name(self) -> &'static str {
        ["seeds", "berries", "melons"][self as usize]
    }

    pub fn eaters(self) -> &'static str {
        ["Seed eaters", "Berry eaters", "Melon eaters"][self as usize]
    }

    pub fn crop(self) -> &'static Crop {
        &CROPS[self as usize]
    }
}

/// How far through its `period` the tick is, from 0 to 1.
fn phase(tick: u64, period: u64) -> f32 {
    (tick % period) as f32 / period as f32
}

/// A plant as it is stored in `terrarium.json`, under these field names. Times are in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plant {
    food: Food,
    place: Place,
    age: u32,
    ticks_left: u32,
    /// The ticks for which the plant's fruit has been ripening.
    fruit: u32,
}

impl Plant {
    fn is_ripe(&self) -> bool {
        self.fruit >= self.food.crop().ripening
    }
}

pub struct Garden {
    plants: Vec<(Point, Plant)>,
    pub rocks: Vec<Rock>,
    /// For each food, how many of the user's snakes eat it.
    pub your_eaters: [u32; 3],
    /// How many plants and snakes this terrarium holds, as a multiple of the usual number.
    pub share: f32,
    board: BoardSize,
    seed: u32,
}

impl Garden {
    /// Moves the stored plants that fit from `wild` to the board. A kind at under half its number gets grown ones too.
    pub fn new(wild: &mut Wild, board: BoardSize, share: f32, dice: &mut Dice) -> Self {
        let Wild { seed, ticks: tick, .. } = *wild;
        let mut garden = Self {
            plants: Vec::new(),
            rocks: rocks(seed, board, share),
            your_eaters: [0; 3],
            share,
            board,
            seed,
        };
        for plant in std::mem::take(&mut wild.plants) {
            let cell = plant.place.on(board);
            let is_wanted = garden.count(plant.food) < 2 * garden.wanted(plant.food, tick);
            if is_wanted && garden.has_room(plant.food, cell) {
                garden.plants.push((cell, Plant { ticks_left: plant.ticks_left.min(LIVES.1), ..plant }));
            }
        }
        for food in Food::ALL {
            let wanted = garden.wanted(food, tick);
            let is_bare = 2 * garden.count(food) < wanted;
            for _ in (0..3 * wanted).filter(|_| is_bare) {
                let age = dice.between(GROWING, LIVES.0 - GROWING);
                garden.sprout(food, age, tick, dice);
            }
        }
        garden
    }

    pub fn stored(&self) -> Vec<Plant> {
        self.plants.iter().map(|&(_, plant)| plant).collect()
    }

    fn count(&self, food: Food) -> usize {
        self.plants.iter().filter(|(_, plant)| plant.food == food).count()
    }

    fn wanted(&self, food: Food, tick: u64) -> usize {
        let season = 1.0 + SEASONS * wave(phase(tick, YEAR) + food as usize as f32 / 3.0);
        let for_yours = FOR_EACH_OF_YOURS * self.your_eaters[food as usize].min(8) as f32;
        (food.crop().plants * (self.share * season + for_yours)).ceil() as usize
    }

    fn has_room(&self, food: Food, cell: Point) -> bool {
        let spacing = |other: Food| if other == food { food.crop().spacing } else { 2 };
        self.board.contains(cell)
            && !self.rocks.iter().any(|rock| is_near(rock, cell, 1))
            && self.plants.iter().all(|(at, other)| at.distance(cell) >= spacing(other.food))
    }

    /// Picks a random cell for a plant of this food. Patches drift, each in its own part of the board, and a vine takes
    /// the emptiest of three cells, so that no part of the board stays bare.
    pub fn draw_cell(&self, food: Food, tick: u64, dice: &mut Dice) -> Point {
        let Some(radius) = food.crop().patch else {
            let bareness = |cell: &Point| self.plants.iter().map(|(at, _)| at.distance(*cell)).min();
            let cells = (0..3).map(|_| Place::anywhere(dice).on(self.board));
            return cells.max_by_key(bareness).unwrap_or_default();
        };
        let patches = (3.0 * share_of_usual(self.board)).ceil() as u32;
        let patch = dice.below(patches);
        let start = (self.seed % 1000) as f32 / 1000.0 + 0.41 * patch as f32 + 0.5 * food as usize as f32;
        let along = (patch as f32 + 0.5 + 0.25 * wave(phase(tick, 17_000) + 1.7 * start)) / patches as f32;
        let across = 0.5 + 0.3 * wave(phase(tick, 23_000) + start);
        let middle = Place::new(along, across).on(self.board);
        let mut scatter = || (radius * (dice.within(-0.5, 0.5) + dice.within(-0.5, 0.5))).round() as i32;
        Point::new(middle.x.wrapping_add_signed(scatter()), middle.y.wrapping_add_signed(scatter()))
    }

    /// Tries to plant one plant of this `age` on a random cell, if its kind has too few for the season.
    fn sprout(&mut self, food: Food, age: u32, tick: u64, dice: &mut Dice) {
        if self.count(food) >= self.wanted(food, tick) {
            return;
        }
        let cell = self.draw_cell(food, tick, dice);
        if self.has_room(food, cell) {
            let ticks_left = dice.between(LIVES.0, LIVES.1) - age;
            let fruit = dice.below(age.min(2 * food.crop().ripening));
            let place = Place::of(cell, self.board);
            self.plants.push((cell, Plant { food, place, age, ticks_left, fruit }));
        }
    }

    pub fn grow(&mut self, tick: u64, dice: &mut Dice) {
        self.plants.retain(|(_, plant)| plant.ticks_left > 0);
        for (_, plant) in &mut self.plants {
            plant.age = plant.age.saturating_add(1);
            plant.ticks_left -= 1;
            plant.fruit = plant.fruit.saturating_add(u32::from(plant.age > GROWING));
        }
        if let Some(&food) = Food::ALL.get((tick % BETWEEN_SPROUTS) as usize) {
            self.sprout(food, 0, tick, dice);
        }
    }

    /// The nearest ripe fruit of this food, within `reach` steps.
    pub fn ripe_near(&self, food: Food, head: Point, reach: u32) -> Option<Point> {
        let ripe = self.plants.iter().filter(|(_, plant)| plant.food == food && plant.is_ripe());
        let near = ripe.map(|&(at, _)| at).filter(|at| (1..=reach).contains(&at.distance(head)));
        near.min_by_key(|at| at.distance(head))
    }

    /// Picks the fruit in this cell, if it is of this food and ripe. Returns whether it was.
    pub fn pick(&mut self, food: Food, cell: Point) -> bool {
        let found =
            self.plants.iter_mut().find(|(at, plant)| *at == cell && plant.food == food && plant.is_ripe());
        found.map(|(_, plant)| plant.fruit = 0).is_some()
    }

    /// Whether no plant or rock is in this cell.
    pub fn is_bare(&self, cell: Point) -> bool {
        self.plants.iter().all(|&(at, _)| at != cell) && !self.rocks.iter().any(|rock| is_near(rock, cell, 0))
    }

    pub fn drawn(&self) -> Vec<habitat::Plant> {
        let share = |ticks: u32, whole: u32| (ticks as f32 / whole as f32).min(1.0);
        let drawn = |&(at, plant): &(Point, Plant)| habitat::Plant {
            at,
            kind: plant.food.crop().plant,
            growth: share(plant.age, GROWING),
            withering: 1.0 - share(plant.ticks_left, GROWING),
            ripeness: share(plant.fruit, plant.food.crop().ripening),
        };
        self.plants.iter().map(drawn).collect()
    }
}
