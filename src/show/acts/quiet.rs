//! `quiet`: a few slow snakes, and now and then a gem. It is what a wallpaper plays, and there its snakes go round the
//! windows. Those are not the world's walls, since one may be put down on a snake at any time.

use std::collections::VecDeque;
use std::time::Duration;

use crate::show::space::per_cell::{PerCell, Step, entrances};
use crate::show::{ActSetup, Director, Moment, Opening, Story};
use crate::world::BoardSize;
use crate::{Cell, Dice, Direction, Error, Point, Snake, World};

const CELLS: u32 = 34;
const TICK: Duration = Duration::from_millis(170);
/// The number of snakes on an empty desktop.
const SNAKES: u32 = 5;
const LENGTHS: (u32, u32) = (8, 14);
/// The ticks from one snake's coming on to the next one's.
const BETWEEN_SNAKES: u64 = 6;
const BETWEEN_GEMS: u64 = 160;
/// The ticks of a pointer's rest in which a snake comes to look at it.
const VISIT: std::ops::Range<u64> = 16..130;
const GEM_SIGHT: u32 = 9;
/// A way is safe if so many open cells lie beyond it.
const SAFE_ROOM: usize = 24;

struct Quiet {
    /// For each cell, the steps to the nearest that no window covers.
    depths: PerCell<u32>,
    /// The pointer's cell, and the tick since which it has rested there.
    pointer: Option<(Point, u64)>,
    /// The snake that is making its way off the board, since there is no longer room for it.
    leaver: Option<u32>,
    dice: Dice,
    may_go_on: bool,
}

pub fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    let board = setup.fitter.board(CELLS, BoardSize::new(12, 12));
    let world = setup.world(board, LENGTHS.0).build()?;
    let depths = PerCell::new(board, 0);
    let quiet = Quiet { depths, pointer: None, leaver: None, dice: setup.dice, may_go_on: setup.may_go_on };
    Ok(Opening { world, tick: TICK, director: Box::new(quiet) })
}

impl Quiet {
    fn is_in_sight(&self, cell: Point) -> bool {
        self.depths.get(cell) == Some(0)
    }

    fn is_under_a_window(&self, cell: Point) -> bool {
        self.depths.get(cell) > Some(0)
    }

    fn wanted_snakes(&self) -> usize {
        let depths = self.depths.values();
        (SNAKES as usize * depths.iter().filter(|&&depth| depth == 0).count()).div_ceil(depths.len())
    }

    /// The free cells that can be reached from `start`, up to the number that is safe. One that is in sight has to stay so.
    fn room(&self, world: &World, start: Point) -> usize {
        let is_open =
            |cell| world.cell(cell).is_free() && (self.is_in_sight(cell) || !self.is_in_sight(start));
        let mut found = vec![start];
        let mut searched = 0;
        while searched < found.len() && found.len() < SAFE_ROOM {
            for next in Direction::ALL.map(|way| found[searched].step(way)) {
                if is_open(next) && !found.contains(&next) {
                    found.push(next);
                }
            }
            searched += 1;
        }
        found.len().min(SAFE_ROOM)
    }

    /// The resting pointer, for the snake that is nearest to it, or else a gem that is near.
    fn goal(&self, world: &World, snake: Snake<'_>) -> Option<Point> {
        let is_visited = |&(at, since): &(Point, u64)| {
            let nearest = world.snakes().min_by_key(|other| other.head().distance(at));
            VISIT.contains(&(world.stats().ticks - since))
                && nearest.is_some_and(|other| other.id() == snake.id())
        };
        let pointer = self.pointer.filter(is_visited).map(|(at, _)| at).filter(|&at| self.is_in_sight(at));
        pointer.or_else(|| world.gems().find(|gem| gem.distance(snake.head()) <= GEM_SIGHT))
    }

