//! What a world tells of its past: the last tick's events, running statistics, and a digest.

use super::storage::cell_store::Index;
use super::{Point, World};

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A waiting snake entered the board.
    #[non_exhaustive]
    Spawned {
        /// The snake's id.
        snake: u32,
    },
    /// A snake ate a gem.
    #[non_exhaustive]
    Ate {
        /// The snake's id.
        snake: u32,
        /// Where the gem lay.
        at: Point,
    },
    /// A snake left the board for the back of the queue.
    #[non_exhaustive]
    Reset {
        /// The snake's id.
        snake: u32,
        /// The snake's length in cells, just before it left.
        length: u32,
    },
}

/// An [`Event`] as the tick notes it: smaller, and with no division to find a point.
#[derive(Clone)]
pub(super) enum RawEvent {
    Spawned { snake: u32 },
    Ate { snake: u32, at: Index },
    Reset { snake: u32, length: u32 },
}

/// Totals since the world was built.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Stats {
    /// Ticks run.
    pub ticks: u64,
    /// Steps taken. Each snake on the board takes one in each tick, even if it only turns or resets.
    pub steps: u64,
    /// Steps in which the snake moved.
    pub moves: u64,
    /// A wanderer's turns, successful or not, and another brain's changes of direction.
    pub turns: u64,
    /// Steps in which the snake reset.
    pub resets: u64,
    /// Gems eaten.
    pub gems_eaten: u64,
    /// The mean number of snakes on the board at the end of a tick.
    pub mean_alive: f64,
    /// The mean number of snakes that wait at the end of a tick.
    pub mean_waiting: f64,
    /// The longest that any snake ever was.
    pub longest: u32,
}

/// What the tick counts. Moves are not counted but worked out later, which saves an addition in each step.
#[derive(Clone, Default)]
pub(super) struct Counts {
    pub ticks: u64,
    pub steps: u64,
    pub stands: u64,
    pub turns: u64,
    pub resets: u64,
    pub gems_eaten: u64,
    pub alive_sum: u64,
    pub waiting_sum: u64,
    pub longest: u32,
}

impl World {
    /// What happened in the last tick, in order.
    pub fn events(&self) -> impl ExactSizeIterator<Item = Event> {
        self.raw_events.iter().map(|event| match *event {
            RawEvent::Spawned { snake } => Event::Spawned { snake },
            RawEvent::Ate { snake, at } => Event::Ate { snake, at: self.board.grid.point(at) },
            RawEvent::Reset { snake, length } => Event::Reset { snake, length },
        })
    }

    /// Totals since the world was built.
    #[inline]
    pub fn stats(&self) -> Stats {
        let Counts { ticks, steps, stands, turns, resets, gems_eaten, alive_sum, waiting_sum, longest } =
            self.counts;
        let mean_alive = alive_sum as f64 / ticks.max(1) as f64;
        let mean_waiting = waiting_sum as f64 / ticks.max(1) as f64;
        Stats {
            ticks,
            steps,
            moves: steps - stands - resets,
            turns,
            resets,
            gems_eaten,
            mean_alive,
            mean_waiting,
            longest,
        }
    }

    /// A fingerprint of the bodies, the queue and the gems, the same on every platform and in every release.
    pub fn digest(&self) -> u64 {
        // FNV-1a over the little-endian bytes of each number.
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        let mut feed = |number: u32| {
            for byte in number.to_le_bytes() {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
            }
        };
        feed(self.bodies.len() as u32);
        for snake in self.snakes() {
            feed(snake.id());
            feed(snake.length());
            snake.cells_from_tail().flat_map(|cell| [cell.x, cell.y]).for_each(&mut feed);
        }
        feed(self.queue.len() as u32);
        self.waiting().for_each(&mut feed);
        self.gems().flat_map(|gem| [gem.x, gem.y]).for_each(&mut feed);
        hash
    }
}
