//! `picture`: snakes weave the user's own pictures, and follow their contours.

use std::sync::Arc;

use crate::look::{Dye, Shade};
use crate::show::weaving::loops::{Join, loops_along};
use crate::show::weaving::picture::{Picture, Pictures, dye, is_too_fine_for};
use crate::show::weaving::weave::{ENOUGH_SNAKES, MOST_BLOCKS, TICK, Weave};
use crate::show::writing::Page;
use crate::show::writing::font::{Hand, sign};
use crate::show::writing::spelling::Text;
use crate::show::writing::typeset::{size_of, wrap};
use crate::show::{ActSetup, Conventions, Director, MAX_SHOW_SIDE, Moment, Opening, PerCell, Status, Story};
use crate::world::BoardSize;
use crate::{Dice, Error, Point, World};

/// The cells along the board's shorter side, for a picture that fills the board.
const CELLS: u32 = 90;
/// The cells along the board's shorter side, for a picture that leaves part of the board bare.
const FINER_CELLS: u32 = 108;
/// The choices of cells along the shorter side for a photo. One with finer detail gets more.
const PHOTO_CELLS: [u32; 4] = [90, 135, 180, 240];
const FEWEST_CELLS: u32 = 64;
const FEWEST_TEXT_CELLS: u32 = 36;
/// Two blocks whose colours differ by more than this have an edge between them.
const EDGE: u32 = 70;
/// The empty rows above and below the caption of a greeting card.
const CAPTION_MARGIN: u32 = 4;

/// The director that keeps the board empty until the picture has been read.
struct Waiting {
    pictures: Arc<dyn Pictures>,
    /// The text of a greeting card, and the formats for any time or date in it.
    text: Option<(Text, Conventions)>,
    /// The card's text, laid out as letters on the board. Empty if this is not a greeting card.
    caption: Page,
    /// The part of the board above the caption.
    room: BoardSize,
    hurried_wave: Option<u32>,
    dice: Dice,
}

pub fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    let pictures = setup.settings.pictures.clone().expect("the act needs them");
    let mut board = board_for(pictures.peek().as_deref(), &setup)?;
    let mut room = board;
    let mut caption = Page::default();
    let text = setup.settings.text.clone().filter(|_| setup.settings.is_card);
    let text = text.map(|text| (text, setup.settings.conventions));
    if let Some((text, conventions)) = &text {
        let written = conventions.widest(&text.spelt);
        let finer = (board.shorter_side() + 2..MAX_SHOW_SIDE / 2).step_by(6);
        let finer = finer.filter_map(|cells| setup.fitter.even_board_for("picture", cells, cells, 2).ok());
        let mut boards = [board].into_iter().chain(finer);
        let found = boards.find_map(|board| Some((board, caption_on(board, &written, text.hand)?)));
        (board, (room, caption)) =
            found.ok_or_else(|| Error::usage("the text does not fit under the picture", "shorten it"))?;
    }
    let world = setup.world(board, 5).build()?;
    let hurried_wave = Weave::hurried_wave(setup.settings);
    let waiting = Waiting { pictures, text, caption, room, hurried_wave, dice: setup.dice };
    Ok(Opening { world, tick: TICK, director: Box::new(waiting) })
}

/// A board whose cells are as fine as the picture needs and the display allows. A picture that is still being read is
/// taken for a photo with fine features.
fn board_for(picture: Option<&Picture>, setup: &ActSetup<'_>) -> Result<BoardSize, Error> {
    let fewest = setup.fitter.shaded(FEWEST_CELLS);
    let board_of = |cells| setup.fitter.even_board_for("picture", cells, fewest.min(cells), 2);
    let usual = board_of(CELLS)?;
    if let Some(needed) = picture.and_then(Picture::cells_needed) {
        let holds = |&cells: &u32| board_of(cells).is_ok_and(|board| board.holds(needed.grown(4)));
        return board_of((FEWEST_TEXT_CELLS..MAX_SHOW_SIDE).find(holds).unwrap_or(MAX_SHOW_SIDE));
    }
    let is_too_coarse = |board| picture.is_none_or(|picture| is_too_fine_for(picture, board));
    let mut board =
        if picture.is_none_or(|picture| picture.fills(usual)) { usual } else { board_of(FINER_CELLS)? };
    // On a small display, a photo may use the smallest cells in which snakes are shaded, so that faces still show.
    let fewest = setup.fitter.shaded(PHOTO_CELLS[1]);
    for cells in PHOTO_CELLS {
        let finer = setup.fitter.even_board_for("picture", cells, fewest.min(cells), 2)?;
        if finer.area() > board.area() && is_too_coarse(board) {
            board = finer;
        }
    }
    Ok(board)
}

