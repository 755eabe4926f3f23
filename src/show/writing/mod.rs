//! Writing with snakes. Every glyph is a few closed loops, and a snake one cell shorter than its loop goes round
//! it for ever.

pub mod font;
pub mod loops;
mod writer;
mod writers;

use super::Role;
use std::time::Duration;

use super::strays::Strays;
use writer::Stroke;
use writers::Writers;

use super::{Director, Look, Moment, PerCell, Story};
use crate::world::{BoardSize, Stream};
use crate::{Cell, Dice, Point, World};

/// A new page can be read this soon, whatever the tick.
const WRITING_TIME: Duration = Duration::from_millis(11_200);
/// The ticks that it takes to leave a loop, and for the next snake to coil in.
const CHANGEOVER: u128 = 105;
const STRAYS: usize = 3;
/// The more letters, the less pattern their snakes can wear at the same cost.
const FEW_LETTERS: usize = 4;
const MANY_LETTERS: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub struct Letter {
    pub character: char,
    /// Its top left cell.
    pub corner: Point,
    pub look: u32,
}

#[derive(Default)]
pub struct Page {
    pub letters: Vec<Letter>,
    pub gems: Vec<Point>,
    /// The corner and the size of each line, which strays keep out of.
    pub areas: Vec<(Point, BoardSize)>,
}

/// Given the act's age and the time of day, the page to write now, if that is a new one.
type NextPage = Box<dyn FnMut(Duration, Duration, &mut Dice) -> Option<Page>>;

pub(super) struct Writing {
    next_page: NextPage,
    is_endless: bool,
    page: Page,
    inked: PerCell<bool>,
    kept_clear: PerCell<bool>,
    writers: Writers,
    /// The act's age at which the page must be written, and the tick that this comes to.
    deadline: Duration,
    deadline_tick: u64,
    ticks: u64,
    dice: Dice,
}

impl Writing {
    pub fn new(board: BoardSize, next_page: NextPage, is_endless: bool, seed: u64) -> Self {
        Self {
            next_page,
            is_endless,
            page: Page::default(),
            ticks: 0,
            inked: PerCell::new(board, false),
            kept_clear: PerCell::new(board, false),
            writers: Writers::new(board),
            deadline: Duration::ZERO,
            deadline_tick: 0,
            dice: Dice::new(seed, Stream::Show),
        }
    }

    fn turn_to(&mut self, page: Page, world: &mut World, moment: Moment) {
        for &gem in self.page.gems.iter().filter(|gem| !page.gems.contains(gem)) {
            world.take_gem(gem);
        }
        self.inked = PerCell::new(world.board_size(), false);
        self.kept_clear = PerCell::new(world.board_size(), false);
        for &(corner, size) in &page.areas {
            let cells = size.grown(2).cells();
            for Point { x, y } in cells {
                self.kept_clear
                    .set(Point::new((corner.x + x).wrapping_sub(1), (corner.y + y).wrapping_sub(1)), true);
            }
        }
        for &gem in page.gems.iter() {
            self.inked.set(gem, true);
        }
        let mut strokes = Vec::new();
        for &letter in &page.letters {
            let is_new = !self.page.letters.contains(&letter);
            for steps in loops::loops_of(letter.character, letter.corner) {
                for step in steps.iter() {
                    self.inked.set(step.0, true);
                }
                strokes.extend(is_new.then_some(Stroke { letter, steps }));
            }
        }
        let has_time = WRITING_TIME.as_millis() >= CHANGEOVER * moment.tick.as_millis();
        self.writers.rewrite(world, |letter| page.letters.contains(letter), strokes, has_time);
        self.page = page;
        self.deadline = moment.age + WRITING_TIME;
    }

    fn is_stray(&self, id: u32) -> bool {
        self.writers.look_of(id).is_none()
    }
}

impl Director for Writing {
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story {
        if let Some(page) = (self.next_page)(moment.age, moment.time.of_day(), &mut self.dice) {
            self.turn_to(page, world, moment);
        }
        let time_left = self.deadline.saturating_sub(moment.age);
        self.deadline_tick = world.stats().ticks + (time_left.as_millis() / moment.tick.as_millis()) as u64;
        self.writers.lay_the_late(world, self.deadline_tick);
        if time_left.is_zero() {
            let is_in_the_letters = |cell| self.page.areas.iter().any(|&area| contains(area, cell));
            world.dismiss(|snake| {
                !self.writers.is_writing(snake.id()) && snake.cells_from_tail().any(is_in_the_letters)
            });
            self.writers.forget_the_gone(world);
        }
        for &gem in &self.page.gems {
            if world.cell(gem) == Cell::Empty {
                world.lay_gem(gem, &|_| true);
            }
        }
        if self.is_endless { Story::GoesOn } else { moment.story() }
    }

    fn tick(&mut self, world: &mut World) -> bool {
        world.tick_directed(|world, snake| {
            self.writers.steer(snake.id()).or_else(|| {
                let bookings = &mut self.writers.bookings;
                let kept_clear = &self.kept_clear;
                let dice = &mut self.dice;
                Strays { bookings, kept_clear, dice }.steer(world, snake)
            })
        });
        self.writers.forget_the_gone(world);
        self.ticks = world.stats().ticks;
        true
    }

    fn let_in(&mut self, world: &mut World) {
        if world.snakes().filter(|snake| self.is_stray(snake.id())).count() < STRAYS
            && self.dice.below(12) == 0
        {
            let bookings = &mut self.writers.bookings;
            let kept_clear = &self.kept_clear;
            let dice = &mut self.dice;
            Strays { bookings, kept_clear, dice }.let_one_in(world);
        }
        for snake in world.snakes() {
            if self.is_stray(snake.id()) {
                Strays::hold(&mut self.writers.bookings, world, snake);
            }
        }
        self.writers.send_on_their_way(
            world,
            |cell| self.inked.get(cell) == Some(true),
            self.deadline_tick,
            &mut self.dice,
        );
    }

    fn look(&self, id: u32) -> Look {
        let letters = self.page.letters.len();
        let patterned = Some(if letters <= FEW_LETTERS {
            60
        } else if letters <= MANY_LETTERS / 2 {
            9
        } else {
            0
        });
        self.writers.look_of(id).map_or(Look::of(id), |number| Look { number, role: Role::Writer, patterned })
    }

    fn allows(&self, cell: Point) -> bool {
        self.kept_clear.get(cell) == Some(false) && self.writers.bookings.is_free(cell, self.ticks)
    }

    fn is_heavy(&self) -> bool {
        self.page.letters.len() > MANY_LETTERS
    }
}

fn contains((corner, size): (Point, BoardSize), cell: Point) -> bool {
    size.contains(Point::new(cell.x.wrapping_sub(corner.x), cell.y.wrapping_sub(corner.y)))
}

/// The corner for a block of this `size`: anywhere, but not against an edge if that can be helped.
pub(super) fn place(size: BoardSize, board: BoardSize, dice: &mut Dice) -> Point {
    let mut along = |slack: u32| {
        let margin = (slack / 2).min(2);
        dice.between(margin, slack - margin)
    };
    Point::new(along(board.columns - size.columns), along(board.rows - size.rows))
}
