//! What someone who watches may do to a world between two ticks. Each edit is checked, and keeps the world whole.

use super::grid::code;
use super::snake::Course;
use super::{Direction, Point, World, wander};

/// The search for a place with room goes no further than this many steps.
const FARTHEST: i32 = 200;

impl World {
    /// Brings a new snake on at once, with its head as near to `point` as there is room. Returns its id.
    pub(crate) fn place_snake(&mut self, point: Point) -> Option<u32> {
        let (grid, middle) = (&self.board.grid, Point::new(self.size().0 / 2, self.size().1 / 2));
        let has_room = |(head, heading): &(Point, Direction)| {
            let index = grid.index(*head);
            self.strip_is_free(index, *heading, self.length)
                && (self.length == 1 || grid.taken_around(index) != 0b1111)
        };
        let (head, heading) = self.cells_around(point).find_map(|head| {
            let ways = Direction::ALL.into_iter().map(|way| (head, way)).filter(has_room);
            // It sets out towards the middle, where it has the best chance.
            ways.min_by_key(|&(_, way)| {
                self.neighbour(head, way).map_or(u32::MAX, |next| next.distance(middle))
            })
        })?;
        let id = self.add_snake().and_then(|_| self.queue.pop_back())?;
        let course = Course::new(heading, wander::draw_run(self.rules, &mut self.dice));
        self.lay(id, self.board.grid.index(head), course, self.length);
        Some(id)
    }

    /// Lays one more gem, on the empty cell nearest to `point`. Returns that cell.
    pub(crate) fn lay_gem(&mut self, point: Point) -> Option<Point> {
        let empty = self.cells_around(point).find(|&cell| self.board.grid.at(cell) == code::EMPTY)?;
        self.board.put_gem(empty);
        Some(empty)
    }

    /// The board's cells, nearest first.
    fn cells_around(&self, Point { x, y }: Point) -> impl Iterator<Item = Point> {
        let ring = |steps: i32| {
            (-steps..=steps).flat_map(move |dx| [(dx, steps - dx.abs()), (dx, dx.abs() - steps)])
        };
        let cells = (0..=FARTHEST).flat_map(ring);
        cells
            .map(move |(dx, dy)| Point::new(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy)))
            .filter(|&cell| self.board.grid.contains(cell))
    }
}
