//! The lines that a swarm follows: streams that cross the board, and rings. No two cross, so the crowd never jams.

use crate::show::steering::curves::{length, wave};
use crate::{Direction, Point, Snake, World};

/// In cells: from one head to the next along a line, and from one line to the next.
pub const SPACING: f32 = 12.0;
const PITCH: f32 = 2.0;
const LINES_A_RIVER: u32 = 3;
const CELLS_A_RIVER: f32 = 11.0;
/// The radius of the smallest ring.
const INNERMOST: f32 = 3.5;

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    /// Lines that wind, and neighbours run against each other.
    Rivers,
    /// Pairs of strands part and close, like a plait.
    Braids,
    /// A flock that parts round one big snake.
    Flock,
    /// Rings that turn against each other.
    Rings,
}

/// One of a figure's lines, by its number.
#[derive(Clone, Copy, PartialEq)]
pub struct Line(pub Figure, pub u32);

/// The line of the flock's big snake. It goes round the ring whose number is `BIG_RING`.
pub const BIG_SNAKE: Line = Line(Figure::Flock, u32::MAX);
const BIG_RING: u32 = 2;
/// This many rings have one colour, and turn the same way.
const RINGS_A_BAND: u32 = 2;
const CELLS_A_BRAID: f32 = 17.0;
const LINES_A_BRAID: u32 = 4;

impl Line {
    /// Lines of one band have the same colour.
    pub fn band(self) -> u32 {
        let Self(figure, line) = self;
        match figure {
            _ if self == BIG_SNAKE => 5,
            Figure::Rivers => line / LINES_A_RIVER,
            Figure::Braids => 2 * (line / LINES_A_BRAID),
            Figure::Flock => 2 + line % 2 * 6,
            Figure::Rings => 4 + line / RINGS_A_BAND,
        }
    }
}

/// The lines at one moment. Lengths are in cells, and `x` runs along the board's longer side.
pub struct Currents {
    pub is_upright: bool,
    pub size: (f32, f32),
    pub wavelength: f32,
    /// The way in which the figure runs: 1 or -1.
    pub sense: f32,
    pub ticks: f32,
}

impl Currents {
    fn place(&self, cell: Point) -> (f32, f32) {
        let x = cell.x as i32 as f32 + 0.5;
        let y = cell.y as i32 as f32 + 0.5;
        if self.is_upright { (y, x) } else { (x, y) }
    }

    fn rivers(&self) -> u32 {
        ((self.size.1 * 0.8 / CELLS_A_RIVER) as u32).max(1)
    }

    fn braids(&self) -> u32 {
        ((self.size.1 / CELLS_A_BRAID) as u32).max(1)
    }

    /// The number of lines, in the figures whose lines run along the board.
    pub fn streams(&self, figure: Figure) -> u32 {
        match figure {
            Figure::Rivers => self.rivers() * LINES_A_RIVER,
            Figure::Braids => self.braids() * LINES_A_BRAID,
            _ => 2 * ((self.size.1 / 11.0) as u32).max(1),
        }
    }

    pub fn stream_sense(&self, Line(figure, line): Line) -> f32 {
        let group = match figure {
            Figure::Rivers => line / LINES_A_RIVER,
            Figure::Braids => line / LINES_A_BRAID,
            _ => 0,
        };
        if group.is_multiple_of(2) { self.sense } else { -self.sense }
    }

    pub fn stream_at(&self, Line(figure, line): Line, x: f32) -> f32 {
        match figure {
            Figure::Rivers => self.river_at(line, x),
            Figure::Braids => {
                let braid = line / LINES_A_BRAID;
                let strand = (line % LINES_A_BRAID) as f32 - 1.5;
                let parting = 2.6 * (1.0 + wave(x / 48.0 + braid as f32 / 2.0 + self.ticks / 200.0));
                let middle = (braid as f32 + 0.5) * self.size.1 / self.braids() as f32;
                middle + PITCH * strand + parting.copysign(strand)
            }
            _ => {
                let place = line as f32 - (self.streams(figure) - 1) as f32 / 2.0;
                let from_middle = (x - self.size.0 / 2.0) / (2.4 * self.ring(BIG_RING).0);
                let parting = (self.ring(BIG_RING).1 + 5.0)
                    / (1.0 + from_middle * from_middle * from_middle * from_middle);
                let swing =
                    self.size.1 * 0.1 * from_middle.abs().min(1.0) * wave(x / 90.0 + self.ticks / 200.0);
                self.size.1 / 2.0 + 1.15 * PITCH * place + parting.copysign(place) + swing
            }
        }
    }

    fn river_at(&self, line: u32, x: f32) -> f32 {
        let from_middle = |place: u32, count: u32| place as f32 - (count - 1) as f32 / 2.0;
        let river = from_middle(line / LINES_A_RIVER, self.rivers());
        let swing = self.size.1 * 0.13 * wave(x / self.wavelength + self.ticks / 400.0 + river * 0.04);
        let strand = from_middle(line % LINES_A_RIVER, LINES_A_RIVER);
        self.size.1 / 2.0 + river * CELLS_A_RIVER + strand * PITCH + swing
    }

    pub fn rings(&self) -> u32 {
        ((self.size.1 / 2.0 - INNERMOST) / (1.15 * PITCH)) as u32 + 1
    }

    /// A ring's two radii.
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
            BIG_SNAKE => self.at_ring(BIG_RING, 0.0, (x, y)),
            // The inner rings lean, like a tunnel that bends.
            Line(Figure::Rings, ring) => self.at_ring(ring, 0.4 * (self.rings() - 1 - ring) as f32, (x, y)),
            _ => ((y - self.stream_at(line, x)).abs(), (self.stream_sense(line), 0.0)),
        }
    }

    fn at_ring(&self, ring: u32, lean: f32, (x, y): (f32, f32)) -> (f32, (f32, f32)) {
        let (long, short) = self.ring(ring);
        let x = (x - self.size.0 / 2.0 - 2.5 * lean * wave(self.ticks / 370.0)) / long;
        let y = (y - self.size.1 / 2.0 - lean * wave(self.ticks / 370.0 + 0.25)) / short;
        let sense = if (ring / RINGS_A_BAND).is_multiple_of(2) { self.sense } else { -self.sense };
        ((length(x, y) - 1.0).abs() * short, (-y * sense, x * sense))
    }

    /// The free step that keeps nearest to the line. A stream's snakes leave the board at its end.
    pub fn steer(&self, world: &World, snake: Snake<'_>, line: Line) -> Option<Direction> {
        let head = snake.head();
        let is_free = |cell| world.cell(cell).is_free();
        let from = self.place(head);
        let (_, flow) = self.at(line, head);
        let is_stream = line.0 != Figure::Rings && line != BIG_SNAKE;
        let costs = Direction::ALL.into_iter().filter_map(|way| {
            let next = head.step(way);
            let to = self.place(next);
            let progress = (to.0 - from.0) * flow.0 + (to.1 - from.1) * flow.1;
            if is_stream && progress > 0.0 && world.neighbour(head, way).is_none() {
                return Some((way, 0.0));
            }
            let is_dead_end = !Direction::ALL.into_iter().any(|on| is_free(next.step(on)));
            let for_course = match progress {
                0.0 => 0.5,
                0.0.. => 0.0,
                _ => 3.0,
            };
            let cost = self.at(line, next).0 + for_course;
            is_free(next).then_some((way, cost + if is_dead_end { 50.0 } else { 0.0 }))
        });
        costs.min_by(|first, second| first.1.total_cmp(&second.1)).map(|best| best.0)
    }
}
