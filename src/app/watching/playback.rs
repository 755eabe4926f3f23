//! One world that is being watched, and what drives it.

use std::time::Duration;

use super::terrarium::Guests;
use crate::app::animation::cues::Cues;
use crate::app::animation::frames::RATE_FOR_EFFECTS;
use crate::app::animation::world::AnimatedWorld;
use crate::show::steering::treats::Treats;
use crate::show::{
    Act, BEAT, CELEBRATING, Desktop, Director, DisplaySize, Look, Moment, Opening, ShowSettings, Stopwatch,
    Story, WallTime,
};
use crate::world::Stream;
use crate::{Dice, World};

/// How long an act stays on after its director reports `Story::Won`.
const AFTER_WINNING: Duration = CELEBRATING.saturating_add(Duration::from_millis(500));
/// Once an act's snakes only circle what they have made, its tick grows by this factor each beat.
const SLOWING: f32 = 1.05;
const MOST_SLOWNESS: f32 = 3.0;
/// Each run of an act adds a random number below this to its snakes' looks, so that no two runs need look alike.
const FIRST_LOOKS: u32 = 90;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Playing,
    /// The act reached its goal when `Playback::age` had this value, and is now celebrating.
    Won(Duration),
    /// The act has ended, and the next one has not opened yet.
    Over,
    /// Another world took over this many beats ago.
    Leaving(u32),
}

pub struct Playback {
    /// `None` for the plain simulation.
    pub act: Option<&'static Act>,
    pub animated: AnimatedWorld,
    pub cues: Cues,
    pub director: Box<dyn Director>,
    /// The act's tick, before the user's `--speed` and `--tick` have changed it.
    own_tick: Duration,
    /// The tick with `--speed` and `--tick` applied.
    tick: Duration,
    /// The factor, from 1 to `MOST_SLOWNESS`, by which the tick is stretched once the snakes have finished their work.
    slowness: f32,
    /// Whether `slowness` may rise above 1. False if the user set the tick, or for a greeting card, which must loop.
    may_ease: bool,
    /// How long the act lasts, unless its director ends it sooner.
    length: Duration,
    /// The time from this world's opening to its latest beat.
    age: Duration,
    since_beat: Duration,
    stage: Stage,
    first_look: u32,
    pub(super) guests: Guests,
    pub(super) treats: Treats,
    /// Decides where added snakes land and how snakes race to a treat, so that the world's own dice are left alone.
    pub(super) dice: Dice,
    /// The state of the desktop that was last passed to the director.
    desktop: Option<Desktop>,
}

impl Playback {
    pub fn new(act: Option<&'static Act>, opening: Opening, show: &ShowSettings) -> Self {
        let Opening { world, tick, director } = opening;
        let mut dice = Dice::new(act.map_or(0, |_| world.seed().wrapping_add(1)), Stream::Show);
        let mut playback = Self {
            act,
            animated: AnimatedWorld::new(world, show.tick_for(tick)),
            cues: Cues::default(),
            director,
            own_tick: tick,
            tick: show.tick_for(tick),
            slowness: 1.0,
            may_ease: false,
            length: show.every,
            age: Duration::ZERO,
            since_beat: Duration::ZERO,
            stage: Stage::Playing,
            first_look: act.map_or(0, |_| dice.below(FIRST_LOOKS)),
            guests: Guests::default(),
            treats: Treats::default(),
            dice,
            desktop: None,
        };
        playback.apply_speed(show);
        if playback.roams() {
            playback.animated.make_lively();
        }
        playback
    }

    /// Puts another world in the plain simulation's place, while the old snakes dissolve.
    pub fn replace_world(&mut self, world: World) {
        let Opening { world, director, .. } = Opening::plain(world, self.own_tick);
        self.animated.replace(world);
        self.director = director;
        self.cues = Cues::default();
        self.treats = Treats::default();
        self.guests = Guests::default();
    }

    pub fn note_desktop(&mut self, desktop: &Desktop, display: DisplaySize) {
        if self.desktop.as_ref() == Some(desktop) || !self.animated.is_detailed() {
            return;
        }
        self.desktop = Some(desktop.clone());
        let (covered, pointer) = desktop.on_board(self.animated.world().board_size(), display);
        self.director.note_desktop(self.animated.world(), &covered, pointer);
        self.animated.pointer = pointer.filter(|&cell| !covered[cell]);
    }

    pub fn apply_speed(&mut self, show: &ShowSettings) {
        self.tick = show.tick_for(self.own_tick);
        self.may_ease = show.tick.is_none() && !show.is_card;
        self.set_slowness(if self.may_ease { self.slowness } else { 1.0 });
    }

    fn set_slowness(&mut self, slowness: f32) {
        self.slowness = slowness;
        let tick = self.tick.mul_f64(slowness.into());
        if tick != self.animated.timeline.tick() {
            self.animated.timeline.set_tick(tick);
        }
    }

