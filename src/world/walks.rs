//! Wandering under a `--walk` or `--tries` that differs from the default.
//!
//! Each turn takes one random 32-bit word. Its low half is the first eight directions to try, as quarter turns from
//! straight back. Its high half gives the length of the new run. The world's dice supply whatever more is needed.

use super::dice::Stream;
use super::snake::Course;
use super::{Dice, Direction};

const DRAWS_IN_A_WORD: u32 = 8;
const BUFFERED: usize = 256;

#[derive(Clone)]
pub(super) struct Walks {
    shortest: u32,
    /// The number of lengths that a run can have.
    choices: u32,
    /// A draw of a run is rejected if the low 16 bits of its product with `choices` are below this, since it would
    /// favour some lengths.
    unfair: u32,
    tries: u32,
    /// By id, the cells left of each snake's run, which may be more than a [`Course`] holds.
    pub runs: Vec<u16>,
    generator: Dice,
    words: [u32; BUFFERED],
    /// For each word, the first direction in it that does not lead back, and the length of run that it gives.
    guesses: [(u8, u16); BUFFERED],
    used: usize,
}

/// What a wanderer does with its step.
pub(super) enum Decision {
    GoOn,
    Turn(Direction),
    GiveUp,
}

impl Walks {
    pub fn new((shortest, longest): (u32, u32), tries: u32, seed: u64) -> Self {
        let choices = longest - shortest + 1;
        let generator = Dice::new(seed, Stream::Walks);
        Self {
            shortest,
            choices,
            unfair: (1 << 16) % choices,
            tries,
            runs: Vec::new(),
            generator,
            words: [0; BUFFERED],
            guesses: [(0, 0); BUFFERED],
            used: BUFFERED,
        }
    }

    /// A copy of these walks with random numbers of its own, for a copy of the world.
    pub fn with_seed(&self, seed: u64) -> Self {
        Self { generator: Dice::new(seed, Stream::Walks), used: BUFFERED, ..self.clone() }
    }

    /// Draws the first run of a snake that is coming on.
    pub fn start_run(&mut self, id: u32, dice: &mut Dice) {
        *self.run_of(id) = self.run_from(dice) as u16;
    }

    fn run_from(&self, dice: &mut Dice) -> u32 {
        self.shortest + dice.below(self.choices)
    }

    /// Decides a wanderer's step, and counts a move off its run. `taken` is the mask of its blocked neighbours.
    #[inline]
    pub fn decide(&mut self, id: u32, course: Course, taken: u8, dice: &mut Dice) -> Decision {
        // `World::nudge` puts a run of one cell into the course, and not into `runs`.
        let run = (*self.run_of(id)).max(course.run().into());
        if run > 0 && taken >> course.heading() as u8 & 1 == 0 {
            *self.run_of(id) = run - 1;
            return Decision::GoOn;
        }
        self.turn(id, course, taken, dice).map_or(Decision::GiveUp, Decision::Turn)
    }

    /// The way that a wanderer turns to. `None` if all its draws fail.
    #[inline(always)]
    pub fn turn(&mut self, id: u32, course: Course, taken: u8, dice: &mut Dice) -> Option<Direction> {
        self.refill_if_used_up();
        let word = self.words[self.used];
        self.spend(1);
        // A bit for each draw that would lead to a free cell.
        let free_draws = (u32::from(!taken & 15) * 0x11) >> drawn_way(course.0, 0) & 15;
        // All the word's draws are looked at together, since a loop over them would end unpredictably.
        let successes =
            (0..DRAWS_IN_A_WORD).map(|place| (free_draws >> (word >> (2 * place) & 3) & 1) << place);
        let draw = match successes.sum::<u32>().trailing_zeros() {
            place if place < self.tries.min(DRAWS_IN_A_WORD) => word >> (2 * place),
            _ if free_draws == 0 => return None,
            _ => (DRAWS_IN_A_WORD..self.tries)
                .map(|_| dice.below(4))
                .find(|draw| free_draws >> draw & 1 == 1)?,
        };
        let (run, is_fair) = self.drawn_run(word);
        *self.run_of(id) = if is_fair { run } else { self.run_from(dice) } as u16 - 1;
        Some(Direction::from_bits(drawn_way(course.0, draw)))
    }

    /// For the fast path: the direction and the run of the next turn, assuming that the cell that way is free. Where
    /// the random word alone does not decide them, the direction leads into the neck, which is never free.
    #[inline(always)]
    pub fn guess(&mut self, heading: u8) -> (u8, u16) {
        self.refill_if_used_up();
        let (draw, run) = self.guesses[self.used % BUFFERED];
        (drawn_way(heading, draw.into()), run)
    }

    #[inline(always)]
    pub fn spend(&mut self, words: usize) {
        self.used += words;
    }

    #[inline(always)]
    fn refill_if_used_up(&mut self) {
        if self.used >= BUFFERED {
            self.refill();
        }
    }

    #[cold]
    fn refill(&mut self) {
        for place in 0..BUFFERED {
            let word = self.generator.word();
            let draws_back = word.trailing_zeros() / 2;
            let (run, is_fair) = self.drawn_run(word);
            let is_settled = is_fair & (draws_back < self.tries.min(DRAWS_IN_A_WORD));
            self.words[place] = word;
            self.guesses[place] =
                (word.wrapping_shr(2 * draws_back) as u8 * u8::from(is_settled), run as u16);
        }
        self.used = 0;
    }

    /// The length of run that a word gives, and whether the draw is fair. The few unfair words have to be passed over.
    #[inline(always)]
    fn drawn_run(&self, word: u32) -> (u32, bool) {
        let product = (word >> 16) * self.choices;
        (self.shortest + (product >> 16), product & 0xffff >= self.unfair)
    }

    fn run_of(&mut self, id: u32) -> &mut u16 {
        if self.runs.len() <= id as usize {
            self.runs.resize(id as usize + 1, 0);
        }
        &mut self.runs[id as usize]
    }
}

/// The direction `draw` quarter turns from straight back, as two bits. A [`Direction`] would cost a mispredicted jump.
#[inline(always)]
fn drawn_way(heading: u8, draw: u32) -> u8 {
    heading.wrapping_add(2).wrapping_add(draw as u8) & 3
}
