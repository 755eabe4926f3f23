//! The colour of each cell of a carpet or a picture, and how a carpet's colours change as the snakes' heads pass.

use std::cell::RefCell;

use crate::look::{Dye, Shade};
use crate::show::PerCell;
use crate::world::BoardSize;
use crate::{Dice, Point};

/// The ticks after which one more band of a carpet takes another shade.
const BETWEEN_CHANGES: u32 = 100;

/// The colour of each cell of a carpet or a picture. It is shared: the director changes it, and the drawing reads it.
pub struct Dyes {
    /// For each cell that a snake goes through: its colour, and the tick in which a passing head last set the colour.
    cells: RefCell<PerCell<(Option<Dye>, u32)>>,
}

impl Dyes {
    pub(in crate::show) fn new(dyes: &PerCell<Option<Dye>>) -> Self {
        Self { cells: dyes.map(|dye| (dye, 0)).into() }
    }

    pub fn size(&self) -> BoardSize {
        self.cells.borrow().size()
    }

    pub fn at(&self, cell: Point) -> Option<Dye> {
        self.cells.borrow().get(cell)?.0
    }

    /// A number that changes whenever a head lays the cell's colour afresh.
    pub fn version(&self, cell: Point) -> u32 {
        self.cells.borrow().get(cell).map_or(0, |(_, tick)| tick)
    }

    pub(in crate::show) fn lay(&self, cell: Point, dye: Dye, tick: u32) {
        self.cells.borrow_mut().set(cell, (Some(dye), tick));
    }
}

/// A carpet's bands. They change one at a time, so that the pattern can be seen throughout.
pub(in crate::show) struct Bands {
    /// For each cell, the index of its band in `shades`.
    pub of_cell: PerCell<Option<usize>>,
    pub shades: Vec<Shade>,
}

impl Bands {
    pub fn dye(&self, cell: Point) -> Option<Dye> {
        Some(Dye::Themed(self.shades[self.of_cell.get(cell)??]))
    }

    /// Called in each tick. In every 100th, one band takes the rarest shade that neither it nor its neighbours have.
    pub fn change_a_band(&mut self, tick: u32, dice: &mut Dice) {
        if !tick.is_multiple_of(BETWEEN_CHANGES) {
            return;
        }
        let count = self.shades.len();
        let band = (tick / BETWEEN_CHANGES) as usize % count;
        let taken = [count - 1, 0, 1].map(|step| self.shades[(band + step) % count]);
        let mut choices = Shade::ALL;
        dice.shuffle(&mut choices);
        let uses = |shade: &Shade| self.shades.iter().filter(|&used| used == shade).count();
        let rarest = choices.into_iter().filter(|shade| !taken.contains(shade)).min_by_key(uses);
        self.shades[band] = rarest.unwrap_or(self.shades[band]);
    }
}
