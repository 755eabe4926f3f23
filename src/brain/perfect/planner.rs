//! The search for a short, tidy way to a gem that leaves the body along a tour.
//!
//! It goes forward a step at a time, so it knows which cells the tail will have left, and keeps the cheapest
//! path to each cell. Tidy means hugging the walls and the front of the body, which leaves the free cells in
//! one piece and the next gem near. The weights were tuned on seeds from 1,000,000 up.

use super::tour_graph::{TourGraph, Way};
use super::visits::Visits;
use crate::{Direction, Point, View};

/// The most cells of a board that is searched in full, which takes up to a frame. On a larger board the search keeps
/// only the `PROMISING` best paths, and may fail.
const MOST_CELLS_IN_FULL: usize = 48 * 48;
/// The most cells of a board that is searched at all. On a larger one even a partial search is too slow.
const MOST_CELLS: usize = 256 * 256;
const PROMISING: usize = 32;
/// The estimated cost of each step that still lies between a path's end and the gem.
const COST_TO_GO: i32 = 330;
/// Steps searched beyond the shortest path, for a tidier one.
const SLACK: u32 = 12;

/// What a step costs.
struct Weights {
    step: i32,
    untouched_block: i32,
    untouched_corner: i32,
    /// The cost of each neighbouring cell that is free, or will be within `soon` steps.
    open_side: i32,
    soon: u32,
    /// The cost of stepping on a cell beside the board's edge. A long snake does better to leave such cells free.
    wall: i32,
}

impl Weights {
    fn new(length: u32, cells: usize) -> Self {
        let by_fill = |full: i32| full * length as i32 / cells as i32;
        Self {
            step: 100 - by_fill(50),
            untouched_block: by_fill(60),
            untouched_corner: 40 + by_fill(40),
            open_side: 52,
            soon: length * 2 / 5,
            wall: by_fill(50),
        }
    }
}

#[derive(Clone)]
struct Junction {
    ways: Vec<Way>,
    regions: [u32; 2],
    neighbours: Vec<u32>,
}

/// A path from the head.
#[derive(Clone, Copy)]
struct Path {
    cell: u32,
    /// The index, in the search's list, of the path that this one extends by a step.
    parent: u32,
    /// The last step at which the body still bars a door that this path went through. The path must not reach a gem
    /// until after that step. 0 if no such door is barred any longer.
    debt: u32,
    cost: i32,
}

#[derive(Clone)]
pub struct Planner {
    junctions: Vec<Junction>,
    /// How many 64-bit words a path's visited set takes: it has a bit for each cell, and then for each region.
    words: usize,
}

fn has(set: &[u64], item: u32) -> bool {
    set[item as usize / 64] >> (item % 64) & 1 == 1
}

/// The body, as it will be at each coming step.
struct Situation<'a> {
    visits: &'a Visits,
    before_tail: u64,
    taken_until: Vec<u32>,
    weights: Weights,
}

impl Situation<'_> {
    /// The last step at which a cell that was entered at `time` is still part of the body.
    fn until(&self, time: u64) -> u32 {
        time.saturating_sub(self.before_tail) as u32
    }
}

impl Planner {
    pub fn new(graph: TourGraph) -> Option<Self> {
        let cells = graph.cell_count();
        let junction = |cell| Junction {
            ways: graph.ways(cell).collect(),
            regions: graph.regions(cell),
            neighbours: Direction::ALL.into_iter().filter_map(|way| graph.beside(cell, way)).collect(),
        };
        let words = (cells + graph.region_count()).div_ceil(64);
        (cells <= MOST_CELLS).then(|| Self { junctions: (0..cells as u32).map(junction).collect(), words })
    }

    fn mark(&self, set: &mut [u64], cell: u32) {
        let [block, corner] =
            self.junctions[cell as usize].regions.map(|region| region + self.junctions.len() as u32);
        for item in [cell, block, corner] {
            set[item as usize / 64] |= 1 << (item % 64);
        }
    }

    /// The debt and the cost of `path` after one more step; `None` if the step is not allowed. A path never revisits a
    /// cell, so a path without debt can always go on, and meets a gem before it has toured the board.
    #[inline]
    fn extend(
        &self,
        now: &Situation<'_>,
        path: Path,
        visited: &[u64],
        way: Way,
        step: u32,
    ) -> Option<(u32, i32)> {
        let junction = &self.junctions[way.to as usize];
        let weights = &now.weights;
        if now.taken_until[way.to as usize] >= step || has(visited, way.to) {
            return None;
        }
        let mut debt = path.debt;
        let mut cost = path.cost + weights.step;
        if let Some(door) = way.door {
            if !has(visited, self.junctions.len() as u32 + door.region) {
                debt = debt.max(now.until(now.visits.barred_by(way.door)));
                if now.until(now.visits.last_in(door.region)) < step {
                    cost += if door.region == junction.regions[0] {
                        weights.untouched_block
                    } else {
                        weights.untouched_corner
                    };
                }
            } else if !has(visited, door.exit) {
                return None;
            }
        }
        let is_open =
            |&&cell: &&u32| now.taken_until[cell as usize] < step + weights.soon && !has(visited, cell);
        cost += weights.open_side * junction.neighbours.iter().filter(is_open).count() as i32;
        cost += weights.wall * i32::from(junction.neighbours.len() < 4);
        Some((if debt < step { 0 } else { debt }, cost))
    }

