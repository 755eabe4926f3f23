//! Strolls like a wanderer, and keeps out of traps.

use super::lookahead::{Lookahead, Question, free_directions};
use crate::{Brain, Dice, Direction, View};

/// A safe direction needs room for the whole snake plus this many cells.
const SPARE_ROOM: u32 = 30;
/// A safe direction must also lead to this many cells within `ELBOW_STEPS` steps.
const ELBOW_ROOM: u32 = 8;
const ELBOW_STEPS: usize = 3;
/// From this length on a snake steps round gems, since long snakes get trapped.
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
        let carries_on = ways.clone().next() == Some(me.heading()) && dice.below(4) > 0;
        let choice = if carries_on { 0 } else { dice.below(ways.clone().count() as u32) as usize };
        if let (Some(only), None) = (ways.clone().next(), ways.clone().nth(1)) {
            return only;
        }
        self.lookahead.look(view);
        let lookahead = &self.lookahead;
        let question = Question {
            elbow_steps: ELBOW_STEPS,
            least_elbow_room: ELBOW_ROOM,
            enough_room: me.length() + SPARE_ROOM,
        };
        let is_safe = |&way: &Direction| {
            let would_overeat = me.length() >= LONG_ENOUGH && lookahead.has_gem_beside(way);
            !would_overeat && lookahead.is_roomy(way, question) && lookahead.has_way_out(way)
        };
        let mut whims = ways.clone().skip(choice).chain(ways.clone().take(choice));
        whims
            .find(is_safe)
            .or_else(|| lookahead.escape(ways.clone().filter(|&way| lookahead.has_way_out(way))))
            .or_else(|| lookahead.escape(ways))
            .unwrap_or(me.heading())
    }
}
