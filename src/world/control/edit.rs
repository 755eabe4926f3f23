//! What someone who watches, or the show, may do to a world between two ticks. Each edit is checked, and keeps the
//! world whole.

use crate::world::snake::Course;
use crate::world::storage::grid::code;
use crate::world::{Cell, Direction, Point, Snake, Spawn, World};

/// The search for a place for a new snake or gem goes at most this many steps from the point asked for.
const FARTHEST: i32 = 200;

impl World {
    /// Brings a new snake on at once, on `allowed` cells, with its head as near to `point` as there is room. Where
    /// none of the usual length fits, it is a short one. Returns its id.
    pub(crate) fn place_snake(&mut self, point: Point, allowed: &dyn Fn(Point) -> bool) -> Option<u32> {
        let short = self.length.min(2);
        self.place(point, self.length, allowed).or_else(|| self.place(point, short, allowed))
    }

    fn place(&mut self, point: Point, length: u32, allowed: &dyn Fn(Point) -> bool) -> Option<u32> {
        let grid = &self.board.grid;
        let middle = Point::new(self.board_size().columns / 2, self.board_size().rows / 2);
        let has_room = |&(head, heading): &(Point, Direction)| {
            let strip =
                std::iter::successors(Some(head), |&cell| Some(self.wrapped(cell, heading.opposite())));
            self.strip_is_free(grid.index(head), heading, length)
                && (length == 1 || grid.taken_around(grid.index(head)) != 0b1111)
                && strip.take(length as usize).all(allowed)
        };
        let (head, heading) = self.cells_around(point).find_map(|head| {
            let ways = Direction::ALL.into_iter().map(|way| (head, way)).filter(has_room);
            // The snake sets out towards the middle, where it has the best chance.
            ways.min_by_key(|&(_, way)| {
                self.neighbour(head, way).map_or(u32::MAX, |next| next.distance(middle))
            })
        })?;
        let id = self.new_id()?;
        let course = self.first_course(id, heading);
        self.life_counts.start(id, self.counts.ticks);
        self.lay(id, self.board.grid.index(head), course, length);
        Some(id)
    }

    /// Makes a snake step this `way` in the next tick, whatever its brain, if that cell is still free. Call it just
    /// before a tick, since the snake faces that way at once.
    pub(crate) fn nudge(&mut self, id: u32, way: Direction) {
        if let Some(body) = self.bodies.iter_mut().find(|body| body.id == id) {
            body.trail = body.trail.with_course(Course::new(way, 1).promised());
        }
    }

    /// Sets where snakes enter the board. The caller has to check that the other settings allow this.
    pub(crate) fn set_spawn(&mut self, spawn: Spawn) {
        self.spawn = spawn;
    }

    /// Replaces this world's snakes with those of the `old` one, lying as they did, with the two boards centred on each
    /// other. Snakes that do not fit join the queue. It is only for a world that has not yet ticked.
    pub(crate) fn take_snakes_from(&mut self, old: &World) {
        let shift = |new: u32, old: u32| (new as i32 - old as i32) / 2;
        let across = shift(self.board_size().columns, old.board_size().columns);
        let down = shift(self.board_size().rows, old.board_size().rows);
        let moved =
            |cell: Point| Point::new(cell.x.wrapping_add_signed(across), cell.y.wrapping_add_signed(down));
        let mut waiting: Vec<_> = old.waiting().collect();
        for snake in old.snakes() {
            let cells: Vec<_> = snake.body().into_iter().map(moved).collect();
            for &cell in &cells {
                self.take_gem(cell);
            }
            match self.put_snake(&cells).ok().and(self.bodies.last_mut()) {
                Some(body) => body.id = snake.id(),
                None => waiting.push(snake.id()),
            }
        }
        self.queue.clear();
        self.queue.extend(waiting);
        self.next_id = old.next_id;
    }

    /// Takes these snakes off the board for good.
    pub(crate) fn dismiss(&mut self, mut is_chosen: impl FnMut(Snake<'_>) -> bool) {
        for slot in 0..self.bodies.len() {
            if is_chosen(Snake { grid: &self.board.grid, body: &self.bodies[slot] }) {
                self.cut(slot, 0);
            }
        }
        self.sweep();
    }

    pub(crate) fn dismiss_the_waiting(&mut self) {
        self.queue.clear();
    }

    /// Forgets the snakes that have been cut to nothing.
    pub(in crate::world) fn sweep(&mut self) {
        for gone in self.bodies.extract_if(.., |body| body.length == 0) {
            self.extents.remove(&gone.id);
        }
    }

    /// Lays one more gem, on the `allowed` empty cell nearest to `point`. Returns that cell.
    pub(crate) fn lay_gem(&mut self, point: Point, allowed: &dyn Fn(Point) -> bool) -> Option<Point> {
        let empty = self
            .cells_around(point)
            .find(|&cell| self.board.grid.at(cell) == code::EMPTY && allowed(cell))?;
        self.board.put_gem(empty);
        Some(empty)
    }

    /// Takes away the gem at `point`, if there is one.
    pub(crate) fn take_gem(&mut self, point: Point) {
        if self.cell(point) == Cell::Gem {
            self.board.take_gem(point);
        }
    }

    /// From the next tick on, the gems are refilled up to this many.
    pub(crate) fn refill_to(&mut self, gems: u32) {
        self.gems = gems;
    }

    /// The board's cells within `FARTHEST` steps of `point`, nearest first.
    fn cells_around(&self, point: Point) -> impl Iterator<Item = Point> {
        point.outwards(FARTHEST).filter(|&cell| self.board.grid.contains(cell))
    }
}
