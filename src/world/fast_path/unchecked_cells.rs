//! The grid, as the fast path reads and writes it.

use crate::Direction;
use crate::world::storage::board::Board;
use crate::world::storage::cell_store::Index;
use crate::world::storage::grid::{TILE, code};

/// The grid's cells, with their layout known at compile time. Packed, a tile's column is one 32-bit word.
///
/// Every index given to it is a cell of a snake or a neighbour of one. A head steps only onto free cells and a
/// tail retraces those steps, so both stay inside the border of wall, which the bytes include.
pub(super) struct UncheckedCells<'a, const PACKED: bool, const WRAP: bool> {
    /// By direction, what to add to an index on the border to reach the far side of the board. All are 0 if the edges
    /// do not join, the board has inner walls, or its cells are packed.
    crossings: [i32; 4],
    pub bytes: &'a mut [u8],
    offsets: &'a [[i32; 4]; TILE as usize],
}

impl<'a, const PACKED: bool, const WRAP: bool> UncheckedCells<'a, PACKED, WRAP> {
    #[inline(always)]
    pub fn new(Board { grid, walls, .. }: &'a mut Board) -> Self {
        let sides = if WRAP && !PACKED && *walls == 0 { [grid.height, grid.width] } else { [0; 2] };
        let crossings = std::array::from_fn(|way| -grid.offsets[0][way] * sides[way % 2] as i32);
        Self { crossings, bytes: &mut grid.cells.bytes, offsets: &grid.offsets }
    }

    /// The index of the cell one step away. The step crosses a joined edge only if `crossings` is filled in.
    #[inline(always)]
    pub fn onward(&mut self, index: Index, way: Direction) -> Index {
        let next = self.beside(index, way);
        if WRAP && !PACKED && self.get(next) == code::WALL {
            std::hint::cold_path();
            return next.wrapping_add_signed(self.crossings[way as usize]);
        }
        next
    }

    #[inline(always)]
    pub fn beside(&self, index: Index, way: Direction) -> Index {
        let row = if PACKED { index % TILE } else { 0 };
        index.wrapping_add_signed(self.offsets.as_flattened()[(row * 4 + way as u32) as usize])
    }

    #[inline(always)]
    fn unit<const BYTES: usize>(&mut self, place: u32) -> &mut [u8; BYTES] {
        let units = self.bytes.as_chunks_mut().0;
        debug_assert!((place as usize) < units.len());
        // SAFETY: the place lies within the border, as explained on the type. Checking costs about 6%.
        unsafe { units.get_unchecked_mut(place as usize) }
    }

    #[inline(always)]
    pub fn get(&mut self, index: Index) -> u8 {
        if PACKED {
            u32::from_le_bytes(*self.unit(index / TILE)).wrapping_shr(2 * index) as u8 & 3
        } else {
            self.unit::<1>(index)[0]
        }
    }

    #[inline(always)]
    pub fn taken_around(&mut self, index: Index) -> usize {
        let mut taken = 0;
        for way in Direction::ALL {
            let next = self.onward(index, way);
            taken |= usize::from(self.get(next) & 1) << way as u8;
        }
        taken
    }

    #[inline(always)]
    pub fn is_beside_a_gem(&mut self, index: Index) -> bool {
        let mut is_beside = false;
        for way in Direction::ALL {
            let next = self.onward(index, way);
            is_beside |= self.get(next) == code::GEM;
        }
        is_beside
    }

    /// Whether a wall beside this cell might really be a joined edge, which only the general step can then cross.
    #[inline(always)]
    pub fn is_in_doubt(&mut self, index: Index) -> bool {
        WRAP && self.crossings[0] == 0
            && Direction::ALL.into_iter().any(|way| self.get(self.beside(index, way)) == code::WALL)
    }

    /// Turns an empty cell into snake, or a snake's cell into an empty one.
    #[inline(always)]
    pub fn flip(&mut self, index: Index, to: u8) {
        if PACKED {
            let column = self.unit(index / TILE);
            *column =
                (u32::from_le_bytes(*column) ^ u32::from(code::SNAKE).wrapping_shl(2 * index)).to_le_bytes();
        } else {
            *self.unit(index) = [to];
        }
    }
}
