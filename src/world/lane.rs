//! The fast lane: the ordinary steps of standard wanderers on a walled board. A meal, a reset, a rare roll or
//! a long snake is left to the general step, which gives the same world.

use super::grid::{Grid, TILE, code};
use super::plane::{Index, Plane};
use super::snake::{Body, Gait, Trail};
use super::{Direction, wander};

/// Marks an outcome in which the snake turned. [`Gait`] ignores the bit.
const TURNED: u8 = 0x20;
/// The outcome of a roll that settles nothing by itself.
const UNSETTLED: u8 = 0xc0;

/// The gait after a turn and its first move, by heading, mask of taken neighbours and roll.
static TURNS: [[[u8; 256]; 16]; 4] = {
    let mut turns = [[[UNSETTLED; 256]; 16]; 4];
    let mut entry = 0;
    while entry < 4 * 16 * 256 {
        let (heading, taken, roll) = (entry / 256 / 16, entry / 256 % 16, entry % 256);
        if let Some(gait) = wander::plain_turn(Direction::ALL[heading], taken as u8, roll as u8) {
            turns[heading][taken][roll] = gait.after_move().0 | TURNED;
        }
        entry += 1;
    }
    turns
};

/// The [stride](Trail::stride) of a step, by roll and gait, if the cell that it leads to is free. An unsettled guess points
/// into the neck, which never is.
static GUESSES: [[u16; 32]; 256] = {
    let mut guesses = [[0; 32]; 256];
    let mut entry = 0;
    while entry < 256 * 32 {
        let (roll, gait) = (entry / 32, Gait((entry % 32) as u8));
        let neck = gait.heading().opposite() as u8;
        guesses[roll][gait.0 as usize] =
            Trail::stride(Gait(match TURNS[gait.heading() as usize][1 << neck][roll] {
                _ if gait.run() > 0 => gait.after_move().0,
                UNSETTLED => neck,
                turn => turn,
            }));
        entry += 1;
    }
    guesses
};

/// How many snakes ahead the cells of a large board are fetched into the cache.
const LOOKAHEAD: usize = 16;

/// Steps the snakes from slot `gap` on, a roll each, until one has no ordinary step or either runs out. Each is
/// written back `gap` slots earlier. Returns the number of steps and of turns.
#[inline]
pub(super) fn run(grid: &mut Grid, bodies: &mut [Body], gap: usize, rolls: &[u8]) -> (usize, u64) {
    if grid.cells.packed {
        run_on(Cells::<true> { bytes: &mut grid.cells.bytes, offsets: &grid.offsets }, bodies, gap, rolls)
    } else {
        run_on(Cells::<false> { bytes: &mut grid.cells.bytes, offsets: &grid.offsets }, bodies, gap, rolls)
    }
}

#[inline(never)]
fn run_on<const PACKED: bool>(
    mut cells: Cells<PACKED>,
    bodies: &mut [Body],
    gap: usize,
    rolls: &[u8],
) -> (usize, u64) {
    let slots = std::cell::Cell::from_mut(bodies).as_slice_of_cells();
    let pending = &slots[gap..];
    let (mut steps, mut turns) = (0, 0);
    for ((from, to), &roll) in pending.iter().zip(slots).zip(rolls) {
        if PACKED && let Some(later) = pending.get(steps + LOOKAHEAD) {
            prefetch(later.as_ptr().wrapping_add(2 * LOOKAHEAD));
            cells.prefetch(cells.beside(later.get().head, later.get().trail.gait().heading()));
            cells.prefetch(later.get().tail);
        }
        let body = from.get();
        let mut stride = GUESSES[usize::from(roll)][usize::from(body.trail.gait().0 % 32)];
        let mut ahead = cells.beside(body.head, Direction::from_bits(stride as u8));
        if cells.get(ahead) != code::EMPTY {
            std::hint::cold_path();
            if cells.get(ahead) == code::GEM {
                break;
            }
            let turn = Gait(
                TURNS[body.trail.gait().heading() as usize][cells.taken_around(body.head)][usize::from(roll)],
            );
            (stride, ahead) = (Trail::stride(turn), cells.beside(body.head, turn.heading()));
            if turn.0 == UNSETTLED || cells.get(ahead) != code::EMPTY {
                break;
            }
        }
        if body.length > Trail::MOVES {
            break;
        }
        let trail = body.trail.strode(stride);
        cells.flip(ahead, code::SNAKE);
        cells.flip(body.tail, code::EMPTY);
        let tail = cells.beside(body.tail, trail.move_back(body.length - 1));
        to.set(Body { head: ahead, tail, trail, ..body });
        turns += u64::from(stride) & u64::from(TURNED);
        steps += 1;
    }
    (steps, turns / u64::from(TURNED))
}

/// The grid's cells, with their layout known at compile time.
struct Cells<'a, const PACKED: bool> {
    bytes: &'a mut [u8],
    offsets: &'a [[i32; 4]; TILE as usize],
}

impl<const PACKED: bool> Cells<'_, PACKED> {
    #[inline(always)]
    fn beside(&self, index: Index, way: Direction) -> Index {
        index
            .wrapping_add_signed(self.offsets[if PACKED { (index % TILE) as usize } else { 0 }][way as usize])
    }

    /// The byte that holds a cell of a snake or a neighbour of one, and the cell's lowest bit in it.
    #[inline(always)]
    fn place(&mut self, index: Index) -> (&mut u8, u32) {
        let (byte, shift) = if PACKED { Plane::<2>::packed_place(index) } else { (index as usize, 0) };
        debug_assert!(byte < self.bytes.len());
        // SAFETY: a head steps only onto free cells and a tail retraces those steps, so both stay inside the
        // border of wall, which the plane includes. The bounds checks cost about 6%.
        (unsafe { self.bytes.get_unchecked_mut(byte) }, shift)
    }

    #[inline(always)]
    fn get(&mut self, index: Index) -> u8 {
        let (byte, shift) = self.place(index);
        if PACKED { *byte >> shift & 3 } else { *byte }
    }

    #[inline(always)]
    fn taken_around(&mut self, index: Index) -> usize {
        let mut taken = 0;
        for way in Direction::ALL {
            taken |= usize::from(self.get(self.beside(index, way)) & 1) << way as u8;
        }
        taken
    }

    /// Turns an empty cell into snake, or a snake's cell into an empty one.
    #[inline(always)]
    fn flip(&mut self, index: Index, to: u8) {
        let (byte, shift) = self.place(index);
        *byte = if PACKED { *byte ^ code::SNAKE << shift } else { to };
    }

    #[inline(always)]
    fn prefetch(&self, index: Index) {
        prefetch(self.bytes.as_ptr().wrapping_add(Plane::<2>::packed_place(index).0));
    }
}

#[inline(always)]
fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: SSE is part of x86-64, and a prefetch reads nothing, whatever its address.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    let _ = address;
}
