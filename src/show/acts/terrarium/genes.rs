//! The numbers of the standard rule, as genes.

use serde::{Deserialize, Serialize};

use crate::Dice;

/// One in this many of a child's genes differs from its parent's.
const MUTATIONS: u32 = 3;
/// The least and the greatest value of each gene.
const RUN: (f32, f32) = (1.0, 24.0);
const SIDE: (f32, f32) = (-1.0, 1.0);
const SIGHT: (f32, f32) = (0.0, 9.0);
const CARE: (f32, f32) = (0.0, 1.0);
const SIZE: (f32, f32) = (5.0, 26.0);

/// The field names are those of `terrarium.json`, and of `sim --json`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Genes {
    /// The mean length of its runs, in cells.
    pub run: f32,
    /// From -1, if it always turns left, to 1, if it always turns right.
    pub side: f32,
    /// The steps within which it sees its food.
    pub sight: f32,
    /// The chance that it looks for a dead end before it steps.
    pub care: f32,
    /// Its length as an adult.
    pub size: f32,
}

impl Genes {
    /// A founder's genes give the standard rule.
    pub const FOUNDER: Self = Self { run: 4.0, side: 0.0, sight: 0.0, care: 0.0, size: 9.0 };

    pub fn mutated(self, dice: &mut Dice) -> Self {
        let mut change =
            |reach: f32| if dice.below(MUTATIONS) == 0 { dice.within(-reach, reach) } else { 0.0 };
        let scaled = |value: f32, change: f32| {
            if change < 0.0 { value / (1.0 - change) } else { value * (1.0 + change) }
        };
        let child = Self {
            run: scaled(self.run, change(1.2)),
            side: self.side + change(0.45),
            sight: self.sight + change(1.6),
            care: self.care + change(0.5),
            size: scaled(self.size, change(0.35)),
        };
        child.within_limits()
    }

    /// The genes, each brought within its limits. Those from a file may have been edited.
    pub fn within_limits(self) -> Self {
        let within =
            |value: f32, (least, most): (f32, f32)| ((value * 100.0).round() / 100.0).clamp(least, most);
        Self {
            run: within(self.run, RUN),
            side: within(self.side, SIDE),
            sight: within(self.sight, SIGHT),
            care: within(self.care, CARE),
            size: within(self.size, SIZE),
        }
    }

    /// How much hungrier than a founder of its length it gets. Sight that cost only in proportion to its range would
    /// make every snake the same far-sighted hunter.
    pub fn appetite(self) -> f32 {
        1.0 + 0.18 * self.sight * self.sight + 0.08 * self.care
    }

    pub fn mean(all: &[Self]) -> Self {
        let mean = |gene: fn(&Self) -> f32| all.iter().map(gene).sum::<f32>() / all.len().max(1) as f32;
        Self {
            run: mean(|genes| genes.run),
            side: mean(|genes| genes.side),
            sight: mean(|genes| genes.sight),
            care: mean(|genes| genes.care),
            size: mean(|genes| genes.size),
        }
    }

    /// The habits that the genes give, such as "coils to the left, sees five cells".
    pub fn in_words(self) -> String {
        const NUMBERS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
        let side = if self.side < 0.0 { "left" } else { "right" };
        let gait = match (self.run, self.side.abs() > 0.35) {
            (..2.5, true) => format!("coils to the {side}"),
            (..2.5, false) => "zigzags".into(),
            (7.0.., _) => "runs long and straight".into(),
            (_, true) => format!("bears {side}"),
            (_, false) => "wanders".into(),
        };
        let sight = match self.sight.round() as usize {
            0 => "finds food by luck".into(),
            1 => "sees one cell".into(),
            cells => format!("sees {} cells", NUMBERS[cells - 2]),
        };
        format!("{gait}, {sight}{}", if self.care > 0.5 { ", shuns dead ends" } else { "" })
    }
}