    /// Whether the snakes move freely, not along set routes. Only such snakes crawl on sand and race for treats.
    pub fn roams(&self) -> bool {
        self.act.is_none_or(|act| act.roams)
    }

    pub fn look(&self, id: u32) -> Look {
        let look = self.guests.look(id).unwrap_or_else(|| self.director.look(id));
        Look { number: look.number.wrapping_add(self.first_look), ..look }
    }

    pub fn frames_a_second(&self) -> u32 {
        let now = self.animated.timeline.now();
        let is_rippling = self.cues.rippled.is_some_and(|(since, _)| now - since < CELEBRATING);
        let has_effects = is_rippling || self.cues.is_celebrating(now);
        self.animated.frames_a_second().max(if has_effects { RATE_FOR_EFFECTS } else { 0 })
    }

    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    /// The time until the director's next beat, which is the next moment at which the act can end.
    pub fn until_beat(&self) -> Duration {
        BEAT - self.since_beat
    }

    /// Ends the act. From now on the director only empties the board.
    pub fn start_leaving(&mut self) {
        self.stage = Stage::Leaving(0);
        self.animated.sink_walls();
    }

    pub fn time_leaving(&self) -> Duration {
        if let Stage::Leaving(beats) = self.stage { BEAT * beats + self.since_beat } else { Duration::ZERO }
    }

    /// Runs the world and its director for `time`. `start` is the wall-clock time at the beginning of that span.
    pub fn advance(&mut self, time: Duration, start: WallTime, stopwatch: Stopwatch) {
        let mut passed = Duration::ZERO;
        while passed < time {
            let slice = (time - passed).min(self.until_beat());
            self.run_ticks(slice);
            passed += slice;
            self.since_beat += slice;
            if self.since_beat == BEAT {
                self.since_beat = Duration::ZERO;
                self.beat(start + passed, stopwatch);
            }
            self.dress_newcomers();
        }
    }

    fn run_ticks(&mut self, time: Duration) {
        self.animated.advance(time, |world, _| {
            self.treats.steer(world, &mut self.dice);
            let has_ticked = self.director.tick(world);
            if self.stage == Stage::Playing {
                self.director.let_in(world);
            }
            has_ticked
        });
    }

    fn beat(&mut self, time: WallTime, stopwatch: Stopwatch) {
        self.age += BEAT;
        match self.stage {
            Stage::Playing => self.tell_story(time, stopwatch),
            Stage::Won(age) if self.age - age < AFTER_WINNING => {}
            Stage::Won(_) | Stage::Over => self.stage = Stage::Over,
            Stage::Leaving(beats) => {
                self.animated.edit(|world| self.director.leave(world, beats));
                self.stage = Stage::Leaving(beats + 1);
            }
        }
        let is_at_ease = self.may_ease && self.stage == Stage::Playing && self.director.status().is_at_ease;
        self.set_slowness(if is_at_ease { (self.slowness * SLOWING).min(MOST_SLOWNESS) } else { 1.0 });
    }

    fn tell_story(&mut self, time: WallTime, stopwatch: Stopwatch) {
        let now = self.animated.timeline.now();
        let tick = self.tick;
        let moment = Moment { age: self.age, tick, time, stopwatch, is_time_up: self.age >= self.length };
        match self.animated.edit(|world| self.director.beat(world, moment)) {
            Story::GoesOn => {}
            Story::Cheers if self.cues.is_celebrating(now) => {}
            Story::Cheers => self.cues.celebrated = Some(now),
            Story::Won => {
                self.cues.celebrated.get_or_insert(now);
                self.stage = Stage::Won(self.age);
            }
            Story::Over => self.stage = Stage::Over,
        }
        if let Some(successor) = self.director.successor(self.animated.world()) {
            self.director = successor;
        }
    }

    /// Recomputes every snake's look. Call it when the look of a snake already on the board may have changed.
    pub(super) fn dress_all(&mut self) {
        for snake in &mut self.animated.snakes {
            snake.look = None;
        }
        self.dress_newcomers();
    }

    /// Gives new snakes their looks, and copies the director's postures, dyes and leader to the animation.
    pub(super) fn dress_newcomers(&mut self) {
        let newcomers = self.animated.snakes.iter().rev().take_while(|snake| snake.look.is_none());
        let looks: Vec<_> = newcomers.map(|snake| self.look(snake.id)).collect();
        for (snake, look) in self.animated.snakes.iter_mut().rev().zip(looks) {
            snake.dress(look);
        }
        for snake in &mut self.animated.snakes {
            snake.posture = self.director.posture(snake.id);
        }
        let status = self.director.status();
        self.animated.dyes = status.dyes;
        self.animated.leader = status.leader;
        self.animated.racers.clone_from(&self.treats.racers);
    }
}
