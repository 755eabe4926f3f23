//! `swarm`: dozens of snakes stream across the board, in rivers or braids.

mod currents;

use std::collections::BTreeMap;
use std::time::Duration;

use currents::{Currents, Figure};

use crate::show::{ActSetup, Director, Look, Moment, Opening, Story};
use crate::world::BoardSize;
use crate::{Direction, Error, Point, World};

const TICK: Duration = Duration::from_millis(400);
const LENGTH: u32 = 9;
/// The cells from one head to the next along a line.
const SPACING: u64 = 12;
/// A limit for the large boards that `--size` can give. More snakes would cost too much to draw.
const MOST_SNAKES: usize = 200;

struct Swarm {
    currents: Currents,
    /// The line that each snake follows, by the snake's id.
    lines: BTreeMap<u32, u32>,
}

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let rows = setup.dice.between(35, 39);
    let board = setup.fitter.board(rows, BoardSize::new(12, 12));
    let size = (board.longer_side() as f32, board.shorter_side() as f32);
    let currents = Currents {
        figure: setup.dice.pick(&[Figure::Rivers, Figure::Braids]),
        is_upright: board.rows > board.columns,
        size,
        wavelength: size.1 * setup.dice.between(90, 150) as f32 / 100.0,
        sense: setup.dice.pick(&[1.0, -1.0]),
        ticks: setup.dice.between(0, 400) as f32,
    };
    let world = setup.world(board, LENGTH).build()?;
    Ok(Opening { world, tick: TICK, director: Box::new(Swarm { currents, lines: BTreeMap::new() }) })
}

impl Director for Swarm {
    fn beat(&mut self, _: &mut World, moment: Moment) -> Story {
        moment.story()
    }

    fn tick(&mut self, world: &mut World) -> bool {
        // The waves repeat every 200 or 400 ticks, so wrapping the count at 400 causes no jump.
        self.currents.ticks = (self.currents.ticks + 1.0) % 400.0;
        // The watcher's own snakes join the second line.
        world.tick_directed(|world, snake| {
            self.currents.steer(world, snake, *self.lines.entry(snake.id()).or_insert(1))
        });
        self.lines.retain(|&id, _| world.extent(id).is_some());
        true
    }

    fn let_in(&mut self, world: &mut World) {
        let currents = &self.currents;
        for line in 0..currents.lines() {
            let is_forward = currents.sense_of(line) > 0.0;
            let x = if is_forward { 0.0 } else { currents.size.0 - 1.0 };
            let y = currents.line_at(line, x) as u32;
            let (head, way) = match currents.is_upright {
                true => (Point::new(y, x as u32), Direction::Down),
                false => (Point::new(x as u32, y), Direction::Right),
            };
            let way = if is_forward { way } else { way.opposite() };
            let is_due = (world.stats().ticks + u64::from(3 * line)).is_multiple_of(SPACING);
            if is_due && self.lines.len() < MOST_SNAKES && world.cell(head.step(way)).is_free() {
                self.lines.extend(world.let_in(head, way, LENGTH).map(|id| (id, line)));
            }
        }
    }

    fn look(&self, id: u32) -> Look {
        Look::of(self.lines.get(&id).map_or(id, |&line| self.currents.band_of(line)))
    }
}
