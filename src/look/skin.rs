//! Skins: the patterns on a snake's back, and which snake wears which.

use super::{Colour, Theme};
use crate::world::BrainMaker;

pub const MOST_RINGS: usize = 3;
/// Colours that differ by more than this can be told apart on a moving snake.
const DISTINCT: u32 = 75 * 75;

/// A colour of a skin, drawn from the snake's own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Ground,
    Dark,
    Black,
    Pale,
    /// The theme's colour that is nearest in hue, of those that stand out from the snake's.
    Accent,
}

/// Rings around a blotch that repeats along the back. A point's distance from the blotch grows with `x`, which runs
/// from 0 at one blotch to 1 halfway to the next, and with `y`, from 0 on the spine to 1 at the flank.
#[derive(Debug, PartialEq)]
pub struct Pattern {
    /// The cells from one blotch to the next.
    pub period: f32,
    /// The weights of `x` and of its square.
    pub lengthwise: [f32; 2],
    /// The weights of `y` and of its square.
    pub crosswise: [f32; 2],
    /// How far the pattern's middle swings from side to side.
    pub swing: f32,
    /// The distance within which each tone lies, from the outside in.
    pub rings: &'static [(f32, Tone)],
}

impl Pattern {
    /// Whether it stays the same as it slides.
    pub fn is_lengthwise(&self) -> bool {
        self.lengthwise == [0.0; 2] && self.swing == 0.0
    }

    /// About how much the distance changes in one cell, on a body of this radius.
    pub fn steepness(&self, radius: f32) -> f32 {
        let [x, y] = [self.lengthwise, self.crosswise].map(|[linear, square]| linear + square);
        let lengthwise = (x + 2.0 * self.swing * y) * 2.0 / self.period;
        let crosswise = y / radius;
        (lengthwise * lengthwise + crosswise * crosswise).sqrt()
    }
}

const fn row(
    period: f32,
    lengthwise: [f32; 2],
    crosswise: [f32; 2],
    swing: f32,
    rings: &'static [(f32, Tone)],
) -> Pattern {
    assert!(rings.len() <= MOST_RINGS);
    Pattern { period, lengthwise, crosswise, swing, rings }
}

/// Each kind of skin, with its name and its variants.
#[rustfmt::skip]
pub const SKINS: &[(&str, &[Pattern])] = {
    use Tone::{Accent, Black, Dark, Ground, Pale};
    &[
        ("zigzag", &[
            row(0.9, [0.0, 0.0], [1.0, 0.0], 0.42, &[(0.27, Dark)]),
            row(1.3, [0.0, 0.0], [1.0, 0.0], 0.45, &[(0.5, Pale), (0.33, Black)]),
            row(0.7, [0.0, 0.0], [1.0, 0.0], 0.3, &[(0.55, Dark), (0.22, Pale)]),
        ]),
        ("bands", &[
            row(1.6, [1.0, 0.0], [0.0, 0.0], 0.0, &[(0.46, Pale), (0.32, Dark)]),
            row(1.5, [1.0, 0.0], [0.0, 0.0], 0.0, &[(0.5, Accent), (0.36, Black)]),
            row(0.9, [1.0, 0.0], [0.0, 0.0], 0.0, &[(0.42, Black), (0.13, Pale)]),
        ]),
        ("stripes", &[
            row(1.0, [0.0, 0.0], [1.0, 0.0], 0.0, &[(0.62, Dark), (0.2, Pale)]),
            row(1.0, [0.0, 0.0], [1.0, 0.0], 0.0, &[(0.62, Pale), (0.36, Black)]),
            row(1.0, [0.0, 0.0], [1.0, 0.0], 0.0, &[(0.72, Black), (0.46, Accent), (0.12, Black)]),
        ]),
        ("saddles", &[
            row(1.1, [0.0, 1.5], [0.0, 1.0], 0.0, &[(0.68, Dark), (0.42, Accent)]),
            row(1.4, [0.0, 1.4], [0.0, 0.7], 0.0, &[(0.8, Pale), (0.52, Dark)]),
            row(0.8, [0.0, 1.0], [0.0, 1.3], 0.0, &[(0.62, Black), (0.24, Pale)]),
        ]),
        ("diamonds", &[
            row(1.1, [1.0, 0.0], [0.95, 0.0], 0.0, &[(1.0, Pale), (0.76, Dark), (0.36, Ground)]),
            row(1.4, [1.0, 0.0], [0.8, 0.0], 0.0, &[(0.95, Black), (0.66, Accent), (0.24, Pale)]),
            row(0.85, [1.0, 0.0], [1.0, 0.0], 0.0, &[(0.98, Dark), (0.55, Pale)]),
        ]),
    ]
};

pub const SKIN_NAMES: [&str; SKINS.len()] = {
    let mut names = [""; SKINS.len()];
    let mut place = 0;
    while place < names.len() {
        names[place] = SKINS[place].0;
        place = place + 1;
    }
    names
};

/// The pattern for the far part of a long snake.
pub const PINSTRIPE: Pattern =
    row(1.0, [0.0, 0.0], [1.0, 0.0], 0.0, &[(0.36, Tone::Dark), (0.1, Tone::Pale)]);