    fn steer(&mut self, world: &World, snake: Snake<'_>) -> Option<Direction> {
        let head = snake.head();
        let mut ways = snake.heading().ways_on();
        let leaves = |way: &Direction| self.depths.get(head.step(*way)).is_none();
        let way_out = ways.into_iter().find(leaves);
        if self.leaver == Some(snake.id()) {
            return way_out.or(ways.into_iter().find(|&way| world.cell(head.step(way)).is_free()));
        }
        let is_beside_a_window = ways.iter().any(|&way| self.is_under_a_window(head.step(way)));
        let whim = if is_beside_a_window { 14 } else { 5 };
        if self.dice.below(2) == 0 {
            ways.swap(1, 2);
        }
        if self.dice.below(whim) == 0 {
            ways.rotate_left(1);
        }
        let goal = self.goal(world, snake);
        let cost = |way: &Direction| {
            let next = head.step(*way);
            (SAFE_ROOM - self.room(world, next), self.depths[next], goal.map(|goal| goal.distance(next)))
        };
        ways.into_iter().filter(|&way| world.cell(head.step(way)).is_free()).min_by_key(cost).or(way_out)
    }

    /// Brings a snake on over the board's edge, or out from under a window.
    fn bring_one_on(&mut self, world: &mut World) {
        let cells = world.board_size().cells().filter(|&cell| self.depths[cell] == 1);
        let under_windows = cells.flat_map(|cell| Direction::ALL.map(|way| (cell, way)));
        let mut doors: Vec<Step> = entrances(world.board_size()).into_iter().chain(under_windows).collect();
        doors.retain(|&(door, way)| self.is_in_sight(door.step(way)) && world.cell(door.step(way)).is_free());
        if !doors.is_empty() {
            let (door, way) = self.dice.pick(&doors);
            world.let_in(door, way, self.dice.between(LENGTHS.0, LENGTHS.1));
        }
    }

    fn tend_the_gem(&mut self, world: &mut World) {
        let (columns, rows) = world.size();
        let gem = world.gems().next();
        if let Some(hidden) = gem.filter(|&gem| !self.is_in_sight(gem)) {
            world.take_gem(hidden);
        }
        if world.stats().ticks.is_multiple_of(BETWEEN_GEMS) {
            let place = Point::new(self.dice.below(columns), self.dice.below(rows));
            match gem {
                // A gem that nobody has found must not lie there for good.
                Some(old) => world.take_gem(old),
                None if world.cell(place) == Cell::Empty => {
                    _ = world.lay_gem(place, &|cell| self.is_in_sight(cell))
                }
                None => {}
            }
        }
    }
}

impl Director for Quiet {
    fn beat(&mut self, _: &mut World, moment: Moment) -> Story {
        if self.may_go_on { Story::GoesOn } else { moment.story() }
    }

    fn tick(&mut self, world: &mut World) -> bool {
        world.tick_directed(|world, snake| self.steer(world, snake));
        true
    }

    fn let_in(&mut self, world: &mut World) {
        let wanted = self.wanted_snakes();
        // Snakes that the watcher has added stay, unless there are windows to make room for.
        let is_crowded = world.snakes().len() > wanted && wanted < SNAKES as usize;
        let is_hidden = |snake: Snake<'_>| !snake.cells_from_tail().any(|cell| self.is_in_sight(cell));
        let leaver = world.snakes().find(|&snake| is_hidden(snake)).or(world.snakes().next());
        let leaver = leaver.filter(|_| is_crowded).map(|snake| snake.id());
        world.dismiss(|snake| Some(snake.id()) == leaver && is_hidden(snake));
        self.leaver = leaver;
        if world.snakes().len() < wanted && world.stats().ticks % BETWEEN_SNAKES == 1 {
            self.bring_one_on(world);
        }
        self.tend_the_gem(world);
    }

    fn note_desktop(&mut self, world: &World, covered: &PerCell<bool>, pointer: Option<Point>) {
        if self.pointer.map(|(at, _)| at) != pointer {
            self.pointer = pointer.map(|at| (at, world.stats().ticks));
        }
        self.depths = PerCell::from_fn(covered.size(), |cell| if covered[cell] { u32::MAX } else { 0 });
        let mut frontier: VecDeque<_> = covered.size().cells().filter(|&cell| !covered[cell]).collect();
        while let Some(cell) = frontier.pop_front() {
            for next in Direction::ALL.map(|way| cell.step(way)) {
                if self.depths.get(next) == Some(u32::MAX) {
                    self.depths[next] = self.depths[cell] + 1;
                    frontier.push_back(next);
                }
            }
        }
    }
}
