//! Walls that come up out of the ground, each growing from one end, and sink again.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use crate::{Cell, Direction, Point, World};

const RISING: Duration = Duration::from_secs(5);
pub const SINKING: Duration = Duration::from_secs(2);
/// One cell rises or sinks in this share of the time that all the walls take.
const RAMP: f32 = 0.14;

pub struct AnimatedWalls {
    /// The walls' cells, each with its place in the order of rising, from 0 to 1.
    cells: Vec<(Point, f32)>,
    pub rising_since: Option<Duration>,
    pub sinking_since: Option<Duration>,
}

impl AnimatedWalls {
    /// A world's walls, which stand still until `rising_since` or `sinking_since` is set.
    pub fn of(world: &World) -> Self {
        let is_wall = |cell: Point| world.board_size().contains(cell) && world.cell(cell) == Cell::Wall;
        let mut seen = HashSet::new();
        let mut cells = Vec::new();
        for start in world.board_size().cells().filter(|&cell| is_wall(cell)) {
            let mut queue = VecDeque::from([(start, (start.x + start.y) / 3)]);
            while let Some((cell, turn)) = queue.pop_front() {
                if is_wall(cell) && seen.insert(cell) {
                    cells.push((cell, turn as f32));
                    queue.extend(Direction::ALL.map(|way| (cell.step(way), turn + 1)));
                }
            }
        }
        let last = cells.iter().map(|cell| cell.1).fold(1.0, f32::max);
        for cell in cells.iter_mut() {
            cell.1 /= last;
        }
        Self { cells, rising_since: None, sinking_since: None }
    }

    /// Each wall cell above ground, with its height from 0 to 1. `None` unless the walls are rising or sinking.
    pub fn in_motion(&self, now: Duration) -> Option<impl Iterator<Item = (Point, f32)>> {
        let risen = self.rising_since.map_or(1.0, |since| (now - since).div_duration_f32(RISING));
        let sunk = self.sinking_since.map(|since| (now - since).div_duration_f32(SINKING));
        let extent = risen.min(1.0 - sunk.unwrap_or(0.0));
        let height =
            move |&(cell, turn): &(Point, f32)| (cell, ((extent - turn * (1.0 - RAMP)) / RAMP).min(1.0));
        (risen < 1.0 || sunk.is_some()).then(|| self.cells.iter().map(height).filter(|wall| wall.1 > 0.0))
    }
}
