//! One palette for each theme of a GIF, chosen from the shades that a theme can give, so that nothing flickers.

use crate::app::scene::Scene;
use crate::draw::dyeing::Dyeing;
use crate::look::land::{BUSH, GRASS};
use crate::look::skin::{Skin, Tone};
use crate::look::{Colour, Ground, Theme};

/// The palette's transparent entry.
pub const UNCHANGED: u8 = 255;
const REMEMBERED: usize = 1 << 16;

pub struct Palette {
    /// The themes that the palette was made for.
    themes: Vec<Theme>,
    /// The world seeds of the weaves (patterns that colour snakes by their cells) that the palette was made for.
    weaves: Vec<u64>,
    filter: Colour,
    colours: Vec<Colour>,
    /// A cache of pixels and the indices of their nearest colours, looked up by a hash of the pixel.
    remembered: Vec<(u32, u8)>,
}

fn blend(from: Colour, to: Colour, steps: u8) -> impl Iterator<Item = Colour> {
    (0..=steps).map(move |step| from.mix(to, f32::from(step) / f32::from(steps)))
}

fn nearest_among(colours: &[Colour], shade: Colour) -> usize {
    (0..colours.len()).min_by_key(|&place| colours[place].difference(shade)).unwrap_or(0)
}

/// What the theme's things look like in the light, in the shade and at their edges. A shade is listed more often
/// the more of it is seen.
fn shades_of(theme: &Theme) -> Vec<Colour> {
    let lit = |colour: Colour, steps| {
        let shaded = blend(colour.mix(Colour::BLACK, 0.7), colour, steps);
        shaded.chain(blend(colour, colour.mix(Colour::WHITE, 0.4), steps / 3))
    };
    let ground = if theme.ground == Ground::Sand { theme.sand() } else { theme.board };
    let mut shades: Vec<_> = lit(theme.wall, 24).chain(blend(ground, theme.wall, 12)).collect();
    shades.extend(lit(Colour::hex(0xf0485e), 3));
    shades.extend(theme.gems.iter().flat_map(|&gem| lit(gem, 6).chain(blend(ground, gem, 10))));
    for &colour in theme.snakes.iter().take(24) {
        let skin = Skin::new(colour, theme.skins[0], 0);
        shades.extend(lit(colour, 36).chain(blend(ground, colour, 6)));
        for tone in [Tone::Dark, Tone::Black, Tone::Pale, Tone::Accent] {
            shades.extend(lit(skin.tone(tone, theme), 6));
        }
    }
    shades
}

/// Moves each colour from index `first` on to the mean of the shades that have it as their nearest colour.
fn centre_on_their_shades(colours: &mut [Colour], first: usize, shades: &[Colour]) {
    let mut means = vec![(Colour::BLACK, 0.0); colours.len()];
    for &shade in shades {
        let (mean, count) = &mut means[nearest_among(colours, shade)];
        *count += 1.0;
        *mean = mean.mix(shade, 1.0 / *count);
    }
    for (colour, mean) in colours.iter_mut().zip(means).skip(first).filter(|pair| pair.1.1 > 0.0) {
        *colour = mean.0;
    }
}

/// The theme on show, and then those of the worlds that are leaving.
fn themes_of<'a>(scene: &'a Scene<'_>) -> impl Iterator<Item = &'a Theme> {
    scenes_in(scene).map(|scene| scene.theme)
}

fn scenes_in<'a, 'b>(scene: &'a Scene<'b>) -> impl Iterator<Item = &'a Scene<'b>> {
    [scene].into_iter().chain(&scene.leaving)
}

fn weaves_of(scene: &Scene<'_>) -> impl Iterator<Item = u64> {
    scenes_in(scene).filter(|scene| Dyeing::of(scene).is_some()).map(|scene| scene.animated.world().seed())
}

/// What a habitat's snakes and plants can look like: the whole colour wheel, and the greens of leaves.
fn habitat_shades(scene: &Scene<'_>) -> Vec<Colour> {
    let wheel = (0..24_u8).map(|step| Colour::from_oklch(0.74, 0.18, 15.0 * f32::from(step)));
    let wheel = wheel.filter(|_| !scene.theme.has_own_palette());
    let leaves = [GRASS.colour, BUSH.colour, scene.theme.stone()].map(|colour| scene.theme.muted(colour));
    let colours = wheel.chain(leaves).filter(|_| scene.habitat.is_some());
    colours.flat_map(|colour| blend(colour.mix(Colour::BLACK, 0.7), colour, 8)).collect()
}

