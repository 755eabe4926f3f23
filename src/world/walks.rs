//! Wandering with other numbers than the standard rule's: `--walk` and `--tries`.

use super::snake::Course;
use super::{Dice, Direction};

/// The most cells of a run that a [`Course`] holds.
const IN_A_COURSE: u32 = 7;

#[derive(Clone)]
pub(super) struct Walks {
    /// The least and the most cells of a run.
    lengths: (u32, u32),
    tries: u32,
    /// By id, the cells of each snake's run beyond those in its course.
    rests: Vec<u16>,
}

/// What a wanderer does when its course has run out, or is blocked.
pub(super) enum Decision {
    GoOn(Course),
    Turn(Course),
    GiveUp,
}

impl Walks {
    pub fn new(lengths: (u32, u32), tries: u32) -> Self {
        Self { lengths, tries, rests: Vec::new() }
    }

    #[inline]
    pub fn start_run(&mut self, id: u32, heading: Direction, dice: &mut Dice) -> Course {
        let run = dice.between(self.lengths.0, self.lengths.1);
        if self.lengths.1 <= IN_A_COURSE {
            return Course::new(heading, run as u8);
        }
        if self.rests.len() <= id as usize {
            self.rests.resize(id as usize + 1, 0);
        }
        self.share_out(id, heading, run)
    }

    /// `taken` is the mask of its neighbours that are not free.
    #[inline]
    pub fn decide(&mut self, id: u32, heading: Direction, taken: u8, dice: &mut Dice) -> Decision {
        let is_free = |way: &Direction| taken >> *way as u8 & 1 == 0;
        let rest = self.rests.get(id as usize).map_or(0, |&rest| rest.into());
        if rest > 0 && is_free(&heading) {
            return Decision::GoOn(self.share_out(id, heading, rest));
        }
        let tries = if taken == 0b1111 { 0 } else { self.tries };
        match (0..tries).map(|_| Direction::from_bits(dice.below(4) as u8)).find(is_free) {
            Some(way) => Decision::Turn(self.start_run(id, way, dice)),
            None => Decision::GiveUp,
        }
    }

    #[inline]
    fn share_out(&mut self, id: u32, heading: Direction, run: u32) -> Course {
        self.rests[id as usize] = run.saturating_sub(IN_A_COURSE) as u16;
        Course::new(heading, run.min(IN_A_COURSE) as u8)
    }
}
