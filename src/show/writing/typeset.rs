//! Lines of a text, and their places on a board. All lengths are even numbers of cells.

use unicode_width::UnicodeWidthChar;

use super::font::Hand;
use super::{Letter, Page};
use crate::Point;
use crate::world::BoardSize;

pub const LINE_GAP: u32 = 4;

#[derive(Clone, Default, PartialEq)]
pub struct Line {
    /// Each character, with the number of its word, which decides the character's colour.
    letters: Vec<(char, u32)>,
    /// Whether a word goes on in the next line.
    pub is_hyphenated: bool,
}

fn width_of(character: char, hand: Hand) -> u32 {
    hand.glyph(character).map_or(hand.space(), |glyph| glyph.size().columns)
}

/// Chinese and Japanese have no spaces, and a line may end after any of their characters.
fn may_break_between(before: char, after: char) -> bool {
    let is_free =
        |character: char| character.width() == Some(2) && !('\u{ac00}'..='\u{d7a3}').contains(&character);
    let is_closing = !after.is_alphanumeric() || "ーっゃゅょッャュョ々".contains(after);
    before == '-' && after.is_alphabetic() || (is_free(before) || is_free(after)) && !is_closing
}

/// Splits a word wherever a line may break without a new hyphen.
fn pieces(word: &str) -> Vec<Vec<char>> {
    let characters: Vec<_> = word.chars().collect();
    characters.chunk_by(|&before, &after| !may_break_between(before, after)).map(<[char]>::to_vec).collect()
}

/// Breaks a text into lines at most `room` cells wide. A word is hyphenated only if it is longer than a line.
pub fn wrap(text: &str, hand: Hand, room: u32) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut word = 0;
    for paragraph in text.lines() {
        let mut line = Line::default();
        for typed in paragraph.split(' ') {
            word += 1;
            for (place, piece) in pieces(typed).into_iter().enumerate() {
                let space = (place == 0 && !line.letters.is_empty()).then_some(' ');
                let longer = line.with(space.into_iter().chain(piece.iter().copied()), word);
                if longer.width(hand) <= room {
                    line = longer;
                    continue;
                }
                if !line.letters.is_empty() {
                    lines.push(line);
                }
                line = hyphenate(&piece, word, (hand, room), &mut lines);
            }
        }
        lines.push(line);
    }
    lines
}

/// Hyphenates a piece of a word, adding each full line to `lines`. Returns the last, unfinished line.
fn hyphenate(mut piece: &[char], word: u32, (hand, room): (Hand, u32), lines: &mut Vec<Line>) -> Line {
    let line_of =
        |characters: &[char], end| Line::default().with(characters.iter().copied().chain(end), word);
    while piece.len() > 1 && line_of(piece, None).width(hand) > room {
        let fits = |&count: &usize| line_of(&piece[..count], Some('-')).width(hand) <= room;
        let count = (1..piece.len()).take_while(fits).last();
        let (start, rest) = piece.split_at(count.unwrap_or(1));
        lines.push(Line { is_hyphenated: true, ..line_of(start, count.and(Some('-'))) });
        piece = rest;
    }
    line_of(piece, None)
}

impl Line {
    fn with(&self, characters: impl Iterator<Item = char>, word: u32) -> Self {
        let letters = self.letters.iter().copied().chain(characters.map(|character| (character, word)));
        Self { letters: letters.collect(), is_hyphenated: false }
    }

    fn width(&self, hand: Hand) -> u32 {
        let widths = self.letters.iter().map(|&(character, _)| width_of(character, hand) + hand.letter_gap());
        widths.sum::<u32>().saturating_sub(hand.letter_gap())
    }

    /// The top of the line's highest glyph and the bottom of its lowest, in cells.
    fn extent(&self, hand: Hand) -> (u32, u32) {
        let glyphs = self.letters.iter().filter_map(|&(character, _)| hand.glyph(character));
        let extents = glyphs.map(|glyph| (2 * glyph.top, 2 * glyph.top + glyph.size().rows));
        extents.reduce(|(top, bottom), (high, low)| (top.min(high), bottom.max(low))).unwrap_or_default()
    }

    fn size(&self, hand: Hand) -> BoardSize {
        let (top, bottom) = self.extent(hand);
        BoardSize::new(self.width(hand), bottom - top)
    }
}

/// The size, in cells, of these lines when they are set one under another.
pub fn size_of(lines: &[Line], hand: Hand) -> BoardSize {
    let sizes: Vec<_> = lines.iter().map(|line| line.size(hand)).collect();
    let rows = sizes.iter().map(|size| size.rows + LINE_GAP).sum::<u32>().saturating_sub(LINE_GAP);
    BoardSize::new(sizes.iter().map(|size| size.columns).max().unwrap_or(0), rows)
}

/// Groups lines into pages that are at most `rows` cells high. Each page has at least one line.
pub fn paginate(lines: Vec<Line>, hand: Hand, rows: u32) -> Vec<Vec<Line>> {
    let mut pages = Vec::<Vec<Line>>::new();
    for line in lines {
        match pages.last_mut() {
            Some(page) if size_of(page, hand).rows + LINE_GAP + line.size(hand).rows <= rows => {
                page.push(line)
            }
            _ => pages.push(vec![line]),
        }
    }
    pages
}

impl Page {
    /// Adds lines that are centred on each other, with the top left of all at `corner`.
    pub fn set(&mut self, lines: &[Line], hand: Hand, corner: Point, first_look: u32) {
        let widest = size_of(lines, hand).columns;
        let mut y = corner.y;
        for line in lines {
            let size = line.size(hand);
            let (top, _) = line.extent(hand);
            let mut x = corner.x + (widest - size.columns) / 4 * 2;
            self.areas.push((Point::new(x, y), size));
            for &(character, word) in &line.letters {
                if let Some(glyph) = hand.glyph(character) {
                    let corner = Point::new(x, y + 2 * glyph.top - top);
                    self.letters.push(Letter { character, hand, corner, look: first_look + word });
                }
                x += width_of(character, hand) + hand.letter_gap();
            }
            y += size.rows + LINE_GAP;
        }
    }
}
