//! The fast path's loops. They take the cells unchecked, so only [`FastPath`](super::FastPath) may call them.

use std::hint::select_unpredictable;

use super::unchecked_cells::UncheckedCells;
use crate::world::snake::{Course, SnakeRecord, Trail};
use crate::world::storage::board::Board;
use crate::world::storage::cell_store::prefetch;
use crate::world::storage::grid::code;
use crate::world::walks::Walks;
use crate::world::{Dice, Direction, wander};

/// Marks an outcome in which the snake turned. [`Course`] ignores the bit.
const TURNED: u8 = 0x20;
/// The table entry for a turn that the roll alone does not decide, and that is left to the general step.
const UNSETTLED: u8 = 0xc0;

/// The course after a turn and its first move, by roll, heading and mask of taken neighbours. The tables have a
/// row for every byte, so that a roll needs no bounds check.
static TURNS: [[[u8; 16]; 4]; 256] = {
    let mut turns = [[[UNSETTLED; 16]; 4]; 256];
    let mut row = 0;
    while row < 256 * 4 * 16 {
        let roll = row / 16 / 4;
        let heading = row / 16 % 4;
        let taken = row % 16;
        if let Some(course) = wander::plain_turn(Direction::ALL[heading], taken as u8, roll as u8) {
            turns[roll][heading][taken] = course.after_move().0 | TURNED;
        }
        row += 1;
    }
    turns
};

/// The [entry](Trail::entry) of a step, by roll and course, assuming that the cell it leads to is free. Where the roll
/// does not decide the turn, the entry points back into the snake's neck, which is never free.
static GUESSES: [[u16; 32]; 256] = {
    let mut guesses = [[0; 32]; 256];
    let mut row = 0;
    while row < 256 * 32 {
        let roll = row / 32;
        let course = Course((row % 32) as u8);
        let neck = course.heading().opposite() as u8;
        guesses[roll][course.0 as usize] =
            Trail::entry(Course(match TURNS[roll][course.heading() as usize][1 << neck] {
                _ if course.run() > 0 => course.after_move().0,
                UNSETTLED => neck,
                turn => turn,
            }));
        row += 1;
    }
    guesses
};

/// How many snakes ahead the cells of a large board are fetched into the cache.
const LOOKAHEAD: usize = 32;

/// Calls the copy of a loop that was compiled for this board: with packed cells or not, and with joined edges or not.
macro_rules! for_its_layout {
    ($loop:ident($board:ident, $($argument:expr),+)) => {
        match ($board.grid.cells.packed, $board.grid.wrap) {
            (false, false) => $loop::<false, false>($board, $($argument),+),
            (false, true) => $loop::<false, true>($board, $($argument),+),
            (true, false) => $loop::<true, false>($board, $($argument),+),
            (true, true) => $loop::<true, true>($board, $($argument),+),
        }
    };
}

/// Steps the snakes from slot `gap` on, until one needs the general step, or the snakes or the rolls run out. Each
/// snake is written back `gap` slots earlier. Returns the number of steps and of turns.
#[inline]
pub(super) fn run(board: &mut Board, bodies: &mut [SnakeRecord], gap: usize, rolls: &[u8]) -> (usize, u64) {
    for_its_layout!(run_at_best(board, bodies, gap, rolls))
}

#[inline]
fn run_at_best<const PACKED: bool, const WRAP: bool>(
    board: &mut Board,
    bodies: &mut [SnakeRecord],
    gap: usize,
    rolls: &[u8],
) -> (usize, u64) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") {
        #[target_feature(enable = "bmi2")]
        fn with_bmi2<const PACKED: bool, const WRAP: bool>(
            board: &mut Board,
            bodies: &mut [SnakeRecord],
            gap: usize,
            rolls: &[u8],
        ) -> (usize, u64) {
            run_on::<PACKED, WRAP>(board, bodies, gap, rolls)
        }
        // SAFETY: the processor has BMI2, whose cheaper shifts gain about 6%.
        return unsafe { with_bmi2::<PACKED, WRAP>(board, bodies, gap, rolls) };
    }
    run_on::<PACKED, WRAP>(board, bodies, gap, rolls)
}

#[inline(always)]
fn run_on<const PACKED: bool, const WRAP: bool>(
    board: &mut Board,
    bodies: &mut [SnakeRecord],
    gap: usize,
    rolls: &[u8],
) -> (usize, u64) {
    let mut cells = UncheckedCells::<PACKED, WRAP>::new(board);
    let slots = std::cell::Cell::from_mut(bodies).as_slice_of_cells();
    let pending = &slots[gap..];
    let mut steps = 0;
    let mut turns = 0;
    // The loop ends early when `coming` runs out, which is cheaper than a bounds check in each step.
    let coming = if PACKED && pending.len() > LOOKAHEAD { &pending[LOOKAHEAD..] } else { pending };
    for (((from, to), &roll), later) in pending.iter().zip(slots).zip(rolls).zip(coming) {
        if PACKED {
            let later = later.get();
            prefetch(cells.bytes, cells.beside(later.head, later.trail.course().heading()));
            prefetch(cells.bytes, later.tail);
        }
        let body = from.get();
        let roll = usize::from(roll);
        let course = body.trail.course();
        let mut entry = GUESSES[roll][usize::from(course.0 % 32)];
        let mut ahead = cells.onward(body.head, Direction::from_bits(entry as u8));
        if cells.get(ahead) != code::EMPTY {
            std::hint::cold_path();
            if cells.get(ahead) == code::GEM || cells.is_in_doubt(body.head) {
                break;
            }
            let turn = Course(TURNS[roll][course.heading() as usize][cells.taken_around(body.head)]);
            entry = Trail::entry(turn);
            ahead = cells.onward(body.head, turn.heading());
            if turn.0 == UNSETTLED || cells.get(ahead) != code::EMPTY {
                break;
            }
        }
        if body.length > Trail::MOVES {
            break;
        }
        let trail = body.trail.with_entry(entry);
        let tail = cells.onward(body.tail, trail.move_back(body.length - 1));
        if WRAP && cells.get(tail) == code::WALL {
            break;
        }
        cells.flip(ahead, code::SNAKE);
        cells.flip(body.tail, code::EMPTY);
        to.set(SnakeRecord { head: ahead, tail, trail, ..body });
        turns += u64::from(entry) & u64::from(TURNED);
        steps += 1;
    }
    (steps, turns / u64::from(TURNED))
}

