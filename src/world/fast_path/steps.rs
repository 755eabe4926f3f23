//! The fast path's loops. They take the cells unchecked, so only [`FastPath`](super::FastPath) may call them.

use super::unchecked_cells::UncheckedCells;
use crate::world::snake::{Course, SnakeRecord, Trail};
use crate::world::storage::board::Board;
use crate::world::storage::cell_store::prefetch;
use crate::world::storage::grid::code;
use crate::world::walks::{Decision, Walks};
use crate::world::{Dice, Direction, wander};

/// Marks an outcome in which the snake turned. [`Course`] ignores the bit.
const TURNED: u8 = 0x20;
/// The outcome of a roll that settles nothing by itself.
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

/// The [entry](Trail::entry) of a step, by roll and course, if the cell that it leads to is free. An unsettled
/// guess points into the neck, which never is.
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

/// Steps the snakes from slot `gap` on, a roll each, until one has no ordinary step or either runs out. Each is
/// written back `gap` slots earlier. Returns the number of steps and of turns.
#[inline]
pub(super) fn run(board: &mut Board, bodies: &mut [SnakeRecord], gap: usize, rolls: &[u8]) -> (usize, u64) {
    match (board.grid.cells.packed, board.grid.wrap) {
        (false, false) => run_at_best::<false, false>(board, bodies, gap, rolls),
        (false, true) => run_at_best::<false, true>(board, bodies, gap, rolls),
        (true, false) => run_at_best::<true, false>(board, bodies, gap, rolls),
        (true, true) => run_at_best::<true, true>(board, bodies, gap, rolls),
    }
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
    step_each(&mut UncheckedCells::<PACKED, WRAP>::new(board), bodies, gap, rolls)
}

/// What [`run_ticks`] has done: whole ticks, the steps of one more, and the turns in all of them.
pub(super) struct Done {
    pub ticks: usize,
    pub steps: usize,
    pub turns: u64,
}

/// Runs up to the `most` ticks on a board that is not packed. It ends where a snake has no ordinary step, where the
/// rolls run out, and where the `strip` is free: the cells at a place, and a mask of them.
#[inline]
pub(super) fn run_ticks(
    board: &mut Board,
    bodies: &mut [SnakeRecord],
    rolls: &[u8],
    strip: Option<(usize, u128)>,
    most: u64,
) -> Done {
    #[inline(always)]
    fn on<const WRAP: bool>(
        board: &mut Board,
        bodies: &mut [SnakeRecord],
        mut rolls: &[u8],
        strip: Option<(usize, u128)>,
        most: u64,
    ) -> Done {
        let mut cells = UncheckedCells::<false, WRAP>::new(board);
        let mut done = Done { ticks: 0, steps: 0, turns: 0 };
        while let Some(own) = rolls.split_off(..bodies.len()).filter(|_| (done.ticks as u64) < most) {
            let (steps, turns) = step_each(&mut cells, bodies, 0, own);
            done.turns += turns;
            let may_be_free = |(place, mask): (usize, u128)| {
                cells.bytes[place..].first_chunk().is_none_or(|&strip| u128::from_le_bytes(strip) & mask == 0)
            };
            if steps < bodies.len() || strip.is_some_and(may_be_free) {
                return Done { steps, ..done };
            }
            done.ticks += 1;
        }
        done
    }
    #[inline(always)]
    fn on_any(
        board: &mut Board,
        bodies: &mut [SnakeRecord],
        rolls: &[u8],
        strip: Option<(usize, u128)>,
        most: u64,
    ) -> Done {
        if board.grid.wrap {
            on::<true>(board, bodies, rolls, strip, most)
        } else {
            on::<false>(board, bodies, rolls, strip, most)
        }
    }
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("bmi2") {
        #[target_feature(enable = "bmi2")]
        fn with_bmi2(
            board: &mut Board,
            bodies: &mut [SnakeRecord],
            rolls: &[u8],
            strip: Option<(usize, u128)>,
            most: u64,
        ) -> Done {
            on_any(board, bodies, rolls, strip, most)
        }
        // SAFETY: the processor has BMI2.
        return unsafe { with_bmi2(board, bodies, rolls, strip, most) };
    }
    on_any(board, bodies, rolls, strip, most)
}

#[inline(always)]
fn step_each<const PACKED: bool, const WRAP: bool>(
    cells: &mut UncheckedCells<'_, PACKED, WRAP>,
    bodies: &mut [SnakeRecord],
    gap: usize,
    rolls: &[u8],
) -> (usize, u64) {
    let slots = std::cell::Cell::from_mut(bodies).as_slice_of_cells();
    let pending = &slots[gap..];
    let mut steps = 0;
    let mut turns = 0;
    // Running out of these ends the run early, which is cheaper than a check in each step.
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

/// The same under the original rules, where a turn takes a whole step. It also ends where a snake `gave_up`.
#[inline]
pub(super) fn run_original(
    board: &mut Board,
    bodies: &mut [SnakeRecord],
    gap: usize,
    dice: &mut Dice,
    gave_up: &mut bool,
) -> (usize, u64) {
    match (board.grid.cells.packed, board.grid.wrap) {
        (false, false) => run_original_on::<false, false>(board, bodies, gap, dice, gave_up),
        (false, true) => run_original_on::<false, true>(board, bodies, gap, dice, gave_up),
        (true, false) => run_original_on::<true, false>(board, bodies, gap, dice, gave_up),
        (true, true) => run_original_on::<true, true>(board, bodies, gap, dice, gave_up),
    }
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
        // One branch for both, since neither can be predicted.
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

/// The same with another walk or other tries.
#[inline]
pub(super) fn run_walks(
    board: &mut Board,
    bodies: &mut [SnakeRecord],
    gap: usize,
    rule: (&mut Walks, &mut Dice),
    gave_up: &mut bool,
) -> (usize, u64) {
    match (board.grid.cells.packed, board.grid.wrap) {
        (false, false) => run_walks_on::<false, false>(board, bodies, gap, rule, gave_up),
        (false, true) => run_walks_on::<false, true>(board, bodies, gap, rule, gave_up),
        (true, false) => run_walks_on::<true, false>(board, bodies, gap, rule, gave_up),
        (true, true) => run_walks_on::<true, true>(board, bodies, gap, rule, gave_up),
    }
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
        let mut course = body.trail.course();
        let mut ahead = cells.onward(body.head, course.heading());
        if !((course.run() > 0) & (cells.get(ahead) == code::EMPTY)) {
            if cells.get(ahead) == code::GEM || cells.is_in_doubt(body.head) {
                return (slot, turns);
            }
            let decision = walks.decide(body.id, course.heading(), cells.taken_around(body.head) as u8, dice);
            turns += u64::from(matches!(decision, Decision::Turn(_)));
            let (Decision::GoOn(new) | Decision::Turn(new)) = decision else {
                *gave_up = true;
                return (slot, turns);
            };
            course = new;
            ahead = cells.onward(body.head, course.heading());
        }
        let trail = body.trail.moved(course.after_move());
        let tail = cells.onward(body.tail, trail.move_back(body.length.min(Trail::MOVES) - 1));
        if cells.get(ahead) != code::EMPTY
            || body.length > Trail::MOVES
            || WRAP && cells.get(tail) == code::WALL
        {
            // The general step carries out what has been decided.
            bodies[slot + gap].trail = body.trail.with_course(course);
            return (slot, turns);
        }
        cells.flip(ahead, code::SNAKE);
        cells.flip(body.tail, code::EMPTY);
        bodies[slot] = SnakeRecord { head: ahead, tail, trail, ..body };
    }
    (bodies.len() - gap, turns)
}
