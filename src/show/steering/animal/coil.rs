//! The coil in which a snake sleeps. A plain spiral would shut its own head in, so each ring turns back where it would
//! close, which leaves a lane from the head in the middle to the outside:
//!
//! ```text
//! ╭──╮ ╶──╮
//! │╭─╯ ╭╮ │
//! ││╭─►││ │
//! ││╰──╯│ │
//! │╰────╯ │
//! ╰───────╯
//! ```

use super::Aims;
use crate::{Dice, Direction, Point, Snake, World};

/// The coil's steps from head to tail, as Left, Down, Right and Up. A short snake uses only the first of them.
const BACKWARDS: &[u8] = b"LDRRUURDDDLLLLUUURULLDDDDDRRRRRRUUUUULL";
/// The number of cells above the head, in the picture above, that must be free for the snake to get out again.
const LANE: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Coil {
    /// The quarter turns by which it is turned from the picture above.
    turns: u8,
    is_mirrored: bool,
    pub steps_left: usize,
}

impl Coil {
    /// A coil that starts from the snake's head, if there is room for one.
    pub fn plan(world: &World, snake: Snake<'_>, aims: &Aims<'_>, dice: &mut Dice) -> Option<Self> {
        let steps_left = BACKWARDS.len().min(snake.length() as usize - 1);
        let first = dice.below(8) as u8;
        let is_open = |cell: Point| world.cell(cell).is_free() && (aims.reluctance)(cell) == 0;
        let form = |form: u8| Self { turns: form % 4, is_mirrored: form & 4 > 0, steps_left };
        (first..first + 8).map(form).find(|&(mut coil)| {
            let lane = [coil.placed(Direction::Up); LANE];
            let mut cell = snake.head();
            std::iter::from_fn(|| coil.take_step()).chain(lane).all(|way| {
                cell = cell.step(way);
                is_open(cell)
            })
        })
    }

    pub fn take_step(&mut self) -> Option<Direction> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let backwards = match BACKWARDS[self.steps_left] {
            b'U' => Direction::Up,
            b'R' => Direction::Right,
            b'D' => Direction::Down,
            _ => Direction::Left,
        };
        Some(self.placed(backwards.opposite()))
    }

    /// Turns and mirrors a direction in the picture above, to match how this coil lies.
    fn placed(self, way: Direction) -> Direction {
        let way = if self.is_mirrored { 4 - way as u8 } else { way as u8 };
        Direction::from_bits(way + self.turns)
    }
}
