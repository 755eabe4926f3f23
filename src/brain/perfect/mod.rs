//! A brain that fills the board every time, if it is alone and there are no inner walls. Anywhere else it hunts.

mod planner;
mod tour_graph;
mod visits;

use planner::Planner;
use tour_graph::TourGraph;
use visits::Visits;

use super::hunter::Hunter;
use crate::world::{BoardSize, MadeBrain};
use crate::{Brain, Cell, Dice, Direction, Error, Point, View};

/// Within this many steps of a gem, the graph's one-way rows and columns are searched for the shortest way.
const NEAR: u32 = 5;
const MOST_GEMS_SEEN: usize = 1024;

#[derive(Clone)]
struct Perfect {
    /// The state for filling the board alone. `None` on a board too narrow for a tour through every cell.
    solo: Option<Solo>,
    hunter: Hunter,
}

pub fn make(size: BoardSize) -> MadeBrain {
    let solo = TourGraph::new(size).map(Solo::new).transpose()?;
    Ok(Some(Box::new(Perfect { solo, hunter: Hunter::default() })))
}

impl Brain for Perfect {
    fn steer(&mut self, view: &View<'_>, dice: &mut Dice) -> Direction {
        let Some(solo) = &mut self.solo else { return self.hunter.steer(view, dice) };
        if view.wall_count() > 0 || view.snakes().nth(1).is_some() {
            solo.expected = None;
            return self.hunter.steer(view, dice);
        }
        let head = view.me().head();
        let graph = solo.visits.graph;
        // While it hunts, the snake prefers the tour graph's moves, which soon bring its body back onto a tour.
        let on_graph = |way| view.neighbour(head, way).is_some_and(|next| graph.allow(head, next));
        solo.steer(view, dice).unwrap_or_else(|| self.hunter.hunt(view, dice, on_graph))
    }
}

#[derive(Clone)]
struct Solo {
    visits: Visits,
    /// The search for a way to a gem. `None` on a board that is too large to search.
    planner: Option<Planner>,
    /// The cells still to go to the next gem, last first.
    plan: Vec<u32>,
    /// The head, heading and length that the last move should have led to.
    expected: Option<(Point, Direction, u32)>,
    /// Where the tail was when last noted: the time just before the head entered that cell, and the cell's number.
    anchor: (u64, u32),
    /// The gem to make for without a plan.
    target: Option<Point>,
    /// The steps left until the next try at a plan.
    patience: u32,
    /// The value that `patience` was last reset to.
    full_patience: u32,
}

impl Solo {
    fn new(graph: TourGraph) -> Result<Self, Error> {
        let visits = Visits::new(graph)?;
        let planner = Planner::new(graph);
        Ok(Self {
            visits,
            planner,
            plan: Vec::new(),
            expected: None,
            anchor: (0, 0),
            target: None,
            patience: 0,
            full_patience: 0,
        })
    }

    /// The snake's next direction. `None` if its body lies along no tour.
    fn steer(&mut self, view: &View<'_>, dice: &mut Dice) -> Option<Direction> {
        let me = view.me();
        let graph = self.visits.graph;
        let leads_to =
            |way, cell| view.neighbour(me.head(), way).is_some_and(|next| graph.number(next) == cell);
        if self.expected.take() != Some((me.head(), me.heading(), me.length())) {
            self.plan.clear();
            self.target = None;
            if !self.visits.retrace(me.cells_from_tail().map(|point| graph.number(point))) {
                return None;
            }
        }
        if self.plan.is_empty() && view.gem_count() > 0 {
            self.make_plan(view);
        }
        let Some(cell) = self.plan.pop().or_else(|| self.step_without_plan(view, dice)) else {
            return Some(me.heading());
        };
        // On a board with two odd sides, two cells share one number, and either may hold a gem.
        let steps = Direction::ALL.into_iter().filter(|&way| leads_to(way, cell));
        let steps =
            steps.filter_map(|way| view.neighbour(me.head(), way).map(|next| (way, next, view.cell(next))));
        let Some((direction, next, found)) =
            steps.max_by_key(|&(_, _, found)| (found.is_free(), found == Cell::Gem))
        else {
            return Some(me.heading());
        };
        self.visits.visit(cell);
        if found == Cell::Gem {
            self.target = None;
        }
        self.expected = Some((next, direction, me.length() + u32::from(found == Cell::Gem)));
        Some(direction)
    }

    fn is_large(&self) -> bool {
        !self.planner.as_ref().is_some_and(Planner::is_exhaustive)
    }

    /// Searches for a way to a gem. On a large board the search may fail, and the snake then steers by `anchor`. Plan
    /// and anchor are renewed at growing intervals, so that in the end one anchor lasts for a whole tour.
    fn make_plan(&mut self, view: &View<'_>) {
        let mut nearest = None;
        if self.is_large() {
            self.patience = self.patience.saturating_sub(1);
            if self.target.is_some() && self.patience > 0 {
                return;
            }
            let steps = if self.target.is_none() {
                8
            } else {
                self.full_patience.saturating_add(self.full_patience / 4)
            };
            self.patience = steps;
            self.full_patience = steps;
            self.drop_anchor(view, MOST_GEMS_SEEN);
            nearest = self.target;
        }
        self.plan = self
            .planner
            .as_ref()
            .map(|planner| planner.plan(view, &self.visits, nearest))
            .unwrap_or_default();
    }

    fn drop_anchor(&mut self, view: &View<'_>, gems_seen: usize) {
        let me = view.me();
        self.anchor = (self.visits.now - u64::from(me.length()), self.visits.graph.number(me.tail()));
        self.target = view.gems().take(gems_seen).min_by_key(|gem| gem.distance(me.head()));
    }

    /// The safe move nearest to a gem. It steers as if the tail stood still at its anchor, so it never goes round in
    /// circles, and meets a gem within one tour.
    fn step_without_plan(&mut self, view: &View<'_>, dice: &mut Dice) -> Option<u32> {
        let me = view.me();
        let graph = self.visits.graph;
        let is_large = self.is_large();
        if self.target.is_none() {
            self.drop_anchor(view, 64);
        }
        let ways = graph.ways(graph.number(me.head()));
        let safe =
            ways.filter(|way| way.to != self.anchor.1 && self.visits.barred_by(way.door) <= self.anchor.0);
        let is_near = |gem: Point| is_large && gem.distance(me.head()) <= NEAR;
        let mut distance = |cell| match self.target {
            Some(gem) => graph.fewest_steps(cell, gem, if is_near(gem) { NEAR + 1 } else { 0 }),
            None => dice.below(2),
        };
        safe.map(|way| way.to).min_by_key(|&cell| distance(cell))
    }
}
