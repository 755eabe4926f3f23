//! Anti-aliased lines of text in the font Inter, with GNU Unifont for the characters that Inter lacks.

use std::collections::HashMap;
use std::rc::Rc;

use ab_glyph::{Font, FontRef, ScaleFont, point};

/// The cache is emptied when it holds this many lines, since changing numbers keep adding new ones.
const MOST_CACHED: usize = 256;
/// Stands for a character that both fonts lack.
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
        let font = FontRef::try_from_slice(ttf_inter::REGULAR).expect("the built-in font is sound");
        Self { font, cache: HashMap::new() }
    }
}

impl Typesetter {
    /// Renders a line of text, or takes it from the cache. `height` is that of the whole line, in pixels.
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
    let mut outlines = Vec::new();
    let mut bitmaps = Vec::new();
    for character in text.chars() {
        let id = font.glyph_id(character);
        if let (0, Some(bitmap)) = (id.0, unifont::get_glyph(character)) {
            bitmaps.push((pen, bitmap));
            pen += bitmap.get_width() as f32 * bitmap_pixel(height);
            continue;
        }
        let id = if id.0 == 0 { font.glyph_id(PLACEHOLDER) } else { id };
        let glyph = id.with_scale_and_position(height as f32, point(pen, scaled.ascent().round()));
        outlines.extend(font.outline_glyph(glyph));
        pen += scaled.h_advance(id);
    }
    let width = pen.ceil() as i32;
    let mut coverage = vec![0_u8; (width * height) as usize];
    for (left, bitmap) in bitmaps {
        for (place, slot) in (0..).zip(&mut coverage) {
            *slot =
                (*slot).max(covered(bitmap, (place % width) as f32 - left, (place / width) as f32, height));
        }
    }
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

/// The side of one of Unifont's pixels, in a line of this height.
fn bitmap_pixel(height: i32) -> f32 {
    height as f32 / 17.0
}

/// How much of a pixel the glyph covers, from 0 to 255. `x` and `y` are counted from the glyph's top left corner.
fn covered(bitmap: &unifont::Glyph, x: f32, y: f32, height: i32) -> u8 {
    let is_inked = |sample: &u8| {
        let [x, y] = [x + f32::from(sample % 4) / 4.0, y + f32::from(sample / 4) / 4.0]
            .map(|at| (at + 0.125) / bitmap_pixel(height));
        x >= 0.0 && y >= 0.5 && bitmap.get_pixel(x as usize, (y - 0.5) as usize)
    };
    // A sample counts 22 rather than 16, to embolden Unifont's strokes, which are thinner than Inter's.
    (22 * (0..16).filter(is_inked).count()).min(255) as u8
}
