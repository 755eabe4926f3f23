//! Races the others to the gems, and stays alive.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::gem_routes::GemRoutes;
use super::lookahead::{HORIZON, Lookahead, Prospect, Question, free_directions};
use super::pursuit::Pursuits;
use crate::{Brain, Dice, Direction, Snake, View};

/// A safe direction needs room for half the snake plus this many cells, but never more than `AMPLE_ROOM`.
const SPARE_ROOM: u32 = 18;
const AMPLE_ROOM: u32 = 60;
/// A safe direction must also lead to this many cells within `ELBOW_STEPS` steps.
const ELBOW_ROOM: u32 = 14;
const ELBOW_STEPS: usize = 5;
/// A direction drawn at random gets this many cells of room as a bonus, so that an idle hunter does not pace one loop.
const WHIM: u32 = 8;
/// After this many steps without a meal, a hunter risks a gem in a tight spot rather than circle it for ever.
const PATIENCE: u32 = 150;

#[derive(Clone, Default)]
pub struct Hunter {
    lookahead: Lookahead,
    pursuits: Pursuits,
    gem_routes: GemRoutes,
    /// How long each snake has gone without a meal, by its id.
    fasts: BTreeMap<u32, Fast>,
}

/// A snake's length, and the number of steps since that length last changed.
#[derive(Clone, Default)]
struct Fast {
    length: u32,
    steps: u32,
}

impl Brain for Hunter {
    fn steer(&mut self, view: &View<'_>, dice: &mut Dice) -> Direction {
        self.hunt(view, dice, |_| true)
    }
}

impl Hunter {
    /// Chooses the best safe direction among the `preferred` ones or, if none is safe, the one with the most room.
    pub fn hunt(
        &mut self,
        view: &View<'_>,
        dice: &mut Dice,
        preferred: impl Fn(Direction) -> bool,
    ) -> Direction {
        self.lookahead.look(view);
        let needed = (view.me().length() / 2 + SPARE_ROOM).min(AMPLE_ROOM);
        let hungry = self.count_fast(view.me()) > PATIENCE;
        let lookahead = &self.lookahead;
        let head = view.me().head();
        let pursuit = self.pursuits.follow(view);
        let route = self.gem_routes.route(view);
        let whim = Direction::from_bits(dice.below(4) as u8);
        let promise = |prospect: &Prospect| {
            let next = view.neighbour(head, prospect.direction);
            let distance = next.and_then(|next| {
                route.map(|route| route.steps_from(next)).or(pursuit.map(|pursuit| pursuit.steps_from(next)))
            });
            // With no gem to win, the most room gives the best chance at the next one.
            let room = prospect.room + u32::from(prospect.direction == whim) * WHIM;
            (prospect.gem.unwrap_or(HORIZON), distance, Reverse(room))
        };
        let is_safe = |prospect: &Prospect| prospect.room >= needed && prospect.elbow_room >= ELBOW_ROOM;
        let least_elbow_room = if hungry { 0 } else { ELBOW_ROOM };
        let question = Question { elbow_steps: ELBOW_STEPS, least_elbow_room, ..Question::ALL_ROOM };
        free_directions(view)
            .filter(|&way| preferred(way))
            .map(|way| lookahead.prospect(way, question))
            .filter(|prospect| hungry && prospect.gem.is_some() || is_safe(prospect))
            .min_by_key(promise)
            .map(|prospect| prospect.direction)
            .or_else(|| lookahead.escape(free_directions(view)))
            .unwrap_or(view.me().heading())
    }

    fn count_fast(&mut self, snake: Snake<'_>) -> u32 {
        let Fast { length, steps } = self.fasts.entry(snake.id()).or_default();
        *steps = if *length == snake.length() { steps.saturating_add(1) } else { 0 };
        *length = snake.length();
        *steps
    }
}
