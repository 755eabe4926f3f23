//! Skins that are inherited: twelve bytes for a colour and a [`Pattern`], which change a little from parent to child.
//! Every value of every byte gives a good skin, so nothing that is stored or bred has to be checked.

use serde::{Deserialize, Serialize};

use super::skin::{Pattern, Skin, Tone};
use super::{Colour, Theme};
use crate::Dice;

/// The genes, in the order in which they are stored.
#[derive(Clone, Copy)]
enum Gene {
    Hue,
    Lightness,
    Chroma,
    /// How far round the colour wheel the accent colour lies from the main one.
    Accent,
    /// How far round the colour wheel the tail's colour lies from the main one.
    Tail,
    Period,
    /// From bands, through diamonds, to stripes.
    Shape,
    /// From diamonds to ovals.
    Roundness,
    Swing,
    /// The share of the back that the pattern covers.
    Cover,
    /// The share of the pattern that lies inside its outermost ring.
    Filling,
    /// Chooses a row of [`TONES`].
    Tones,
}

const GENES: usize = 12;
/// The most that each gene, a byte, changes in one generation. The hue changes least, since it shows who is related.
const STEPS: [u32; GENES] = [5, 12, 12, 9, 12, 12, 13, 16, 13, 12, 12, 7];
/// How much each gene counts towards two skins looking unlike. They add up to 1.
const WEIGHTS: [f32; GENES] = [0.55, 0.03, 0.0, 0.03, 0.0, 0.05, 0.16, 0.0, 0.06, 0.02, 0.0, 0.1];

/// The tones of a pattern's rings, from the outside in. Each row has a dark one, so that no pattern is faint. Neighbouring
/// rows, and the last and the first, are alike, so that a child is still plainly its parent's.
const TONES: [&[Tone]; 12] = {
    use Tone::{Accent, Black, Dark, Ground, Pale};
    [
        &[Black, Pale],
        &[Dark, Pale],
        &[Dark, Pale, Accent],
        &[Dark, Accent],
        &[Black, Accent],
        &[Black, Accent, Pale],
        &[Pale, Dark, Accent],
        &[Pale, Dark, Ground],
        &[Pale, Dark],
        &[Pale, Black],
        &[Pale, Black, Pale],
        &[Black, Pale, Black],
    ]
};

/// The genes of one skin. They are stored as two hexadecimal digits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct SkinGenes([u8; GENES]);

impl From<String> for SkinGenes {
    /// A gene that is missing or unreadable gets the middle of its range.
    fn from(digits: String) -> Self {
        let read = |gene: usize| u8::from_str_radix(digits.get(2 * gene..2 * gene + 2)?, 16).ok();
        Self(std::array::from_fn(|gene| read(gene).unwrap_or(128)))
    }
}

impl From<SkinGenes> for String {
    fn from(genes: SkinGenes) -> Self {
        genes.0.map(|gene| format!("{gene:02x}")).concat()
    }
}

/// Whether the gene at this index wraps round, so that 255 lies next to 0.
fn is_circular(place: usize) -> bool {
    place == Gene::Hue as usize || place == Gene::Tones as usize
}

impl SkinGenes {
    pub fn founder(dice: &mut Dice) -> Self {
        Self([(); GENES].map(|()| dice.below(256) as u8))
    }

    /// Draws 48 random skins, and returns the one that differs most from its closest match among the `others`.
    pub fn unlike(others: &[Self], dice: &mut Dice) -> Self {
        let nearest = |genes: Self| others.iter().map(|&other| genes.distance(other)).fold(1.0, f32::min);
        let better = |best, next| if nearest(next) > nearest(best) { next } else { best };
        let first = Self::founder(dice);
        (1..48).map(|_| Self::founder(dice)).fold(first, better)
    }