/// A sample of a weave's colours, each in some light or shade.
fn woven_shades(scene: &Scene<'_>) -> Vec<Colour> {
    let Some(dyeing) = Dyeing::of(scene) else { return Vec::new() };
    let colours =
        scene.animated.world().board_size().cells().step_by(3).filter_map(|cell| dyeing.colour(cell));
    let shades = [0.8, 0.6, 0.45, 0.3, 0.15, 0.0].map(|amount| (Colour::BLACK, amount));
    let lights = shades.into_iter().chain([(Colour::WHITE, 0.25)]).cycle();
    colours.zip(lights).map(|(colour, (light, amount))| colour.mix(light, amount)).collect()
}

impl Palette {
    pub fn suits(&self, scene: &Scene<'_>) -> bool {
        themes_of(scene).all(|theme| self.themes.contains(theme))
            && self.filter == scene.filter
            && weaves_of(scene).all(|seed| self.weaves.contains(&seed))
    }

    pub fn new(scene: &Scene<'_>) -> Self {
        let theme = scene.theme;
        let dimmed = |colour: Colour| Colour(scene.filter.filter(colour.0));
        let mut themes: Vec<_> = themes_of(scene).cloned().collect();
        themes.dedup();
        let mut colours = vec![theme.page, theme.board, theme.checker, theme.dots, theme.wall, theme.text];
        colours.extend([Colour::WHITE, Colour::BLACK]);
        // Faint, wide things show banding most, so they get shades of their own.
        let grounds =
            if theme.ground == Ground::Sand { [theme.sand(); 2] } else { [theme.board, theme.checker] };
        for ground in grounds {
            for &gem in theme.gems.iter().take(3) {
                colours.extend(blend(ground, ground.mix(gem, 0.2), 6));
            }
        }
        if theme.ground == Ground::Sand {
            colours.extend(blend(theme.sand_in_shade(), theme.sand(), 24));
            colours.extend(blend(theme.sand(), theme.sand_in_light(), 16));
        }
        colours.extend(blend(theme.page, theme.text, 8));
        colours.extend(blend(theme.page, themes[themes.len() - 1].page, 32));
        for colour in &mut colours {
            *colour = dimmed(*colour);
        }
        colours.sort_by_key(|colour| colour.0);
        colours.dedup();
        let fixed = colours.len();
        let shades = themes.iter().flat_map(shades_of).chain(scenes_in(scene).flat_map(woven_shades));
        let wanted: Vec<_> = shades.chain(habitat_shades(scene)).map(dimmed).collect();
        // Each further entry is the wanted shade that lies furthest from all colours chosen so far.
        let error_of = |&shade: &Colour| colours[nearest_among(&colours, shade)].difference(shade);
        let mut errors: Vec<_> = wanted.iter().map(error_of).collect();
        while colours.len() < UNCHANGED.into() {
            let worst = (0..wanted.len())
                .max_by_key(|&shade| errors[shade])
                .map_or(Colour::BLACK, |shade| wanted[shade]);
            for (error, &shade) in errors.iter_mut().zip(&wanted) {
                *error = worst.difference(shade).min(*error);
            }
            colours.push(worst);
        }
        for _ in 0..4 {
            centre_on_their_shades(&mut colours, fixed, &wanted);
        }
        let weaves = weaves_of(scene).collect();
        Self { themes, filter: scene.filter, weaves, colours, remembered: vec![(0, 0); REMEMBERED] }
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().chain([&Colour::BLACK]).flat_map(|colour| colour.rgb()).collect()
    }

    pub fn nearest(&mut self, pixel: u32) -> u8 {
        let slot = &mut self.remembered[(pixel.wrapping_mul(0x9e37_79b9) >> 16) as usize];
        if slot.0 != pixel {
            *slot = (pixel, nearest_among(&self.colours, Colour(pixel)) as u8);
        }
        slot.1
    }
}
