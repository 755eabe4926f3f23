//! Writing with snakes. Every glyph is a few closed loops, and a snake one cell shorter than its loop goes round
//! it for ever.

pub mod bold;
pub mod fitting;
pub mod font;
mod rim;
pub mod spelling;
pub mod typeset;
mod writer;
mod writers;

use std::time::Duration;

use font::Hand;
use rim::Rim;
use writer::Stroke;
use writers::Writers;

use super::space::per_cell::Step;
use super::steering::bookings::NEVER;
use super::steering::strays::Strays;
use super::{ActSetup, Director, Look, Moment, Opening, PerCell, Role, Status, Story, clear_away};
use crate::world::BoardSize;
use crate::{Cell, Dice, Error, Point, World};

/// The longest that snakes take to write a new page, which is one screenful of text, whatever the tick.
pub const WRITING_TIME: Duration = Duration::from_millis(11_200);
/// The ticks needed for one snake to leave a letter, and for the next to crawl in.
const CHANGEOVER: u128 = 105;
/// The beats, of 100 ms each, that the letters' snakes get to crawl off at the end. Any still there then dissolve.
const CRAWLING_OFF: u32 = 25;
const STRAYS: usize = 3;
/// Wandering snakes keep this many cells from the text, or they would look like part of it.
const CLEARANCE: u32 = 5;
/// A moving skin pattern has to be repainted, so a text of over 8 snakes shows less of it, and one of over 24 none.
const FEW_STROKES: usize = 8;
const MANY_STROKES: usize = 24;

#[derive(Clone, Copy, PartialEq)]
pub struct Letter {
    pub character: char,
    pub hand: Hand,
    /// Its top left cell.
    pub corner: Point,
    pub look: u32,
}

impl Letter {
    pub fn loops(self) -> Vec<Vec<Step>> {
        self.hand.glyph(self.character).map(|glyph| glyph.loops(self.corner)).unwrap_or_default()
    }
}

/// How the snakes of new letters get onto the board.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Arrival {
    #[default]
    Crawling,
    /// They appear in place, for text that must be read within a second, such as a digit that changes.
    AtOnce,
}

#[derive(Default)]
pub struct Page {
    pub letters: Vec<Letter>,
    pub gems: Vec<Point>,
    /// The top left cell and the size of each line of text. Wandering snakes keep away from these.
    pub areas: Vec<(Point, BoardSize)>,
    pub arrival: Arrival,
    /// The page as plain text, for a window title and a screen reader.
    pub words: String,
}

/// Supplies the text that an act writes, one screenful, or page, at a time.
pub(super) trait Script {
    /// The page to write now, or `None` if it has not changed. Letters that are already in place stay.
    fn page(&mut self, moment: Moment, dice: &mut Dice) -> Option<Page>;

    fn story(&self, moment: Moment) -> Story;

    /// The share of the board's edge that the snake round the edge should cover. `None` if the act has no such snake.
    fn rim(&self) -> Option<f32> {
        None
    }
}

struct Writing {
    script: Box<dyn Script>,
    page: Page,
    strokes: usize,
    inked: PerCell<bool>,
    kept_clear: PerCell<bool>,
    writers: Writers,
    rim: Rim,
    strays: usize,
    /// Whether the letters' snakes crawl off at the end of the act. If not, they dissolve.
    crawls_off: bool,
    /// Whether only one frame will be seen, so that a pattern which slides costs nothing.
    is_one_frame: bool,
    /// The age of the act by which the text must be complete. `deadline_tick` is the same moment as a tick.
    deadline: Duration,
    deadline_tick: u64,
    is_written: bool,
    /// Whether `deadline` has passed, so that the ticks may slow down.
    is_at_ease: bool,
    ticks: u64,
    dice: Dice,
}