/// The fast loop under the original rules, where a turn takes a whole step. Sets `gave_up` if a snake must reset.
#[inline]
pub(super) fn run_original(
    board: &mut Board,
    bodies: &mut [SnakeRecord],
    gap: usize,
    dice: &mut Dice,
    gave_up: &mut bool,
) -> (usize, u64) {
    for_its_layout!(run_original_on(board, bodies, gap, dice, gave_up))
}

#[inline(never)]
fn run_original_on<const PACKED: bool, const WRAP: bool>(
    board: &mut Board,
    bodies: &mut [SnakeRecord],
    gap: usize,
    dice: &mut Dice,
    gave_up: &mut bool,
) -> (usize, u64) {
    let mut cells = UncheckedCells::<PACKED, WRAP>::new(board);
    let mut turns = 0;
    for slot in 0..bodies.len() - gap {
        let body = bodies[slot + gap];
        let course = bodies[slot + gap].trail.course();
        let ahead = cells.onward(body.head, course.heading());
        // One branch for both tests, since neither can be predicted.
        if (course.run() > 0) & (cells.get(ahead) == code::EMPTY) {
            let trail = body.trail.moved(course.after_move());
            let tail = cells.onward(body.tail, trail.move_back(body.length.min(Trail::MOVES) - 1));
            if body.length > Trail::MOVES || WRAP && cells.get(tail) == code::WALL {
                return (slot, turns);
            }
            cells.flip(ahead, code::SNAKE);
            cells.flip(body.tail, code::EMPTY);
            bodies[slot] = SnakeRecord { head: ahead, tail, trail, ..body };
        } else if cells.get(ahead) == code::GEM || cells.is_in_doubt(body.head) {
            return (slot, turns);
        } else if let Some(turn) = wander::original_turn(cells.taken_around(body.head) as u8, dice) {
            bodies[slot] = SnakeRecord { trail: body.trail.with_course(turn), ..body };
            turns += 1;
        } else {
            *gave_up = true;
            return (slot, turns);
        }
    }
    (bodies.len() - gap, turns)
}

/// The fast loop for a world whose `--walk` or `--tries` differs from the default.
#[inline]
pub(super) fn run_walks(
    board: &mut Board,
    bodies: &mut [SnakeRecord],
    gap: usize,
    rule: (&mut Walks, &mut Dice),
    gave_up: &mut bool,
) -> (usize, u64) {
    for_its_layout!(run_walks_on(board, bodies, gap, rule, gave_up))
}

#[inline(never)]
fn run_walks_on<const PACKED: bool, const WRAP: bool>(
    board: &mut Board,
    bodies: &mut [SnakeRecord],
    gap: usize,
    (walks, dice): (&mut Walks, &mut Dice),
    gave_up: &mut bool,
) -> (usize, u64) {
    let mut cells = UncheckedCells::<PACKED, WRAP>::new(board);
    let mut turns = 0;
    for slot in 0..bodies.len() - gap {
        let body = bodies[slot + gap];
        let course = body.trail.course();
        // Any reason to leave this snake to the general step must be found before a random number is used up.
        let Some(&run) =
            walks.runs.get(body.id as usize).filter(|_| body.length <= Trail::MOVES && course.run() == 0)
        else {
            return (slot, turns);
        };
        let tail = cells.onward(body.tail, body.trail.move_back(body.length - 2));
        if WRAP && cells.get(tail) == code::WALL {
            return (slot, turns);
        }
        let (mut way, run_from_here) =
            select_unpredictable(run == 0, walks.guess(course.0), (course.0 & 3, run));
        let mut ahead = cells.onward(body.head, Direction::from_bits(way));
        if cells.get(ahead) == code::EMPTY {
            walks.runs[body.id as usize] = run_from_here - 1;
            walks.spend(usize::from(run == 0));
            turns += u64::from(run == 0);
        } else if cells.is_in_doubt(body.head) || cells.is_beside_a_gem(body.head) {
            return (slot, turns);
        } else if let Some(turn) = walks.turn(body.id, course, cells.taken_around(body.head) as u8, dice) {
            way = turn as u8;
            ahead = cells.onward(body.head, turn);
            turns += 1;
        } else {
            *gave_up = true;
            return (slot, turns);
        }
        cells.flip(ahead, code::SNAKE);
        cells.flip(body.tail, code::EMPTY);
        bodies[slot] = SnakeRecord { head: ahead, tail, trail: body.trail.moved(Course(way)), ..body };
    }
    (bodies.len() - gap, turns)
}
