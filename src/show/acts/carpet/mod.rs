//! `carpet`: snakes weave a pattern, and move as each other's mirror images.

mod patterns;

use patterns::{FAMILIES, Field};

use crate::Direction::{Left, Up};
use crate::look::Shade;
use crate::show::space::per_cell::{PerCell, Step};
use crate::show::weaving::dyes::Bands;
use crate::show::weaving::loops::{Join, block_of, loops_along};
use crate::show::weaving::weave::{ENOUGH_SNAKES, MOST_BLOCKS, TICK, Weave};
use crate::show::{ActSetup, Opening};
use crate::world::BoardSize;
use crate::{Direction, Error, Point};

const FEWEST_CELLS: u32 = 40;

/// The colours of the bands, from the middle outwards. Neighbours differ in lightness as well as in hue.
const ORDERS: [&[Shade]; 6] = {
    use Shade::*;
    [
        &[Pale, Main, Deep, Contrast],
        &[Contrast, Deep, Main, Pale, Second, Deep],
        &[Main, Deep, Second, Pale],
        &[Deep, Main, Second, Pale, Contrast],
        &[Pale, Second, Main, Deep, Main, Second],
        &[Contrast, Pale, Main, Deep],
    ]
};

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let cells = 4 * setup.dice.between(13, 17);
    let board = setup.fitter.even_board_for("carpet", cells, setup.fitter.shaded(FEWEST_CELLS), 4)?;
    let world = setup.world(board, 5).build()?;
    let mut dice = setup.dice;
    let family = dice.pick(&FAMILIES);
    let order = family.order.unwrap_or(dice.pick(&ORDERS));
    // Only the bottom right quarter is made, or the right half. Mirror images of that part fill the board.
    let middle = BoardSize::new(board.columns / 4, board.rows / 4);
    let flips: &[_] = if family.is_mirrored_four_ways { &[Left, Up] } else { &[Left] };
    let part = BoardSize { rows: 2 * middle.rows / flips.len() as u32, ..middle };
    let pattern = (family.make)(&mut dice, Field::new(middle, order.len()));
    let values = PerCell::from_fn(part, |block| pattern(block.x as f32 + 0.5, block.y as f32 + 0.5));
    let band = |block: Point| (values[block].floor() as i32).rem_euclid(order.len() as i32) as usize;
    let enough = ENOUGH_SNAKES / (2 * flips.len());
    let mut loops = loops_along(&PerCell::new(part, true), MOST_BLOCKS, enough, |one, other| {
        let cost = (100.0 * (values[one] - values[other]).abs()) as u32;
        let is_one_colour = order[band(one)] == order[band(other)];
        if is_one_colour { Join::Along(cost + dice.below(3)) } else { Join::Across(cost) }
    });

    let mut of_cell = PerCell::new(board, None);
    let corner = Point::new(2 * middle.columns, 4 * middle.rows - 2 * part.rows);
    for (cell, _) in loops.iter_mut().flatten() {
        let band = band(block_of(*cell));
        *cell = Point::new(corner.x + cell.x, corner.y + cell.y);
        of_cell[*cell] = Some(band);
    }
    for &flip in flips {
        let mut images = loops.clone();
        for step in images.iter_mut().flatten() {
            let image = mirrored(*step, flip, middle);
            of_cell[image.0] = of_cell[step.0];
            *step = image;
        }
        loops.extend(images);
    }
    let origin = Point::new(4 * middle.columns, 4 * middle.rows);
    let bands = Bands { of_cell, shades: order.to_vec() };
    let dyes = PerCell::from_fn(board, |cell| bands.dye(cell));
    let mut weave = Weave::new(dyes, &loops, origin, Weave::hurried_wave(setup.settings), dice);
    weave.bands = Some(bands);
    Ok(Opening { world, tick: TICK, director: Box::new(weave) })
}

/// A step's mirror image, to the left of the `middle` block, or above it.
fn mirrored((cell, way): Step, flip: Direction, middle: BoardSize) -> Step {
    let image = match flip {
        Left => Point::new(4 * middle.columns - 1 - cell.x, cell.y),
        _ => Point::new(cell.x, 4 * middle.rows - 1 - cell.y),
    };
    (image, if way == flip || way == flip.opposite() { way.opposite() } else { way })
}
