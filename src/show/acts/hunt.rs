//! `hunt`: hunters race for gems, and the longest wears the crown. One by one they are knocked out, and each turns into
//! gems for the others. The last takes a lap.

use std::collections::HashMap;
use std::time::Duration;

use crate::show::steering::{reset_ids, room_ahead};
use crate::show::{ActSetup, BEAT, CELEBRATING, Director, Look, Moment, Opening, Status, Story};
use crate::world::BoardSize;
use crate::{Error, Point, Snake, Spawn, World};

const CELLS_A_GEM: u32 = 80;
const HUNTERS: u32 = 6;
/// The hunters and the gems come on one at a time, this far apart.
const BETWEEN_ARRIVALS: Duration = Duration::from_millis(400);
/// The length of the winner's lap: two celebrations, less one `BEAT` so that a third does not start.
const LAP: Duration = CELEBRATING.saturating_mul(2).saturating_sub(BEAT);
/// A hunter that is out leaves a gem in every second cell of its body.
const BODY_CELLS_A_GEM: usize = 2;
/// A hunter needs a lead of this many cells to take the crown, so that it does not flicker between two snakes.
const CLEAR_LEAD: u32 = 2;

struct Hunt {
    /// How many times a hunter or a gem has been due to come on.
    arrivals: u32,
    /// The age of the act from which a crash knocks a hunter out.
    knockouts_from: Duration,
    /// The age of the act at which the shortest hunter is knocked out, if none has crashed by then.
    next_knockout: Duration,
    between_knockouts: Duration,
    age: Duration,
    leader: Option<u32>,
    lap_since: Option<Duration>,
}

pub fn open(mut setup: ActSetup<'_>) -> Result<Opening, Error> {
    let board = setup.fitter.board(setup.dice.between(20, 23), BoardSize::new(12, 12));
    let world = setup.world(board, 6).spawn(Spawn::Anywhere).brain_named("hunter")?.build()?;
    let knockouts_from = (setup.settings.every / 5).max(Duration::from_secs(4));
    let between_knockouts = setup.settings.every * 3 / 5 / HUNTERS;
    let director = Box::new(Hunt {
        arrivals: 0,
        knockouts_from,
        next_knockout: knockouts_from + between_knockouts,
        between_knockouts,
        age: Duration::ZERO,
        leader: None,
        lap_since: None,
    });
    Ok(Opening { world, tick: Duration::from_millis(300), director })
}

fn gems_left_by(snake: Snake<'_>) -> Vec<Point> {
    snake.cells_from_tail().step_by(BODY_CELLS_A_GEM).collect()
}

/// Moves the winner one step, straight on if there is room, so that it circles the edge. If trapped, it is shortened.
fn run_a_lap(world: &mut World) {
    while let Some(winner) = { world.snakes().next() } {
        let [ahead, right, left] = winner.heading().ways_on();
        let room = |way| room_ahead(world, winner.head().step(way), &HashMap::new(), winner.length());
        let ways = [left, right, ahead].map(|way| (way, room(way)));
        let (way, room) = ways.into_iter().max_by_key(|&(_, room)| room).unwrap_or(ways[0]);
        if room > 0 || winner.length() <= 1 {
            return world.tick_directed(|_, _| Some(way));
        }
        world.trim(winner.id(), winner.length() - 1);
    }
}

impl Hunt {
    fn knock_out(&mut self, world: &mut World, id: u32, gems: &[Point]) {
        world.dismiss_the_waiting();
        world.dismiss(|snake| snake.id() == id);
        for &cell in gems {
            if world.cell(cell).is_free() {
                world.lay_gem(cell, &|_| true);
            }
        }
        self.next_knockout = self.age + self.between_knockouts;
    }

    fn pass_the_crown(&mut self, world: &World) {
        let claim =
            |snake: &Snake<'_>| snake.length() + if Some(snake.id()) == self.leader { CLEAR_LEAD } else { 0 };
        self.leader = world.snakes().max_by_key(claim).map(|snake| snake.id());
    }
}

impl Director for Hunt {
    fn beat(&mut self, world: &mut World, moment: Moment) -> Story {
        self.age = moment.age;
        if let Some(since) = self.lap_since {
            return if moment.age < since + LAP { Story::Cheers } else { Story::Over };
        }
        while moment.age >= self.arrivals * BETWEEN_ARRIVALS {
            self.arrivals += 1;
            world.refill_to(self.arrivals.min(world.area() / CELLS_A_GEM + 1));
            if self.arrivals <= HUNTERS {
                world.add_snake();
            }
        }
        if moment.age >= self.next_knockout && world.snakes().len() > 1 {
            let shortest = world.snakes().min_by_key(|snake| snake.length());
            if let Some((id, gems)) = shortest.map(|snake| (snake.id(), gems_left_by(snake))) {
                self.knock_out(world, id, &gems);
            }
        }
        self.pass_the_crown(world);
        if moment.age >= self.knockouts_from && world.snakes().len() <= 1 {
            self.lap_since = Some(moment.age);
        }
        Story::GoesOn
    }

    fn tick(&mut self, world: &mut World) -> bool {
        if self.age < self.knockouts_from {
            world.tick();
            return true;
        }
        if world.snakes().len() == 1 {
            run_a_lap(world);
            return true;
        }
        let bodies: Vec<_> = world.snakes().map(|snake| (snake.id(), gems_left_by(snake))).collect();
        world.tick();
        let reset = reset_ids(world);
        let crashed: Vec<_> = bodies.iter().filter(|(id, _)| reset.contains(id)).collect();
        // If the last ones crash together, one of them comes back to win.
        for (id, gems) in crashed.iter().skip(usize::from(crashed.len() == bodies.len())) {
            self.knock_out(world, *id, gems);
        }
        true
    }

    /// A limit on its pattern keeps a hunter in one colour however long it grows, so that the race is easy to watch.
    fn look(&self, id: u32) -> Look {
        Look { patterned: Some(13), ..Look::of(id) }
    }

    fn allows(&self, _: Point) -> bool {
        self.lap_since.is_none()
    }

    fn status(&self) -> Status<'_> {
        Status { leader: self.leader, ..Status::default() }
    }
}
