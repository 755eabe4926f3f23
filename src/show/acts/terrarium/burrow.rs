//! Moves snakes between the saved file and the board. Those that the board has no room for are "sleepers" in the
//! "burrow": they stay off the board, do not age, and are saved again unchanged.

use super::Terrarium;
use super::breeding::{HATCHING, MOST_SNAKES};
use super::creature::Creature;
use super::place::Place;
use super::stored::{Life, Saved, Wild};
use crate::{Cell, Direction, Point, World};

/// When the act opens, stored snakes are put on a board of the usual size until it has this many snakes and eggs.
const USUAL_SNAKES: u32 = 26;
/// Once the act is running, one more stored snake may join the board every 150 ticks, which is half a minute.
const BETWEEN_WAKINGS: u64 = 150;
/// A terrarium with room for less than this share of the usual snakes wakes no more stored snakes once it is running.
const ROOMY: f32 = 0.85;
/// A snake comes up from under the sand within 8 steps of where it was.
const SURFACING_REACH: i32 = 8;

impl Terrarium {
    /// Scales a number of snakes, given for a board of the usual size, to this terrarium.
    pub(super) fn scaled(&self, snakes: u32) -> usize {
        (snakes as f32 * self.garden.share).round() as usize
    }

    /// The greatest length that is shown, since a longer snake would wall this board off. The file keeps the true one.
    pub(super) fn longest_shown(&self) -> u32 {
        self.board.area() / 24
    }

    /// Puts back the snakes that were on the board when the terrarium was saved, each where it was. If the board would
    /// still look empty, it adds other stored snakes.
    pub(super) fn wake_the_stored(&mut self) {
        let yours: Vec<_> = self.yours().map(|life| life.id).collect();
        let mut snakes = std::mem::take(&mut self.wild.snakes);
        snakes.retain(|life| !yours.contains(&life.id));
        let mut snakes: Vec<_> = snakes.into_iter().map(Life::within_limits).collect();
        // Each kind's first snake comes before any second, so that a small board has all three kinds.
        let mut counts = [0; 3];
        snakes.sort_by_cached_key(|life| {
            counts[life.food as usize] += 1;
            (life.place.is_none(), counts[life.food as usize])
        });
        let was_awake = snakes.iter().filter(|life| life.place.is_some()).count();
        let fits = if was_awake <= self.scaled(MOST_SNAKES) { was_awake } else { 0 };
        let waking = fits.max(self.scaled(USUAL_SNAKES).saturating_sub(yours.len() / 2)).min(snakes.len());
        self.wild.snakes = snakes;
        for _ in 0..waking {
            self.wake_the_first();
        }
        for life in std::mem::take(&mut self.wild.eggs).into_iter().map(Life::within_limits) {
            let has_room = self.awake_or_unborn().count() < self.scaled(MOST_SNAKES) + yours.len();
            match life.place.filter(|_| has_room) {
                Some(place) => {
                    let hatches_in = self.dice.between(10, HATCHING as u32) as i32;
                    self.lay(life, place.on(self.board), hatches_in);
                }
                None => self.wild.snakes.push(life),
            }
        }
        for sleeper in &mut self.wild.snakes {
            sleeper.place = None;
        }
    }

    /// Moves the first of the stored snakes onto the board.
    fn wake_the_first(&mut self) {
        let life = self.wild.snakes.remove(0);
        self.admit(life, false);
    }

    pub(super) fn admit(&mut self, life: Life, is_yours: bool) {
        let head = life.place.map(|place| place.on(self.board)).unwrap_or_else(|| self.cell_among(life.food));
        self.creatures.push(Creature::new(life, is_yours, head));
    }

    pub(super) fn wake_a_sleeper(&mut self) {
        let is_due = self.wild.ticks.is_multiple_of(BETWEEN_WAKINGS) && !self.wild.snakes.is_empty();
        if is_due && self.garden.share >= ROOMY && self.creatures.len() < self.scaled(MOST_SNAKES) {
            self.wake_the_first();
        }
    }

    /// Brings up each snake that is under the sand and has dug for long enough. It comes head first.
    pub(super) fn bring_up_diggers(&mut self, world: &mut World) {
        let longest = self.longest_shown();
        for creature in self.creatures.iter_mut().filter(|creature| creature.body.is_none()) {
            creature.until_surfacing = creature.until_surfacing.saturating_sub(1);
            if creature.until_surfacing > 0 {
                continue;
            }
            if let Some(head) = clearing_near(world, creature.head) {
                creature.body =
                    world.hatch(head, self.dice.pick(&Direction::ALL), creature.life.length.min(longest));
                creature.head = head;
            } else {
                creature.head = Place::anywhere(&mut self.dice).on(self.board);
            }
        }
    }

    /// Lays each snake that is under the sand on the board at once, at its whole length if there is room.
    pub fn lay_out(&mut self, world: &mut World) {
        let longest = self.longest_shown();
        for creature in self.creatures.iter_mut().filter(|creature| creature.body.is_none()) {
            let Some(head) = clearing_near(world, creature.head) else { continue };
            let length = creature.life.length.min(longest);
            let mut cells = vec![head];
            let mut ways_back = vec![self.dice.pick(&Direction::ALL)];
            while cells.len() < length as usize {
                let last = cells[cells.len() - 1];
                let mut ways = ways_back[ways_back.len() - 1].ways_on();
                ways.rotate_left(self.dice.pick(&[0, 0, 0, 1, 2]));
                // A body that touched itself could shut its own head in.
                let is_clear = |cell: Point| cells.iter().all(|&own| own == last || own.distance(cell) > 1);
                let is_open = |cell: Point| world.cell(cell) == Cell::Empty && is_clear(cell);
                let Some(way) = ways.into_iter().find(|&way| is_open(last.step(way))) else { break };
                cells.push(last.step(way));
                ways_back.push(way);
            }
            let moves: Vec<_> = ways_back[1..].iter().rev().map(|way| way.opposite()).collect();
            creature.head = head;
            creature.body = world.lay_along(cells[cells.len() - 1], &moves);
            if let Some(id) = creature.body {
                world.lengthen(id, length);
            }
        }
    }

    pub fn snapshot(&self) -> Saved {
        let placed = |life: &Life, at: Point| Life { place: Some(Place::of(at, self.board)), ..life.clone() };
        let awake = |is_yours: bool| {
            let chosen = self.creatures.iter().filter(move |creature| creature.is_yours == is_yours);
            chosen.map(|creature| placed(&creature.life, creature.head))
        };
        let unborn = self.eggs.iter().filter(|egg| egg.hatches_in > 0);
        let wild = Wild {
            snakes: awake(false).chain(self.wild.snakes.iter().cloned()).collect(),
            eggs: unborn.map(|egg| placed(&egg.life, egg.at)).collect(),
            plants: self.garden.stored(),
            chronicle: self.chronicle(),
            ..self.wild.clone()
        };
        Saved { yours: awake(true).collect(), wild }
    }
}

/// The nearest empty cell whose four neighbours are free.
fn clearing_near(world: &World, near: Point) -> Option<Point> {
    near.outwards(SURFACING_REACH).find(|&cell| {
        world.cell(cell) == Cell::Empty
            && Direction::ALL.iter().all(|&way| world.cell(cell.step(way)).is_free())
    })
}
