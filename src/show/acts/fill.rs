//! `fill`: one `perfect` snake fills the board. Whenever it falls behind its time, it gets more gems.
//! When the board is full, a light runs down the snake, and it unwinds.

use std::time::Duration;

use crate::show::crowd::dismiss_the_reset;
use crate::show::{ActSetup, Director, Moment, Opening, Story, clear_away};
use crate::world::BoardSize;
use crate::{Error, Snake, World};

/// In milliseconds. A short act or a large board makes it quicker.
const TICK: u64 = 70;
/// With fewer ticks than this for each cell, the board would be all gems.
const TICKS_A_CELL: u64 = 4;
const LENGTH: u32 = 4;
/// The ticks in which the whole snake unwinds, and the beats after which what is left of it dissolves.
const UNWINDING: u32 = 50;
const LEAVING: u32 = 70;

struct Fill {
    /// When the board should be full.
    due: Duration,
    is_unwinding: bool,
}

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let due = setup.settings.every * 9 / 10;
    let rows = setup.dice.between(12, 16);
    let mut board = setup.fitter.board_for("fill", rows, BoardSize::new(4, 4))?;
    // A board with two odd sides cannot be filled to the last cell.
    if setup.fitter.given.is_none() {
        board.columns -= board.area() % 2;
    }
    let mut world = setup.world(board, LENGTH).brain_named("perfect")?.build()?;
    world.add_snake();

    let tick = (due.as_millis() as u64 / (u64::from(board.area()) * TICKS_A_CELL)).clamp(1, TICK);
    Ok(Opening {
        world,
        tick: Duration::from_millis(tick),
        director: Box::new(Fill { due, is_unwinding: false }),
    })
}

fn is_full(world: &World) -> bool {
    world.snakes().any(|snake| snake.length() >= world.area() - world.area() % 2)
}

impl Director for Fill {
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story {
        let length = world.snakes().map(|snake| snake.length()).max().unwrap_or(0);
        let on_time = f64::from(world.area()) * moment.age.div_duration_f64(self.due);
        world.refill_to(1 + (on_time as u32).saturating_sub(length) / 3);
        match length + world.waiting().len() as u32 {
            _ if is_full(world) => Story::Won,
            0 => Story::Over,
            // Only a slow tick, or the watcher's own snakes, can hold it up for so long.
            _ if moment.age > 2 * self.due => Story::Over,
            _ => Story::GoesOn,
        }
    }

    fn tick(&mut self, world: &mut World) -> bool {
        if self.is_unwinding {
            unwind(world);
            return true;
        }
        let ticks = !is_full(world);
        if ticks {
            world.tick();
            dismiss_the_reset(world);
        }
        ticks
    }

    fn leave(&mut self, world: &mut World, beats: u32) {
        self.is_unwinding |= is_full(world);
        if !self.is_unwinding || beats >= LEAVING {
            clear_away(world, beats);
        }
    }
}

/// Its tail melts away, and it makes for the edge through the room that this leaves.
fn unwind(world: &mut World) {
    let Some((id, length)) = world.snakes().next().map(|snake| (snake.id(), snake.length())) else { return };
    let mut keep = length.saturating_sub(world.area() / UNWINDING + 1).max(2 * LENGTH);
    let way_on = |world: &World, snake: Snake<'_>| {
        let turns = snake.heading().ways_on();
        let may_leave = snake.length() <= 2 * LENGTH;
        turns.into_iter().find(|&way| {
            world.neighbour(snake.head(), way).map_or(may_leave, |next| world.cell(next).is_free())
        })
    };
    world.trim(id, keep);
    while keep > 1 && world.snakes().next().is_some_and(|snake| way_on(world, snake).is_none()) {
        keep -= 1;
        world.trim(id, keep);
    }
    world.tick_directed(way_on);
}
