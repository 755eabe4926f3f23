//! The show, as it is played on an animated world.

use std::time::Duration;

use super::AnimatedWorld;
use super::cues::Cues;
use crate::show::{BEAT, Programme, Show, Showing, Space};
use crate::{Error, Point, World};

/// What a show has to know of the outside.
#[derive(Clone)]
pub struct Surroundings {
    pub space: Space,
    /// Since midnight. It may run on past the next.
    pub time_of_day: Duration,
    /// The acts on the other monitors.
    pub elsewhere: Vec<&'static str>,
}

pub struct Performance {
    show: Show,
    pub showing: Showing,
    since_beat: Duration,
    /// Snakes that were added while an act closed, and come on again in the next.
    latecomers: u32,
    /// Whether the next act is this one again.
    repeats: bool,
}

impl Performance {
    pub fn open(
        programme: Programme,
        seed: u64,
        outside: &Surroundings,
    ) -> Result<(Self, AnimatedWorld), Error> {
        let mut show = Show::new(programme, seed);
        let (showing, world, tick) = show.open_next(outside.space, &outside.elsewhere)?;
        let mut animated = AnimatedWorld::new(world, tick);
        animated.raise_walls();
        Ok((Self::with(show, showing), animated))
    }

    /// Takes over from the plain simulation.
    pub fn take_over(programme: Programme, seed: u64) -> Self {
        Self::with(Show::new(programme, seed), Showing::making_way())
    }

    fn with(show: Show, showing: Showing) -> Self {
        Self { show, showing, since_beat: Duration::ZERO, latecomers: 0, repeats: false }
    }

    /// Returns the number of acts that ended in this time.
    pub fn advance(
        &mut self,
        animated: &mut AnimatedWorld,
        cues: &mut Cues,
        time: Duration,
        outside: &Surroundings,
    ) -> Result<usize, Error> {
        let mut passed = Duration::ZERO;
        let mut ended = 0;
        while passed < time {
            let slice = (time - passed).min(BEAT - self.since_beat);
            animated.advance(slice, |world, _| self.showing.tick(world));
            passed = passed + slice;
            self.since_beat = self.since_beat + slice;
            if self.since_beat == BEAT {
                self.since_beat = Duration::ZERO;
                self.beat(animated, cues, outside.time_of_day + passed);
            }
            if self.showing.is_over() {
                self.open_next(animated, outside)?;
                *cues = Cues::default();
                ended = ended + 1;
            }
            self.dress(animated);
        }
        Ok(ended)
    }

    fn beat(&mut self, animated: &mut AnimatedWorld, cues: &mut Cues, time_of_day: Duration) {
        let tick = animated.clock.tick();
        animated.edit(|world| self.showing.beat(world, tick, time_of_day));
        if self.showing.is_celebrating() {
            cues.celebrated.get_or_insert(animated.clock.now());
        }
        if self.showing.is_closing() {
            animated.sink_walls();
        }
    }

    fn open_next(&mut self, animated: &mut AnimatedWorld, outside: &Surroundings) -> Result<(), Error> {
        let avoided = [&[self.showing.act.map_or("wander", |act| act.name)], &outside.elsewhere[..]].concat();
        let (showing, world, tick) = match self.showing.act.filter(|_| std::mem::take(&mut self.repeats)) {
            Some(act) => self.show.open(act, outside.space),
            None => self.show.open_next(outside.space, &avoided),
        }?;
        self.showing = showing;
        animated.replace(world);
        animated.clock.set_tick(tick);
        animated.raise_walls();
        for _ in 0..std::mem::take(&mut self.latecomers) {
            self.add_snake(animated, None);
        }
        Ok(())
    }

    fn dress(&self, animated: &mut AnimatedWorld) {
        for snake in animated.snakes.iter_mut().filter(|snake| snake.look.is_none()) {
            snake.look = Some(self.showing.look(snake.id));
        }
    }

    pub fn add_snake(&mut self, animated: &mut AnimatedWorld, at: Option<Point>) -> Option<u32> {
        self.latecomers += u32::from(self.showing.is_closing());
        let id = animated.edit(|world: &mut World| self.showing.place_snake(world, at));
        self.dress(animated);
        id
    }

    /// Ends this act. With `repeats`, it then starts afresh.
    pub fn move_on(&mut self, repeats: bool) {
        self.repeats = repeats;
        self.showing.close();
    }

    /// How far the next act's ground has taken over, from 0 to 1.
    pub fn faded(&self) -> f32 {
        self.showing.faded(self.since_beat)
    }
}
