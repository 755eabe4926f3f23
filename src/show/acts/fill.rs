//! `fill`: one `perfect` snake fills the board. Whenever it falls behind its time, it gets more gems.

use std::time::Duration;

use crate::show::crowd::dismiss_the_reset;
use crate::show::{ActSetup, Director, Moment, Opening, Story};
use crate::world::BoardSize;
use crate::{Error, World};

/// The eye can still follow a snake at the first of these, in milliseconds. The second is for a board that is given.
const TICK: u64 = 70;
const SHORTEST_TICK: u64 = 1;
/// With fewer ticks than this for each cell, the board would be all gems.
const TICKS_A_CELL: u64 = 4;
const LENGTH: u32 = 4;

struct Fill {
    /// When the board should be full.
    due: Duration,
}

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let due = setup.settings.every * 9 / 10;
    let rows = setup.dice.between(12, 16);
    let usual_tick = setup.settings.tick_for(Duration::from_millis(TICK)).as_millis() as u64;
    let ticks_for = |board: BoardSize| u64::from(board.area()) * TICKS_A_CELL;
    let mut boards = (4..=rows).rev().map(|rows| setup.fitter.board_for("fill", rows, BoardSize::new(4, 4)));
    let in_time = |board: &Result<_, _>| {
        board.as_ref().is_ok_and(|&board| ticks_for(board) * usual_tick <= due.as_millis() as u64)
    };
    let mut board =
        boards.find(in_time).unwrap_or(setup.fitter.board_for("fill", 4, BoardSize::new(4, 4)))?;
    // A board with two odd sides cannot be filled to the last cell.
    if setup.fitter.given.is_none() {
        board.columns -= board.area() % 2;
    }
    let mut world = setup.world(board, LENGTH).brain_named("perfect")?.build()?;
    world.add_snake();
    let tick = (due.as_millis() as u64 / ticks_for(board)).clamp(SHORTEST_TICK, TICK);
    Ok(Opening { world, tick: Duration::from_millis(tick), director: Box::new(Fill { due }) })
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
        let ticks = !is_full(world);
        if ticks {
            world.tick();
            dismiss_the_reset(world);
        }
        ticks
    }
}
