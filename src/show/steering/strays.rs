//! Strays are the spare snakes that wander round a text, a carpet or a picture. They keep off cells booked by others.

use crate::show::space::per_cell::{PerCell, entrances};
use crate::show::steering::bookings::Bookings;
use crate::{Dice, Direction, Point, Snake, World};

/// Strays look this many steps ahead for a dead end.
const FORESIGHT: u32 = 4;

pub struct Strays<'a> {
    pub bookings: &'a mut Bookings,
    pub kept_clear: &'a PerCell<bool>,
    pub dice: &'a mut Dice,
}

impl Strays<'_> {
    /// Books the cells that a stray lies on, such as one that the watcher has just added.
    pub fn hold(bookings: &mut Bookings, world: &World, stray: Snake<'_>) {
        let length = world.extent(stray.id()).map_or(stray.length(), |extent| extent.length);
        let until = world.stats().ticks + u64::from(length) + 4;
        for cell in stray.cells_from_tail() {
            bookings.hold(cell, until);
        }
    }

    /// Chooses a wandering snake's next step. With nowhere else to go, it leaves the board if it is at the edge.
    pub fn steer(&mut self, world: &World, stray: Snake<'_>) -> Option<Direction> {
        let head = stray.head();
        let tick = world.stats().ticks + 1;
        let is_caught_inside = self.kept_clear.get(head) == Some(true);
        let is_clear = |cell| self.kept_clear.get(cell) == Some(false);
        let is_open = |cell| {
            world.cell(cell).is_free()
                && self.bookings.is_free(cell, tick)
                && (is_caught_inside || is_clear(cell))
        };
        let whim = if self.dice.below(4) > 0 { stray.heading() as u8 } else { self.dice.below(4) as u8 };
        // `max_by_key` takes the last of equally good ways, so `whim` is put last.
        let ways = (whim..whim + 4).rev().map(Direction::from_bits);
        let merit =
            |&way: &Direction| (reach(head.step(way), way, FORESIGHT, &is_open), is_clear(head.step(way)));
        let best = ways.filter(|&way| is_open(head.step(way))).max_by_key(merit);
        best.or(Direction::ALL.into_iter().find(|&way| self.kept_clear.get(head.step(way)).is_none()))
    }

    pub fn let_one_in(&mut self, world: &mut World) {
        let (door, way) = self.dice.pick(&entrances(world.board_size()));
        let is_open = |cell| {
            self.kept_clear.get(cell) == Some(false) && self.bookings.is_free(cell, world.stats().ticks)
        };
        if is_open(door) && is_open(door.step(way)) {
            world.let_in(door, way, 6 + self.dice.below(3));
        }
    }
}

/// How many of these `steps` can be taken from `cell`, without turning back.
fn reach(cell: Point, came: Direction, steps: u32, is_open: &impl Fn(Point) -> bool) -> u32 {
    let ways = came.ways_on().into_iter().filter(|&way| steps > 0 && is_open(cell.step(way)));
    ways.map(|way| 1 + reach(cell.step(way), way, steps - 1, is_open)).max().unwrap_or(0)
}
