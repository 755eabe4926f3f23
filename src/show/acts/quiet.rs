//! `quiet`: a few slow snakes, and now and then a gem. It is what a wallpaper plays, and there its snakes go round the
//! windows. Those are not the world's walls, since one may be put down on a snake at any time.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use crate::show::space::per_cell::{PerCell, Step, entrances};
use crate::show::steering::animal::{Aims, Animal, Goal, Habits, Posture};
use crate::show::{ActSetup, Director, Moment, Opening, Story};
use crate::world::{BoardSize, Move};
use crate::{Cell, Dice, Direction, Error, Point, Snake, World};

const CELLS: u32 = 34;
const TICK: Duration = Duration::from_millis(150);
/// The number of snakes on an empty desktop.
const SNAKES: u32 = 5;
const LENGTHS: (u32, u32) = (9, 19);
/// The ticks from one snake's coming on to the next one's.
const BETWEEN_SNAKES: u64 = 6;
const BETWEEN_GEMS: u64 = 200;
/// The ticks of a pointer's rest in which a snake comes to look at it. From `LYING_DOWN` on, it coils up beside it.
const VISIT: std::ops::Range<u64> = 16..200;
const LYING_DOWN: u64 = 160;
const GEM_SIGHT: u32 = 12;
/// A snake that is boxed in waits for this many ticks, and then dives.
const PATIENCE: u32 = 8;

struct Quiet {
    /// The number of snakes on an empty desktop.
    snakes: usize,
    /// Each snake that has had a tick, by its id.
    animals: BTreeMap<u32, Animal>,
    /// For each cell, the steps to the nearest that no window covers.
    depths: PerCell<u32>,
    /// The share of the cells that no window covers.
    share_in_sight: f32,
    /// The pointer's cell, and the tick since which it has rested there.
    pointer: Option<(Point, u64)>,
    /// The snake that has to dive, since there is no longer room for it.
    leaver: Option<u32>,
    dice: Dice,
    may_go_on: bool,
}

pub fn open(setup: ActSetup<'_>) -> Result<Opening, Error> {
    let board = setup.fitter.board(CELLS, BoardSize::new(12, 12));
    let world = setup.world(board, LENGTHS.0).build()?;
    let quiet = Quiet {
        snakes: SNAKES as usize,
        animals: BTreeMap::new(),
        depths: PerCell::new(board, 0),
        share_in_sight: 1.0,
        pointer: None,
        leaver: None,
        dice: setup.dice,
        may_go_on: setup.may_go_on,
    };
    Ok(Opening { world, tick: TICK, director: Box::new(quiet) })
}

impl Quiet {
    fn is_in_sight(&self, cell: Point) -> bool {
        self.depths.get(cell) == Some(0)
    }

    /// The resting pointer, for the snake that is nearest to it, or else a gem that is near.
    fn goal(&self, world: &World, snake: Snake<'_>) -> Option<Goal> {
        let is_visited = |&(at, since): &(Point, u64)| {
            let nearest = || world.snakes().min_by_key(|other| other.head().distance(at));
            VISIT.contains(&(world.stats().ticks - since))
                && nearest().is_some_and(|other| other.id() == snake.id())
        };
        let pointer = self.pointer.filter(is_visited).filter(|&(at, _)| self.is_in_sight(at));
        let visit = |(at, since)| {
            if world.stats().ticks - since < LYING_DOWN { Goal::Place(at) } else { Goal::Bed(at) }
        };
        let distance = |gem: &Point| gem.distance(snake.head());
        let gem = || world.gems().min_by_key(distance).filter(|gem| distance(gem) <= GEM_SIGHT);
        pointer.map(visit).or_else(|| gem().map(Goal::Food))
    }

    fn steer(&mut self, world: &World, snake: Snake<'_>) -> Move {
        let goal = self.goal(world, snake);
        let is_hidden = !self.is_in_sight(snake.head());
        let animal = self.animals.entry(snake.id()).or_insert_with(Animal::in_motion);
        if self.leaver == Some(snake.id()) || animal.ticks_boxed_in() > PATIENCE {
            return Move::Stuck;
        }
        if is_hidden || matches!(goal, Some(Goal::Place(_))) {
            animal.wake();
        }
        let aims = Aims { goal, reluctance: &|cell| self.depths[cell], ..Aims::new(Habits::USUAL) };
        animal.steer(world, snake, &aims, &mut self.dice)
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
        self.animals.retain(|&id, _| world.extent(id).is_some());
        true
    }

    fn posture(&self, id: u32) -> Option<Posture> {
        self.animals.get(&id).map(Animal::posture)
    }

    fn note_treat(&mut self, _: Point) {
        self.animals.values_mut().for_each(Animal::wake);
    }

    fn let_in(&mut self, world: &mut World) {
        let wanted = (self.snakes as f32 * self.share_in_sight).ceil() as usize;
        // Snakes that the watcher has added stay, unless there are windows to make room for.
        let is_crowded = world.snakes().len() > wanted && wanted < self.snakes;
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
        self.share_in_sight = frontier.len() as f32 / covered.size().area() as f32;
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