pub(super) fn open(
    setup: ActSetup<'_>,
    board: BoardSize,
    script: impl Script + 'static,
) -> Result<Opening, Error> {
    let world = setup.world(board, 7).build()?;
    let mut writers = Writers::new(board);
    let has_rim = script.rim().is_some();
    for cell in board.cells().filter(|&cell| has_rim && Rim::way_on(board, cell).is_some()) {
        writers.bookings.free_from(cell, NEVER);
    }
    let writing = Writing {
        strays: if setup.settings.has_strays && !has_rim { STRAYS } else { 0 },
        crawls_off: !has_rim && !setup.settings.is_card,
        is_one_frame: setup.settings.is_still,
        script: Box::new(script),
        page: Page::default(),
        strokes: 0,
        inked: PerCell::new(board, false),
        kept_clear: PerCell::new(board, false),
        writers,
        rim: Rim::default(),
        deadline: Duration::ZERO,
        deadline_tick: 0,
        is_written: false,
        is_at_ease: false,
        ticks: 0,
        dice: setup.dice,
    };
    Ok(Opening { world, tick: Duration::from_millis(100), director: Box::new(writing) })
}

impl Writing {
    /// Once the text should be complete, removes any snake that touches a line of it and is not part of it.
    fn keep_legible(&mut self, world: &mut World) {
        if self.is_at_ease {
            world.dismiss(|snake| {
                let belongs = self.writers.is_writing(snake.id()) || self.rim.id == Some(snake.id());
                !belongs && snake.cells_from_tail().any(|cell| self.page.is_within(1, cell))
            });
        }
        self.writers.forget_the_gone(world);
    }

    fn turn_to(&mut self, page: Page, world: &mut World, has_time: bool) {
        for &gem in self.page.gems.iter().filter(|gem| !page.gems.contains(gem)) {
            world.take_gem(gem);
        }
        let board = world.board_size();
        self.kept_clear = PerCell::from_fn(board, |cell| page.is_within(CLEARANCE, cell));
        self.inked = PerCell::new(board, false);
        for &gem in &page.gems {
            self.inked.set(gem, true);
        }
        let mut strokes = Vec::new();
        self.strokes = 0;
        for &letter in &page.letters {
            for steps in letter.loops() {
                for &(cell, _) in &steps {
                    self.inked.set(cell, true);
                }
                self.strokes += 1;
                if !self.page.letters.contains(&letter) {
                    strokes.push(Stroke { letter, steps });
                }
            }
        }
        self.writers.rewrite(world, |letter| page.letters.contains(letter), strokes, has_time);
        self.page = page;
    }

    fn is_stray(&self, id: u32) -> bool {
        self.writers.letter_of(id).is_none() && self.rim.id != Some(id)
    }

    fn strays(&mut self) -> Strays<'_> {
        Strays { bookings: &mut self.writers.bookings, kept_clear: &self.kept_clear, dice: &mut self.dice }
    }

    fn send_writers_on(&mut self, world: &mut World) {
        let is_inked = |cell| self.inked.get(cell) == Some(true);
        self.writers.send_on_their_way(world, is_inked, self.deadline_tick, &mut self.dice);
    }
}

impl Page {
    /// Writes the chosen letters in gems, and not with snakes. Unlike snakes, gems can change every second.
    pub(super) fn turn_letters_into_gems(&mut self, is_chosen: impl Fn(&Letter) -> bool) {
        for letter in self.letters.extract_if(.., |letter| is_chosen(letter)) {
            self.gems.extend(letter.loops().into_iter().flatten().map(|(cell, _)| cell));
        }
    }

    /// Whether a cell lies in a line, or no more than `reach` cells from one.
    pub(super) fn is_within(&self, reach: u32, cell: Point) -> bool {
        self.areas.iter().any(|&(corner, size)| {
            let offset =
                Point::new((cell.x + reach).wrapping_sub(corner.x), (cell.y + reach).wrapping_sub(corner.y));
            size.grown(2 * reach).contains(offset)
        })
    }
}

