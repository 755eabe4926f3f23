//! The tracks that snakes leave in the sand, and the wind that wipes them out.

use std::time::Duration;

use super::snake::AnimatedSnake;
use super::sway::{Passage, passage_of};
use crate::Point;
use crate::show::{Build, PerCell};
use crate::world::BoardSize;

/// A track fades in this many steps. They are few, because each step repaints the track's cell.
pub const FADING_STEPS: u8 = 9;
/// The most tracks that one cell keeps.
pub const DEPTH: usize = 3;
/// A track lasts until the snakes together have crossed 1.5 times as many cells as the board has. So it fades sooner in
/// a crowd, which would otherwise plough up all the sand.
const CROSSINGS: f64 = 1.5;
/// The fewest and the most ticks that a track lasts.
const LIFE: (f64, f64) = (90.0, 600.0);
/// A cell's track is laid this many cells before the tail leaves it, where the body still hides it.
const HIDDEN: u32 = 3;

/// The track of one snake through one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Track {
    pub passage: Passage,
    pub build: Build,
    /// Whether the track starts within this cell, and whether it ends there.
    pub is_first: bool,
    pub is_last: bool,
}

pub struct Tracks {
    /// Each cell's tracks, the newest first, each with the value that `wind` had when it was laid.
    cells: PerCell<[Option<(Track, f64)>; DEPTH]>,
    /// How much wind has blown so far. A track is gone once this has grown by 1.
    wind: f64,
}

impl Tracks {
    pub fn new(board: BoardSize) -> Self {
        Self { cells: PerCell::new(board, [None; DEPTH]), wind: 0.0 }
    }

    /// Lays the snakes' new tracks. To be called once in each tick.
    pub fn tick(&mut self, snakes: &mut [AnimatedSnake], now: Duration) {
        let life = CROSSINGS * f64::from(self.cells.size().area()) / snakes.len() as f64;
        self.wind += 1.0 / life.clamp(LIFE.0, LIFE.1);
        // A newcomer has to stretch out first, or its track would be there before it.
        for snake in snakes.iter_mut().filter(|snake| snake.moved) {
            let tail = snake.length + snake.held_back(now).ceil() as u32;
            self.lay(snake, tail.saturating_sub(HIDDEN).max(2), false);
        }
    }

    /// Leaves the imprint of a whole snake that has gone from where it lay.
    pub fn lay_imprint(&mut self, snake: &mut AnimatedSnake) {
        self.lay(snake, 1, true);
    }

    /// Lays those of the snake's links, from the tail up to the `foremost`, that have left no track yet.
    fn lay(&mut self, snake: &mut AnimatedSnake, foremost: u32, is_gone: bool) {
        let hindmost =
            snake.tracked.map_or(snake.way_travelled(), |tracked| snake.moves.wrapping_sub(tracked));
        for link in (foremost..hindmost.min(snake.links.len() as u32)).rev() {
            let own = &snake.links[link as usize];
            let passage = passage_of(own, &snake.links[link as usize - 1]);
            let track = Track {
                passage,
                build: snake.look().build,
                is_first: snake.tracked.is_none(),
                is_last: is_gone && link == foremost,
            };
            if let Some([newest, older, _]) = self.cells.get(own.at) {
                self.cells[own.at] = [Some((track, self.wind)), newest, older];
            }
            snake.tracked = Some(snake.moves.wrapping_sub(link));
        }
    }

    /// A cell's tracks, the newest first, each with the steps by which it has faded. `share` shifts the moment of this
    /// cell's steps by a part of a step, so that not all cells are repainted in the same frame.
    pub fn at(&self, cell: Point, share: f64) -> [Option<(Track, u8)>; DEPTH] {
        let steps = |wind: f64| (wind * f64::from(FADING_STEPS) + share) as u64;
        let faded =
            |(track, laid): (Track, f64)| (track, (steps(self.wind) - steps(laid)).min(u8::MAX.into()) as u8);
        let tracks = self.cells.get(cell).unwrap_or_default();
        tracks.map(|track| track.map(faded).filter(|&(_, steps)| steps < FADING_STEPS))
    }
}
