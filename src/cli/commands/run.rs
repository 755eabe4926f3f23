//! One run of `sim`: a plain world or a show, and what is counted on the way.

use std::time::Duration;

use serde::Serialize;

use crate::app::Room;
use crate::app::watching::Headless;
use crate::chance::scatter;
use crate::options::Settings;
use crate::show::terrarium::Figures;
use crate::show::{BoardFitter, WallTime};
use crate::{Error, Event, Lives, Stats, World};

#[derive(Clone)]
pub struct Job {
    pub settings: Settings,
    /// The time of day at which a show begins.
    pub start: WallTime,
    pub end: End,
}

/// The limits of a run. It ends at whichever it meets first.
#[derive(Clone, Copy)]
pub struct End {
    pub ticks: u64,
    pub time: Duration,
    pub at_reset: bool,
    pub with_the_act: bool,
}

/// What the snakes of one brain did.
#[derive(Clone, Serialize)]
pub struct Tally {
    pub brain: &'static str,
    pub steps: u64,
    pub gems_eaten: u64,
    pub resets: u64,
}

enum Subject {
    Plain(Box<World>),
    Show(Box<Headless>),
}

pub struct Run {
    subject: Subject,
    end: End,
    /// The totals of the acts that are over.
    earlier: Stats,
    earlier_digest: Option<u64>,
    /// A tally for each brain. The list is empty unless there are several different brains.
    pub tallies: Vec<Tally>,
    /// For each of the world's brains, its index in `tallies`. A brain that is listed twice has one tally.
    places: Vec<usize>,
    has_act_ended: bool,
}

impl Run {
    pub fn new(job: &Job) -> Result<Self, Error> {
        let room = Room::of(BoardFitter::USUAL.area);
        let subject = match job.settings.plays_show {
            true => Subject::Show(Headless::new(job.settings.clone(), room, job.start)?.into()),
            false => Subject::Plain(job.settings.world.build()?.into()),
        };
        let mut tallies = Vec::<Tally>::new();
        let mut places = Vec::new();
        for maker in &job.settings.world.brain_makers {
            let place = tallies.iter().position(|tally| tally.brain == maker.name).unwrap_or(tallies.len());
            if place == tallies.len() {
                tallies.push(Tally { brain: maker.name, steps: 0, gems_eaten: 0, resets: 0 });
            }
            places.push(place);
        }
        if tallies.len() == 1 {
            tallies.clear();
        }
        let earlier = Stats::default();
        let end = job.end;
        Ok(Self { subject, end, earlier, earlier_digest: None, tallies, places, has_act_ended: false })
    }

    pub fn world(&self) -> &World {
        match &self.subject {
            Subject::Plain(world) => world,
            Subject::Show(show) => show.world(),
        }
    }

    pub fn stats(&self) -> Stats {
        sum(self.earlier, self.world().stats())
    }

    /// The lengths of the lives that have ended. `None` for a show, which adds and removes snakes itself.
    pub fn lives(&self) -> Option<Lives> {
        if let Subject::Plain(world) = &self.subject { world.lives() } else { None }
    }

    /// The figures of the last terrarium that has run.
    pub fn terrarium(&self) -> Option<Figures> {
        let Subject::Show(show) = &self.subject else { return None };
        show.watching.keeper.figures()
    }

    /// A fingerprint of the world. In a show it also covers how each of the earlier acts ended.
    pub fn digest(&self) -> u64 {
        self.digest_with(self.world().digest())
    }

    fn digest_with(&self, digest: u64) -> u64 {
        self.earlier_digest.map_or(digest, |earlier| scatter(earlier, digest))
    }

    /// Whether the run has met a limit. The limit on its time is left to the caller, who has the clock.
    pub fn has_ended(&self) -> bool {
        let stats = self.stats();
        stats.ticks == self.end.ticks || self.end.at_reset && stats.resets > 0 || self.has_act_ended
    }

    /// Runs this many ticks, or fewer if the run meets a limit.
    pub fn advance(&mut self, ticks: u64) -> Result<(), Error> {
        let last = self.end.ticks.min(self.stats().ticks.saturating_add(ticks));
        match &mut self.subject {
            // The loop that benchmarks measure.
            Subject::Plain(world) if self.tallies.is_empty() => {
                while world.stats().ticks < last && !(self.end.at_reset && world.stats().resets > 0) {
                    world.tick();
                }
            }
            _ => {
                while self.stats().ticks < last && !self.has_ended() {
                    self.tick()?;
                }
            }
        }
        Ok(())
    }

    fn tick(&mut self) -> Result<(), Error> {
        match &mut self.subject {
            Subject::Plain(world) => {
                let place = |id: u32| self.places[id as usize % self.places.len()];
                for snake in world.snakes() {
                    self.tallies[place(snake.id())].steps += 1;
                }
                world.tick();
                for event in world.events() {
                    match event {
                        Event::Ate { snake, .. } => self.tallies[place(snake)].gems_eaten += 1,
                        Event::Reset { snake, .. } => self.tallies[place(snake)].resets += 1,
                        Event::Spawned { .. } => {}
                    }
                }
            }
            Subject::Show(show) => {
                if let Some(ended) = show.tick()? {
                    let digest = ended.digest();
                    self.earlier = sum(self.earlier, ended.stats());
                    self.earlier_digest = Some(self.digest_with(digest));
                    self.has_act_ended = self.end.with_the_act;
                }
            }
        }
        Ok(())
    }
}

fn sum(first: Stats, second: Stats) -> Stats {
    if first.ticks == 0 {
        return second;
    }
    if second.ticks == 0 {
        return first;
    }
    let ticks = first.ticks + second.ticks;
    let mean = |one: f64, other: f64| (one * first.ticks as f64 + other * second.ticks as f64) / ticks as f64;
    Stats {
        ticks,
        steps: first.steps + second.steps,
        moves: first.moves + second.moves,
        turns: first.turns + second.turns,
        resets: first.resets + second.resets,
        gems_eaten: first.gems_eaten + second.gems_eaten,
        mean_alive: mean(first.mean_alive, second.mean_alive),
        mean_waiting: mean(first.mean_waiting, second.mean_waiting),
        longest: first.longest.max(second.longest),
    }
}
