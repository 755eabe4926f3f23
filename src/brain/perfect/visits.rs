//! When and where a snake was last in each region of the graph.

use super::tour_graph::{Door, TourGraph};
use crate::Error;

#[derive(Clone)]
pub struct Visits {
    pub graph: TourGraph,
    /// For each region, the time and the cell of the head's last visit.
    last: Vec<(u64, u32)>,
    /// The time, counted in moves, at which the head entered its present cell.
    pub now: u64,
}

impl Visits {
    pub fn new(graph: TourGraph) -> Result<Self, Error> {
        let last = bytemuck::allocation::try_zeroed_vec(graph.region_count())
            .map_err(|()| Error::no_memory("the `perfect` brain on a board this large", "size"))?;
        Ok(Self { graph, last, now: 0 })
    }

    pub fn visit(&mut self, cell: u32) {
        self.now += 1;
        for region in self.graph.regions(cell) {
            self.last[region as usize] = (self.now, cell);
        }
    }

    pub fn last_in(&self, region: u32) -> u64 {
        self.last[region as usize].0
    }

    /// When the head made the visit that bars this door, or 0. The door opens once the tail has left that cell.
    pub fn barred_by(&self, door: Option<Door>) -> u64 {
        door.map(|door| (self.last[door.region as usize], door.exit))
            .map_or(0, |((time, cell), exit)| if cell == exit { 0 } else { time })
    }

    /// Records a visit to each cell of a body, tail first. Returns whether the body lies along a tour.
    pub fn retrace(&mut self, cells: impl Iterator<Item = u32>) -> bool {
        let start = self.now;
        let mut previous = None;
        for cell in cells {
            let allowed =
                |from| self.graph.ways(from).any(|way| way.to == cell && self.barred_by(way.door) <= start);
            if !previous.is_none_or(allowed) {
                return false;
            }
            self.visit(cell);
            previous = Some(cell);
        }
        true
    }
}
