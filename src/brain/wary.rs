//! Strolls like a wanderer, and keeps out of traps.

use super::lookahead::{Lookahead, Question, free_directions};
use crate::{Brain, Dice, Direction, View};

/// A way is safe with room for the snake and this many cells more.
const SPARE_ROOM: u32 = 30;
/// It must also have this much room within these few steps.
const ELBOW_ROOM: u32 = 8;
const ELBOW_STEPS: usize = 3;
/// From this length on it steps round gems, since long snakes get trapped.
const LONG_ENOUGH: u32 = 16;

#[derive(Clone, Default)]
pub struct Wary {
    lookahead: Lookahead,
}

impl Brain for Wary {
    fn steer(&mut self, view: &View<'_>, dice: &mut Dice) -> Direction {
        let me = view.me();
        let ways = free_directions(view);
        // A wanderer's runs last four cells on average.
        let carries_on = view.is_free(me.heading()) && dice.below(4) > 0;
        let choice = if carries_on { 0 } else { dice.below(ways.clone().count() as u32) as usize };
        self.lookahead.look(view);
        let lookahead = &self.lookahead;
        let question = Question { elbow_steps: ELBOW_STEPS, enough_room: me.length() + SPARE_ROOM };
        let is_safe = |&way: &Direction| {
            let prospect = lookahead.prospect(way, question);
            prospect.room >= question.enough_room
                && prospect.elbow_room >= ELBOW_ROOM
                && !(me.length() >= LONG_ENOUGH && prospect.gem == Some(0))
                && lookahead.has_way_out(way)
        };
        let mut whims = ways.clone().skip(choice).chain(ways.clone().take(choice));
        whims
            .find(is_safe)
            .or_else(|| lookahead.escape(ways.clone().filter(|&way| lookahead.has_way_out(way))))
            .or_else(|| lookahead.escape(ways))
            .unwrap_or(me.heading())
    }
}
