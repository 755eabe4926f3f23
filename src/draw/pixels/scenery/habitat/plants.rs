//! Plants and their fruit, painted into sprites. Plants with a different `subject` differ in every leaf.

use super::super::effects::{chances, heading};
use crate::draw::pixels::raster::geometry::{Vector, smooth, vector};
use crate::draw::pixels::raster::paint::{LIGHT, Rgb, unit};
use crate::draw::pixels::shaders::sprite::{Leaf, Sprite};
use crate::look::land::{BUSH, GRASS, Rosette};
use crate::look::{Colour, Theme};
use crate::show::habitat::PlantKind;

/// The share of a turn from one leaf to the next at which no two line up.
const GOLDEN_TURN: f32 = 0.382;
/// Cells of fewer pixels get fewer and wider leaves, and larger fruit.
const SMALLEST_FOR_DETAIL: f32 = 20.0;
/// The ripeness at which flowers give way to green fruit.
const SETTING: f32 = 0.3;

const VINE: Colour = Colour::hex(0x3c8a4c);
const STRAW: Colour = Colour::hex(0x9c7a48);
const UNRIPE: Colour = Colour::hex(0x8cb860);

/// Paints one plant. `growth` and `withering` run from 0 to 1, and `subject` seeds the plant's random shape.
pub struct PlantArt<'a> {
    pub sprite: &'a mut Sprite,
    pub theme: &'a Theme,
    pub subject: u64,
    pub growth: f32,
    pub withering: f32,
}

