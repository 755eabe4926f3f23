//! `say`: snakes write a text. One that is too long for the display is written a page at a time.

use std::time::Duration;

use crate::show::writing::font::{GLYPH_HEIGHT, WIDEST_GLYPH, width_of};
use crate::show::writing::{Letter, Page, Writing, place};
use crate::show::{ActSetup, BoardFitter, Opening};
use crate::world::BoardSize;
use crate::{Dice, Error, Point};

/// In cells: between two letters, between two lines, and around all of them.
const LETTER_GAP: u32 = 2;
const LINE_GAP: u32 = 4;
const MARGIN: u32 = 3;
const PAGE_TIME: Duration = Duration::from_secs(24);
/// The cells along the shorter side that even a short text gets.
const FEWEST_CELLS: u32 = 25;

pub fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    let text = setup.settings.text.as_deref().unwrap_or_default();
    let board = board_for(text, setup.fitter)?;
    let lines = wrap(text, board.columns - 2 * MARGIN);
    let pages: Vec<_> = lines.chunks(lines_on(board)).map(<[String]>::to_vec).collect();
    let mut shown = None;
    let next_page = move |age: Duration, _, dice: &mut Dice| {
        let number = (age.as_secs() / PAGE_TIME.as_secs()) as usize % pages.len();
        (shown.replace(number) != Some(number)).then(|| page(&pages[number], board, dice))
    };
    let director = Box::new(Writing::new(board, Box::new(next_page), false, setup.seed));
    Ok(Opening { world: setup.world(board, 7).build()?, tick: Duration::from_millis(100), director })
}

/// The one with the largest cells that holds the text with no word broken, or else the finest.
fn board_for(text: &str, fitter: BoardFitter) -> Result<BoardSize, Error> {
    let least = BoardSize::new(WIDEST_GLYPH + 2 * MARGIN, GLYPH_HEIGHT + 2 * MARGIN);
    let finest = fitter.finest();
    let longest_word = text.split(' ').map(length).max().unwrap_or(0);
    let holds = |&cells: &u32| {
        let board = fitter.board(cells, least);
        board.columns >= longest_word + 2 * MARGIN
            && wrap(text, board.columns - 2 * MARGIN).len() <= lines_on(board)
    };
    let most = finest.shorter_side();
    fitter.board_for("say", (FEWEST_CELLS..most).find(holds).unwrap_or(most), least)
}

fn lines_on(BoardSize { rows, .. }: BoardSize) -> usize {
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

fn page(lines: &[String], board: BoardSize, dice: &mut Dice) -> Page {
    let widest = lines.iter().map(|line| length(line)).max().unwrap_or(0);
    let corner =
        place(BoardSize::new(widest, lines.len() as u32 * (GLYPH_HEIGHT + LINE_GAP) - LINE_GAP), board, dice);
    let mut page = Page::default();
    let mut word = dice.below(30);
    for (y, line) in (corner.y..).step_by((GLYPH_HEIGHT + LINE_GAP) as usize).zip(lines) {
        let mut x = corner.x + (widest - length(line)) / 2;
        page.areas.push((Point::new(x, y), BoardSize::new(length(line), GLYPH_HEIGHT)));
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
