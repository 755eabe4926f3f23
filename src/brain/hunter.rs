//! Races the others to the gems, and stays alive.

use std::cmp::Reverse;

use super::lookout::{HORIZON, Lookout, Prospect, escape, free_directions};
use crate::{Brain, Dice, Direction, Point, View};

/// Gems out of sight are looked up only while there are this few. With more, one is never far.
const FEW_GEMS: u32 = 16;
/// A way is safe with room for half the snake and this many cells more, or else with ample room.
const SPARE_ROOM: u32 = 16;
const AMPLE_ROOM: u32 = 60;
/// It must also have this much room within these few steps.
const ELBOW_ROOM: u32 = 14;
const ELBOW_STEPS: usize = 5;
/// Cells of room that a random direction is worth, so that an idle hunter does not pace one loop.
const WHIM: u32 = 3;

#[derive(Default)]
pub struct Hunter;

impl Brain for Hunter {
    fn steer(&mut self, view: &View<'_>, dice: &mut Dice) -> Direction {
        hunt(view, dice, |_| true)
    }
}

/// Keeps to the `preferred` directions while they are safe.
pub fn hunt(view: &View<'_>, dice: &mut Dice, preferred: impl Fn(Direction) -> bool) -> Direction {
    let lookout = Lookout::new(view);
    let needed = (view.me().length() / 2 + SPARE_ROOM).min(AMPLE_ROOM);
    let far_gem = far_gem(view);
    let whim = Direction::from_bits(dice.below(4) as u8);
    let promise = |prospect: &Prospect| {
        let next = view.neighbour(view.me().head(), prospect.direction);
        let distance = far_gem.zip(next).map(|(gem, next)| gem.distance(next));
        // With no gem to win, the most room gives the best chance at the next one.
        let room = prospect.room + u32::from(prospect.direction == whim) * WHIM;
        (prospect.gem.unwrap_or(HORIZON), distance, Reverse(room))
    };
    free_directions(view)
        .filter(|&way| preferred(way))
        .map(|way| lookout.prospect(way))
        .filter(|prospect| {
            prospect.room >= needed && lookout.elbow_room(prospect.direction, ELBOW_STEPS) >= ELBOW_ROOM
        })
        .min_by_key(promise)
        .map_or_else(|| escape(view, &lookout), |prospect| prospect.direction)
}

/// The nearest gem that no other snake is nearer to.
fn far_gem(view: &View<'_>) -> Option<Point> {
    let head = view.me().head();
    if view.board.gems > FEW_GEMS || view.snakes().nth(FEW_GEMS as usize).is_some() {
        return None;
    }
    let ours = |gem: &Point| view.snakes().all(|snake| snake.head().distance(*gem) >= head.distance(*gem));
    view.gems().filter(ours).min_by_key(|gem| gem.distance(head))
}
