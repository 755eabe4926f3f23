//! One world that is being watched, and what drives it.

use std::time::Duration;

use crate::app::animation::cues::Cues;
use crate::app::animation::world::AnimatedWorld;
use crate::show::{
    Act, BEAT, Desktop, DisplaySize, Look, RunningAct, ShowSettings, Stopwatch, Story, WallTime,
};
use crate::{Point, World};

pub struct Playback {
    pub animated: AnimatedWorld,
    pub cues: Cues,
    pub running: RunningAct,
    since_beat: Duration,
    /// The beats since another world took over. `None` while this one is on.
    beats_leaving: Option<u32>,
    /// Whether its act has come to its end.
    pub is_over: bool,
    /// The desktop as its director was last told of it.
    desktop: Option<Desktop>,
}

impl Playback {
    pub fn new(world: World, running: RunningAct, show: &ShowSettings) -> Self {
        let mut animated = AnimatedWorld::new(world, show.tick_for(running.own_tick));
        if running.roams() {
            animated.make_lively();
        }
        let cues = Cues::default();
        Self {
            animated,
            cues,
            running,
            since_beat: Duration::ZERO,
            beats_leaving: None,
            is_over: false,
            desktop: None,
        }
    }

    pub fn replace(&mut self, world: World, running: RunningAct) {
        self.animated.replace(world);
        self.cues = Cues::default();
        self.running = running;
    }

    pub fn note_desktop(&mut self, desktop: &Desktop, display: DisplaySize) {
        if self.desktop.as_ref() == Some(desktop) || !self.animated.is_detailed() {
            return;
        }
        self.desktop = Some(desktop.clone());
        let (covered, pointer) = desktop.on_board(self.animated.world().board_size(), display);
        self.running.note_desktop(self.animated.world(), &covered, pointer);
        self.animated.pointer = pointer.filter(|&cell| !covered[cell]);
    }

    pub fn follow_speed(&mut self, show: &ShowSettings) {
        let tick = show.tick_for(self.running.own_tick);
        if tick != self.animated.timeline.tick() {
            self.animated.timeline.set_tick(tick);
        }
    }

    /// `None` for the plain simulation.
    pub fn act(&self) -> Option<&'static Act> {
        self.running.act
    }

    pub fn look(&self, id: u32) -> Look {
        self.running.look(id)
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
            self.animated.advance(slice, |world, _| self.running.tick(world));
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
        if let Some(beats) = &mut self.beats_leaving {
            self.animated.edit(|world| self.running.leave(world, *beats));
            *beats += 1;
            return;
        }
        match self.animated.edit(|world| self.running.beat(world, tick, time, stopwatch)) {
            Story::GoesOn => {}
            Story::Cheers if self.cues.is_celebrating(now) => {}
            Story::Cheers => self.cues.celebrated = Some(now),
            Story::Won => _ = self.cues.celebrated.get_or_insert(now),
            Story::Over => self.is_over = true,
        }
    }

    pub(super) fn dress_newcomers(&mut self) {
        for snake in self.animated.snakes.iter_mut().rev().take_while(|snake| snake.look.is_none()) {
            snake.dress(self.running.look(snake.id));
        }
        self.animated.dyes = self.running.dyes();
        self.animated.leader = self.running.leader();
        self.animated.racers = self.running.racers().to_vec();
    }

    /// Returns false where snakes do not queue.
    pub fn queue_snake(&mut self) -> bool {
        let queued = self.animated.edit(|world| self.running.queue_snake(world));
        queued.inspect(|&id| self.animated.welcome(id)).is_some()
    }

    /// Brings a snake on at once, `at` a cell or else anywhere. A weave that has no room for it ripples. Returns false
    /// if nothing happened.
    pub fn add_snake(&mut self, at: Option<Point>) -> bool {
        let placed = self.animated.edit(|world| self.running.place_snake(world, at));
        self.dress_newcomers();
        if let Some(id) = placed {
            self.animated.welcome(id);
            return true;
        }
        if self.animated.dyes.is_none() {
            return false;
        }
        let board = self.animated.world().board_size();
        let middle = Point::new(board.columns / 2, board.rows / 2);
        self.cues.rippled = Some((self.animated.timeline.now(), at.unwrap_or(middle)));
        true
    }

    pub fn remove_snake(&mut self) {
        self.animated.edit(|world| self.running.remove_snake(world));
    }

    /// The number of snakes, on the board and waiting.
    pub fn population(&self) -> u32 {
        let world = self.animated.world();
        (world.snakes().len() + world.waiting().len()) as u32
    }

    pub fn set_population(&mut self, wanted: u32) {
        let present = self.population();
        self.animated.edit(|world| {
            for _ in present..wanted {
                world.add_snake();
            }
            for _ in wanted..present {
                self.running.remove_snake(world);
            }
        });
    }

    pub fn lay_treat(&mut self, at: Point) {
        self.animated.edit(|world| self.running.lay_treat(world, at));
    }
}