    pub fn is_exhaustive(&self) -> bool {
        self.junctions.len() <= MOST_CELLS_IN_FULL
    }

    /// The cells of a path to a gem, last first; empty if none is found. A partial search aims at the `nearest` gem.
    pub fn plan(&self, view: &View<'_>, visits: &Visits, nearest: Option<Point>) -> Vec<u32> {
        let me = view.me();
        let graph = visits.graph;
        let cells = self.junctions.len();
        let words = self.words;
        let mut taken_until = vec![0; cells];
        let mut is_gem = vec![false; cells];
        for (point, step) in me.cells_from_tail().zip(1..) {
            taken_until[graph.number(point) as usize] = step;
        }
        for gem in view.gems() {
            is_gem[graph.number(gem) as usize] = true;
        }
        let weights = Weights::new(me.length(), cells);
        let now =
            Situation { visits, before_tail: visits.now - u64::from(me.length()), taken_until, weights };

        let mut paths = vec![Path { cell: graph.number(me.head()), parent: 0, debt: 0, cost: 0 }];
        let mut visited = vec![0; words];
        let mut next_visited = Vec::new();
        self.mark(&mut visited, paths[0].cell);
        let mut frontier = Frontier { paths: Vec::new(), places: vec![u32::MAX; 2 * cells] };
        let mut first = 0;
        let mut best = None::<Path>;
        let mut step = 0;
        let mut last_step = cells as u32;
        if let Some(gem) = nearest {
            last_step = 2 * gem.distance(me.head()) + 150;
        }
        while step < last_step && first < paths.len() {
            step += 1;
            for ((parent, &path), visited) in (first as u32..).zip(&paths[first..]).zip(visited.chunks(words))
            {
                for &way in &self.junctions[path.cell as usize].ways {
                    let Some((debt, cost)) = self.extend(&now, path, visited, way, step) else { continue };
                    let longer = Path { cell: way.to, parent, debt, cost };
                    if !is_gem[way.to as usize] {
                        frontier.offer(longer);
                    } else if debt == 0 && best.is_none_or(|best| cost < best.cost) {
                        best = Some(longer);
                        last_step = last_step.min(step + SLACK);
                    }
                }
            }
            let start = std::mem::replace(&mut first, paths.len());
            frontier.drain_into(&mut paths);
            if let Some(gem) = nearest {
                let to_go =
                    |path: &Path| gem.distance(graph.point(path.cell)).max(path.debt.saturating_sub(step));
                paths[first..].sort_by_cached_key(|path| path.cost + COST_TO_GO * to_go(path) as i32);
                paths.truncate(first + PROMISING);
            }
            next_visited.clear();
            for (place, path) in paths[first..].iter().enumerate() {
                next_visited.extend_from_slice(&visited[(path.parent as usize - start) * words..][..words]);
                self.mark(&mut next_visited[place * words..], path.cell);
            }
            std::mem::swap(&mut visited, &mut next_visited);
        }
        let backwards =
            std::iter::successors(best, |path| (path.parent > 0).then(|| paths[path.parent as usize]));
        backwards.map(|path| path.cell).collect()
    }
}

/// The best paths of the current length. Each cell has at most two: one without debt and one with.
struct Frontier {
    paths: Vec<Path>,
    places: Vec<u32>,
}

impl Frontier {
    fn key(path: &Path) -> usize {
        2 * path.cell as usize + usize::from(path.debt > 0)
    }

    #[inline]
    fn offer(&mut self, path: Path) {
        let place = &mut self.places[Self::key(&path)];
        match self.paths.get_mut(*place as usize) {
            Some(rival) if (path.debt, path.cost) < (rival.debt, rival.cost) => *rival = path,
            Some(_) => {}
            None => {
                *place = self.paths.len() as u32;
                self.paths.push(path);
            }
        }
    }

    fn drain_into(&mut self, all: &mut Vec<Path>) {
        for path in self.paths.iter() {
            self.places[Self::key(path)] = u32::MAX;
        }
        all.append(&mut self.paths);
    }
}
