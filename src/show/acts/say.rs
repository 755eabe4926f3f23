//! `say`: snakes write a text. A text that is too long for the display is split into pages, shown in turn.

use std::time::Duration;

use crate::show::writing::fitting::{board_for, board_for_one_page, pages_of, room_on};
use crate::show::writing::spelling::Text;
use crate::show::writing::typeset::size_of;
use crate::show::writing::{self, Arrival, Page, Script, WRITING_TIME, draw_corner};
use crate::show::{ActSetup, Conventions, Moment, Opening, Story};
use crate::world::BoardSize;
use crate::{Dice, Error, Point};

const READING_TIME: Duration = Duration::from_secs(5);
/// How long each page lasts, with the time that it takes to write.
const PAGE_TIME: Duration = WRITING_TIME.saturating_add(READING_TIME);

struct Say {
    text: Text,
    conventions: Conventions,
    board: BoardSize,
    /// The text as it was last laid out, with the time and the date filled in.
    written: String,
    /// The number of the page that is shown, from 0.
    page: Option<u32>,
    pages: u32,
    /// The cell on which the text is centred. It stays the same, as does `first_look`, until the page is turned.
    middle: Point,
    first_look: u32,
    /// True for a greeting card, whose text is centred and appears at once. Other texts move, to avoid burn-in.
    is_card: bool,
}

pub fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    let text = setup.settings.text.clone().expect("the act needs one");
    let conventions = setup.settings.conventions;
    let board = match setup.settings.is_still {
        true => board_for_one_page(&text, conventions, setup.fitter)?,
        false => board_for("say", (&text, conventions), setup.fitter, room_on)?,
    };
    let say = Say {
        text,
        conventions,
        board,
        written: String::new(),
        page: None,
        pages: 1,
        middle: Point::default(),
        first_look: 0,
        is_card: setup.settings.is_card,
    };
    writing::open(setup, board, say)
}

impl Say {
    fn pages_shown(&self, moment: Moment) -> u32 {
        moment.age.div_duration_f32(if self.is_card { READING_TIME } else { PAGE_TIME }) as u32
    }
}

impl Script for Say {
    fn page(&mut self, moment: Moment, dice: &mut Dice) -> Option<Page> {
        let written = self.conventions.fill_in(&self.text.spelt, moment.time);
        let turns = self.pages_shown(moment);
        if self.page == Some(turns % self.pages) && written == self.written
            || self.story(moment) == Story::Over
        {
            return None;
        }
        let pages = pages_of(&written, &self.text, room_on(self.board));
        self.written = written;
        self.pages = pages.len() as u32;
        let number = turns % self.pages;
        let lines = &pages[number as usize];
        let size = size_of(lines, self.text.hand);
        let is_another_page = self.page.replace(number) != Some(number);
        if is_another_page {
            let corner = draw_corner(size, self.board, dice);
            let (corner, area) = if self.is_card { (Point::default(), self.board) } else { (corner, size) };
            self.middle = Point::new(corner.x + area.columns / 2, corner.y + area.rows / 2);
            self.first_look = dice.below(30);
        }
        // The text starts on an even cell, so that in a terminal each pixel of a glyph can be half a character.
        let start =
            |middle: u32, side: u32, room: u32| middle.saturating_sub(side / 2).min(room - side) / 2 * 2;
        let corner = Point::new(
            start(self.middle.x, size.columns, self.board.columns),
            start(self.middle.y, size.rows, self.board.rows),
        );
        let arrival = if is_another_page && !self.is_card { Arrival::Crawling } else { Arrival::AtOnce };
        let words = self.conventions.fill_in(&self.text.plain, moment.time).replace('\n', " ");
        let mut page = Page { arrival, words, ..Page::default() };
        page.set(lines, self.text.hand, corner, self.first_look);
        Some(page)
    }

    /// The act does not end before the last page has been read.
    fn story(&self, moment: Moment) -> Story {
        let pages_shown = self.pages_shown(moment);
        let is_at_first_page = pages_shown.is_multiple_of(self.pages);
        if is_at_first_page && pages_shown > 0 { moment.story() } else { Story::GoesOn }
    }
}
