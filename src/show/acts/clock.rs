//! `clock`: snakes write the time.

use std::time::Duration;

use crate::show::writing::{Letter, Page, Writing, place};
use crate::show::{ActSetup, Opening};
use crate::world::BoardSize;
use crate::{Dice, Error, Point};

/// Where each digit's corner lies, and the colon's gems, on a face of this size.
struct Face {
    size: BoardSize,
    digits: [(u32, u32); 4],
    colon: &'static [(u32, u32)],
}

const WIDE: Face = Face {
    size: BoardSize::new(33, 10),
    digits: [(0, 0), (8, 0), (19, 0), (27, 0)],
    colon: &[(16, 3), (16, 6)],
};
const UPRIGHT: Face =
    Face { size: BoardSize::new(14, 22), digits: [(0, 0), (8, 0), (0, 12), (8, 12)], colon: &[] };
/// It moves whenever the minutes come to a multiple of this.
const MINUTES_IN_PLACE: u64 = 5;

pub fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    let is_narrow = setup
        .fitter
        .given
        .is_some_and(|board| !board.holds(WIDE.size.grown(2)) && board.holds(UPRIGHT.size.grown(2)));
    let face = if setup.fitter.is_upright() || is_narrow { &UPRIGHT } else { &WIDE };
    // Room to move about in, unless the board is given.
    let margin = if setup.fitter.given.is_some() { 2 } else { 7 };
    let cells = if setup.fitter.is_upright() { 22 } else { 25 };
    let board = setup.fitter.board_for("clock", cells, face.size.grown(margin))?;
    let twelve_hours = setup.settings.twelve_hours;
    let mut shown = None;
    let mut corner = Point::default();
    let mut first_look = 0;
    let next_page = move |_, time_of_day: Duration, dice: &mut Dice| {
        let minute = time_of_day.as_secs() / 60 % (24 * 60);
        let before = shown.replace(minute);
        if before.is_none_or(|before| before / MINUTES_IN_PLACE != minute / MINUTES_IN_PLACE) {
            corner = place(face.size, board, dice);
            first_look = dice.below(90);
        }
        (before != Some(minute)).then(|| page(face, corner, first_look, minute, twelve_hours))
    };
    let director = Box::new(Writing::new(board, Box::new(next_page), setup.may_go_on, setup.seed));
    Ok(Opening { world: setup.world(board, 7).build()?, tick: Duration::from_millis(100), director })
}

/// Looks that follow each other differ in colour, whatever the theme.
fn page(face: &Face, corner: Point, first_look: u32, minute: u64, twelve_hours: bool) -> Page {
    let hours = minute / 60;
    let minutes = minute % 60;
    let text = if twelve_hours {
        format!("{:2}{minutes:02}", (hours + 11) % 12 + 1)
    } else {
        format!("{hours:02}{minutes:02}")
    };
    let at = |&(x, y): &(u32, u32)| Point::new(corner.x + x, corner.y + y);
    let letters = text.chars().zip(&face.digits).zip(first_look..).filter(|&((digit, _), _)| digit != ' ');
    Page {
        letters: letters
            .map(|((character, place), look)| Letter { character, corner: at(place), look })
            .collect(),
        gems: face.colon.iter().map(at).collect(),
        areas: vec![(corner, face.size)],
    }
}