/// Lays out a caption in the largest letters that fit the bottom third. Also returns the room left for the picture.
fn caption_on(board: BoardSize, written: &str, thinnest: Hand) -> Option<(BoardSize, Page)> {
    let room =
        BoardSize::new(board.columns.checked_sub(4)?, (board.rows / 3).checked_sub(2 * CAPTION_MARGIN)?);
    let thick = [Hand::Thick(3), Hand::Thick(2)].into_iter().filter(|_| thinnest == Hand::Bold);
    thick.chain([thinnest]).find_map(|hand| {
        let lines = wrap(written, hand, room.columns);
        let size = size_of(&lines, hand);
        if !room.holds(size) || lines.iter().any(|line| line.is_hyphenated) {
            return None;
        }
        let top = (board.rows - size.rows - CAPTION_MARGIN) / 2 * 2;
        let mut page = Page::default();
        page.set(&lines, hand, Point::new((board.columns - size.columns) / 4 * 2, top), 0);
        Some((BoardSize::new(board.columns, top - CAPTION_MARGIN), page))
    })
}

fn weave(picture: &Picture, board: BoardSize, waiting: &Waiting) -> Weave {
    let mut dice = waiting.dice.clone();
    let in_its_room = dye(picture, waiting.room);
    let mut dyes = PerCell::from_fn(board, |cell| in_its_room.get(cell).flatten());
    let cell_in = |block: Point, offset: u32| dyes[Point::new(2 * block.x + offset, 2 * block.y + offset)];
    let blocks = PerCell::from_fn(BoardSize::new(board.columns / 2, board.rows / 2), |block| {
        cell_in(block, 0).is_some()
    });
    let mut loops = loops_along(&blocks, MOST_BLOCKS, ENOUGH_SNAKES, |one, other| {
        let difference = |offset| match (cell_in(one, offset), cell_in(other, offset)) {
            (Some(Dye::Own(one)), Some(Dye::Own(other))) => one.difference(other).isqrt(),
            _ => 0,
        };
        match (difference(0) + difference(1)) / 2 {
            difference @ ..EDGE => Join::Along(difference + dice.below(6)),
            difference => Join::Across(difference),
        }
    });
    for letter in &waiting.caption.letters {
        let dye = sign(letter.character).map_or(Dye::Themed(Shade::Pale), |(_, colour)| Dye::Own(colour));
        for steps in letter.loops() {
            for &(cell, _) in &steps {
                dyes[cell] = Some(dye);
            }
            loops.push(steps);
        }
    }
    // The weave starts near the middle, where the subject is.
    let origin = Point::new(
        dice.between(board.columns / 2, board.columns * 3 / 2),
        dice.between(board.rows / 2, board.rows),
    );
    Weave::new(dyes, &loops, origin, waiting.hurried_wave, dice)
}

impl Director for Waiting {
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story {
        // Lay the caption out again, since `{time}` and `{date}` were not known when the act opened.
        if let Some((text, conventions)) = &self.text
            && let written = conventions.fill_in(&text.spelt, moment.time)
            && let Some(laid_out) = caption_on(world.board_size(), &written, text.hand)
        {
            (self.room, self.caption) = laid_out;
        }
        Story::GoesOn
    }

    fn successor(&mut self, world: &World) -> Option<Box<dyn Director>> {
        let picture = self.pictures.peek()?;
        self.pictures.go_on();
        Some(Box::new(weave(&picture, world.board_size(), self)))
    }

    fn allows(&self, _: Point) -> bool {
        false
    }

    fn status(&self) -> Status<'_> {
        Status { is_unfinished: true, ..Status::default() }
    }
}
