//! `timer`: snakes write the time that is left, and a snake round the board's edge gets shorter as time passes. Gems
//! spell out the unit, and count the seconds of the last minute.

use std::time::Duration;

use crate::show::writing::fitting::{board_for, pages_of, room_on};
use crate::show::writing::font::Hand;
use crate::show::writing::spelling::Text;
use crate::show::writing::typeset::{LINE_GAP, Line, size_of, wrap};
use crate::show::writing::{self, Arrival, Page, Script};
use crate::show::{ActSetup, Conventions, Moment, Opening, RINGING, Story, Timer};
use crate::world::BoardSize;
use crate::{Dice, Error, Point};

/// The snake round the edge keeps at least this share of its length for the last minute.
const LAST_MINUTES_SHARE: f32 = 1.0 / 3.0;
/// Sets how closely the rings of gems lie that spread when the time is up. A greater number gives narrower rings.
const RINGS: u32 = 2;
/// The time between two steps of the rings, in tenths of a second.
const RING_BEATS: u32 = 4;
/// The board's height in cells, when there is no caption.
const ROWS: u32 = 35;
/// The height of the smallest digits, in cells.
const DIGIT_ROWS: u32 = 10;
/// The height of the unit, such as MIN, with the gap above it, in cells.
const UNIT_ROWS: u32 = 7;
const PAGE_TIME: Duration = Duration::from_secs(20);

#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Seconds,
    Minutes,
    Hours,
    Days,
}

#[derive(Clone, PartialEq)]
struct Reading {
    digits: String,
    /// The unit of the digits. `None` once the time is up.
    unit: Option<Unit>,
}

struct Countdown {
    timer: Timer,
    text: Option<Text>,
    /// The text as it was last wrapped, and its pages.
    caption: (String, Vec<Vec<Line>>),
    conventions: Conventions,
    board: BoardSize,
    /// Whether the timer is the only act. If so, the act does not end before the timer reaches 0.
    is_alone: bool,
    is_endless: bool,
    left: Duration,
    /// The share of the board's edge that the snake round the edge covers.
    rim: f32,
    /// The act's age when the timer came to 0. It stays `None` if the act opened after the celebration was due.
    ended: Option<Duration>,
    /// What is on the board now: the time left, the caption's lines, and the step of the celebration.
    shown: Option<(Reading, Vec<Line>, Option<u32>)>,
}

pub fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    let timer = setup.settings.timer.expect("the act needs one");
    let text = setup.settings.text.clone();
    let conventions = setup.settings.conventions;
    let widest = match timer {
        Timer::Lasting(length) if length <= Duration::from_secs(99 * 60) => "88",
        Timer::Until(Some(_), _) => "88888",
        _ => "88:88",
    };
    let least = size_of(&one_line(widest, Hand::Bold), Hand::Bold).grown(4);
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
        is_endless: setup.is_endless,
        left: Duration::ZERO,
        rim: 1.0,
        ended: None,
        shown: None,
    };
    writing::open(setup, board, countdown)
}

fn one_line(text: &str, hand: Hand) -> Vec<Line> {
    wrap(text, hand, u32::MAX)
}

/// The room for the caption: at most half the board, and never so much that the digits and their unit do not fit.
fn room_for_text(board: BoardSize) -> BoardSize {
    let room = room_on(board);
    let shared = room.rows.saturating_sub(LINE_GAP);
    BoardSize { rows: (shared / 2).min(shared.saturating_sub(DIGIT_ROWS + UNIT_ROWS)), ..room }
}

impl Reading {
    /// The digits and the unit for the time `left`. It is rounded up, so that 0 shows only at the very end.
    fn of(left: Duration, timer: Timer) -> Self {
        let seconds = left.as_millis().div_ceil(1000);
        let minutes = seconds.div_ceil(60);
        let (digits, unit) = match timer {
            _ if seconds <= 60 => (seconds.to_string(), Unit::Seconds),
            _ if minutes < 100 => (minutes.to_string(), Unit::Minutes),
            Timer::Until(Some(_), _) if minutes > 24 * 60 => {
                (minutes.div_ceil(24 * 60).to_string(), Unit::Days)
            }
            _ => (format!("{}:{:02}", minutes / 60, minutes % 60), Unit::Hours),
        };
        Self { digits, unit: (seconds > 0).then_some(unit) }
    }

    fn in_words(&self) -> String {
        let units = ["seconds", "minutes", "hours", "days"];
        match self.unit {
            None => "Time is up".into(),
            Some(_) if self.digits == "1" => "1 second left".into(),
            Some(unit) => format!("{} {} left", self.digits, units[unit as usize]),
        }
    }
}

