//! Anti-aliased lines of text, in Inter.

use std::collections::HashMap;
use std::rc::Rc;

use ab_glyph::{Font, FontRef, ScaleFont, point};

/// Counts keep changing, so the cache is emptied when it holds this many lines.
const MOST_CACHED: usize = 256;
/// For a character that the font lacks.
const PLACEHOLDER: char = '□';

#[derive(PartialEq, Eq)]
pub struct Lettering {
    pub width: i32,
    pub height: i32,
    coverage: Vec<u8>,
}

impl Lettering {
    pub fn coverage(&self, x: i32, y: i32) -> f32 {
        self.coverage.get((y * self.width + x) as usize).map_or(0.0, |&amount| f32::from(amount) / 255.0)
    }
}

pub struct Typesetter {
    font: FontRef<'static>,
    cache: HashMap<(String, i32), Rc<Lettering>>,
}

impl Default for Typesetter {
    fn default() -> Self {
        Self {
            font: FontRef::try_from_slice(ttf_inter::REGULAR).expect("the built-in font is sound"),
            cache: HashMap::new(),
        }
    }
}

impl Typesetter {
    /// `height` is that of the whole line, in pixels.
    pub fn set(&mut self, text: &str, height: i32) -> Rc<Lettering> {
        if self.cache.len() >= MOST_CACHED {
            self.cache.clear();
        }
        let entry = self.cache.entry((text.to_owned(), height));
        entry.or_insert_with(|| Rc::new(rasterise(&self.font, text, height))).clone()
    }
}

fn rasterise(font: &FontRef<'_>, text: &str, height: i32) -> Lettering {
    let scaled = font.as_scaled(height as f32);
    let mut pen = 0.0;
    let place = |character| {
        let id = Some(font.glyph_id(character)).filter(|id| id.0 != 0).unwrap_or(font.glyph_id(PLACEHOLDER));
        let glyph = id.with_scale_and_position(height as f32, point(pen, scaled.ascent().round()));
        pen += scaled.h_advance(id);
        font.outline_glyph(glyph)
    };
    let outlines: Vec<_> = text.chars().filter_map(place).collect();
    let width = pen.ceil() as i32;
    let mut coverage = vec![0_u8; (width * height) as usize];
    for outline in outlines {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, amount| {
            let x = x as i32 + corner.x as i32;
            let y = y as i32 + corner.y as i32;
            if (0..width).contains(&x) && (0..height).contains(&y) {
                let slot = &mut coverage[(y * width + x) as usize];
                *slot = slot.saturating_add((amount * 255.0) as u8);
            }
        });
    }
    Lettering { width, height, coverage }
}
