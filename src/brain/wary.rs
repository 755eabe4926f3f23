//! Strolls like a wanderer, and keeps out of traps.

use super::lookahead::{Lookahead, escape, free_directions};
use crate::{Brain, Dice, Direction, View};

/// A way is safe with room for the snake and this many cells more.
const SPARE_ROOM: u32 = 30;
/// It must also have this much room within these few steps.
const ELBOW_ROOM: u32 = 8;
const ELBOW_STEPS: usize = 3;
/// From this length on it steps round gems, since long snakes get trapped.
const LONG_ENOUGH: u32 = 16;

#[derive(Default)]
pub struct Wary;

impl Brain for Wary {
    fn steer(&mut self, view: &View<'_>, dice: &mut Dice) -> Direction {
        let me = view.me();
        // A wanderer's runs last four cells on average.
        let carries_on = view.is_free(me.heading()) && dice.below(4) > 0;
        let choice = if carries_on { 0 } else { dice.below(free_directions(view).count() as u32) };
        let lookahead = Lookahead::new(view);
        let whims =
            free_directions(view).skip(choice as usize).chain(free_directions(view).take(choice as usize));
        let full = me.length() >= LONG_ENOUGH;
        whims
            .map(|way| lookahead.prospect(way))
            .find(|prospect| {
                prospect.room >= me.length() + SPARE_ROOM
                    && lookahead.elbow_room(prospect.direction, ELBOW_STEPS) >= ELBOW_ROOM
                    && !(full && prospect.gem == Some(0))
            })
            .map_or_else(|| escape(view, &lookahead), |prospect| prospect.direction)
    }
}
