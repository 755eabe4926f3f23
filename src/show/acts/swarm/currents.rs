//! The lines that a swarm follows: rivers, and the rings of a whirl. No two cross, so the crowd never jams.

use crate::show::curves::wave;
use crate::{Direction, Point, Snake, World};

/// In cells: from one head to the next along a line, and from one line to the next.
pub const SPACING: f32 = 8.0;
const PITCH: f32 = 2.0;
pub const LINES_A_RIVER: u32 = 3;
const CELLS_A_RIVER: f32 = 11.0;
/// The radius of the smallest ring.
const INNERMOST: f32 = 3.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    River(u32),
    Ring(u32),
}

/// The lines at one moment. Lengths are in cells, and `x` runs along the board's longer side.
pub struct Currents {
    pub is_upright: bool,
    pub size: (f32, f32),
    pub wavelength: f32,
    /// 1 or -1.
    pub sense: f32,
    pub ticks: f32,
}

impl Currents {
    fn place(&self, cell: Point) -> (f32, f32) {
        let x = cell.x as i32 as f32 + 0.5;
        let y = cell.y as i32 as f32 + 0.5;
        if self.is_upright { (y, x) } else { (x, y) }
    }

    pub fn rivers(&self) -> u32 {
        ((self.size.1 * 0.8 / CELLS_A_RIVER) as u32).max(1)
    }

    /// Neighbouring rivers run against each other.
    pub fn river_sense(&self, line: u32) -> f32 {
        if (line / LINES_A_RIVER).is_multiple_of(2) { self.sense } else { -self.sense }
    }

    pub fn river_at(&self, line: u32, x: f32) -> f32 {
        let from_middle = |place: u32, count: u32| place as f32 - (count - 1) as f32 / 2.0;
        let river = from_middle(line / LINES_A_RIVER, self.rivers());
        let swing = self.size.1 * 0.13 * wave(x / self.wavelength + self.ticks / 400.0 + river * 0.04);
        self.size.1 / 2.0
            + river * CELLS_A_RIVER
            + from_middle(line % LINES_A_RIVER, LINES_A_RIVER) * PITCH
            + swing
    }

    pub fn rings(&self) -> u32 {
        ((self.size.1 / 2.0 - INNERMOST) / (1.15 * PITCH)) as u32 + 1
    }

    /// Its two radii.
    fn ring(&self, ring: u32) -> (f32, f32) {
        let radius = INNERMOST + ring as f32 * 1.15 * PITCH - 1.0;
        (radius * (self.size.0 / self.size.1).min(1.8), radius)
    }

    /// The snakes that a ring has room for.
    pub fn room_on(&self, ring: u32) -> usize {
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
                let (long, short) = self.ring(ring);
                let lean = 0.4 * (self.rings() - 1 - ring) as f32;
                let x = (x - self.size.0 / 2.0 - 2.5 * lean * wave(self.ticks / 370.0)) / long;
                let y = (y - self.size.1 / 2.0 - lean * wave(self.ticks / 370.0 + 0.25)) / short;
                (((x * x + y * y).sqrt() - 1.0).abs() * short, (-y * self.sense, x * self.sense))
            }
        }
    }

    /// The free step that keeps nearest to the line. A river's snakes leave the board at its end.
    pub fn steer(&self, world: &World, snake: Snake<'_>, line: Line) -> Option<Direction> {
        let head = snake.head();
        let is_free = |cell| world.cell(cell).is_free();
        let from = self.place(head);
        let (_, flow) = self.at(line, head);
        let costs = Direction::ALL.into_iter().filter_map(|way| {
            let next = head.step(way);
            let to = self.place(head.step(way));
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
