//! `swarm`: dozens of snakes pour in, and make one figure.

mod currents;

use std::collections::BTreeMap;
use std::time::Duration;

use currents::{BIG_SNAKE, Currents, Figure, Line, SPACING};

use crate::show::space::per_cell::entrances;
use crate::show::{ActSetup, Director, Look, Moment, Opening, Role, Story};
use crate::world::BoardSize;
use crate::{Dice, Direction, Error, Point, World};

const TICK: Duration = Duration::from_millis(300);
const LENGTH: u32 = 9;
const BIG_LENGTH: u32 = 44;
/// A limit for the large boards that `--size` can give. More snakes would cost too much to draw.
const MOST_SNAKES: usize = 200;

struct Swarm {
    currents: Currents,
    lines: BTreeMap<u32, Line>,
    figure: Figure,
    /// The ring that newcomers make for.
    filling: u32,
    dice: Dice,
}

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let rows = setup.dice.between(35, 39);
    let board = setup.fitter.board(rows, BoardSize::new(12, 12));
    let size = (board.longer_side() as f32, board.shorter_side() as f32);
    let currents = Currents {
        is_upright: board.rows > board.columns,
        size,
        wavelength: size.1 * setup.dice.between(90, 150) as f32 / 100.0,
        sense: setup.dice.pick(&[1.0, -1.0]),
        ticks: setup.dice.between(0, 400) as f32,
    };
    let world = setup.world(board, LENGTH).build()?;
    let figure = setup.dice.pick(&[Figure::Rivers, Figure::Braids, Figure::Flock, Figure::Rings]);
    let swarm = Swarm { currents, lines: BTreeMap::new(), figure, filling: 0, dice: setup.dice };
    Ok(Opening { world, tick: TICK, director: Box::new(swarm) })
}

impl Swarm {
    fn feed_the_streams(&mut self, world: &mut World) {
        let currents = &self.currents;
        for number in 0..currents.streams(self.figure) {
            let line = Line(self.figure, number);
            let is_forward = currents.stream_sense(line) > 0.0;
            let x = if is_forward { 0.0 } else { currents.size.0 - 1.0 };
            let y = currents.stream_at(line, x) as u32;
            let x = x as u32;
            let (head, way) = match currents.is_upright {
                true => (Point::new(y, x), Direction::Down),
                false => (Point::new(x, y), Direction::Right),
            };
            let way = if is_forward { way } else { way.opposite() };
            if (world.stats().ticks + u64::from(3 * number)).is_multiple_of(SPACING as u64)
                && world.cell(head.step(way)).is_free()
            {
                self.lines.extend(world.let_in(head, way, LENGTH).map(|id| (id, line)));
            }
        }
    }

    /// The rings fill from the inside, and only the last is topped up, so that none has to cross a full one.
    fn feed_the_rings(&mut self, world: &mut World) {
        let count = |ring| self.lines.values().filter(|&&line| line == Line(Figure::Rings, ring)).count();
        if count(self.filling) >= self.currents.room_on(self.filling) {
            self.filling = (self.filling + 1).min(self.currents.rings() - 1);
            return;
        }
        self.let_in_anywhere(world, Line(Figure::Rings, self.filling), LENGTH);
    }

    fn let_in_anywhere(&mut self, world: &mut World, line: Line, length: u32) {
        let (door, way) = self.dice.pick(&entrances(world.board_size()));
        if world.cell(door.step(way)).is_free() {
            self.lines.extend(world.let_in(door, way, length).map(|id| (id, line)));
        }
    }
}

impl Director for Swarm {
    fn beat(&mut self, _: &mut World, moment: Moment) -> Story {
        moment.story()
    }

    fn tick(&mut self, world: &mut World) -> bool {
        // 14,800 is a multiple of every wave's period (200, 370 and 400 ticks), so starting again does not show.
        self.currents.ticks = (self.currents.ticks + 1.0) % 14_800.0;
        // The watcher's own snakes join in.
        let spare =
            Line(self.figure, if self.figure == Figure::Rings { self.currents.rings() - 1 } else { 1 });
        world.tick_directed(|world, snake| {
            self.currents.steer(world, snake, *self.lines.entry(snake.id()).or_insert(spare))
        });
        self.lines.retain(|&id, _| world.extent(id).is_some());
        true
    }

    fn let_in(&mut self, world: &mut World) {
        let has_big_snake = self.lines.values().any(|&line| line == BIG_SNAKE);
        match self.figure {
            _ if self.lines.len() >= MOST_SNAKES => {}
            Figure::Rings => self.feed_the_rings(world),
            Figure::Flock if !has_big_snake && self.currents.rings() > 4 => {
                self.let_in_anywhere(world, BIG_SNAKE, BIG_LENGTH)
            }
            _ => self.feed_the_streams(world),
        }
    }

    fn look(&self, id: u32) -> Look {
        match self.lines.get(&id) {
            Some(&BIG_SNAKE) => Look { role: Role::Writer, ..Look::of(BIG_SNAKE.band()) },
            Some(line) => Look::of(line.band()),
            None => Look::of(id),
        }
    }
}
