//! The wanderer's turn: up to 30 draws for a free direction, then a new run.

use super::dice::RARE_ROLL;
use super::rules::TRIES;
use super::snake::Course;
use super::{Dice, Direction, Rules, World};

const fn free_ways(taken: u8) -> u32 {
    4 - taken.count_ones()
}

/// The free direction with index `choice`, counting clockwise from up and wrapping round as often as needed.
const fn free_way(taken: u8, choice: u32) -> Direction {
    let mut free = !taken & 15;
    let mut skipped = 0;
    while skipped < choice % free_ways(taken) {
        free &= free - 1;
        skipped += 1;
    }
    Direction::from_bits(free.trailing_zeros() as u8)
}

/// A standard turn, if the roll alone settles it.
///
/// `roll % 3` gives the run, and `roll / 3` a choice from 0 to 11. Since 12 divides evenly by any number of
/// free ways, the choice can be shared out fairly:
///
/// - `choice % 3` guesses one of the three ways that do not lead into the neck. Most guesses are free, so the
///   fast path has to look at one cell only.
/// - If the guess is blocked, `choice / 3` picks among the one or two ways that are left.
/// - A snake with no neck behind it uses the whole choice to pick among its free ways.
pub(super) const fn plain_turn(heading: Direction, taken: u8, roll: u8) -> Option<Course> {
    if roll >= RARE_ROLL || free_ways(taken) == 0 {
        return None;
    }
    let run = 3 + roll % 3;
    let choice = roll as u32 / 3;
    let neck = 1 << heading.opposite() as u8;
    let guess = free_way(neck, choice);
    let way = if taken & neck == 0 {
        free_way(taken, choice)
    } else if taken >> guess as u8 & 1 == 0 {
        guess
    } else {
        free_way(taken, choice / 3)
    };
    Some(Course::new(way, run))
}

/// A standard turn, with exactly the odds of 30 uniform draws; `None` if all of them fail.
pub(super) fn standard_turn(heading: Direction, taken: u8, roll: u8, dice: &mut Dice) -> Option<Course> {
    let ways = free_ways(taken);
    if roll < RARE_ROLL || ways == 0 {
        return plain_turn(heading, taken, roll);
    }
    // All 30 draws fail with odds of blocked^30 / 2^60. Only one roll in 2^6 gets here, so the divisor is 2^54.
    let fails = dice.chance(u64::from(4 - ways).pow(TRIES), 54);
    (!fails).then(|| Course::new(free_way(taken, dice.below(ways)), draw_run(Rules::Standard, dice)))
}

/// A turn by the original rules; `None` if all 30 draws fail.
#[inline]
pub(super) fn original_turn(taken: u8, dice: &mut Dice) -> Option<Course> {
    use Direction::{Down, Left, Right, Up};
    const TENTHS: [Direction; 10] = [Right, Right, Right, Up, Up, Up, Left, Left, Down, Down];
    let heading =
        (0..TRIES).map(|_| TENTHS[dice.below(10) as usize]).find(|&way| taken >> way as u8 & 1 == 0)?;
    Some(Course::new(heading, draw_run(Rules::Original, dice)))
}

impl World {
    /// The heading and the first run of a snake that is coming on.
    pub(super) fn first_course(&mut self, id: u32, heading: Direction) -> Course {
        let Some(walks) = &mut self.walks else {
            return Course::new(heading, draw_run(self.rules, &mut self.dice));
        };
        walks.start_run(id, &mut self.dice);
        Course::new(heading, 0)
    }
}

#[inline]
fn draw_run(rules: Rules, dice: &mut Dice) -> u8 {
    match rules {
        Rules::Standard => 3 + dice.below(3) as u8,
        Rules::Original => [2, 2, 2, 2, 3, 3, 3, 4, 4, 4][dice.below(10) as usize],
    }
}
