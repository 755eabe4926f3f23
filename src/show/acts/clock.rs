//! `clock`: snakes write the time, as large as the board allows.

use crate::show::writing::font::Hand;
use crate::show::writing::{self, Arrival, Letter, Page, Script, draw_corner};
use crate::show::{ActSetup, Conventions, Moment, Opening, Story};
use crate::world::BoardSize;
use crate::{Dice, Error, Point};

/// The height of an unstretched digit, in cells.
const DIGIT_HEIGHT: u32 = 10;
/// The cells that each stretch adds to a digit's height.
const STRETCH: u32 = 4;
const LINE_GAP: u32 = 2;
const MOST_STRETCHES: u32 = 2;
/// The spare cells round the digits, in which the clock moves about so that it does not burn in.
const SLACK: u32 = 4;
/// The clock moves whenever the minutes come to a multiple of this.
const MINUTES_IN_PLACE: u64 = 5;

/// A layout of the clock: its width in cells, its lines, each digit's column and line, and the colon's column.
struct Face {
    width: u32,
    lines: u32,
    digits: [(u32, u32); 4],
    colon: Option<u32>,
}

const WIDE: Face = Face { width: 33, lines: 1, digits: [(0, 0), (8, 0), (19, 0), (27, 0)], colon: Some(16) };
const UPRIGHT: Face = Face { width: 14, lines: 2, digits: [(0, 0), (8, 0), (0, 1), (8, 1)], colon: None };

impl Face {
    fn size(&self, stretches: u32) -> BoardSize {
        BoardSize::new(self.width, self.lines * (DIGIT_HEIGHT + STRETCH * stretches + LINE_GAP) - LINE_GAP)
    }
}

struct Clock {
    face: &'static Face,
    stretches: u32,
    board: BoardSize,
    conventions: Conventions,
    is_endless: bool,
    /// The minute that is shown, counted from midnight.
    minute: Option<u64>,
    corner: Point,
    first_look: u32,
}

pub fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    let fitter = setup.fitter;
    let holds = |face: &Face| fitter.given.is_some_and(|board| board.holds(face.size(0).grown(2)));
    let face = if fitter.is_upright() || !holds(&WIDE) && holds(&UPRIGHT) { &UPRIGHT } else { &WIDE };
    let least = face.size(0).grown(if fitter.given.is_some() { 2 } else { SLACK });
    let board = fitter.board_for("clock", least.shorter_side(), least)?;
    let stretches = (1..=MOST_STRETCHES).rfind(|&stretches| board.holds(face.size(stretches).grown(SLACK)));
    let clock = Clock {
        face,
        stretches: stretches.unwrap_or(0),
        board,
        conventions: setup.settings.conventions,
        is_endless: setup.is_endless,
        minute: None,
        corner: Point::default(),
        first_look: 0,
    };
    writing::open(setup, board, clock)
}

impl Script for Clock {
    fn page(&mut self, moment: Moment, dice: &mut Dice) -> Option<Page> {
        let minute = moment.time.of_day().as_secs() / 60;
        let before = self.minute.replace(minute);
        if before == Some(minute) {
            return None;
        }
        let size = self.face.size(self.stretches);
        if before.is_none_or(|before| before / MINUTES_IN_PLACE != minute / MINUTES_IN_PLACE) {
            self.corner = draw_corner(size, self.board, dice);
            self.first_look = dice.below(90);
        }
        let height = DIGIT_HEIGHT + STRETCH * self.stretches;
        let at = |x: u32, y: u32| Point::new(self.corner.x + x, self.corner.y + y);
        let words = self.conventions.time(moment.time);
        let digits = format!("{:>4}", words.replace(':', ""));
        // The first digits crawl in. Later ones appear at once, or the clock could not be read meanwhile.
        let arrival = if before.is_none() { Arrival::Crawling } else { Arrival::AtOnce };
        let mut page = Page { areas: vec![(self.corner, size)], arrival, words, ..Page::default() };
        // Consecutive `look` numbers give different colours in every theme, so neighbouring digits differ.
        for ((character, &(x, line)), look) in digits.chars().zip(&self.face.digits).zip(self.first_look..) {
            let corner = at(x, line * (height + LINE_GAP));
            page.letters.push(Letter { character, hand: Hand::Tall(self.stretches), corner, look });
        }
        if let Some(x) = self.face.colon {
            // The colon's gems are three rows apart, which gives them one colour.
            page.gems = vec![at(x, height / 2 - 2), at(x, height / 2 + 1)];
        }
        Some(page)
    }

    fn story(&self, moment: Moment) -> Story {
        if self.is_endless { Story::GoesOn } else { moment.story() }
    }
}
