//! The board for a text: the one with the largest cells that holds it.

use super::spelling::Text;
use super::typeset::{Line, paginate, size_of, wrap};
use crate::Error;
use crate::show::{BoardFitter, Conventions, DisplaySize, MAX_SHOW_SIDE};
use crate::world::BoardSize;

/// The empty margin on each side of a text, in cells.
const MARGIN: u32 = 3;
/// The cells along the shorter side that even a short text gets.
const FEWEST_CELLS: u32 = 25;
/// The smallest cell of a greeting card, in pixels. Below this, snakes are drawn as plain squares.
const SMALLEST_CARD_CELL: u32 = 6;

/// The room that a text has on a board.
pub fn room_on(board: BoardSize) -> BoardSize {
    BoardSize::new(board.columns.saturating_sub(2 * MARGIN), board.rows.saturating_sub(2 * MARGIN))
}

pub fn pages_of(written: &str, text: &Text, room: BoardSize) -> Vec<Vec<Line>> {
    paginate(wrap(written, text.hand, room.columns), text.hand, room.rows)
}

/// The size of a card that the text fills, with no side longer than `longest` pixels. Its lines are broken so that it is
/// about half as wide again as it is high.
pub fn card_for(text: &Text, conventions: Conventions, longest: u32) -> DisplaySize {
    let written = conventions.widest(&text.spelt);
    let board_of = |room| {
        let lines = wrap(&written, text.hand, room);
        let board = size_of(&lines, text.hand).grown(2 * MARGIN);
        let rows = board.rows.max(FEWEST_CELLS).max(board.columns / 2);
        let is_broken = lines.iter().any(|line| line.is_hyphenated);
        (is_broken, BoardSize::new(board.columns.max(rows), rows))
    };
    let boards = (FEWEST_CELLS..MAX_SHOW_SIDE).step_by(4).map(board_of);
    let best = boards.min_by_key(|&(is_broken, board)| (is_broken, (2 * board.columns).max(3 * board.rows)));
    let board = best.map(|(_, board)| board).unwrap_or_default();
    // A text too long for the smallest cell gets the largest card, and is split into pages or given finer cells.
    let cell = (longest / board.columns).max(SMALLEST_CARD_CELL);
    DisplaySize::new((cell * board.columns).min(longest), (cell * board.rows).min(longest))
}

/// The pages of a text, if none of them is larger than the `room`.
fn pages_within(written: &str, text: &Text, room: BoardSize) -> Option<Vec<Vec<Line>>> {
    let pages = pages_of(written, text, room);
    pages.iter().all(|page| room.holds(size_of(page, text.hand))).then_some(pages)
}

fn has_whole_words(pages: &[Vec<Line>]) -> bool {
    pages.iter().flatten().all(|line| !line.is_hyphenated)
}

/// The board that holds the whole text at once, for a still picture. Its snakes may be too small to be seen well.
pub fn board_for_one_page(
    text: &Text,
    conventions: Conventions,
    fitter: BoardFitter,
) -> Result<BoardSize, Error> {
    let written = conventions.widest(&text.spelt);
    let only_page = |board| pages_within(&written, text, room_on(board)).filter(|pages| pages.len() == 1);
    let (usual, finer) = fitter.boards(FEWEST_CELLS);
    let mut boards = usual.into_iter().chain(finer);
    let unbroken = boards.clone().find(|&board| only_page(board).is_some_and(|page| has_whole_words(&page)));
    unbroken.or_else(|| boards.find(|&board| only_page(board).is_some())).ok_or_else(|| {
        Error::usage("the text does not fit one picture", "shorten it, give more --pixels, or record a .gif")
    })
}

/// Chooses the board for a text. `room` maps a board to the part that the text may use. The aims, in order, are snakes
/// large enough to be seen well, no broken words, and few pages.
pub fn board_for(
    act: &str,
    (text, conventions): (&Text, Conventions),
    fitter: BoardFitter,
    room: impl Fn(BoardSize) -> BoardSize,
) -> Result<BoardSize, Error> {
    let written = conventions.widest(&text.spelt);
    let pages_on = |board| pages_within(&written, text, room(board));
    let unbroken_on = |board| pages_on(board).filter(|pages| has_whole_words(pages));
    let (usual, finer) = fitter.boards(FEWEST_CELLS);
    let on_one_page = usual.iter().find(|&&board| unbroken_on(board).is_some_and(|pages| pages.len() == 1));
    let rest = usual.last().into_iter().chain(&finer);
    let unbroken = || rest.clone().find(|&&board| unbroken_on(board).is_some());
    let broken = || rest.clone().rfind(|&&board| pages_on(board).is_some());
    if let Some(&board) = on_one_page.or_else(unbroken).or_else(broken) {
        return Ok(board);
    }
    // Even one letter is too large for the display, or for the board that was given.
    let least = (8..).map(|side| BoardSize::new(side, side)).find(|&board| pages_on(board).is_some());
    fitter.board_for(act, FEWEST_CELLS, least.unwrap_or_default())
}