impl Director for Writing {
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story {
        if let Some(page) = self.script.page(moment, &mut self.dice) {
            if page.letters != self.page.letters {
                self.deadline =
                    moment.age + if page.arrival == Arrival::AtOnce { Duration::ZERO } else { WRITING_TIME };
            }
            let has_time = WRITING_TIME.as_millis() >= CHANGEOVER * moment.tick.as_millis();
            let may_crawl = has_time && page.arrival == Arrival::Crawling;
            self.turn_to(page, world, may_crawl);
        }
        if let Some(share) = self.script.rim() {
            self.rim.fit(world, share);
        }
        let time_left = self.deadline.saturating_sub(moment.age);
        self.deadline_tick = world.stats().ticks + (time_left.as_millis() / moment.tick.as_millis()) as u64;
        self.writers.lay_the_late(world, self.deadline_tick);
        // Allow 2 seconds for a snake laid at the deadline to stretch out, and for the sparks of the old one to fade.
        self.is_written = moment.age > self.deadline + Duration::from_secs(2);
        self.is_at_ease = time_left.is_zero();
        self.keep_legible(world);
        for &gem in self.page.gems.iter() {
            if world.cell(gem) == Cell::Empty {
                world.lay_gem(gem, &|_| true);
            }
        }
        self.script.story(moment)
    }

    fn tick(&mut self, world: &mut World) -> bool {
        world.tick_directed(|world, snake| match self.writers.steer(snake.id()) {
            Some(way) => Some(way),
            None if self.rim.id == Some(snake.id()) => Rim::way_on(world.board_size(), snake.head()),
            None => self.strays().steer(world, snake),
        });
        self.keep_legible(world);
        self.ticks = world.stats().ticks;
        true
    }

    fn let_in(&mut self, world: &mut World) {
        let is_stray_wanted = world.snakes().filter(|snake| self.is_stray(snake.id())).count() < self.strays;
        if is_stray_wanted && self.dice.below(12) == 0 {
            self.strays().let_one_in(world);
        }
        for snake in world.snakes() {
            if self.is_stray(snake.id()) {
                Strays::hold(&mut self.writers.bookings, world, snake);
            }
        }
        self.send_writers_on(world);
    }

    fn leave(&mut self, world: &mut World, beats: u32) {
        if beats == 0 {
            self.turn_to(Page::default(), world, self.crawls_off);
        }
        self.send_writers_on(world);
        if let Some(beats) = beats.checked_sub(CRAWLING_OFF) {
            clear_away(world, beats);
        }
    }

    fn look(&self, id: u32) -> Look {
        let patterned = Some(match self.strokes {
            _ if self.is_one_frame => u8::MAX,
            strokes if strokes <= FEW_STROKES => 18,
            strokes if strokes <= MANY_STROKES => 8,
            _ => 0,
        });
        match self.writers.letter_of(id) {
            Some(letter) => {
                let wanted_colour = font::sign(letter.character).map(|(_, colour)| colour);
                Look { role: Role::Writer, patterned, wanted_colour, ..Look::of(letter.look) }
            }
            None if self.rim.id == Some(id) => Look { role: Role::Writer, patterned: Some(0), ..Look::of(0) },
            None => Look::of(id),
        }
    }

    fn allows(&self, cell: Point) -> bool {
        // The user's snakes may be put nearer to the text than wandering ones go, since there may be little room.
        !self.page.is_within(1, cell) && self.writers.bookings.is_free(cell, self.ticks)
    }

    fn status(&self) -> Status<'_> {
        let words = Some(&*self.page.words).filter(|words| !words.is_empty());
        Status { is_at_ease: self.is_at_ease, is_unfinished: !self.is_written, words, ..Status::default() }
    }
}

/// A random top left cell for an area of this `size`, away from the board's edges if there is room.
pub(super) fn draw_corner(size: BoardSize, board: BoardSize, dice: &mut Dice) -> Point {
    let mut along = |slack: u32| {
        let margin = (slack / 2).min(1).max(slack / 4);
        dice.between(margin, slack - margin)
    };
    Point::new(along(board.columns - size.columns), along(board.rows - size.rows))
}