fn share_of_rim(left: Duration, length: Duration) -> f32 {
    let [left, length] = [left, length.max(left)].map(|time| time.as_secs_f32() / 60.0);
    match left {
        0.0 => 0.0,
        _ if length * LAST_MINUTES_SHARE <= 1.0 => left / length,
        ..1.0 => LAST_MINUTES_SHARE * left,
        _ => LAST_MINUTES_SHARE + (1.0 - LAST_MINUTES_SHARE) * (left - 1.0) / (length - 1.0),
    }
}

impl Countdown {
    fn keep_time(&mut self, moment: Moment) {
        let end = self.timer.end(moment.stopwatch);
        let was_running = !self.left.is_zero() || moment.time.utc < end + RINGING;
        self.left = end.saturating_sub(moment.time.utc);
        self.rim = share_of_rim(self.left, self.timer.length(moment.stopwatch));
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

    fn lay_out(&self, Reading { digits, unit }: &Reading, lines: &[Line]) -> Page {
        let mut page = Page { arrival: Arrival::AtOnce, ..Page::default() };
        let across = |size: BoardSize| (self.board.columns - size.columns) / 4 * 2;
        let mut top = 2;
        if let Some(text) = &self.text {
            let size = size_of(lines, text.hand);
            top += 2 + (room_for_text(self.board).rows - size.rows) / 8 * 2;
            page.set(lines, text.hand, Point::new(across(size), top), 2);
            top += size.rows + 2;
        }
        let rows = self.board.rows - 2 - top;
        // Only a very small board that the user gave has no room for the unit.
        let unit = unit.filter(|_| rows >= DIGIT_ROWS + UNIT_ROWS);
        let room = BoardSize::new(self.board.columns - 4, rows - unit.map_or(0, |_| UNIT_ROWS));
        let size_in = |hand| size_of(&one_line(digits, hand), hand);
        let hands = (2..=6).map(Hand::Thick).take_while(|&hand| room.holds(size_in(hand).grown(2)));
        let hand = hands.last().unwrap_or(Hand::Bold);
        let size = size_in(hand);
        let corner = Point::new(across(size), top + (room.rows - size.rows) / 4 * 2);
        page.set(&one_line(digits, hand), hand, corner, 0);
        if self.left <= Duration::from_secs(60) && !self.left.is_zero() {
            page.turn_letters_into_gems(|letter| letter.corner.y >= corner.y);
        }
        page.gems.extend(unit.into_iter().flat_map(|unit| self.unit_in_gems(unit, corner.y + size.rows + 2)));
        page
    }

    /// The gems that spell the unit, half as large as the smallest letters that snakes write.
    fn unit_in_gems(&self, unit: Unit, top: u32) -> Vec<Point> {
        let line = one_line(["SEC", "MIN", "HRS", "DAYS"][unit as usize], Hand::Bold);
        let left = self.board.columns.saturating_sub(size_of(&line, Hand::Bold).columns / 2) / 2;
        let mut large = Page::default();
        large.set(&line, Hand::Bold, Point::default(), 0);
        large.turn_letters_into_gems(|_| true);
        let corners = large.gems.into_iter().filter(|cell| cell.x % 2 == 0 && cell.y % 2 == 0);
        corners.map(|cell| Point::new(left + cell.x / 2, top + cell.y / 2)).collect()
    }

    /// The cells of the gems that celebrate the end: rings round the text, which move outwards with each `step`.
    fn rings(&self, page: &Page, step: u32) -> Vec<Point> {
        let middle = Point::new(self.board.columns / 2, self.board.rows / 2);
        let width = (self.board.longer_side() / (8 * RINGS)).max(1);
        let is_in_a_ring = |cell: &Point| (cell.distance(middle) / width + 3 * step).is_multiple_of(4);
        // A large board gets gems only on a sparser grid, since a gem in every cell would take too long to draw.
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
        let wanted = (Reading::of(self.left, self.timer), self.lines(moment), step);
        if self.shown.as_ref() == Some(&wanted) {
            return None;
        }
        let mut page = self.lay_out(&wanted.0, &wanted.1);
        if let Some(step) = step {
            page.gems = self.rings(&page, step);
        }
        let caption = self.text.iter().map(|text| self.conventions.fill_in(&text.plain, moment.time));
        page.words = caption.chain([wanted.0.in_words()]).collect::<Vec<_>>().join(", ").replace('\n', " ");
        self.shown = Some(wanted);
        Some(page)
    }

    fn story(&self, moment: Moment) -> Story {
        match self.is_celebrating(moment) {
            true => Story::Cheers,
            false if self.is_endless || self.is_alone && !self.left.is_zero() => Story::GoesOn,
            false => moment.story(),
        }
    }

    fn rim(&self) -> Option<f32> {
        Some(self.rim)
    }
}
