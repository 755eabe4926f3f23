//! One palette for a whole GIF, chosen from the shades that a theme can give, so that nothing flickers.

use crate::draw::{Colour, Theme};

/// The palette's transparent entry.
pub const UNCHANGED: u8 = 255;
const REMEMBERED: usize = 1 << 16;

pub struct Palette {
    colours: Vec<Colour>,
    /// Pixels that were looked up, and the answers, by hash.
    remembered: Vec<(u32, u8)>,
}

fn blend(from: Colour, to: Colour, steps: u8) -> impl Iterator<Item = Colour> {
    (0..=steps).map(move |step| from.mix(to, f32::from(step) / f32::from(steps)))
}

impl Palette {
    pub fn new(theme: &Theme) -> Self {
        let mut colours = vec![
            theme.page,
            theme.board,
            theme.checker,
            theme.dots,
            theme.wall,
            theme.text,
            Colour::WHITE,
            Colour::BLACK,
        ];
        // Faint, wide things show banding most, so they get shades of their own.
        for ground in [theme.board, theme.checker] {
            colours.extend(
                blend(ground, ground.mix(theme.gem(), 0.3), 12).chain([ground.mix(theme.text, 0.06)]),
            );
        }
        colours.extend(blend(theme.page, theme.text, 8));
        colours.sort_by_key(|colour| colour.0);
        colours.dedup();
        let mut wanted: Vec<_> = [Colour::BLACK, Colour::WHITE, theme.board]
            .into_iter()
            .flat_map(|to| blend(theme.gem(), to, 16))
            .collect();
        wanted.extend(blend(theme.board, theme.wall, 8).chain(blend(theme.board, Colour::hex(0xf0485e), 4)));
        for &snake in theme.snakes.iter() {
            wanted.extend([Colour::WHITE, theme.board].into_iter().flat_map(|to| blend(snake, to, 12)));
        }
        // Each further entry goes to the shade that is served worst so far.
        let mut errors: Vec<_> = wanted
            .iter()
            .map(|&shade| colours.iter().map(|&colour| colour.difference(shade)).min().unwrap_or(0))
            .collect();
        while colours.len() < UNCHANGED.into() {
            let worst = (0..wanted.len())
                .max_by_key(|&shade| errors[shade])
                .map_or(Colour::BLACK, |shade| wanted[shade]);
            errors
                .iter_mut()
                .zip(&wanted)
                .for_each(|(error, &shade)| *error = worst.difference(shade).min(*error));
            colours.push(worst);
        }
        Self { colours, remembered: vec![(0, 0); REMEMBERED] }
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().chain([&Colour::BLACK]).flat_map(|colour| colour.rgb()).collect()
    }

    pub fn nearest(&mut self, pixel: u32) -> u8 {
        let slot = &mut self.remembered[(pixel.wrapping_mul(0x9e37_79b9) >> 16) as usize];
        if slot.0 != pixel {
            let nearest = (0..UNCHANGED)
                .min_by_key(|&place| self.colours[usize::from(place)].difference(Colour(pixel)));
            *slot = (pixel, nearest.unwrap_or(0));
        }
        slot.1
    }
}
