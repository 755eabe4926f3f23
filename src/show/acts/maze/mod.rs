//! `maze`: snakes race from the entrances to one gem. The winner goes home by the shortest way, and grows to mark it.

mod plan;

use std::collections::VecDeque;
use std::time::Duration;

use plan::{PITCH, Plan, exit_of, steps_along};

use crate::show::{ActSetup, Director, Look, Moment, Opening, Status, Story};
use crate::world::BoardSize;
use crate::{Cell, Dice, Direction, Error, Point, Snake, Spawn, World};

/// A racer's length in cells. A longer snake would meet its own tail as it comes back from a dead end.
const LENGTH: u32 = 7;
const FEWEST_ROOMS: u32 = 3;
/// The time from the act's opening to the start of the race, by when the walls are up.
const START: Duration = Duration::from_secs(4);
const TICK: Duration = Duration::from_millis(300);
/// The tick is shortened so that the race ends within the act's time, but not below this.
const SHORTEST_TICK: Duration = Duration::from_millis(70);
/// The number of mazes that are generated. The one with the fairest race is used.
const DRAFTS: usize = 24;

struct Racer {
    door: (Point, Direction),
    /// The steps still to come: to the prize or, for the winner, home.
    steps: VecDeque<Direction>,
    home: Vec<Direction>,
    id: Option<u32>,
}

struct Race {
    racers: Vec<Racer>,
    prize: Point,
    has_started: bool,
    winner: Option<u32>,
}

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let least = FEWEST_ROOMS * PITCH + 1;
    let fitted = setup.fitter.board(setup.dice.between(7, 8) * PITCH + 1, BoardSize::new(least, least));
    if fitted.shorter_side() < least {
        return super::wander::open(setup);
    }
    let rooms = BoardSize::new((fitted.columns - 1) / PITCH, (fitted.rows - 1) / PITCH);
    let board =
        setup.fitter.given.unwrap_or(BoardSize::new(rooms.columns * PITCH + 1, rooms.rows * PITCH + 1));
    let drafts = (0..DRAFTS).map(|_| {
        let plan = Plan::draw(rooms, &mut setup.dice);
        let racers = racers_in(&plan, board, &mut setup.dice);
        (plan, racers)
    });
    let fairness = |racers: &[Racer]| {
        let lengths = || racers.iter().map(|racer| racer.steps.len());
        (racers.len(), lengths().min().map(|least| 100 * least / lengths().max().unwrap_or(1)))
    };
    let (plan, racers) = drafts.max_by_key(|(_, racers)| fairness(racers)).expect("there are drafts");
    let mut world = setup.world(board, 2).spawn(Spawn::Anywhere).map(&plan.picture(board))?.build()?;
    let prize = exit_of(plan.prize, Direction::Up);
    world.lay_gem(prize, &|_| true);
    let there_and_back = racers.iter().map(|racer| racer.steps.len() + racer.home.len()).min().unwrap_or(1);
    let tick = setup.settings.every.saturating_sub(2 * START) / there_and_back as u32;
    let director = Box::new(Race { racers, prize, has_started: false, winner: None });
    Ok(Opening { world, tick: tick.clamp(SHORTEST_TICK, TICK), director })
}

/// Plans a racer for each entrance. The nearer to the prize a racer starts, the more wrong turns it takes.
fn racers_in(plan: &Plan, board: BoardSize, dice: &mut Dice) -> Vec<Racer> {
    let lengths = plan.entrances.iter().map(|&(room, _)| plan.ways_from(room, 7, dice).len());
    let longest = lengths.max().unwrap_or(0);
    let racer = |&(room, out): &(Point, Direction)| {
        let tries = (2..=10).map(|curiosity| plan.ways_from(room, curiosity, dice));
        let ways = tries.min_by_key(|ways| ways.len().abs_diff(longest)).unwrap_or_default();
        let inside = exit_of(room, out.turned_left());
        let doorway = std::iter::successors(Some(inside), |cell| Some(cell.step(out)));
        let doorway: Vec<_> = doorway.take_while(|&cell| board.contains(cell)).collect();
        let mut steps = VecDeque::from(vec![out.opposite(); doorway.len() - 1]);
        steps.extend(steps_along(out.opposite(), &ways));
        let direct = plan.ways_from(room, 0, dice);
        let back: Vec<_> = direct.iter().rev().map(|way| way.opposite()).chain([out]).collect();
        let home = steps_along(back[0].opposite(), &back);
        Racer { door: (doorway[doorway.len() - 1], out.opposite()), steps, home, id: None }
    };
    plan.entrances.iter().map(racer).collect()
}

