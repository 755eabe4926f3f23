//! `fill`: one snake with the `perfect` brain fills the board. Whenever it is behind schedule, it gets more gems. When
//! the board is full, a light runs down the snake, and it shrinks away.

use std::collections::HashMap;
use std::time::Duration;

use crate::show::steering::reset_ids;
use crate::show::{ActSetup, Director, Moment, Opening, Story, clear_away};
use crate::world::BoardSize;
use crate::{Direction, Error, Point, Snake, World};

/// The usual tick, in milliseconds. A short act or a large board makes it quicker.
const TICK: u64 = 200;
/// The act has at least this many ticks for each cell. With fewer, the board would have to be all gems.
const TICKS_A_CELL: u64 = 3;
const LENGTH: u32 = 4;
/// The time that the full snake takes to shrink away at the end.
const UNWINDING: Duration = Duration::from_millis(3500);
/// The beats, of 100 ms each, after which whatever is left of the shrinking snake dissolves.
const LEAVING: u32 = 70;
/// Once the snake is this short, it leaves the board.
const LAST_LENGTH: u32 = 2 * LENGTH;

struct Fill {
    /// The age of the act at which the board should be full.
    due: Duration,
    tick: Duration,
    unwinding: Option<Unwinding>,
}

/// The act's end: the snake's tail melts away, and its head follows the track that its body has left.
struct Unwinding {
    /// For each cell of the full snake, the next one towards its head. The head's cell leads to the tail's.
    track: HashMap<Point, Point>,
    length: f32,
    cells_a_tick: f32,
}

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let due = setup.settings.every * 9 / 10;
    let rows = setup.dice.between(9, 10);
    let mut board = setup.fitter.board_for("fill", rows, BoardSize::new(4, 4))?;
    // A board with two odd sides cannot be filled to the last cell.
    if setup.fitter.given.is_none() {
        board.columns -= board.area() % 2;
    }
    let mut world = setup.world(board, LENGTH).brain_named("perfect")?.build()?;
    world.add_snake();

    let tick = (due.as_millis() as u64 / (u64::from(board.area()) * TICKS_A_CELL)).clamp(1, TICK);
    let tick = Duration::from_millis(tick);
    Ok(Opening { world, tick, director: Box::new(Fill { due, tick, unwinding: None }) })
}

fn is_full(world: &World) -> bool {
    world.snakes().any(|snake| snake.length() >= world.area() - world.area() % 2)
}

impl Director for Fill {
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story {
        self.tick = moment.tick;
        let length = world.snakes().map(|snake| snake.length()).max().unwrap_or(0);
        let on_time = f64::from(world.area()) * moment.age.div_duration_f64(self.due);
        world.refill_to(1 + (on_time as u32).saturating_sub(length) / 3);
        match length + world.waiting().len() as u32 {
            _ if is_full(world) => Story::Won,
            0 => Story::Over,
            // Give up at twice the planned time. Only a slow tick, or snakes that the user added, cause such a delay.
            _ if moment.age > 2 * self.due => Story::Over,
            _ => Story::GoesOn,
        }
    }

    fn tick(&mut self, world: &mut World) -> bool {
        if let Some(unwinding) = &mut self.unwinding {
            unwinding.tick(world);
            return true;
        }
        if is_full(world) {
            return false;
        }
        world.tick();
        // A snake that has crashed does not come back.
        let crashed = reset_ids(world);
        if !crashed.is_empty() {
            world.dismiss_the_waiting();
            world.dismiss(|snake| crashed.contains(&snake.id()));
        }
        true
    }

    fn leave(&mut self, world: &mut World, beats: u32) {
        if beats == 0 && is_full(world) {
            self.unwinding =
                world.snakes().max_by_key(Snake::length).map(|snake| Unwinding::new(snake, self.tick));
        }
        if self.unwinding.is_none() || beats >= LEAVING {
            clear_away(world, beats);
        }
    }
}

impl Unwinding {
    fn new(snake: Snake<'_>, tick: Duration) -> Self {
        let onwards = snake.cells_from_tail().skip(1).chain([snake.tail()]);
        let length = snake.length() as f32;
        let cells_a_tick = length * tick.div_duration_f32(UNWINDING);
        Self { track: snake.cells_from_tail().zip(onwards).collect(), length, cells_a_tick }
    }

    fn tick(&mut self, world: &mut World) {
        self.length -= self.cells_a_tick;
        if let Some(id) = { world.snakes().next().map(|snake| snake.id()) } {
            world.trim(id, (self.length as u32).max(LAST_LENGTH));
        }
        world.tick_directed(|world, snake| self.steer(world, snake));
    }

    fn steer(&self, world: &World, snake: Snake<'_>) -> Option<Direction> {
        let head = snake.head();
        let may_leave = snake.length() <= LAST_LENGTH;
        let is_open = |&way: &Direction| {
            world.neighbour(head, way).map_or(may_leave, |next| world.cell(next).is_free())
        };
        let is_off_track = |&way: &Direction| may_leave || self.track.get(&head) != Some(&head.step(way));
        snake.heading().ways_on().into_iter().filter(is_open).min_by_key(is_off_track)
    }
}
