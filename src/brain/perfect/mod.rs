//! Alone on a board without inner walls, fills it every time. Anywhere else it hunts.

mod planner;
mod streets;
mod track;

use planner::Planner;
use streets::Streets;
use track::Track;

use super::hunter::Hunter;
use crate::{Brain, Cell, Dice, Direction, Point, View};

#[derive(Default)]
pub struct Perfect {
    /// Made when the snake is first alone.
    solo: Option<Solo>,
    hunter: Hunter,
}

impl Brain for Perfect {
    fn steer(&mut self, view: &View<'_>, dice: &mut Dice) -> Direction {
        let head = view.me().head();
        let alone = view.board.walls == 0 && view.snakes().nth(1).is_none();
        match Streets::new(view.size()).filter(|_| alone) {
            Some(streets) => {
                let solo = self.solo.get_or_insert_with(|| Solo::new(streets));
                // Keeping to the streets brings the body onto a tour before long.
                let on_streets =
                    |way| view.neighbour(head, way).is_some_and(|next| streets.allow(head, next));
                solo.steer(view, dice).unwrap_or_else(|| self.hunter.hunt(view, dice, on_streets))
            }
            None => {
                self.solo.iter_mut().for_each(|solo| solo.expected = None);
                self.hunter.steer(view, dice)
            }
        }
    }
}

struct Solo {
    track: Track,
    /// Not on a board too large to search.
    planner: Option<Planner>,
    /// The cells still to go to the next gem, last first.
    plan: Vec<u32>,
    /// The head, heading and length that the last move should have led to.
    expected: Option<(Point, Direction, u32)>,
    /// The time before the tail's, and the tail's cell, when the snake last ate.
    anchor: (u64, u32),
    /// The gem to make for without a plan.
    target: Option<Point>,
}

impl Solo {
    fn new(streets: Streets) -> Self {
        let (track, planner) = (Track::new(streets), Planner::new(streets));
        Self { track, planner, plan: Vec::new(), expected: None, anchor: (0, 0), target: None }
    }

    /// `None` if the body lies along no tour.
    fn steer(&mut self, view: &View<'_>, dice: &mut Dice) -> Option<Direction> {
        let (me, streets) = (view.me(), self.track.streets);
        let leads_to =
            |way, cell| view.neighbour(me.head(), way).is_some_and(|next| streets.number(next) == cell);
        if self.expected.take() != Some((me.head(), me.heading(), me.length())) {
            self.plan.clear();
            self.target = None;
            if !self.track.retrace(me.cells_from_tail().map(|point| streets.number(point))) {
                return None;
            }
        }
        if let Some(planner) = self.planner.as_ref().filter(|_| self.plan.is_empty() && view.board.gems > 0) {
            self.plan = planner.plan(view, &self.track);
        }
        let Some(cell) = self.plan.pop().or_else(|| self.step_without_plan(view, dice)) else {
            return Some(me.heading());
        };
        // Two directions lead to the cell that has a spare, and either may hold a gem.
        let steps = Direction::ALL.into_iter().filter(|&way| leads_to(way, cell));
        let steps =
            steps.filter_map(|way| view.neighbour(me.head(), way).map(|next| (way, next, view.cell(next))));
        let Some((direction, next, found)) =
            steps.max_by_key(|&(_, _, found)| (found.is_free(), found == Cell::Gem))
        else {
            return Some(me.heading());
        };
        self.track.visit(cell);
        if found == Cell::Gem {
            self.target = None;
        }
        self.expected = Some((next, direction, me.length() + u32::from(found == Cell::Gem)));
        Some(direction)
    }

    /// The safe move nearest to a gem. It steers as if the tail had stood still since the last meal, so it
    /// never goes round in circles, and meets a gem within one tour.
    fn step_without_plan(&mut self, view: &View<'_>, dice: &mut Dice) -> Option<u32> {
        let (me, streets) = (view.me(), self.track.streets);
        if self.target.is_none() {
            self.anchor =
                (self.track.now - u64::from(me.length()), streets.number(me.cells_from_tail().next()?));
            self.target = view.gems().take(64).min_by_key(|gem| gem.distance(me.head()));
        }
        let ways = streets.ways(streets.number(me.head()));
        let safe =
            ways.filter(|way| way.to != self.anchor.1 && self.track.barred_by(way.door) <= self.anchor.0);
        let mut distance =
            |cell| self.target.map_or_else(|| dice.below(2), |gem| gem.distance(streets.point(cell)));
        safe.map(|way| way.to).min_by_key(|&cell| distance(cell))
    }
}
