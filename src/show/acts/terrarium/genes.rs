//! The genes of a snake's habits and size. Those of its skin are `look::SkinGenes`.

use serde::{Deserialize, Serialize};

use super::garden::Food;
use crate::Dice;
use crate::show::steering::animal::Habits;

/// One in this many of a child's genes differs from its parent's.
const MUTATIONS: u32 = 2;
/// The least and the greatest value of each gene, in the order of their fields.
pub const LIMITS: [(f32, f32); 5] = [(1.0, 24.0), (-1.0, 1.0), (0.0, 9.0), (0.0, 1.0), (5.0, 26.0)];
/// Roughly the share of its time that a snake spends asleep.
const LAZINESS: f32 = 0.33;
/// The distance, in steps, within which even a blind snake notices its food.
const SMELL: u32 = 1;

/// The inherited habits and size of a snake. The field names are those of `terrarium.json` and of `sim --json`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Genes {
    /// How straight the snake goes: from 1, always winding, to 24, nearly straight.
    pub run: f32,
    /// The side that the snake turns to: from -1, always left, to 1, always right.
    pub side: f32,
    /// The steps within which it sees its food.
    pub sight: f32,
    /// From 0 to 1: how surely it looks for a dead end before it steps.
    pub care: f32,
    /// Its length as an adult.
    pub size: f32,
}

impl Genes {
    /// The genes that move most like the plain simulation's snakes. Terrariums of format version 1 began with them.
    pub const FOUNDER: Self = Self { run: 4.0, side: 0.0, sight: 0.0, care: 0.0, size: 9.0 };

    /// The genes with which a kind starts in a new terrarium. They already suit its food, and leave room to improve.
    pub fn first(food: Food) -> Self {
        match food {
            Food::Seeds => Self { run: 2.2, side: 0.3, sight: 1.5, care: 0.6, size: 6.0 },
            Food::Berries => Self { run: 4.0, side: 0.0, sight: 2.5, care: 0.6, size: 10.0 },
            Food::Melons => Self { run: 10.0, side: 0.0, sight: 4.0, care: 0.6, size: 16.0 },
        }
    }

    pub fn values(self) -> [f32; 5] {
        [self.run, self.side, self.sight, self.care, self.size]
    }

    fn from_fn(value: impl FnMut(usize) -> f32) -> Self {
        let [run, side, sight, care, size] = std::array::from_fn(value);
        Self { run, side, sight, care, size }
    }

    pub fn mutated(self, dice: &mut Dice) -> Self {
        let greatest_changes = [0.3 * self.run, 0.18, 0.65, 0.14, 0.1 * self.size];
        let child = Self::from_fn(|gene| {
            let reach = if dice.below(MUTATIONS) == 0 { greatest_changes[gene] } else { 0.0 };
            let value = self.values()[gene] + dice.within(-reach, reach);
            // A change that passes a limit turns back there, or else genes would gather at their limits.
            let (least, most) = LIMITS[gene];
            2.0 * value.clamp(least, most) - value
        });
        child.within_limits()
    }

    /// The genes, each rounded to hundredths and brought within its limits. Those from a file may have been edited.
    pub fn within_limits(self) -> Self {
        Self::from_fn(|gene| {
            ((self.values()[gene] * 100.0).round() / 100.0).clamp(LIMITS[gene].0, LIMITS[gene].1)
        })
    }

    pub fn mean(all: &[Self]) -> Self {
        Self::from_fn(|gene| {
            all.iter().map(|genes| genes.values()[gene]).sum::<f32>() / all.len().max(1) as f32
        })
    }

    /// The steps within which it notices ripe fruit.
    pub fn reach(self) -> u32 {
        SMELL + self.sight.round() as u32
    }

    /// How fast the snake uses energy, as a multiple of the rate with no sight or care. The cost of sight is squared,
    /// or every snake would evolve into the same far-sighted hunter.
    pub fn appetite(self) -> f32 {
        1.0 + 0.032 * self.sight * self.sight + 0.1 * self.care * self.care
    }

    /// How much the snake winds: from near 0 for the greatest `run`, to 1 for a `run` of 2 or less.
    pub fn winding(self) -> f32 {
        (2.0 / self.run).powi(2).min(1.0)
    }

    /// The way of moving that these genes give. A straighter snake is quicker, and favours one side less.
    pub fn habits(self) -> Habits {
        let winding = self.winding();
        let side = self.side * winding.sqrt();
        Habits { pace: 0.62 - 0.17 * winding, winding, side, care: 0.8 + 0.2 * self.care, laziness: LAZINESS }
    }

    /// The habits that the genes give, such as "curls to the left, sees food 5 cells away".
    pub fn in_words(self) -> String {
        let side = if self.side < 0.0 { "left" } else { "right" };
        let gait = match (self.run, self.side.abs() > 0.35) {
            (..3.0, true) => format!("curls to the {side}"),
            (..3.0, false) => "winds about".into(),
            (7.0.., _) => "goes long and straight".into(),
            (_, true) => format!("bears {side}"),
            (_, false) => "wanders".into(),
        };
        let sight = match self.reach() {
            ..=1 => "finds food by luck".into(),
            cells => format!("sees food {cells} cells away"),
        };
        format!("{gait}, {sight}{}", if self.care > 0.5 { ", shuns dead ends" } else { "" })
    }
}
