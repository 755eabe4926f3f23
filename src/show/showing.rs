//! One showing of an act, from its opening until the board is empty again.

use std::time::Duration;

use super::{Act, Brief, Director, Look, Moment, Opening, Programme, Space, Story};
use crate::world::Stream;
use crate::{Dice, Error, Point, World};

/// Directors go by the time as well as by the ticks, which may be a minute apart.
pub const BEAT: Duration = Duration::from_millis(100);
/// In beats: a win is celebrated, then the snakes and gems go one by one, and then their sparks die away.
const CELEBRATING: u32 = 45;
const CLEARING: u32 = 18;
const FADING: u32 = 13;
/// Looks count from a place of their own in each showing.
const FIRST_LOOKS: u32 = 90;

pub struct Showing {
    /// `None` for the plain simulation, as it makes way for the show.
    pub act: Option<&'static Act>,
    director: Box<dyn Director>,
    length: Duration,
    age: Duration,
    /// Once the story has ended.
    beats_left: Option<u32>,
    first_look: u32,
    dice: Dice,
}

struct Absent;

impl Director for Absent {
    fn beat(&mut self, _: &mut World, _: Moment) -> Story {
        Story::Over
    }
}

impl Showing {
    pub(super) fn open(
        act: &'static Act,
        programme: &Programme,
        space: Space,
        seed: u64,
    ) -> Result<(Self, World, Duration), Error> {
        let space = Space { board: programme.board, ..space };
        let length = programme.every - BEAT * (CLEARING + FADING);
        let mut dice = Dice::new(seed + 1, Stream::Show);
        let brief = Brief { programme, space, length, seed, dice: Dice::new(seed, Stream::Show) };
        let Opening { world, tick, director } = (act.open)(brief)?;
        let first_look = dice.below(FIRST_LOOKS);
        let showing = Self {
            act: Some(act),
            director,
            length,
            age: Duration::ZERO,
            beats_left: None,
            first_look,
            dice,
        };
        Ok((showing, world, programme.tick_for(tick)))
    }

    /// Clears away a world that was no act.
    pub fn making_way() -> Self {
        let director = Box::new(Absent);
        let dice = Dice::new(0, Stream::Show);
        Self {
            act: None,
            director,
            length: Duration::ZERO,
            age: Duration::ZERO,
            beats_left: None,
            first_look: 0,
            dice,
        }
    }

    /// Returns false if the world stood still.
    pub fn tick(&mut self, world: &mut World) -> bool {
        let ticked = self.director.tick(world);
        if self.beats_left.is_none() {
            self.director.let_in(world);
        }
        ticked
    }

    /// To be called every [`BEAT`], after any tick that falls due at the same moment.
    pub fn beat(&mut self, world: &mut World, tick: Duration, time_of_day: Duration) {
        self.age += BEAT;
        let moment = Moment { age: self.age, tick, time_of_day, is_time_up: self.age >= self.length };
        match self.beats_left {
            None => match self.director.beat(world, moment) {
                Story::GoesOn => {}
                Story::Won => self.beats_left = Some(CELEBRATING + CLEARING + FADING),
                Story::Over => self.close(),
            },
            Some(left) => {
                self.beats_left = Some(left.saturating_sub(1));
                if self.is_closing() {
                    clear_a_share(world, left.saturating_sub(FADING).max(1));
                }
            }
        }
    }

    pub fn close(&mut self) {
        self.beats_left = Some(self.beats_left.unwrap_or(u32::MAX).min(CLEARING + FADING));
    }

    pub fn is_celebrating(&self) -> bool {
        self.beats_left.is_some() && !self.is_closing()
    }

    pub fn is_closing(&self) -> bool {
        self.beats_left.is_some_and(|left| left <= CLEARING + FADING)
    }

    /// From 0 to 1, over the last moments, when the board is empty.
    pub fn faded(&self, since_beat: Duration) -> f32 {
        let left = self.beats_left.map_or(f32::MAX, |left| left as f32 - since_beat.div_duration_f32(BEAT));
        (1.0 - left / FADING as f32).clamp(0.0, 1.0)
    }

    pub fn is_over(&self) -> bool {
        self.beats_left == Some(0)
    }

    pub fn is_heavy(&self) -> bool {
        self.director.is_heavy()
    }

    pub fn look(&self, id: u32) -> Look {
        let look = self.director.look(id);
        Look { number: look.number.wrapping_add(self.first_look), ..look }
    }

    /// Brings a snake on at once, near `point` or else anywhere, but clear of any writing.
    pub fn place_snake(&mut self, world: &mut World, point: Option<Point>) -> Option<u32> {
        let (columns, rows) = world.size();
        let point = point.unwrap_or_else(|| Point::new(self.dice.below(columns), self.dice.below(rows)));
        // It must have the time to be seen, and to dissolve.
        self.beats_left = self.beats_left.map(|left| left.max(FADING + CLEARING / 2));
        world.place_snake(point, &|cell| self.director.allows(cell))
    }

    pub fn lay_gem(&self, world: &mut World, point: Point) {
        world.lay_gem(point, &|cell| self.director.allows(cell));
    }

    /// Takes away the last snake that came on, of those that do not write.
    pub fn remove_snake(&self, world: &mut World) {
        let last = world.snakes().map(|snake| snake.id()).filter(|&id| !self.look(id).is_writer).last();
        world.dismiss(|snake| Some(snake.id()) == last);
    }
}

/// The first of so many `shares` of the snakes and the gems.
fn clear_a_share(world: &mut World, shares: u32) {
    world.dismiss_the_waiting();
    world.refill_to(0);
    let mut places = 0..;
    let snakes = world.snakes().len() as u32 / shares;
    world.dismiss(|_| places.next() < Some(snakes));
    let gems: Vec<_> = world.gems().skip(shares as usize - 1).step_by(shares as usize).collect();
    for gem in gems {
        world.take_gem(gem);
    }
}
