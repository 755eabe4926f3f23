//! One run of an act, or of the plain simulation, from its opening until its board is empty again.

use std::rc::Rc;
use std::time::Duration;

use super::acts::plain::Plain;
use super::steering::treats::Treats;
use super::terrarium::Terrarium;
use super::{
    Act, ActSetup, BoardFitter, Director, Dyes, Look, Moment, Opening, PerCell, Role, ShowSettings,
    Stopwatch, Story, WallTime,
};
use crate::world::Stream;
use crate::{Dice, Error, Point, World};

/// Directors go by the time as well as by the ticks, which may be a minute apart.
pub const BEAT: Duration = Duration::from_millis(100);
/// How long the confetti lasts, and the wave of light down a winner.
pub const CELEBRATING: Duration = Duration::from_secs(4);
/// An act goes on for this long after its story is won.
const AFTER_WINNING: Duration = CELEBRATING.saturating_add(Duration::from_millis(500));
/// The beats in which the snakes and gems of a world that is leaving go, one by one.
const CLEARING: u32 = 18;
/// Each run of an act starts its snakes' looks from one of this many places.
const FIRST_LOOKS: u32 = 90;

pub struct RunningAct {
    /// `None` for the plain simulation.
    pub act: Option<&'static Act>,
    /// The act's tick, before the user's `--speed` and `--tick` have changed it.
    pub own_tick: Duration,
    director: Box<dyn Director>,
    length: Duration,
    age: Duration,
    /// Its age when its story was won.
    won: Option<Duration>,
    is_leaving: bool,
    first_look: u32,
    treats: Treats,
    dice: Dice,
}

impl RunningAct {
    pub fn plain(own_tick: Duration) -> Self {
        Self {
            act: None,
            own_tick,
            director: Box::new(Plain::default()),
            length: Duration::MAX,
            age: Duration::ZERO,
            won: None,
            is_leaving: false,
            first_look: 0,
            treats: Treats::default(),
            dice: Dice::new(0, Stream::Show),
        }
    }

    /// Opens an act, and returns its world too. The settings have to give the act what it needs.
    pub fn open(
        act: &'static Act,
        settings: &ShowSettings,
        fitter: BoardFitter,
        seed: u64,
    ) -> Result<(Self, World), Error> {
        let is_alone = settings.acts().iter().all(|&listed| listed == act);
        let setup = ActSetup {
            settings,
            fitter: BoardFitter { given: settings.board, ..fitter },
            is_alone,
            may_go_on: is_alone && !settings.always_ends,
            seed,
            dice: Dice::new(seed, Stream::Show),
        };
        let Opening { world, tick, director } = (act.open)(setup)?;
        let mut dice = Dice::new(seed + 1, Stream::Show);
        let first_look = dice.below(FIRST_LOOKS);
        let running =
            Self { act: Some(act), director, length: settings.every, first_look, dice, ..Self::plain(tick) };
        Ok((running, world))
    }

    /// Returns false if the world stood still.
    pub fn tick(&mut self, world: &mut World) -> bool {
        self.treats.steer(world, &mut self.dice);
        let ticked = self.director.tick(world);
        if self.won.is_none() && !self.is_leaving {
            self.director.let_in(world);
        }
        ticked
    }

    /// To be called every [`BEAT`], after any tick that falls due at the same moment.
    pub fn beat(&mut self, world: &mut World, tick: Duration, time: WallTime, stopwatch: Stopwatch) -> Story {
        self.age += BEAT;
        if let Some(won) = self.won {
            return if self.age - won < AFTER_WINNING { Story::Won } else { Story::Over };
        }
        let moment = Moment { age: self.age, tick, time, stopwatch, is_time_up: self.age >= self.length };
        let story = self.director.beat(world, moment);
        if let Some(successor) = self.director.successor(world) {
            self.director = successor;
        }
        if story == Story::Won {
            self.won = Some(self.age);
        }
        story
    }

    /// Called in place of `beat`, once something else has taken over.
    pub fn leave(&mut self, world: &mut World, beats: u32) {
        self.is_leaving = true;
        self.director.leave(world, beats);
    }

    pub fn shortest_frame(&self) -> Duration {
        self.director.shortest_frame()
    }

    pub fn is_settled(&self) -> bool {
        self.director.is_settled()
    }

    pub fn words(&self) -> Option<&str> {
        self.director.words()
    }

    pub fn leader(&self) -> Option<u32> {
        self.director.leader()
    }

    pub fn terrarium(&self) -> Option<&Terrarium> {
        self.director.terrarium()
    }

    pub fn terrarium_mut(&mut self) -> Option<&mut Terrarium> {
        self.director.terrarium_mut()
    }

    pub fn dyes(&self) -> Option<Rc<Dyes>> {
        self.director.dyes()
    }

    pub fn look(&self, id: u32) -> Look {
        let look = self.director.look(id);
        if look.is_inherited {
            look
        } else {
            Look { number: look.number.wrapping_add(self.first_look), ..look }
        }
    }

    /// `None` where snakes do not queue.
    pub fn queue_snake(&mut self, world: &mut World) -> Option<u32> {
        self.director.queue_snake(world)
    }

    /// Brings a snake on at once, near `point` or else anywhere, but clear of any writing. Returns its id.
    pub fn place_snake(&mut self, world: &mut World, point: Option<Point>) -> Option<u32> {
        let (columns, rows) = world.size();
        let point = point.unwrap_or_else(|| Point::new(self.dice.below(columns), self.dice.below(rows)));
        let id = world.place_snake(point, &|cell| self.director.allows(cell))?;
        self.director.adopt(world, id);
        Some(id)
    }

    /// Whether its snakes go where they like, and so live on sand and come for treats.
    pub fn roams(&self) -> bool {
        self.act.is_none_or(|act| act.roams)
    }

    pub fn note_desktop(&mut self, world: &World, covered: &PerCell<bool>, pointer: Option<Point>) {
        self.director.note_desktop(world, covered, pointer);
    }

    /// The snakes that are after a treat.
    pub fn racers(&self) -> &[u32] {
        &self.treats.racers
    }

    /// Lays a treat on the empty cell that is nearest to this point.
    pub fn lay_treat(&mut self, world: &mut World, point: Point) {
        let laid = world.lay_gem(point, &|cell| self.director.allows(cell));
        if let Some(treat) = laid.filter(|_| self.roams()) {
            self.treats.add(treat);
            self.director.note_treat(treat);
        }
    }

    /// Takes away the last snake in the queue or, if none waits, the last that came on of those that do not write.
    pub fn remove_snake(&self, world: &mut World) {
        if world.waiting().len() > 0 || self.act.is_none() {
            world.remove_snake();
            return;
        }
        let last =
            world.snakes().map(|snake| snake.id()).filter(|&id| self.look(id).role == Role::Free).last();
        world.dismiss(|snake| Some(snake.id()) == last);
    }
}

/// The usual way to leave: in each beat, a share of the snakes and the gems goes.
pub(super) fn clear_away(world: &mut World, beats: u32) {
    let shares = CLEARING.saturating_sub(beats).max(1) as usize;
    world.dismiss_the_waiting();
    world.refill_to(0);
    let first_to_stay = world.snakes().nth(world.snakes().len() / shares).map(|snake| snake.id());
    let mut is_reached = false;
    world.dismiss(|snake| {
        is_reached |= Some(snake.id()) == first_to_stay;
        !is_reached
    });
    let gems: Vec<_> = world.gems().skip(shares - 1).step_by(shares).collect();
    for gem in gems {
        world.take_gem(gem);
    }
}