    pub fn child(self, dice: &mut Dice) -> Self {
        Self(std::array::from_fn(|place| {
            let step = dice.below(2 * STEPS[place] + 1) as i32 - STEPS[place] as i32;
            let gene = i32::from(self.0[place]) + step;
            // A gene bounces back from the ends of its range, so that it does not gather there.
            let bounced = 255 - (255 - gene.abs()).abs();
            if is_circular(place) { gene as u8 } else { bounced as u8 }
        }))
    }

    /// Converts a `look` number from version 1 of `terrarium.json` to the genes closest to it in the default theme.
    pub fn from_version_1(look: u32) -> Self {
        const HUES: [u8; 10] = [93, 249, 166, 40, 214, 128, 20, 196, 111, 67];
        const LIGHTNESSES: [u8; 10] = [90, 170, 200, 70, 150, 255, 40, 70, 60, 70];
        // The genes from the period on, for zigzag, bands, stripes, saddles and diamonds.
        const PATTERNS: [[u8; 7]; 5] = [
            [90, 255, 0, 235, 130, 120, 202],
            [170, 0, 0, 0, 128, 180, 180],
            [60, 255, 0, 0, 230, 0, 32],
            [80, 135, 255, 0, 110, 110, 75],
            [80, 142, 0, 0, 170, 130, 160],
        ];
        let colour = look as usize % 10;
        let round = look as usize / 10;
        let mut genes = [HUES[colour], LIGHTNESSES[colour], 170, 40, 128, 0, 0, 0, 0, 0, 0, 0];
        genes[Gene::Period as usize..].copy_from_slice(&PATTERNS[(colour + round) % PATTERNS.len()]);
        Self(genes)
    }

    /// How unlike two skins look, from 0 to 1. Under 0.3 they are plainly kin, and strangers are at about 0.75.
    pub fn distance(self, other: Self) -> f32 {
        let weighed = |place: usize| {
            let apart = self.0[place].abs_diff(other.0[place]);
            // Hues or tones that are a quarter of the wheel apart count as wholly different.
            let share = match is_circular(place) {
                true => f32::from(apart.min(apart.wrapping_neg())) / 64.0,
                false => f32::from(apart) / 128.0,
            };
            WEIGHTS[place] * share.min(1.0).powi(2)
        };
        (0..GENES).map(weighed).sum::<f32>().sqrt()
    }

    fn value(self, gene: Gene, least: f32, most: f32) -> f32 {
        least + (most - least) * f32::from(self.0[gene as usize]) / 256.0
    }

    /// The pattern's shape, without rings. The ranges of the shape and the swing reach beyond what is drawn, so that pure
    /// bands, pure stripes and straight patterns stay common.
    fn blotches(self) -> Pattern {
        let crosswise = self.value(Gene::Shape, -0.2, 1.06).clamp(0.0, 1.0);
        let roundness = self.value(Gene::Roundness, -0.4, 1.2).clamp(0.0, 1.0);
        let weights = |all: f32| [all * (1.0 - roundness), all * roundness];
        let period = self.value(Gene::Period, 0.75, 1.9);
        let swing = self.value(Gene::Swing, -0.55, 0.5).max(0.0);
        Pattern::new(period, weights(1.0 - crosswise), weights(crosswise), swing, &[])
    }

