//! Glyphs. Each of their pixels is a block of 2 x 2 cells, so that a snake can go along a stroke and back.

use unicode_normalization::UnicodeNormalization;

use super::bold::{ACCENTS, GLYPHS, HOOKS, SIGNS, WIDENED};
use crate::Point;
use crate::look::Colour;
use crate::show::space::per_cell::{PerCell, Step};
use crate::show::weaving::loops::{Join, join_corners, loops_along, loops_round};
use crate::world::BoardSize;

/// The height of a capital in the bold font, in glyph pixels.
const CAPITAL: u32 = 5;
/// The room above a bold capital for an accent, in glyph pixels.
const HEADROOM: u32 = 3;
/// The height of GNU Unifont, in glyph pixels. Its letters stand just above row `FINE_BASELINE`.
const FINE_HEIGHT: u32 = 16;
const FINE_BASELINE: u32 = 14;
/// The most glyph pixels that one snake covers in a large glyph. A longer snake would take too long to crawl in.
const MOST_BLOCKS: u32 = 20;

/// The font in which a text is written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hand {
    Bold,
    /// Bold, with its upright strokes longer by twice this many pixels.
    Tall(u32),
    /// Bold, this many times as large.
    Thick(u32),
    /// GNU Unifont.
    Fine,
}

pub struct Glyph {
    /// Its pixels, without the blank rows above and below.
    pub pixels: PerCell<bool>,
    /// The rows of pixels from the top of the tallest possible glyph down to the top of this one.
    pub top: u32,
    hand: Hand,
}

impl Hand {
    /// The width of a space in cells, beside the gaps between letters.
    pub fn space(self) -> u32 {
        if self == Self::Fine { 6 } else { 4 }
    }

    pub fn letter_gap(self) -> u32 {
        match self {
            Self::Thick(scale) => 2 * scale,
            Self::Fine => 4,
            _ => 2,
        }
    }

    /// The character's glyph in this font. `None` for a character that the font lacks, and for a space.
    pub fn glyph(self, character: char) -> Option<Glyph> {
        let pixels = match self {
            Self::Bold => bold(character)?,
            Self::Tall(extra) => stretched(&bold(character)?, extra),
            Self::Thick(scale) => scaled(&bold(character)?, scale),
            Self::Fine => fine(character)?,
        };
        let (mut corner, mut size) = pixels.bounds(|is_inked| is_inked)?;
        // All digits have one width, so that a digit that changes does not shift the others.
        if character.is_ascii_digit() {
            (corner.x, size.columns) = if self == Self::Fine { (1, 6) } else { (0, pixels.size().columns) };
        }
        Some(Glyph { pixels: pixels.part(corner, size), top: corner.y, hand: self })
    }
}

impl Glyph {
    /// Its size in cells.
    pub fn size(&self) -> BoardSize {
        BoardSize::new(2 * self.pixels.size().columns, 2 * self.pixels.size().rows)
    }

    /// The closed loops that cover it, with its top left cell at `corner`.
    pub fn loops(&self, corner: Point) -> Vec<Vec<Step>> {
        let pixels = &self.pixels;
        let is_small = pixels.values().iter().filter(|&&inked| inked).count() as u32 <= MOST_BLOCKS + 4;
        let mut loops = if matches!(self.hand, Hand::Bold | Hand::Tall(_)) && is_small {
            // One loop round the outline, and one round each hole.
            loops_round(pixels, |pixel, way| pixels.get(pixel.step(way)) == Some(true))
        } else {
            let rows_first = |one: Point, other: Point| Join::Along(u32::from(one.y != other.y));
            loops_along(pixels, MOST_BLOCKS, usize::MAX, rows_first)
        };
        for (cell, _) in loops.iter_mut().flatten() {
            *cell = Point::new(corner.x + cell.x, corner.y + cell.y);
        }
        loops
    }
}

fn rows_of(table: &[(char, &'static str)], character: char) -> Option<&'static str> {
    table.iter().find(|&&(known, _)| known == character).map(|&(_, rows)| rows)
}

/// The pixels of a character in the bold font. `None` if the font lacks it, or if it has more than one accent.
fn bold(character: char) -> Option<PerCell<bool>> {
    let mut parts = std::iter::once(character).nfd();
    let letter = parts.next()?;
    let mut pieces = vec![(rows_of(GLYPHS, letter).or(sign(letter).map(|(rows, _)| rows))?, HEADROOM)];
    if let Some(mark) = parts.next() {
        let accent = rows_of(ACCENTS, mark).map(|rows| (rows, 0));
        pieces.push(accent.or(rows_of(HOOKS, mark).map(|rows| (rows, HEADROOM + CAPITAL)))?);
    }
    if parts.next().is_some() {
        return None;
    }
    Some(drawn(&pieces, HEADROOM + CAPITAL + 2))
}

/// An emoji's rows, and its colour.
pub fn sign(character: char) -> Option<(&'static str, Colour)> {
    SIGNS.iter().find(|sign| sign.0 == character).map(|&(_, rows, colour)| (rows, Colour::hex(colour)))
}

/// Draws pieces of a glyph, centred on each other. Each piece is its rows as text, and the row at which it begins.
fn drawn(pieces: &[(&str, u32)], height: u32) -> PerCell<bool> {
    let width_of = |rows: &str| rows.find(' ').unwrap_or(rows.len()) as u32;
    let width = pieces.iter().map(|(rows, _)| width_of(rows)).max().unwrap_or(0);
    let mut pixels = PerCell::new(BoardSize::new(width, height), false);
    for &(rows, top) in pieces {
        let left = (width - width_of(rows)).div_ceil(2);
        for (y, row) in (top..).zip(rows.split(' ')) {
            for (x, pixel) in (left..).zip(row.bytes()) {
                pixels[Point::new(x, y)] = pixel == b'#';
            }
        }
    }
    pixels
}

fn scaled(pixels: &PerCell<bool>, scale: u32) -> PerCell<bool> {
    let size = BoardSize::new(scale * pixels.size().columns, scale * pixels.size().rows);
    PerCell::from_fn(size, |at| pixels[Point::new(at.x / scale, at.y / scale)])
}

/// Makes a bold digit taller, by adding `extra` copies of each of the two rows between its three bars.
fn stretched(bold: &PerCell<bool>, extra: u32) -> PerCell<bool> {
    let copies = |row| if row == HEADROOM + 1 || row == HEADROOM + 3 { 1 + extra as usize } else { 1 };
    let rows: Vec<_> = (0..bold.size().rows).flat_map(|row| std::iter::repeat_n(row, copies(row))).collect();
    let size = BoardSize { rows: rows.len() as u32, ..bold.size() };
    PerCell::from_fn(size, |at| bold[Point::new(at.x, rows[at.y as usize])])
}

fn fine(character: char) -> Option<PerCell<bool>> {
    if let Some((rows, _)) = sign(character) {
        return Some(scaled(&drawn(&[(rows, 1)], FINE_HEIGHT / 2), 2));
    }
    if let Some((_, rows)) = WIDENED.iter().find(|(letters, _)| letters.contains(character)) {
        return Some(drawn(&[(rows, FINE_BASELINE - rows.split(' ').count() as u32)], FINE_HEIGHT));
    }
    let glyph = unifont::get_glyph(character)?;
    let size = BoardSize::new(glyph.get_width() as u32, FINE_HEIGHT);
    let mut pixels = PerCell::from_fn(size, |at| glyph.get_pixel(at.x as usize, at.y as usize));
    join_corners(&mut pixels);
    Some(pixels)
}
