//! A weave is a grid of colours, covered by loops with a snake on each. The snakes hatch in a wave and grow to fill
//! their loops. Each cell keeps its colour, so the picture stands still while the snakes move through it.

use std::collections::HashSet;
use std::rc::Rc;
use std::time::Duration;

use crate::look::Dye;
use crate::show::space::per_cell::{PerCell, Step};
use crate::show::steering::bookings::Bookings;
use crate::show::steering::strays::Strays;
use crate::show::weaving::dyes::{Bands, Dyes};
use crate::show::{Director, Look, Moment, Role, ShowSettings, Status, Story, clear_away};
use crate::{Dice, Direction, Point, World};

/// With this tick, even at a wallpaper's slower pace, a weave is whole within 30 seconds.
pub const TICK: Duration = Duration::from_millis(70);
pub const MOST_BLOCKS: u32 = 56;
/// Loops are joined until only this many remain, since each snake has a head and a tail to repaint in every frame.
pub const ENOUGH_SNAKES: usize = 80;
/// The wave of hatching takes 130 ticks, and by tick 290 the last snake has grown.
const WAVE: u32 = 130;
const GROWN: u32 = 290;
/// The least time for which the finished picture is shown, however short the act is.
const SHORTEST_VIEW: Duration = Duration::from_secs(4);
/// At the end, snakes shrink in a wave this many times as fast as they hatched, each by this many cells a tick.
const UNRAVELLING: u32 = 4;
/// The beats, of 100 ms each, after which snakes that have not shrunk away dissolve. Only a very slow tick needs this.
const UNRAVELLING_BEATS: u32 = 100;

struct Thread {
    /// The cell and direction in which the snake hatches. `hatches` is the tick in which it does so.
    start: Step,
    hatches: u32,
    length: u32,
    /// The ticks that the snake takes to grow. It is 0 in a short act, where the snake appears at full length.
    growing: u32,
    id: Option<u32>,
}

pub struct Weave {
    dyes: Rc<Dyes>,
    /// A carpet's bands of colour, which passing heads repaint. `None` for a picture.
    pub(in crate::show) bands: Option<Bands>,
    /// The way on from each cell of a loop.
    ways: PerCell<Option<Direction>>,
    threads: Vec<Thread>,
    weavers: HashSet<u32>,
    /// The cells that the watcher's own snakes have to keep out of.
    kept_clear: PerCell<bool>,
    bookings: Bookings,
    dice: Dice,
    /// The ticks since the weave began, or since it began to unravel.
    ticks: u32,
    is_unravelling: bool,
    whole_since: Option<Duration>,
    /// Whether the finished picture has been shown for `SHORTEST_VIEW`.
    has_been_seen: bool,
}

impl Weave {
    /// For an act too short for snakes to grow, the ticks over which they appear at full length. Otherwise `None`.
    pub fn hurried_wave(settings: &ShowSettings) -> Option<u32> {
        let tick = settings.tick_for(TICK);
        let is_short = settings.every < GROWN * tick + SHORTEST_VIEW;
        is_short.then(|| (settings.every / 3).div_duration_f32(tick) as u32)
    }

    /// Snakes hatch in a wave that spreads from `origin`. That is in half cells, so that it can be the exact middle.
    pub fn new(
        dyes: PerCell<Option<Dye>>,
        loops: &[Vec<Step>],
        origin: Point,
        hurried_wave: Option<u32>,
        dice: Dice,
    ) -> Self {
        let size = dyes.size();
        let distance = |cell: Point| {
            let [x, y] = [(2 * cell.x + 1).abs_diff(origin.x), (2 * cell.y + 1).abs_diff(origin.y)];
            (x * x + y * y).isqrt()
        };
        let starts = loops.iter().filter_map(|steps| steps.iter().min_by_key(|step| distance(step.0)));
        let farthest = starts.clone().map(|step| distance(step.0)).max().unwrap_or(0).max(1);
        let thread = |(&start, steps): (&Step, &Vec<Step>)| {
            // One cell of the loop stays free, for the head to move into.
            let length = steps.len() as u32 - 1;
            let growing = if hurried_wave.is_some() { 0 } else { length };
            let hatches = (hurried_wave.unwrap_or(WAVE) * distance(start.0) / farthest).min(GROWN - growing);
            Thread { start, hatches, length, growing, id: None }
        };
        let mut ways = PerCell::new(size, None);
        for &(cell, way) in loops.iter().flatten() {
            ways[cell] = Some(way);
        }
        Self {
            dyes: Dyes::new(&dyes).into(),
            bands: None,
            threads: starts.zip(loops).map(thread).collect(),
            weavers: HashSet::new(),
            kept_clear: ways.map(|way| way.is_some()),
            ways,
            bookings: Bookings::new(size),
            dice,
            ticks: 0,
            is_unravelling: false,
            whole_since: None,
            has_been_seen: false,
        }
    }