pub const PLAIN: Pattern = row(1.0, [0.0, 0.0], [1.0, 0.0], 0.0, &[]);

/// For a carpet's snakes, by [`Shade`](super::Shade). Each repeats once a cell, so that it can stand still.
pub const STITCHES: [Pattern; 5] = [
    row(1.0, [0.0, 2.5], [0.0, 2.5], 0.0, &[(0.3, Tone::Dark)]),
    row(1.0, [1.0, 0.0], [1.0, 0.0], 0.0, &[(0.85, Tone::Dark), (0.45, Tone::Pale)]),
    row(1.0, [0.0, 0.0], [1.0, 0.0], 0.0, &[(0.5, Tone::Dark), (0.2, Tone::Ground)]),
    row(1.0, [0.0, 0.0], [1.0, 0.0], 0.35, &[(0.24, Tone::Dark)]),
    PLAIN,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skin {
    pub colour: Colour,
    pub kind: &'static str,
    pub pattern: &'static Pattern,
}

impl Skin {
    /// Colours go round by `look`, which is the snake's id unless it was given another. Each time they come round,
    /// the pattern is a different one. Among mixed `brain_makers` the kind of skin tells the brain.
    pub fn of(look: u32, id: u32, theme: &Theme, brain_makers: &[BrainMaker]) -> Self {
        let colours = theme.snakes.len();
        let kinds = theme.skins.len();
        let place = look as usize % colours;
        let round = look as usize / colours;
        let (kind, serial) = if brain_makers.iter().any(|maker| maker.skin != brain_makers[0].skin) {
            (brain_makers[id as usize % brain_makers.len()].skin, round)
        } else {
            (theme.skins[(place + round) % kinds], (place + round) / kinds)
        };
        // The variants run out after three rounds, and a change of shade takes over.
        let colour = theme.snake(look);
        let shifted = match colour.hsv() {
            (hue, saturation, value @ ..0.45) => {
                Colour::from_hsv(hue, (1.4 * saturation).min(1.0), value + 0.33)
            }
            _ => colour.mix(if colour.lightness() > 0.6 { Colour::BLACK } else { Colour::WHITE }, 0.3),
        };
        Self::new(if (round / 3).is_multiple_of(2) { colour } else { shifted }, kind, serial)
    }

    /// For writing: the theme's own colours, in the patterns that hide the least of them.
    pub fn bright(look: u32, theme: &Theme) -> Self {
        let kind = (look as usize + look as usize / theme.snakes.len()) % theme.skins.len();
        Self::new(theme.snake(look), theme.skins[kind], 0)
    }

    pub fn new(colour: Colour, kind: &'static str, variant: usize) -> Self {
        let variants = SKINS.iter().find(|skin| skin.0 == kind).unwrap_or(&SKINS[0]).1;
        Self { colour, kind, pattern: &variants[variant % variants.len()] }
    }

    /// The colour of a tone. None is more vivid than the `theme`'s own colours.
    pub fn tone(self, tone: Tone, theme: &Theme) -> Colour {
        let (hue, saturation, value) = self.colour.hsv();
        let palette = || theme.snakes.iter().chain(&*theme.gems).copied();
        let vivid =
            || palette().map(|colour| colour.hsv().1).fold(0.0, f32::max).min(2.2 * saturation).min(0.85);
        match (tone, value < 0.45) {
            (Tone::Ground, _) => self.colour,
            (Tone::Pale, _) => Colour::from_hsv(hue, 0.25 * saturation, 1.0),
            (Tone::Accent, _) => {
                let turn = |other: Colour| 0.5 - ((other.hsv().0 - hue).abs() - 0.5).abs();
                let distinct = palette().filter(|other| other.difference(self.colour) > DISTINCT);
                let nearest = distinct.min_by(|&one, &other| turn(one).total_cmp(&turn(other)));
                nearest.unwrap_or_else(|| self.tone(Tone::Pale, theme))
            }
            (Tone::Dark, false) => Colour::from_hsv(hue, (1.25 * saturation).min(1.0), 0.38 * value),
            (Tone::Black, false) => Colour::from_hsv(hue, 0.35 * saturation, 0.15),
            // On a dark snake, the dark tones would not show.
            (Tone::Dark, true) => Colour::from_hsv(hue, vivid(), 0.74),
            (Tone::Black, true) => Colour::from_hsv(hue, 0.7 * vivid(), 0.5),
        }
    }
}

#[test]
fn no_tone_leaves_the_palette() {
    for theme in Theme::built_in() {
        let palette = [&*theme.snakes, &*theme.gems].concat();
        let chroma = |colour: Colour| colour.hsv().1 * colour.hsv().2;
        let most = palette.iter().copied().map(chroma).fold(0.0, f32::max);
        for skin in (0..60).map(|look| Skin::of(look, look, &theme, &[])) {
            assert!(palette.contains(&skin.tone(Tone::Accent, &theme)), "{}", theme.name);
            for tone in [Tone::Ground, Tone::Dark, Tone::Black, Tone::Pale] {
                assert!(chroma(skin.tone(tone, &theme)) <= most, "{tone:?} in {}", theme.name);
            }
        }
    }
}
