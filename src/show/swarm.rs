//! `swarm`: hundreds of small snakes pour in. They cross the board in winding rivers, and later gather in a whirl.
//!
//! Each follows a line of its own. No two lines cross, so the crowd never jams.

use std::collections::BTreeMap;
use std::time::Duration;

use super::writing::entrances;
use super::{Brief, Director, Look, Moment, Opening, Story};
use crate::{Dice, Direction, Error, Point, Snake, World};

const LENGTH: u32 = 5;
/// In cells: from one head to the next along a line, and from one line to the next.
const SPACING: f32 = 8.0;
const PITCH: f32 = 2.0;
/// Each river has its own colour, and so do this many rings of the whirl.
const LINES_A_RIVER: u32 = 3;
const RINGS_A_COLOUR: u32 = 2;
const CELLS_A_RIVER: f32 = 11.0;
const INNERMOST: f32 = 3.5;
/// On a board that is given, more would cost too much to draw.
const MOST_SNAKES: usize = 320;

#[derive(Clone, Copy, PartialEq)]
enum Line {
    River(u32),
    Ring(u32),
}

/// The lines at one moment. Lengths are in cells, and `x` runs along the board's longer side.
struct Currents {
    is_upright: bool,
    size: (f32, f32),
    wavelength: f32,
    /// 1 or -1.
    sense: f32,
    ticks: f32,
}

/// Close to a sine with a period of 1. Unlike the real one, it is the same on every platform.
fn wave(at: f32) -> f32 {
    let turn = at - at.floor() - 0.5;
    turn * (8.0 - 16.0 * turn.abs())
}

impl Currents {
    fn place(&self, cell: Point) -> (f32, f32) {
        let (x, y) = (cell.x as i32 as f32 + 0.5, cell.y as i32 as f32 + 0.5);
        if self.is_upright { (y, x) } else { (x, y) }
    }

    fn rivers(&self) -> u32 {
        ((self.size.1 * 0.8 / CELLS_A_RIVER) as u32).max(1)
    }

    /// Neighbouring rivers run against each other.
    fn river_sense(&self, line: u32) -> f32 {
        if (line / LINES_A_RIVER).is_multiple_of(2) { self.sense } else { -self.sense }
    }

    fn river_at(&self, line: u32, x: f32) -> f32 {
        let from_middle = |place: u32, count: u32| place as f32 - (count - 1) as f32 / 2.0;
        let river = from_middle(line / LINES_A_RIVER, self.rivers());
        let swing = self.size.1 * 0.13 * wave(x / self.wavelength + self.ticks / 400.0 + river * 0.04);
        self.size.1 / 2.0
            + river * CELLS_A_RIVER
            + from_middle(line % LINES_A_RIVER, LINES_A_RIVER) * PITCH
            + swing
    }

    fn rings(&self) -> u32 {
        ((self.size.1 / 2.0 - INNERMOST) / (1.15 * PITCH)) as u32 + 1
    }

    /// Its two radii.
    fn ring(&self, ring: u32) -> (f32, f32) {
        let radius = INNERMOST + ring as f32 * 1.15 * PITCH - 1.0;
        (radius * (self.size.0 / self.size.1).min(1.8), radius)
    }

    /// The snakes that a ring has room for.
    fn room_on(&self, ring: u32) -> usize {
        let (long, short) = self.ring(ring);
        (4.0 * (long + short) / SPACING) as usize
    }

    /// How far a cell lies from a line, and the way in which the line runs there.
    fn at(&self, line: Line, cell: Point) -> (f32, (f32, f32)) {
        let (x, y) = self.place(cell);
        match line {
            Line::River(line) => ((y - self.river_at(line, x)).abs(), (self.river_sense(line), 0.0)),
            Line::Ring(ring) => {
                // The inner rings lean, like a tunnel that bends.
                let ((long, short), lean) = (self.ring(ring), 0.4 * (self.rings() - 1 - ring) as f32);
                let x = (x - self.size.0 / 2.0 - 2.5 * lean * wave(self.ticks / 370.0)) / long;
                let y = (y - self.size.1 / 2.0 - lean * wave(self.ticks / 370.0 + 0.25)) / short;
                (((x * x + y * y).sqrt() - 1.0).abs() * short, (-y * self.sense, x * self.sense))
            }
        }
    }

    /// The free step that keeps nearest to the line. A river's snakes leave the board at its end.
    fn steer(&self, world: &World, snake: Snake<'_>, line: Line) -> Option<Direction> {
        let (head, is_free) = (snake.head(), |cell| world.cell(cell).is_free());
        let (from, (_, flow)) = (self.place(head), self.at(line, head));
        let costs = Direction::ALL.into_iter().filter_map(|way| {
            let (next, to) = (head.step(way), self.place(head.step(way)));
            let progress = (to.0 - from.0) * flow.0 + (to.1 - from.1) * flow.1;
            if matches!(line, Line::River(_)) && progress > 0.0 && world.neighbour(head, way).is_none() {
                return Some((way, 0.0));
            }
            let is_dead_end = !Direction::ALL.into_iter().any(|on| is_free(next.step(on)));
            let cost = self.at(line, next).0
                + if progress > 0.0 {
                    0.0
                } else if progress == 0.0 {
                    0.5
                } else {
                    3.0
                };
            is_free(next).then_some((way, cost + if is_dead_end { 50.0 } else { 0.0 }))
        });
        costs.min_by(|first, second| first.1.total_cmp(&second.1)).map(|best| best.0)
    }
}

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

pub(super) fn open(mut brief: Brief<'_>) -> Result<Opening, Error> {
    let rows = brief.between(56, 60);
    let (columns, rows) = brief.space.board(rows, (12, 12));
    let size = (columns.max(rows) as f32, columns.min(rows) as f32);
    let currents = Currents {
        is_upright: rows > columns,
        size,
        wavelength: size.1 * brief.between(90, 150) as f32 / 100.0,
        sense: [1.0, -1.0][brief.between(0, 1) as usize],
        ticks: brief.between(0, 400) as f32,
    };
    let (world, turning_point) = (brief.world((columns, rows), LENGTH).build()?, brief.length * 2 / 5);
    let swarm = Swarm {
        currents,
        lines: BTreeMap::new(),
        turning_point,
        has_turned: false,
        filling: 0,
        dice: brief.dice,
    };
    Ok(Opening { world, tick: Duration::from_millis(100), director: Box::new(swarm) })
}

impl Swarm {
    fn feed_the_rivers(&mut self, world: &mut World) {
        let currents = &self.currents;
        for line in 0..currents.rivers() * LINES_A_RIVER {
            let is_forward = currents.river_sense(line) > 0.0;
            let x = if is_forward { 0.0 } else { currents.size.0 - 1.0 };
            let (x, y) = (x as u32, currents.river_at(line, x) as u32);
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
        let doors = entrances(world.size());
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
