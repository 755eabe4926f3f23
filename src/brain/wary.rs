//! Strolls like a wanderer, and keeps out of traps.

use super::lookout::{Lookout, escape, free_directions};
use crate::{Brain, Dice, Direction, View};

#[derive(Default)]
pub struct Wary;

impl Brain for Wary {
    fn steer(&mut self, view: &View<'_>, dice: &mut Dice) -> Direction {
        let me = view.me();
        // A wanderer's runs last four cells on average.
        let carries_on = view.is_free(me.heading()) && dice.below(4) > 0;
        let choice = if carries_on { 0 } else { dice.below(free_directions(view).count() as u32) };
        let lookout = Lookout::new(view);
        let whims =
            free_directions(view).skip(choice as usize).chain(free_directions(view).take(choice as usize));
        let full = me.length() >= super::tune(2, 16) as u32;
        whims
            .map(|way| lookout.prospect(way))
            .find(|prospect| {
                prospect.room >= me.length() + super::tune(3, 30) as u32
                    && prospect.elbow_room >= super::tune(9, 0) as u32
                    && !(full && prospect.gem == Some(0))
            })
            .map_or_else(|| escape(view, &lookout), |prospect| prospect.direction)
    }
}