    /// The name of the kind of skin that it is most like.
    fn kind(self) -> &'static str {
        let Pattern { crosswise: [linear, square], swing, .. } = self.blotches();
        match linear + square {
            ..0.22 => "bands",
            0.55.. if swing > 0.15 => "zigzag",
            0.78.. => "stripes",
            _ if square > linear => "saddles",
            _ => "diamonds",
        }
    }

    /// The skin's main colour. In a theme with its own palette, the hue gene picks one of the theme's snake colours.
    pub fn colour(self, theme: &Theme) -> Colour {
        if theme.has_own_palette() {
            // Red is at 0 degrees in `hsv` and at 20 in the hue gene, so 20 are taken off.
            let share = (self.value(Gene::Hue, 0.0, 1.0) + 340.0 / 360.0).fract();
            return theme.snakes_by_hue()[(share * theme.snakes.len() as f32) as usize];
        }
        self.colour_turned(0.0)
    }

    /// The skin's main colour, with its hue shifted by `degrees`.
    fn colour_turned(self, degrees: f32) -> Colour {
        let hue = self.value(Gene::Hue, 0.0, 360.0) + degrees;
        clear_colour(hue, self.value(Gene::Lightness, 0.0, 1.0), self.value(Gene::Chroma, 0.15, 0.21))
    }

    /// Turns a tone into a colour made from the genes. Used only in themes without a palette of their own.
    fn own_tone(self, tone: Tone) -> Tone {
        let hue = self.value(Gene::Hue, 0.0, 360.0);
        // Dark orange and yellow are brown, and dark lime is olive. So they become wine red, and forest green.
        let dark_hue = match hue {
            35.0..100.0 => 25.0,
            100.0..150.0 => 155.0,
            _ => hue,
        };
        Tone::Own(match tone {
            Tone::Dark => Colour::from_oklch(0.37, 0.12, dark_hue),
            Tone::Black => Colour::from_oklch(0.22, 0.03, hue),
            Tone::Pale => Colour::from_oklch(0.97, 0.03, hue),
            Tone::Accent => {
                let lightness = 1.0 - self.value(Gene::Lightness, 0.0, 1.0);
                clear_colour(hue + self.value(Gene::Accent, 95.0, 265.0), lightness, 0.17)
            }
            Tone::Ground | Tone::Own(_) => return tone,
        })
    }

    pub fn skin(self, theme: &Theme) -> Skin {
        let is_free = !theme.has_own_palette();
        let tones = TONES[self.value(Gene::Tones, 0.0, TONES.len() as f32) as usize];
        let tones = tones.iter().map(|&tone| if is_free { self.own_tone(tone) } else { tone });
        // A stripe needs more of the back than a band does, or it is only a line.
        let cover = self.value(Gene::Cover, 0.36, 0.56) + self.value(Gene::Shape, 0.0, 0.12);
        let filled = cover * self.value(Gene::Filling, 0.5, 0.66);
        let pattern = self.blotches().with_rings([cover, filled, 0.3 * filled].into_iter().zip(tones));
        let tail = is_free.then(|| self.colour_turned(self.value(Gene::Tail, -45.0, 45.0)));
        Skin { colour: self.colour(theme), tail, kind: self.kind(), pattern }
    }

    /// The same pattern in a colour that is not its own. Each ring is given as its share of the back, and its colour.
    pub fn skin_in(self, colour: Colour, rings: [(f32, Colour); 2]) -> Skin {
        let pattern = self.blotches().with_rings(rings.map(|(share, ring)| (share, Tone::Own(ring))));
        Skin { colour, tail: None, kind: self.kind(), pattern }
    }

    /// Describes the skin, such as "green with diamonds", by its colour in the default theme.
    pub fn in_words(self) -> String {
        let colour = match self.value(Gene::Hue, 0.0, 360.0) {
            12.0..38.0 => "red",
            38.0..78.0 => "orange",
            78.0..116.0 => "yellow",
            116.0..168.0 => "green",
            168.0..215.0 => "turquoise",
            215.0..278.0 => "blue",
            278.0..325.0 => "purple",
            _ => "pink",
        };
        format!("{colour} with {}", self.kind().replace("zigzag", "zigzags"))
    }
}

/// A colour of this `hue`, in degrees, that is neither muddy nor washed out. `lightness` runs from 0, the darkest such
/// colour, to 1, the lightest. Yellows are kept lighter than other hues, since dark yellow looks olive.
fn clear_colour(hue: f32, lightness: f32, chroma: f32) -> Colour {
    let from_yellow = ((hue - 105.0 + 540.0) % 360.0 - 180.0).abs();
    let yellowness = (1.0 - from_yellow / 72.0).max(0.0);
    let darkest = 0.65 + 0.24 * yellowness;
    Colour::from_oklch(darkest + (0.1 - 0.06 * yellowness) * lightness, chroma, hue)
}

#[cfg(test)]
mod tests;
