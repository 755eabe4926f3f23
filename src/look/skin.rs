//! Skins: the patterns on a snake's back, and which snake wears which.

pub use super::pattern::{MOST_RINGS, Pattern, Tone};
use super::{Colour, Theme};
use crate::world::BrainMaker;

/// Colours that differ by more than this can be told apart on a moving snake.
const DISTINCT: u32 = 75 * 75;

/// Each kind of skin, with its name and its variants.
#[rustfmt::skip]
pub const SKINS: &[(&str, &[Pattern])] = {
    use Tone::{Accent, Black, Dark, Ground, Pale};
    &[
        ("zigzag", &[
            Pattern::new(0.9, [0.0, 0.0], [1.0, 0.0], 0.42, &[(0.27, Dark)]),
            Pattern::new(1.3, [0.0, 0.0], [1.0, 0.0], 0.45, &[(0.5, Pale), (0.33, Black)]),
            Pattern::new(0.7, [0.0, 0.0], [1.0, 0.0], 0.3, &[(0.55, Dark), (0.22, Pale)]),
        ]),
        ("bands", &[
            Pattern::new(1.6, [1.0, 0.0], [0.0, 0.0], 0.0, &[(0.46, Pale), (0.32, Dark)]),
            Pattern::new(1.5, [1.0, 0.0], [0.0, 0.0], 0.0, &[(0.5, Accent), (0.36, Black)]),
            Pattern::new(0.9, [1.0, 0.0], [0.0, 0.0], 0.0, &[(0.42, Black), (0.13, Pale)]),
        ]),
        ("stripes", &[
            Pattern::new(1.0, [0.0, 0.0], [1.0, 0.0], 0.0, &[(0.62, Dark), (0.2, Pale)]),
            Pattern::new(1.0, [0.0, 0.0], [1.0, 0.0], 0.0, &[(0.62, Pale), (0.36, Black)]),
            Pattern::new(1.0, [0.0, 0.0], [1.0, 0.0], 0.0, &[(0.72, Black), (0.46, Accent), (0.12, Black)]),
        ]),
        ("saddles", &[
            Pattern::new(1.1, [0.0, 1.5], [0.0, 1.0], 0.0, &[(0.68, Dark), (0.42, Accent)]),
            Pattern::new(1.4, [0.0, 1.4], [0.0, 0.7], 0.0, &[(0.8, Pale), (0.52, Dark)]),
            Pattern::new(0.8, [0.0, 1.0], [0.0, 1.3], 0.0, &[(0.62, Black), (0.24, Pale)]),
        ]),
        ("diamonds", &[
            Pattern::new(1.1, [1.0, 0.0], [0.95, 0.0], 0.0, &[(1.0, Pale), (0.76, Dark), (0.36, Ground)]),
            Pattern::new(1.4, [1.0, 0.0], [0.8, 0.0], 0.0, &[(0.95, Black), (0.66, Accent), (0.24, Pale)]),
            Pattern::new(0.85, [1.0, 0.0], [1.0, 0.0], 0.0, &[(0.98, Dark), (0.55, Pale)]),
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
    Pattern::new(1.0, [0.0, 0.0], [1.0, 0.0], 0.0, &[(0.36, Tone::Dark), (0.1, Tone::Pale)]);

pub const PLAIN: Pattern = Pattern::new(1.0, [0.0, 0.0], [1.0, 0.0], 0.0, &[]);

/// The patterns of a carpet's snakes, by [`Shade`](super::Shade). Each repeats once a cell, so it can be drawn at rest.
pub const STITCHES: [Pattern; 5] = [
    Pattern::new(1.0, [0.0, 2.5], [0.0, 2.5], 0.0, &[(0.3, Tone::Dark)]),
    Pattern::new(1.0, [1.0, 0.0], [1.0, 0.0], 0.0, &[(0.85, Tone::Dark), (0.45, Tone::Pale)]),
    Pattern::new(1.0, [0.0, 0.0], [1.0, 0.0], 0.0, &[(0.5, Tone::Dark), (0.2, Tone::Ground)]),
    Pattern::new(1.0, [0.0, 0.0], [1.0, 0.0], 0.35, &[(0.24, Tone::Dark)]),
    PLAIN,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skin {
    pub colour: Colour,
    /// The colour that the skin fades to towards the tail. `None` if it has one colour throughout.
    pub tail: Option<Colour>,
    pub kind: &'static str,
    pub pattern: Pattern,
}

impl Skin {
    /// Chooses a snake's skin. `look`, usually its id, cycles through the theme's colours, with another pattern in each
    /// cycle. If the `brain_makers` have different skins, the snake wears the kind that belongs to its brain.
    pub(crate) fn of(look: u32, id: u32, theme: &Theme, brain_makers: &[BrainMaker]) -> Self {
        let colours = theme.snakes.len();
        let kinds = theme.skins.len();
        let place = look as usize % colours;
        let round = look as usize / colours;
        let (kind, serial) = if brain_makers.iter().any(|maker| maker.skin != brain_makers[0].skin) {
            (brain_makers[id as usize % brain_makers.len()].skin, round)
        } else {
            (theme.skins[(place + round) % kinds], (place + round) / kinds)
        };
        // After three cycles of the colours the pattern variants are used up, so the next three use a changed shade.
        let colour = theme.snake(look);
        let shifted = match colour.hsv() {
            (hue, saturation, value @ ..0.45) => {
                Colour::from_hsv(hue, (1.4 * saturation).min(1.0), value + 0.33)
            }
            _ => colour.mix(if colour.lightness() > 0.6 { Colour::BLACK } else { Colour::WHITE }, 0.3),
        };
        Self::new(if (round / 3).is_multiple_of(2) { colour } else { shifted }, kind, serial)
    }

    /// The skin of a snake that forms a letter: a colour of the theme, in a pattern that hides little of it.
    pub fn bright(look: u32, theme: &Theme) -> Self {
        let kind = (look as usize + look as usize / theme.snakes.len()) % theme.skins.len();
        Self::new(theme.snake(look), theme.skins[kind], 0)
    }

    pub fn new(colour: Colour, kind: &'static str, variant: usize) -> Self {
        let variants = SKINS.iter().find(|skin| skin.0 == kind).unwrap_or(&SKINS[0]).1;
        Self { colour, tail: None, kind, pattern: variants[variant % variants.len()] }
    }

    /// The colour under the pattern, at this share of the way from the head to the tip of the tail.
    pub fn ground_at(self, share: f32) -> Colour {
        self.tail.map_or(self.colour, |tail| self.colour.mix(tail, share))
    }

    /// The colour at a place on the back: in cells `along` it from the middle of a blotch, and from -1 to 1 across it.
    pub fn colour_at(self, along: f32, side: f32, theme: &Theme) -> Colour {
        let distance = self.pattern.distance(along, side);
        let ring = self.pattern.rings().iter().rfind(|&&(reach, _)| distance < reach);
        ring.map_or(self.colour, |&(_, tone)| self.tone(tone, theme))
    }

    /// The colour of a tone. None is more vivid than the `theme`'s own colours.
    pub fn tone(self, tone: Tone, theme: &Theme) -> Colour {
        let (hue, saturation, value) = self.colour.hsv();
        let most_saturated = || theme.palette().map(|colour| colour.hsv().1).fold(0.0, f32::max);
        let vivid = || most_saturated().min(2.2 * saturation).min(0.85);
        match (tone, value < 0.45) {
            (Tone::Ground, _) => self.colour,
            (Tone::Own(colour), _) => colour,
            (Tone::Pale, _) => Colour::from_hsv(hue, 0.25 * saturation, 1.0),
            (Tone::Accent, _) => {
                let turn = |other: Colour| 0.5 - ((other.hsv().0 - hue).abs() - 0.5).abs();
                let distinct = theme.palette().filter(|other| other.difference(self.colour) > DISTINCT);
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