/// Steers the watcher's own snakes along the right-hand wall.
fn keep_to_the_right(world: &World, snake: Snake<'_>) -> Option<Direction> {
    let [ahead, right, left] = snake.heading().ways_on();
    let is_past_a_corner = world.cell(snake.head().step(right).step(ahead.opposite())) == Cell::Wall;
    let ways = if is_past_a_corner { [right, ahead, left] } else { [ahead, left, right] };
    ways.into_iter().find(|&way| world.cell(snake.head().step(way)) == Cell::Empty)
}

impl Racer {
    /// Whether the winner's head is back at its door. Its last 2 steps would lead off the board, and are not taken.
    fn is_home(&self) -> bool {
        self.steps.len() <= 2
    }
}

impl Race {
    fn racer(&mut self, id: u32) -> Option<&mut Racer> {
        self.racers.iter_mut().find(|racer| racer.id == Some(id))
    }

    /// Removes any snake that the user has added if it lies within 2 steps of a racer's head.
    fn make_way(&self, world: &mut World) {
        let is_racer = |snake: &Snake<'_>| self.racers.iter().any(|racer| racer.id == Some(snake.id()));
        let heads: Vec<_> = world.snakes().filter(is_racer).map(|snake| snake.head()).collect();
        let is_near = |cell: Point| heads.iter().any(|head| head.distance(cell) <= 2);
        world.dismiss(|snake| !is_racer(&snake) && snake.cells_from_tail().any(is_near));
    }

    fn declare_winner(&mut self, world: &mut World) {
        let Some(first) = self.racers.iter_mut().find(|racer| racer.steps.is_empty()) else { return };
        first.steps = first.home.iter().copied().collect();
        self.winner = first.id;
        world.dismiss(|snake| Some(snake.id()) != self.winner);
    }
}

impl Director for Race {
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story {
        if !self.has_started && moment.age >= START {
            self.has_started = true;
            world.dismiss(|snake| {
                snake.cells_from_tail().any(|cell| self.racers.iter().any(|racer| racer.door.0 == cell))
            });
            for racer in &mut self.racers {
                racer.id = world.let_in(racer.door.0, racer.door.1, LENGTH);
            }
        }
        match self.winner.and_then(|id| self.racer(id)).map(|winner| winner.is_home()) {
            Some(true) => Story::Won,
            _ if self.has_started && world.snakes().len() == 0 => Story::Over,
            // With no winner after 100 seconds, the act may end on time. Only a very slow tick causes this.
            None if moment.age > Duration::from_secs(100) => moment.story(),
            _ => Story::GoesOn,
        }
    }

    fn tick(&mut self, world: &mut World) -> bool {
        if let Some((id, winner)) = self.winner.and_then(|id| Some(id).zip(self.racer(id))) {
            if winner.is_home() {
                return false;
            }
            // The winner starts to grow once all of it is on the way home, so that it marks no wrong turn.
            if winner.home.len() - winner.steps.len() == LENGTH as usize {
                world.lengthen(id, winner.home.len() as u32);
            }
        }
        self.make_way(world);
        world.tick_directed(|world, snake| match self.racer(snake.id()) {
            Some(racer) => racer.steps.pop_front(),
            None => keep_to_the_right(world, snake),
        });
        if self.winner.is_none() {
            self.declare_winner(world);
        }
        true
    }

    fn look(&self, id: u32) -> Look {
        Look { patterned: Some(14), ..Look::of(id) }
    }

    fn allows(&self, cell: Point) -> bool {
        self.winner.is_none() && cell.distance(self.prize) > 2
    }

    fn status(&self) -> Status<'_> {
        Status { leader: self.winner, ..Status::default() }
    }
}
