//! `picture`: snakes weave the user's own pictures, and follow their contours.

use std::sync::Arc;

use crate::look::Dye;
use crate::show::loops::{Join, loops_along};
use crate::show::picture::{Picture, Pictures, dye};
use crate::show::weave::{ENOUGH_SNAKES, MOST_BLOCKS, TICK, Weave};
use crate::show::{ActSetup, Director, MAX_SHOW_SIDE, Moment, Opening, PerCell, Story};
use crate::world::BoardSize;
use crate::{Dice, Error, Point, World};

/// Along the shorter side: for a picture that fills the board, and for one that leaves some of it bare.
const CELLS: u32 = 90;
const FINER_CELLS: u32 = 108;
const FEWEST_CELLS: u32 = 64;
const FEWEST_TEXT_CELLS: u32 = 36;
/// Two blocks whose colours differ by more than this have an edge between them.
const EDGE: u32 = 70;

/// An empty board, until the picture has been read.
struct Waiting {
    pictures: Arc<dyn Pictures>,
    dice: Dice,
}

pub fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    let pictures = setup.settings.pictures.clone().expect("the act needs them");
    let board_of = |cells| setup.fitter.even_board_for("picture", cells, FEWEST_CELLS.min(cells), 2);
    let usual = board_of(CELLS)?;
    let board = match pictures.peek().map(|picture| (picture.fills(usual), picture.cells_needed())) {
        Some((_, Some(needed))) => {
            let holds = |&cells: &u32| board_of(cells).is_ok_and(|board| board.holds(needed.grown(4)));
            board_of((FEWEST_TEXT_CELLS..MAX_SHOW_SIDE).find(holds).unwrap_or(MAX_SHOW_SIDE))?
        }
        Some((false, None)) => board_of(FINER_CELLS)?,
        _ => usual,
    };
    let world = setup.world(board, 5).build()?;
    Ok(Opening { world, tick: TICK, director: Box::new(Waiting { pictures, dice: setup.dice }) })
}

fn weave(picture: &Picture, board: BoardSize, mut dice: Dice) -> Weave {
    let dyes = dye(picture, board);
    let cell_in = |block: Point, offset: u32| dyes[Point::new(2 * block.x + offset, 2 * block.y + offset)];
    let blocks = PerCell::from_fn(BoardSize::new(board.columns / 2, board.rows / 2), |block| {
        cell_in(block, 0).is_some()
    });
    let loops = loops_along(&blocks, MOST_BLOCKS, ENOUGH_SNAKES, |one, other| {
        let difference = |offset| match (cell_in(one, offset), cell_in(other, offset)) {
            (Some(Dye::Own(one)), Some(Dye::Own(other))) => one.difference(other).isqrt(),
            _ => 0,
        };
        match (difference(0) + difference(1)) / 2 {
            difference @ ..EDGE => Join::Along(difference + dice.below(6)),
            difference => Join::Across(difference),
        }
    });
    // Near the middle, where the subject is.
    let origin = Point::new(
        dice.between(board.columns / 2, board.columns * 3 / 2),
        dice.between(board.rows / 2, board.rows),
    );
    Weave::new(dyes, &loops, origin, dice)
}

impl Director for Waiting {
    fn beat(&mut self, _: &mut World, _: Moment) -> Story {
        Story::GoesOn
    }

    fn successor(&mut self, world: &World) -> Option<Box<dyn Director>> {
        let picture = self.pictures.peek()?;
        self.pictures.go_on();
        Some(Box::new(weave(&picture, world.board_size(), self.dice.clone())))
    }

    fn allows(&self, _: Point) -> bool {
        false
    }

    fn is_settled(&self) -> bool {
        false
    }
}
