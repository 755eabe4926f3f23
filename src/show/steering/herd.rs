//! The director of `wander` and `quiet`: a few snakes roam, with now and then a gem. On a wallpaper they avoid the
//! windows. The world does not treat windows as walls, since one may be put down on a snake at any time.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use crate::show::space::per_cell::{PerCell, Step, entrances};
use crate::show::steering::animal::{Aims, Animal, Goal, Habits, Posture};
use crate::show::{ActSetup, Director, Moment, Opening, Story};
use crate::world::{BoardSize, Move};
use crate::{Dice, Direction, Error, Event, Point, Snake, World};

const LENGTHS: (u32, u32) = (9, 19);
/// The ticks between the arrivals of two snakes.
const BETWEEN_SNAKES: u64 = 6;
/// A snake visits a pointer that has rested for 16 to 200 ticks. From tick 160 on, it coils up beside it.
const VISIT: std::ops::Range<u64> = 16..200;
const LYING_DOWN: u64 = 160;
const GEM_SIGHT: u32 = 12;
/// A snake that is boxed in waits for this many ticks, and then leaves the board by diving.
const PATIENCE: u32 = 8;
/// After a treat, snakes see gems from anywhere for this many ticks, and grow by those they eat, up to `LONGEST`.
const TREAT_TICKS: u32 = 100;
const LONGEST: u32 = 40;

#[derive(Clone, Copy)]
pub struct Plan {
    pub board: BoardSize,
    pub tick: Duration,
    /// The number of snakes when no window covers the board. The user can add and remove snakes.
    pub snakes: u32,
    /// The most gems on the board at once.
    pub gems: u32,
    /// The ticks between two new gems.
    pub between_gems: u64,
    pub is_endless: bool,
}

struct Herd {
    plan: Plan,
    /// Each snake, by its id. One that the watcher has just added is missing until the next tick.
    animals: BTreeMap<u32, Animal>,
    /// For each cell, the steps to the nearest cell that no window covers. It is 0 for an uncovered cell.
    depths: PerCell<u32>,
    /// The share of the cells that no window covers.
    share_in_sight: f32,
    /// The pointer's cell, and the tick since which it has rested there.
    pointer: Option<(Point, u64)>,
    /// The snake that must leave the board, because the uncovered part has room for fewer snakes.
    leaver: Option<u32>,
    /// The ticks for which the last treat still makes snakes see gems from anywhere, and grow.
    treat_ticks_left: u32,
    dice: Dice,
}

pub(in crate::show) fn open(setup: ActSetup<'_>, plan: Plan) -> Result<Opening, Error> {
    let world = setup.world(plan.board, LENGTHS.0).build()?;
    let herd = Herd {
        plan,
        animals: BTreeMap::new(),
        depths: PerCell::new(plan.board, 0),
        share_in_sight: 1.0,
        pointer: None,
        leaver: None,
        treat_ticks_left: 0,
        dice: setup.dice,
    };
    Ok(Opening { world, tick: plan.tick, director: Box::new(herd) })
}

impl Herd {
    fn is_in_sight(&self, cell: Point) -> bool {
        self.depths.get(cell) == Some(0)
    }

    /// A snake's goal: the resting mouse pointer if this snake is the nearest to it, or else a gem in sight.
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
        let sight = if self.treat_ticks_left > 0 { u32::MAX } else { GEM_SIGHT };
        let gem = || world.gems().min_by_key(distance).filter(|gem| distance(gem) <= sight);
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
            let id = world.let_in(door, way, self.dice.between(LENGTHS.0, LENGTHS.1));
            self.animals.extend(id.map(|id| (id, Animal::in_motion())));
        }
    }

    fn tend_the_gems(&mut self, world: &mut World) {
        let hidden = world.gems().find(|&gem| !self.is_in_sight(gem));
        if let Some(hidden) = hidden {
            world.take_gem(hidden);
        }
        if !world.stats().ticks.is_multiple_of(self.plan.between_gems) {
            return;
        }
        let (columns, rows) = world.size();
        let place = Point::new(self.dice.below(columns), self.dice.below(rows));
        let first = world.gems().next();
        match first.filter(|_| world.gem_count() >= self.plan.gems) {
            // A gem that nobody has found must not lie there for good.
            Some(old) => world.take_gem(old),
            None if self.is_in_sight(place) => _ = world.lay_gem(place, &|cell| self.is_in_sight(cell)),
            None => {}
        }
    }
}

/// Lengthens each snake that ate in the last tick.
fn grow(world: &mut World) {
    let eater = |event| if let Event::Ate { snake, .. } = event { Some(snake) } else { None };
    for id in world.events().filter_map(eater).collect::<Vec<_>>() {
        if let Some(extent) = world.extent(id).filter(|extent| extent.length < LONGEST) {
            world.lengthen(id, extent.length + 1);
        }
    }
}

impl Director for Herd {
    fn beat(&mut self, _: &mut World, moment: Moment) -> Story {
        if self.plan.is_endless { Story::GoesOn } else { moment.story() }
    }

    fn tick(&mut self, world: &mut World) -> bool {
        // A snake that has come or gone between two ticks was added or taken away by the watcher.
        let taken = self.animals.extract_if(.., |&id, _| world.extent(id).is_none()).count();
        let added = world.snakes().len() - self.animals.len();
        self.plan.snakes = (self.plan.snakes + added as u32).saturating_sub(taken as u32);
        world.tick_directed(|world, snake| self.steer(world, snake));
        self.animals.retain(|&id, _| world.extent(id).is_some());
        if self.treat_ticks_left > 0 {
            self.treat_ticks_left -= 1;
            grow(world);
        }
        true
    }

    fn posture(&self, id: u32) -> Option<Posture> {
        self.animals.get(&id).map(Animal::posture)
    }

    fn note_treat(&mut self) {
        self.treat_ticks_left = TREAT_TICKS;
        self.animals.values_mut().for_each(Animal::wake);
    }

    fn let_in(&mut self, world: &mut World) {
        let wanted = (self.plan.snakes as f32 * self.share_in_sight).ceil() as usize;
        let is_hidden = |snake: Snake<'_>| !snake.cells_from_tail().any(|cell| self.is_in_sight(cell));
        let leaver = world.snakes().max_by_key(|&snake| is_hidden(snake));
        self.leaver = leaver.filter(|_| world.snakes().len() > wanted).map(|snake| snake.id());
        if world.snakes().len() < wanted && world.stats().ticks % BETWEEN_SNAKES == 1 {
            self.bring_one_on(world);
        }
        self.tend_the_gems(world);
    }

    fn note_desktop(&mut self, world: &World, covered: &PerCell<bool>, pointer: Option<Point>) {
        if self.pointer.map(|(at, _)| at) != pointer {
            self.pointer = pointer.map(|at| (at, world.stats().ticks));
        }
        self.depths = covered.map(|is_covered| if is_covered { u32::MAX } else { 0 });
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
