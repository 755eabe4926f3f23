//! `timer`: snakes write the minutes that are left, and one round the edge gets shorter as they pass.

use std::time::Duration;

use crate::show::writing::fitting::{board_for, pages_of, room_on};
use crate::show::writing::font::Hand;
use crate::show::writing::spelling::Text;
use crate::show::writing::typeset::{LINE_GAP, Line, size_of, wrap};
use crate::show::writing::{self, Arrival, Page, Script};
use crate::show::{ActSetup, Conventions, Moment, Opening, Story, Timer};
use crate::world::BoardSize;
use crate::{Dice, Error, Point};

/// It has this share of the snake round the edge, if it would get less.
const LAST_MINUTES_SHARE: f32 = 1.0 / 3.0;
/// The celebration at 0.
const RINGING: Duration = Duration::from_secs(12);
/// The rings of gems that go out from the 0 in that time: how many there are at once, and how fast they go.
const RINGS: u32 = 2;
const RING_BEATS: u32 = 4;
/// In cells, with no text.
const ROWS: u32 = 28;
/// Each page of a text is there for this long.
const PAGE_TIME: Duration = Duration::from_secs(20);

struct Countdown {
    timer: Timer,
    text: Option<Text>,
    /// The text as it was last wrapped, and its pages.
    caption: (String, Vec<Vec<Line>>),
    conventions: Conventions,
    board: BoardSize,
    /// Whether it is the only act, and whether it then never ends.
    is_alone: bool,
    may_go_on: bool,
    left: Duration,
    rim: f32,
    /// The act's age when it came to 0, if that was seen. A suspend may have passed over the moment itself.
    ended: Option<Duration>,
    /// The digits, the text's lines, and the step of the celebration.
    shown: Option<(String, Vec<Line>, Option<u32>)>,
}

pub fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    let timer = setup.settings.timer.expect("the act needs one");
    let text = setup.settings.text.clone();
    let conventions = setup.settings.conventions;
    let is_short = matches!(timer, Timer::Lasting(length) if length <= Duration::from_secs(99 * 60));
    let least =
        size_of(&wrap(if is_short { "88" } else { "88:88" }, Hand::Bold, u32::MAX), Hand::Bold).grown(4);
    let board = match &text {
        Some(text) => {
            let room = |board: BoardSize| {
                if board.columns < least.columns { BoardSize::default() } else { room_for_text(board) }
            };
            board_for("timer", (text, conventions), setup.fitter, room)?
        }
        None => setup.fitter.board_for("timer", ROWS, least)?,
    };
    let countdown = Countdown {
        timer,
        text,
        caption: Default::default(),
        conventions,
        board,
        is_alone: setup.is_alone,
        may_go_on: setup.may_go_on,
        left: Duration::ZERO,
        rim: 1.0,
        ended: None,
        shown: None,
    };
    writing::open(setup, board, countdown)
}

/// The digits have the larger half.
fn room_for_text(board: BoardSize) -> BoardSize {
    let room = room_on(board);
    BoardSize { rows: room.rows.saturating_sub(LINE_GAP) / 2, ..room }
}

/// Rounded up, so that 0 is the end.
fn digits_for(left: Duration) -> String {
    match left.as_millis().div_ceil(60_000) {
        minutes @ ..100 => minutes.to_string(),
        minutes => format!("{}:{:02}", minutes / 60, minutes % 60),
    }
}

fn share_of_rim(left: Duration, length: Duration) -> f32 {
    let [left, length] = [left, length].map(|time| time.as_secs_f32() / 60.0);
    match left {
        _ if length * LAST_MINUTES_SHARE <= 1.0 => left / length,
        ..1.0 => LAST_MINUTES_SHARE * left,
        _ => LAST_MINUTES_SHARE + (1.0 - LAST_MINUTES_SHARE) * (left - 1.0) / (length - 1.0),
    }
}

