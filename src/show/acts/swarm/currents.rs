//! The lines that a swarm follows from one end of the board to the other. No two cross, so the crowd never jams.

use crate::show::steering::curves::wave;
use crate::{Direction, Point, Snake, World};

/// The distance between neighbouring lines, in cells.
const PITCH: f32 = 2.0;
const LINES_A_RIVER: u32 = 3;
const CELLS_A_RIVER: f32 = 11.0;
const LINES_A_BRAID: u32 = 4;
const CELLS_A_BRAID: f32 = 17.0;

/// The shape of the bands into which the lines are grouped. Each band has one colour, and flows against the next.
#[derive(Clone, Copy)]
pub enum Figure {
    /// Bands that wind.
    Rivers,
    /// Bands whose strands part and close, like a plait.
    Braids,
}

/// The lines that the swarm follows, at one moment. Lengths are in cells, and `x` runs along the board's longer side.
pub struct Currents {
    pub figure: Figure,
    pub is_upright: bool,
    pub size: (f32, f32),
    pub wavelength: f32,
    /// The way in which the first band runs: 1 or -1.
    pub sense: f32,
    pub ticks: f32,
}

impl Currents {
    fn place(&self, cell: Point) -> (f32, f32) {
        let x = cell.x as i32 as f32 + 0.5;
        let y = cell.y as i32 as f32 + 0.5;
        if self.is_upright { (y, x) } else { (x, y) }
    }

    fn bands(&self) -> u32 {
        let bands = match self.figure {
            Figure::Rivers => self.size.1 * 0.8 / CELLS_A_RIVER,
            Figure::Braids => self.size.1 / CELLS_A_BRAID,
        };
        (bands as u32).max(1)
    }

    fn lines_a_band(&self) -> u32 {
        [LINES_A_RIVER, LINES_A_BRAID][self.figure as usize]
    }

    pub fn lines(&self) -> u32 {
        self.bands() * self.lines_a_band()
    }

    pub fn band_of(&self, line: u32) -> u32 {
        line / self.lines_a_band()
    }

    pub fn sense_of(&self, line: u32) -> f32 {
        if self.band_of(line).is_multiple_of(2) { self.sense } else { -self.sense }
    }

    /// The `y` of a line at this `x`.
    pub fn line_at(&self, line: u32, x: f32) -> f32 {
        let from_middle = |place: u32, count: u32| place as f32 - (count - 1) as f32 / 2.0;
        let band = self.band_of(line);
        let strand = from_middle(line % self.lines_a_band(), self.lines_a_band());
        match self.figure {
            Figure::Rivers => {
                let river = from_middle(band, self.bands());
                let swing =
                    self.size.1 * 0.13 * wave(x / self.wavelength + self.ticks / 400.0 + river * 0.04);
                self.size.1 / 2.0 + river * CELLS_A_RIVER + strand * PITCH + swing
            }
            Figure::Braids => {
                let parting = 2.6 * (1.0 + wave(x / 48.0 + band as f32 / 2.0 + self.ticks / 200.0));
                let middle = (band as f32 + 0.5) * self.size.1 / self.bands() as f32;
                middle + PITCH * strand + parting.copysign(strand)
            }
        }
    }

    /// The free step that keeps nearest to the line. At the line's end the snake leaves the board.
    pub fn steer(&self, world: &World, snake: Snake<'_>, line: u32) -> Option<Direction> {
        let head = snake.head();
        let is_free = |cell| world.cell(cell).is_free();
        let costs = Direction::ALL.into_iter().filter_map(|way| {
            let next = head.step(way);
            let (x, y) = self.place(next);
            let progress = (x - self.place(head).0) * self.sense_of(line);
            if progress > 0.0 && world.neighbour(head, way).is_none() {
                return Some((way, 0.0));
            }
            let is_dead_end = !Direction::ALL.into_iter().any(|on| is_free(next.step(on)));
            let for_course = match progress {
                0.0 => 0.5,
                0.0.. => 0.0,
                _ => 3.0,
            };
            let cost = (y - self.line_at(line, x)).abs() + for_course;
            is_free(next).then_some((way, cost + if is_dead_end { 50.0 } else { 0.0 }))
        });
        costs.min_by(|first, second| first.1.total_cmp(&second.1)).map(|best| best.0)
    }
}
