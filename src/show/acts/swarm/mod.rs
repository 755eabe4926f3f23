//! `swarm`: hundreds of small snakes pour in. They cross the board in winding rivers, and later gather in a whirl.

mod currents;

use std::collections::BTreeMap;
use std::time::Duration;

use currents::{Currents, LINES_A_RIVER, Line, SPACING};

use crate::show::per_cell::entrances;
use crate::show::{ActSetup, Director, Look, Moment, Opening, Story};
use crate::world::BoardSize;
use crate::{Dice, Direction, Error, Point, World};

const LENGTH: u32 = 5;
/// Each river has its own colour, and so do this many rings of the whirl.
const RINGS_A_COLOUR: u32 = 2;
/// On a board that is given, more would cost too much to draw.
const MOST_SNAKES: usize = 320;

struct Swarm {
    currents: Currents,
    lines: BTreeMap<u32, Line>,
    /// When the rivers run dry.
    turning_point: Duration,
    has_turned: bool,
    /// The ring that newcomers make for.
    filling: u32,
    dice: Dice,
}

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let rows = setup.dice.between(56, 60);
    let board = setup.fitter.board(rows, BoardSize::new(12, 12));
    let size = (board.longer_side() as f32, board.shorter_side() as f32);
    let currents = Currents {
        is_upright: board.rows > board.columns,
        size,
        wavelength: size.1 * setup.dice.between(90, 150) as f32 / 100.0,
        sense: [1.0, -1.0][setup.dice.between(0, 1) as usize],
        ticks: setup.dice.between(0, 400) as f32,
    };
    let world = setup.world(board, LENGTH).build()?;
    let turning_point = setup.settings.every * 2 / 5;
    let swarm = Swarm {
        currents,
        lines: BTreeMap::new(),
        turning_point,
        has_turned: false,
        filling: 0,
        dice: setup.dice,
    };
    Ok(Opening { world, tick: Duration::from_millis(100), director: Box::new(swarm) })
}

impl Swarm {
    fn feed_the_rivers(&mut self, world: &mut World) {
        let currents = &self.currents;
        for line in 0..currents.rivers() * LINES_A_RIVER {
            let is_forward = currents.river_sense(line) > 0.0;
            let x = if is_forward { 0.0 } else { currents.size.0 - 1.0 };
            let y = currents.river_at(line, x) as u32;
            let x = x as u32;
            let (head, way) = match currents.is_upright {
                true => (Point::new(y, x), Direction::Down),
                false => (Point::new(x, y), Direction::Right),
            };
            let way = if is_forward { way } else { way.opposite() };
            if (world.stats().ticks + u64::from(3 * line)).is_multiple_of(SPACING as u64)
                && world.cell(head.step(way)).is_free()
            {
                self.lines.extend(world.let_in(head, way, LENGTH).map(|id| (id, Line::River(line))));
            }
        }
    }

    /// The rings fill from the inside, and only the last is topped up, so that none has to cross a full one.
    fn feed_the_whirl(&mut self, world: &mut World) {
        let count = |ring| self.lines.values().filter(|&&line| line == Line::Ring(ring)).count();
        if count(self.filling) >= self.currents.room_on(self.filling) {
            self.filling = (self.filling + 1).min(self.currents.rings() - 1);
            return;
        }
        let doors = entrances(world.board_size());
        let (door, way) = doors[self.dice.below(doors.len() as u32) as usize];
        if world.cell(door.step(way)).is_free() {
            self.lines.extend(world.let_in(door, way, LENGTH).map(|id| (id, Line::Ring(self.filling))));
        }
    }
}

impl Director for Swarm {
    fn beat(&mut self, _: &mut World, moment: Moment) -> Story {
        self.has_turned = moment.age >= self.turning_point;
        moment.story()
    }

    fn tick(&mut self, world: &mut World) -> bool {
        // The waves of the rivers and the whirl both repeat within this.
        self.currents.ticks = (self.currents.ticks + 1.0) % 14_800.0;
        // The watcher's own snakes join in.
        let spare = if self.has_turned { Line::Ring(self.currents.rings() - 1) } else { Line::River(1) };
        world.tick_directed(|world, snake| {
            self.currents.steer(world, snake, *self.lines.entry(snake.id()).or_insert(spare))
        });
        self.lines.retain(|&id, _| world.extent(id).is_some());
        true
    }

    fn let_in(&mut self, world: &mut World) {
        let in_rivers = self.lines.values().filter(|line| matches!(line, Line::River(_))).count();
        match self.has_turned {
            _ if self.lines.len() >= MOST_SNAKES => {}
            false => self.feed_the_rivers(world),
            true if in_rivers as f32 <= self.currents.size.1 => self.feed_the_whirl(world),
            true => {}
        }
    }

    fn look(&self, id: u32) -> Look {
        match self.lines.get(&id) {
            Some(Line::River(line)) => Look { patterned: Some(0), ..Look::of(line / LINES_A_RIVER) },
            Some(Line::Ring(ring)) => Look { patterned: Some(0), ..Look::of(4 + ring / RINGS_A_COLOUR) },
            None => Look::of(id),
        }
    }

    fn is_heavy(&self) -> bool {
        true
    }
}
