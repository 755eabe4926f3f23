//! The way to a far gem, where there are too many cells, gems or snakes to chart them all. A search grows from the gem
//! towards the snake, a little in each step, while the snake sets out in the gem's direction.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};

use super::gem_routes::{GemRoutes, MOST_CHARTED_CELLS};
use crate::{Cell, Direction, Point, View};

/// With more than one gem to this many cells, a gem is never far, and no pursuit is needed.
const DENSE: u32 = 400;
const DENSE_IN_A_MAZE: u32 = 150;
/// On a board of at most this many cells no pursuit is needed, since a hunter finds gems by looking around.
const WIDE_MAZE: u32 = 64 * 64;
/// With more gems than this, searching outwards from the head finds one sooner than checking every gem.
const MOST_LISTED_GEMS: u32 = 1024;
/// The most snakes that may pursue gems at once. More searches would take too much time and memory.
const MOST_PURSUITS: usize = 64;
const MOST_CELLS_IN_ALL: usize = 1 << 22;
const CELLS_A_STEP: usize = 96;
/// How much the distance still to go outweighs the distance so far. More finds a way sooner, but a longer one.
const HASTE: u32 = 2;

#[derive(Clone)]
pub struct Pursuit {
    gem: Point,
    /// The steps to the gem from each cell that the search has found, along the way that it found.
    steps: HashMap<Point, u32>,
    frontier: BinaryHeap<Reverse<(u32, u32, u32)>>,
}

impl Pursuit {
    fn new(gem: Point) -> Self {
        Self {
            gem,
            steps: HashMap::from([(gem, 0)]),
            frontier: BinaryHeap::from([Reverse((0, gem.x, gem.y))]),
        }
    }

    /// The steps from `cell` to the gem. A cell that the search has not reached ranks behind all that it has.
    pub fn steps_from(&self, cell: Point) -> u32 {
        self.steps.get(&cell).copied().unwrap_or(u32::MAX / 2 + self.gem.distance(cell))
    }

    fn search_on(&mut self, view: &View<'_>) {
        let head = view.me().head();
        for _ in 0..CELLS_A_STEP {
            let Some(Reverse((_, x, y))) =
                (!self.steps.contains_key(&head)).then(|| self.frontier.pop()).flatten()
            else {
                return;
            };
            let cell = Point::new(x, y);
            let steps = self.steps[&Point::new(x, y)] + 1;
            for next in Direction::ALL.into_iter().filter_map(|way| view.neighbour(cell, way)) {
                if view.cell(next) != Cell::Wall && !self.steps.contains_key(&next) {
                    self.steps.insert(next, steps);
                    self.frontier.push(Reverse((steps + HASTE * view.distance(next, head), next.x, next.y)));
                }
            }
        }
    }
}

/// The pursuits, by the snakes' ids.
#[derive(Clone, Default)]
pub struct Pursuits(BTreeMap<u32, Pursuit>);

impl Pursuits {
    /// The nearest gem. One that is being pursued already counts as three times as far.
    fn choose_gem(&self, view: &View<'_>) -> Option<Point> {
        let (head, wanted): (_, HashSet<_>) =
            (view.me().head(), self.0.values().map(|pursuit| pursuit.gem).collect());
        if view.gem_count() > MOST_LISTED_GEMS {
            return head
                .outwards(1000)
                .find(|&cell| view.cell(cell) == Cell::Gem)
                .or_else(|| view.gems().next());
        }
        view.gems().min_by_key(|&gem| view.distance(gem, head) * if wanted.contains(&gem) { 3 } else { 1 })
    }

    /// Carries on this snake's pursuit, or starts one. `None` if `GemRoutes` covers this world, if some gem is always
    /// near, or if there are too many pursuits.
    pub fn follow(&mut self, view: &View<'_>) -> Option<&Pursuit> {
        let is_needed = match view.area() {
            area if area > MOST_CHARTED_CELLS => view.gem_count() <= area / DENSE,
            area => area > WIDE_MAZE && view.wall_count() > 0 && view.gem_count() <= area / DENSE_IN_A_MAZE,
        };
        let id = view.me().id();
        let count = self.0.len();
        if !is_needed || GemRoutes::serve(view) || count >= MOST_PURSUITS && !self.0.contains_key(&id) {
            return None;
        }
        let is_spent = |pursuit: &Pursuit| {
            view.cell(pursuit.gem) != Cell::Gem || pursuit.steps.len() * count > MOST_CELLS_IN_ALL
        };
        if self.0.get(&id).is_none_or(is_spent) {
            self.0.insert(id, Pursuit::new(self.choose_gem(view)?));
        }
        let pursuit = self.0.get_mut(&id)?;
        if view.wall_count() > 0 {
            pursuit.search_on(view);
        }
        Some(pursuit)
    }
}