impl Countdown {
    fn keep_time(&mut self, moment: Moment) {
        let (length, passed) = self.timer.progress(moment.stopwatch, moment.time);
        let was_running = !self.left.is_zero() || passed < length + RINGING;
        self.left = length.saturating_sub(passed);
        self.rim = share_of_rim(self.left, length);
        if self.left.is_zero() && was_running {
            self.ended.get_or_insert(moment.age);
        }
    }

    fn is_celebrating(&self, moment: Moment) -> bool {
        self.ended.is_some_and(|ended| moment.age < ended + RINGING)
    }

    fn lines(&mut self, moment: Moment) -> Vec<Line> {
        let Some(text) = &self.text else { return Vec::new() };
        let written = self.conventions.fill_in(&text.spelt, moment.time);
        if self.caption.0 != written {
            let pages = pages_of(&written, text, room_for_text(self.board));
            self.caption = (written, pages);
        }
        let pages = &self.caption.1;
        pages[moment.age.div_duration_f32(PAGE_TIME) as usize % pages.len()].clone()
    }

    fn lay_out(&self, digits: &str, lines: &[Line]) -> Page {
        let mut page = Page::default();
        let across = |size: BoardSize| (self.board.columns - size.columns) / 4 * 2;
        let mut top = 2;
        if let Some(text) = &self.text {
            let size = size_of(lines, text.hand);
            top += 2 + (room_for_text(self.board).rows - size.rows) / 8 * 2;
            page.set(lines, text.hand, Point::new(across(size), top), 2);
            top += size.rows + 2;
        }
        let room = BoardSize::new(self.board.columns - 4, self.board.rows - 2 - top);
        let size_in = |hand| size_of(&wrap(digits, hand, u32::MAX), hand);
        let hands = (2..=6).map(Hand::Thick).take_while(|&hand| room.holds(size_in(hand).grown(2)));
        let hand = hands.last().unwrap_or(Hand::Bold);
        let corner = Point::new(across(size_in(hand)), top + (room.rows - size_in(hand).rows) / 4 * 2);
        page.set(&wrap(digits, hand, u32::MAX), hand, corner, 0);
        page
    }

    /// Rings that go outwards with each `step`, all round the writing.
    fn rings(&self, page: &Page, step: u32) -> Vec<Point> {
        let middle = Point::new(self.board.columns / 2, self.board.rows / 2);
        let width = (self.board.longer_side() / (8 * RINGS)).max(1);
        let is_in_a_ring = |cell: &Point| (cell.distance(middle) / width + 3 * step).is_multiple_of(4);
        // On a fine board, every cell would be more gems than a frame has time for.
        let spacing = self.board.longer_side().div_ceil(64);
        let cells = self.board.cells().filter(|cell| cell.x % spacing == 0 && cell.y % spacing == 0);
        cells.filter(|&cell| !page.is_within(1, cell)).filter(is_in_a_ring).collect()
    }
}

impl Script for Countdown {
    fn page(&mut self, moment: Moment, _: &mut Dice) -> Option<Page> {
        self.keep_time(moment);
        let beats = (moment.age.as_millis() / 100) as u32;
        let step = self.is_celebrating(moment).then_some(beats / RING_BEATS);
        let wanted = (digits_for(self.left), self.lines(moment), step);
        if self.shown.as_ref() == Some(&wanted) {
            return None;
        }
        let mut page = self.lay_out(&wanted.0, &wanted.1);
        page.arrival = if step.is_some() { Arrival::AtOnce } else { Arrival::Hatching };
        page.gems = step.map(|step| self.rings(&page, step)).unwrap_or_default();
        self.shown = Some(wanted);
        Some(page)
    }

    fn story(&self, moment: Moment) -> Story {
        match self.is_celebrating(moment) {
            true => Story::Cheers,
            false if self.may_go_on || self.is_alone && !self.left.is_zero() => Story::GoesOn,
            false => moment.story(),
        }
    }

    fn rim(&self) -> Option<f32> {
        Some(self.rim)
    }
}
