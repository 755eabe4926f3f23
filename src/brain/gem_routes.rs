//! Which gem a snake should make for from afar, and how far a cell is from it, round the walls.

use std::collections::VecDeque;

use crate::{Cell, Direction, Point, View};

/// With more gems than this on the board, some gem is always near, so no routes are kept.
const MOST_GEMS: u32 = 16;
/// With more snakes than this no routes are kept, since finding the snake nearest to a gem would cost too much.
const MOST_SNAKES: usize = 16;
/// The most cells of a walled board on which routes are worked out. A larger board would take longer than a frame.
pub const MOST_CHARTED_CELLS: u32 = 256 * 256;

#[derive(Clone)]
pub struct Route {
    gem: Point,
    width: u32,
    /// The steps to the gem from each cell, in reading order. Empty on a board without walls.
    chart: Vec<u32>,
}

impl Route {
    fn new(view: &View<'_>, gem: Point) -> Self {
        let mut route = Self { gem, width: view.board_size().columns, chart: Vec::new() };
        if view.wall_count() > 0 {
            route.draw_chart(view);
        }
        route
    }

    fn draw_chart(&mut self, view: &View<'_>) {
        self.chart = vec![u32::MAX; view.area() as usize];
        let mut frontier = VecDeque::from([(self.gem, 0)]);
        while let Some((cell, steps)) = frontier.pop_front() {
            let place = self.place(cell);
            if self.chart[place] == u32::MAX && view.cell(cell) != Cell::Wall {
                self.chart[place] = steps;
                let around = Direction::ALL.into_iter().filter_map(|way| view.neighbour(cell, way));
                frontier.extend(around.map(|next| (next, steps + 1)));
            }
        }
    }

    fn place(&self, cell: Point) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    pub fn steps_from(&self, cell: Point) -> u32 {
        self.chart.get(self.place(cell)).copied().unwrap_or(self.gem.distance(cell))
    }
}

/// The routes to the gems. Each is kept for as long as its gem lies there.
#[derive(Clone, Default)]
pub struct GemRoutes {
    routes: Vec<Route>,
}

impl GemRoutes {
    /// Whether this world is small enough, and has few enough gems and snakes, for routes to be kept.
    pub fn serve(view: &View<'_>) -> bool {
        let is_charted = view.wall_count() == 0 || view.area() <= MOST_CHARTED_CELLS;
        is_charted && view.gem_count() <= MOST_GEMS && view.snakes().nth(MOST_SNAKES).is_none()
    }

    /// The route to the nearest gem that no other snake is nearer to.
    pub fn route(&mut self, view: &View<'_>) -> Option<&Route> {
        if !Self::serve(view) {
            return None;
        }
        self.note_gems(view);
        let own = view.me().head();
        let mut heads = [view.me().head(); MOST_SNAKES];
        let count = heads.iter_mut().zip(view.snakes()).map(|(head, snake)| *head = snake.head()).count();
        let own_steps = |route: &&Route| route.steps_from(own);
        let is_ours = |route: &&Route| {
            let own = own_steps(route);
            heads[..count].iter().all(|&head| route.steps_from(head) >= own)
        };
        self.routes.iter().filter(is_ours).min_by_key(|route| (own_steps(route), route.place(route.gem)))
    }

    fn note_gems(&mut self, view: &View<'_>) {
        self.routes.retain(|route| view.cell(route.gem) == Cell::Gem);
        if self.routes.len() < view.gem_count() as usize {
            for gem in view.gems() {
                if self.routes.iter().all(|route| route.gem != gem) {
                    self.routes.push(Route::new(view, gem));
                }
            }
        }
    }
}