    fn lay_dyes(&mut self, world: &World) {
        let is_whole = self.is_whole();
        let Some(bands) = self.bands.as_mut().filter(|_| is_whole && !self.is_unravelling) else { return };
        bands.change_a_band(self.ticks, &mut self.dice);
        for head in world.snakes().map(|snake| snake.head()) {
            if let Some(dye) = bands.dye(head) {
                self.dyes.lay(head, dye, self.ticks);
            }
        }
    }

    fn shorten_tails(&mut self, world: &mut World) {
        for thread in self.threads.iter_mut().filter(|thread| thread.hatches <= self.ticks * UNRAVELLING) {
            let Some(id) = thread.id else { continue };
            thread.length = thread.length.saturating_sub(UNRAVELLING);
            if thread.length > UNRAVELLING {
                world.shorten(id, thread.length);
            } else {
                world.dismiss(|snake| snake.id() == id);
                thread.id = None;
            }
        }
    }

    fn is_whole(&self) -> bool {
        self.threads.iter().all(|thread| self.ticks > thread.hatches + thread.growing)
    }
}

impl Director for Weave {
    fn beat(&mut self, _: &mut World, moment: Moment) -> Story {
        if self.whole_since.is_none() && self.is_whole() {
            self.whole_since = Some(moment.age);
        }
        self.has_been_seen = self.whole_since.is_some_and(|since| moment.age >= since + SHORTEST_VIEW);
        if self.has_been_seen { moment.story() } else { Story::GoesOn }
    }

    fn tick(&mut self, world: &mut World) -> bool {
        if self.is_unravelling {
            self.shorten_tails(world);
        }
        let Self { bookings, kept_clear, dice, .. } = self;
        let mut strays = Strays { bookings, kept_clear, dice };
        world.tick_directed(|world, snake| self.ways[snake.head()].or_else(|| strays.steer(world, snake)));
        self.ticks += 1;
        self.lay_dyes(world);
        true
    }

    fn let_in(&mut self, world: &mut World) {
        let is_due = |thread: &&mut Thread| thread.id.is_none() && thread.hatches < self.ticks;
        for thread in self.threads.iter_mut().filter(is_due) {
            let (head, heading) = thread.start;
            thread.id = if thread.growing > 0 {
                world.hatch(head, heading, thread.length)
            } else {
                let next = |&(cell, way): &Step| Some(cell.step(way)).zip(self.ways[cell.step(way)]);
                let steps = std::iter::successors(Some(thread.start), next).take(thread.length as usize - 1);
                world.lay_along(head, &steps.map(|(_, way)| way).collect::<Vec<_>>())
            };
            self.weavers.extend(thread.id);
        }
    }

    fn leave(&mut self, world: &mut World, beats: u32) {
        if beats == 0 {
            self.is_unravelling = true;
            for thread in self.threads.iter_mut().filter(|thread| thread.growing > 0) {
                thread.length = thread.length.min(self.ticks.saturating_sub(thread.hatches));
            }
            self.ticks = 0;
            world.dismiss(|snake| !self.weavers.contains(&snake.id()));
        }
        if beats >= UNRAVELLING_BEATS || self.threads.iter().all(|thread| thread.id.is_none()) {
            clear_away(world, beats);
        }
    }

    fn look(&self, id: u32) -> Look {
        if self.weavers.contains(&id) { Look { role: Role::Weaver, ..Look::of(0) } } else { Look::of(id) }
    }

    fn allows(&self, cell: Point) -> bool {
        self.kept_clear.get(cell) == Some(false)
    }

    fn status(&self) -> Status<'_> {
        Status {
            is_at_ease: self.has_been_seen,
            is_unfinished: !self.is_whole(),
            dyes: Some(self.dyes.clone()),
            ..Status::default()
        }
    }
}
