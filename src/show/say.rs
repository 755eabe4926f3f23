//! `say`: snakes write a text. One that is too long for the display is written a page at a time.

use std::time::Duration;

use super::clock::place;
use super::writing::font::{GLYPH_HEIGHT, WIDEST_GLYPH, width_of};
use super::writing::{Letter, Page, Writing};
use super::{Brief, Opening, Space};
use crate::{Dice, Error, Point};

/// In cells: between two letters, between two lines, and around all of them.
const LETTER_GAP: u32 = 2;
const LINE_GAP: u32 = 4;
const MARGIN: u32 = 3;
const PAGE_TIME: Duration = Duration::from_secs(24);
/// The cells along the shorter side that even a short text gets.
const FEWEST_CELLS: u32 = 25;

pub(super) fn open(brief: Brief<'_>) -> Result<Opening, Error> {
    let no_text = || Error::bad_option("the act `say` has nothing to write".into(), "say", "a text");
    let text = brief.programme.text.as_deref().ok_or_else(no_text)?;
    let board = board_for(text, brief.space)?;
    let lines = wrap(text, board.0 - 2 * MARGIN);
    let pages: Vec<_> = lines.chunks(lines_on(board)).map(<[String]>::to_vec).collect();
    let mut shown = None;
    let next_page = move |age: Duration, _, dice: &mut Dice| {
        let number = (age.as_secs() / PAGE_TIME.as_secs()) as usize % pages.len();
        (shown.replace(number) != Some(number)).then(|| page(&pages[number], board, dice))
    };
    let director = Box::new(Writing::new(board, Box::new(next_page), false, brief.seed));
    Ok(Opening { world: brief.world(board, 7).build()?, tick: Duration::from_millis(100), director })
}

/// The one with the largest cells that holds the text with no word broken, or else the finest.
fn board_for(text: &str, space: Space) -> Result<(u32, u32), Error> {
    let least = (WIDEST_GLYPH + 2 * MARGIN, GLYPH_HEIGHT + 2 * MARGIN);
    let finest = space.finest();
    let longest_word = text.split(' ').map(length).max().unwrap_or(0);
    let holds = |&cells: &u32| {
        let board = space.board(cells, least);
        board.0 >= longest_word + 2 * MARGIN && wrap(text, board.0 - 2 * MARGIN).len() <= lines_on(board)
    };
    let most = finest.0.min(finest.1);
    space.board_for("say", (FEWEST_CELLS..most).find(holds).unwrap_or(most), least)
}

fn lines_on((_, rows): (u32, u32)) -> usize {
    ((rows + LINE_GAP).saturating_sub(2 * MARGIN) / (GLYPH_HEIGHT + LINE_GAP)) as usize
}

/// In cells.
fn length(line: &str) -> u32 {
    line.chars().map(|character| width_of(character) + LETTER_GAP).sum::<u32>().saturating_sub(LETTER_GAP)
}

/// A word is broken only if it is longer than a line.
fn wrap(text: &str, room: u32) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if length(&format!("{line} {word}")) <= room => line.push(' '),
            _ => lines.push(String::new()),
        }
        for character in word.chars() {
            match lines.last_mut() {
                Some(line) if length(&format!("{line}{character}")) <= room => line.push(character),
                _ => lines.push(character.into()),
            }
        }
    }
    lines
}

fn page(lines: &[String], board: (u32, u32), dice: &mut Dice) -> Page {
    let widest = lines.iter().map(|line| length(line)).max().unwrap_or(0);
    let corner = place((widest, lines.len() as u32 * (GLYPH_HEIGHT + LINE_GAP) - LINE_GAP), board, dice);
    let mut page = Page::default();
    let mut word = dice.below(30);
    for (y, line) in (corner.y..).step_by((GLYPH_HEIGHT + LINE_GAP) as usize).zip(lines) {
        let mut x = corner.x + (widest - length(line)) / 2;
        page.areas.push((Point::new(x, y), (length(line), GLYPH_HEIGHT)));
        for character in line.chars().chain([' ']) {
            match character {
                ' ' => word += 1,
                _ => page.letters.push(Letter { character, corner: Point::new(x, y), look: word }),
            }
            x += width_of(character) + LETTER_GAP;
        }
    }
    page
}
