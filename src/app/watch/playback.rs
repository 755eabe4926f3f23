//! One world that is being watched, and what drives it.

use std::time::Duration;

use crate::app::animation::cues::Cues;
use crate::app::animation::world::AnimatedWorld;
use crate::show::{Act, BEAT, Look, RunningAct, Stopwatch, Story, WallTime, clear_away};
use crate::{Event, Point, World};

pub enum Source {
    /// The rules alone.
    Plain,
    Act(Box<RunningAct>),
}

pub struct Playback {
    pub animated: AnimatedWorld,
    pub cues: Cues,
    source: Source,
    since_beat: Duration,
    /// Since another world took over.
    beats_leaving: Option<u32>,
    /// Whether its act has come to its end.
    pub is_over: bool,
}

impl Playback {
    pub fn new(world: World, tick: Duration, source: Source) -> Self {
        let mut animated = AnimatedWorld::new(world, tick);
        if matches!(source, Source::Act(_)) {
            animated.raise_walls();
        }
        let cues = Cues::default();
        Self { animated, cues, source, since_beat: Duration::ZERO, beats_leaving: None, is_over: false }
    }

    pub fn act(&self) -> Option<&'static Act> {
        match &self.source {
            Source::Plain => None,
            Source::Act(running) => Some(running.act),
        }
    }

    pub fn shortest_frame(&self) -> Duration {
        match &self.source {
            Source::Plain => Duration::ZERO,
            Source::Act(running) => running.shortest_frame(),
        }
    }

    /// Whether what its act set out to show is all there.
    pub fn is_settled(&self) -> bool {
        matches!(&self.source, Source::Act(running) if running.is_settled())
    }

    pub fn look(&self, id: u32) -> Look {
        self.source.look(id)
    }

    /// How long it is until the next beat, at which its act may end.
    pub fn until_beat(&self) -> Duration {
        BEAT - self.since_beat
    }

    /// From now on it only empties its board.
    pub fn start_leaving(&mut self) {
        self.beats_leaving = Some(0);
        self.animated.sink_walls();
    }

    pub fn time_leaving(&self) -> Duration {
        self.beats_leaving.map_or(Duration::ZERO, |beats| BEAT * beats + self.since_beat)
    }

    /// `start` is the time on the wall as this `time` begins.
    pub fn advance(&mut self, time: Duration, start: WallTime, stopwatch: Stopwatch) {
        let mut passed = Duration::ZERO;
        while passed < time {
            let slice = (time - passed).min(self.until_beat());
            self.animated.advance(slice, |world, now| self.source.tick(world, &mut self.cues, now));
            passed += slice;
            self.since_beat += slice;
            if self.since_beat == BEAT {
                self.since_beat = Duration::ZERO;
                self.beat(start + passed, stopwatch);
            }
            self.dress_newcomers();
        }
    }

    fn beat(&mut self, time: WallTime, stopwatch: Stopwatch) {
        let now = self.animated.timeline.now();
        let tick = self.animated.timeline.tick();
        match (&mut self.source, &mut self.beats_leaving) {
            (source, Some(beats)) => {
                self.animated.edit(|world| source.leave(world, *beats));
                *beats += 1;
            }
            (Source::Plain, None) => {}
            (Source::Act(running), None) => {
                match self.animated.edit(|world| running.beat(world, tick, time, stopwatch)) {
                    Story::GoesOn => {}
                    Story::Cheers if self.cues.is_celebrating(now) => {}
                    Story::Cheers => self.cues.celebrated = Some(now),
                    Story::Won => _ = self.cues.celebrated.get_or_insert(now),
                    Story::Over => self.is_over = true,
                }
            }
        }
    }

    fn dress_newcomers(&mut self) {
        for snake in self.animated.snakes.iter_mut().rev().take_while(|snake| snake.look.is_none()) {
            snake.dress(self.source.look(snake.id));
        }
        if let Source::Act(running) = &self.source {
            self.animated.dyes = running.dyes();
            self.animated.leader = running.leader();
        }
    }

    /// In the plain simulation a snake joins the queue, unless it is put `at` a cell. A weave that has no room for it
    /// ripples. Returns false if nothing happened.
    pub fn add_snake(&mut self, at: Option<Point>) -> bool {
        let had_room = match (&mut self.source, at) {
            (Source::Act(running), _) => self.animated.edit(|world| running.place_snake(world, at)),
            (Source::Plain, Some(at)) => {
                self.animated.edit(|world| world.place_snake(at, &|_| true)).is_some()
            }
            (Source::Plain, None) => {
                let id = self.animated.edit(World::add_snake);
                self.cues.summoned = id.map(|id| (self.animated.timeline.now(), id));
                id.is_some()
            }
        };
        self.dress_newcomers();
        if had_room || self.animated.dyes.is_none() {
            return had_room;
        }
        let board = self.animated.world().board_size();
        let middle = Point::new(board.columns / 2, board.rows / 2);
        self.cues.rippled = Some((self.animated.timeline.now(), at.unwrap_or(middle)));
        true
    }

    pub fn remove_snake(&mut self) {
        self.animated.edit(|world| match &self.source {
            Source::Plain => _ = world.remove_snake(),
            Source::Act(running) => running.remove_snake(world),
        });
    }

    pub fn lay_gem(&mut self, at: Point) {
        self.animated.edit(|world| match &self.source {
            Source::Plain => _ = world.lay_gem(at, &|_| true),
            Source::Act(running) => running.lay_gem(world, at),
        });
    }
}

impl Source {
    /// Returns false if the world stood still.
    fn tick(&mut self, world: &mut World, cues: &mut Cues, now: Duration) -> bool {
        match self {
            Self::Act(running) => running.tick(world),
            Self::Plain if cues.is_celebrating(now) => false,
            Self::Plain => {
                world.tick();
                if has_just_been_filled(world) {
                    cues.celebrated = Some(now);
                }
                true
            }
        }
    }

    fn leave(&mut self, world: &mut World, beats: u32) {
        match self {
            Self::Plain => clear_away(world, beats),
            Self::Act(running) => running.leave(world, beats),
        }
    }

    fn look(&self, id: u32) -> Look {
        match self {
            Self::Plain => Look::of(id),
            Self::Act(running) => running.look(id),
        }
    }
}

fn has_just_been_filled(world: &World) -> bool {
    // A board with two odd sides has no tour of all its cells.
    let full = world.area() - world.area() % 2;
    world.brain_makers().iter().any(|maker| maker.solitary)
        && world.events().any(|event| matches!(event, Event::Ate { .. }))
        && world.snakes().any(|snake| snake.length() == full)
}