impl PlantArt<'_> {
    pub fn leaves(&mut self, kind: PlantKind) {
        match kind {
            PlantKind::Grass => self.rosette(GRASS),
            PlantKind::Bush => self.rosette(BUSH),
            PlantKind::Vine => (0..4).for_each(|runner| self.runner(runner)),
        }
    }

    /// The factor by which leaves and fruit are widened, so that they show on small cells.
    fn boldness(&self) -> f32 {
        if self.sprite.cell < SMALLEST_FOR_DETAIL { 1.3 } else { 1.0 }
    }

    fn size(&self) -> f32 {
        (0.2 + 0.8 * self.growth) * (1.0 - 0.2 * self.withering)
    }

    /// A withering plant turns to straw leaf by leaf, and its leaves curl and grow thin.
    fn leaf(&mut self, leaf: Leaf, colour: Colour, chance: f32) {
        let dryness = smooth(2.2 * self.withering - 0.7 * chance);
        let colour = colour.mix(Colour::hex(0xb8d070), 0.2 * chance).mix(STRAW, dryness);
        let width = leaf.width * self.boldness() * (1.0 - 0.4 * dryness);
        let bend = leaf.bend + dryness * (chance - 0.5) * 0.6;
        self.sprite.leaf(Leaf { width, bend, ..leaf }, self.theme.muted(colour));
    }

    /// Leaves round a middle, from the lowest and longest to the youngest.
    pub fn rosette(&mut self, Rosette { leaves, length, width, bend, spread, colour }: Rosette) {
        let [first_turn, largeness, ..] = chances(self.subject, 0);
        let size = self.size() * (0.85 + 0.3 * largeness);
        let leaves = (f32::from(leaves) * (0.3 + 0.7 * self.growth) / self.boldness()).ceil();
        let depth = (6.0 * width).min(0.75) * (1.0 - self.withering);
        self.sprite.shadow(LIGHT * (-0.25 * size), 1.25 * (length + spread) * size, depth);
        for number in 0..leaves as u64 {
            let [turn, reach, curl, chance] = chances(self.subject, number + 1);
            let lowness = 1.0 - number as f32 / leaves;
            let way = heading(first_turn + GOLDEN_TURN * number as f32 + 0.05 * turn);
            let leaf = Leaf {
                base: way * (spread * size * lowness),
                along: way * (length * size * (0.55 + 0.3 * lowness + 0.25 * reach)),
                width: width * size.sqrt(),
                bend: bend * (2.0 * curl - 1.0),
            };
            self.leaf(leaf, colour.mix(Colour::BLACK, 0.36 * lowness), chance);
        }
    }

    /// A vine's stem, which winds away from its root with a leaf of five lobes on each side in turn.
    fn runner(&mut self, runner: u64) {
        let [first_turn, ..] = chances(self.subject, 0);
        let [turn, curl, reach, _] = chances(self.subject, runner + 1);
        let joints = (2.0 + 2.6 * reach) * self.growth + 0.4;
        let mut turns = first_turn + (runner as f32 + 0.5 * turn) / 4.0;
        let mut at = Vector::default();
        for joint in 0..joints.ceil() as u64 {
            let [sway, largeness, _, chance] = chances(self.subject, 10 * runner + joint + 10);
            let grown = (joints - joint as f32).min(1.0);
            let along = heading(turns) * (0.42 * grown);
            self.leaf(
                Leaf { base: at - along * 0.15, along: along * 1.4, width: 0.028, bend: 0.0 },
                UNRIPE.mix(VINE, 0.6),
                chance,
            );
            at = at + along;
            turns += 0.16 * (curl - 0.5) + 0.1 * (sway - 0.5);
            let side = if (joint + runner).is_multiple_of(2) { 0.17 } else { -0.17 };
            let length =
                (0.6 - 0.07 * joint as f32) * (0.85 + 0.3 * largeness) * grown.sqrt() * self.size().sqrt();
            for (spread, share) in [(-0.27, 0.6), (0.27, 0.6), (-0.13, 0.85), (0.13, 0.85), (0.0, 1.0)] {
                let along = heading(turns + side + spread) * (length * share);
                let base = at + heading(turns + side) * 0.06;
                self.leaf(
                    Leaf { base, along, width: 0.27 * length * share, bend: 0.0 },
                    VINE.mix(Colour::BLACK, 0.5 - 0.45 * share),
                    chance,
                );
            }
        }
    }

    /// Flowers first, then green fruit that swells and takes its colour.
    pub fn fruit(&mut self, kind: PlantKind, ripeness: f32) {
        let swollen = unit((ripeness - SETTING) / (1.0 - SETTING));
        let size = (0.45 + 0.55 * swollen) * self.boldness();
        let colour = self.theme.muted(UNRIPE).mix(kind.fruit_colour(self.theme), swollen * swollen);
        let (count, spread) = [(3, 0.0), (7, 0.62), (1, 0.0)][kind as usize];
        let [first_turn, ..] = chances(self.subject, 100);
        for number in 0..count {
            let [turn, largeness, ..] = chances(self.subject, number + 101);
            let way = heading(first_turn + GOLDEN_TURN * number as f32 + 0.08 * turn);
            let at = way * (spread * self.size() * ((number as f32 + 0.3) / count as f32).sqrt());
            match kind {
                PlantKind::Grass => self.ear(way, size * (0.85 + 0.3 * largeness), colour),
                PlantKind::Bush if ripeness < SETTING => self.flower(at, 0.08 + 0.25 * ripeness, 0xf4e4ec),
                PlantKind::Bush => {
                    self.sprite.ball(at, size * (0.115 + 0.035 * largeness), |_| colour.into())
                }
                PlantKind::Vine if ripeness < SETTING => self.flower(at, 0.16 + 0.6 * ripeness, 0xf8d848),
                PlantKind::Vine => self.melon(way, (0.17 + 0.37 * swollen) * self.boldness().sqrt(), colour),
            }
        }
    }

    fn flower(&mut self, at: Vector, radius: f32, petals: u32) {
        let colour = self.theme.muted(Colour::hex(petals));
        for petal in 0..5 {
            let along = heading(petal as f32 / 5.0 + at.x) * radius;
            self.sprite.leaf(Leaf { base: at, along, width: 0.36 * radius, bend: 0.0 }, colour);
        }
        let heart = self.theme.muted(Colour::hex(0xf0a030));
        self.sprite.ball(at, 0.22 * radius, |_| heart.into());
    }

    /// An ear of grass: two rows of seeds, and one at the tip.
    fn ear(&mut self, way: Vector, size: f32, colour: Colour) {
        for seed in (0..5_u8).rev() {
            let side = [0.6, -0.6, 0.5, -0.5, 0.0][usize::from(seed)];
            let base = way * (0.1 + 0.13 * size * f32::from(seed / 2));
            let along = (way + way.across() * side) * (0.22 * size);
            self.sprite.leaf(Leaf { base, along, width: 0.058 * size, bend: 0.0 }, colour);
        }
    }

    /// Paints a melon, whose slightly ragged stripes run along its `axis`.
    fn melon(&mut self, axis: Vector, radius: f32, colour: Colour) {
        let dark = Rgb::from(colour.mix(self.theme.muted(VINE), 0.8).mix(Colour::BLACK, 0.45));
        let sharpness = 0.2 * radius * self.sprite.cell;
        self.sprite.ball(vector(0.0, 0.0), radius, |at| {
            let along = 0.93 * at.dot(axis);
            let across = at.dot(axis.across()) / (1.0 - along * along).max(0.02).sqrt();
            let wave = (9.0 * across + 2.5 * across.powi(3) + 0.45 * (17.0 * along).sin()).cos();
            Rgb::from(colour).mix(dark, unit(0.4 + wave * sharpness))
        });
    }

    pub fn nest(&mut self) {
        self.sprite.shadow(Vector::default(), 0.95, 0.8);
        for straw in 0..(30.0 / self.boldness()) as u64 {
            let [out, slant, reach, chance] = chances(self.subject, straw);
            let way = heading(GOLDEN_TURN * straw as f32);
            let along = (way.across() + way * (0.5 * slant - 0.1)) * (0.5 + 0.3 * reach);
            let leaf = Leaf { base: way * (0.5 + 0.17 * out) - along * 0.5, along, width: 0.03, bend: 0.22 };
            self.leaf(leaf, STRAW.mix(Colour::BLACK, 0.35 * slant), 0.5 * chance);
        }
    }
}
