//! The results of one run of `sim`. The JSON field names must not change between releases.

use std::fmt;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::measures::ENDED_FOR_MEAN;
use super::run::{Job, Run, Tally};
use super::survival::Survival;
use crate::Rules;
use crate::game::printable;
use crate::show::terrarium::Figures;
use crate::world::BoardSize;
use crate::world::rules::{TRIES, WALK};

#[derive(Clone, Serialize)]
pub struct Report {
    pub seed: u64,
    pub ticks: u64,
    pub steps: u64,
    pub moves: u64,
    pub turns: u64,
    pub resets: u64,
    pub gems_eaten: u64,
    pub mean_alive: f64,
    pub mean_waiting: f64,
    pub longest: u32,
    pub lives: u64,
    /// The mean life in steps. Like the two percentiles below, it is `None` if the run was too short to tell.
    mean_life: Option<f64>,
    median_life: Option<u64>,
    life_90: Option<u64>,
    #[serde(skip)]
    pub survival: Survival,
    pub seconds: f64,
    steps_per_second: f64,
    /// The world's fingerprint, as hexadecimal text, since many JSON readers would round a 64-bit number.
    pub digest: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub brains: Vec<Tally>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub terrarium: Option<Figures>,
}

/// The version and the world's options, which go into each JSON line so that saved lines can be told apart.
#[derive(Serialize)]
pub struct Described {
    version: &'static str,
    world: serde_json::Value,
}

impl Described {
    pub fn new(Job { settings, start, .. }: &Job) -> Self {
        let world = &settings.world;
        let show = &settings.show;
        let pair = |size: BoardSize| [size.columns, size.rows];
        let clock_face =
            |seconds: u64| format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
        let word = |value: &dyn fmt::Debug| format!("{value:?}").to_lowercase();
        let brains: Vec<_> = world.brain_makers.iter().map(|maker| maker.name).collect();
        let is_standard = world.rules == Rules::Standard;
        let world = match settings.plays_show {
            true => json!({
                "show": show.names(),
                "size": show.board.map(pair),
                "every": show.every.as_secs(),
                "say": show.text.as_ref().map(|text| &text.spelt),
                "hours": if show.conventions.twelve_hours { 12 } else { 24 },
                "at": clock_face(start.of_day().as_secs()),
            }),
            false => json!({
                "size": pair(world.size),
                "snakes": world.snakes,
                "gems": world.gem_count(),
                "length": world.length,
                "rules": word(&world.rules),
                "walk": is_standard.then(|| <[u32; 2]>::from(world.walk.unwrap_or(WALK))),
                "tries": world.tries.unwrap_or(TRIES),
                "spawn": word(&world.spawn),
                "wrap": world.wrap,
                "brain": if brains.is_empty() { vec!["wander"] } else { brains },
                "map": settings.options.map.as_deref().filter(|&map| map != "none").map(printable),
            }),
        };
        Self { version: env!("CARGO_PKG_VERSION"), world }
    }

    /// The fields of a JSON line.
    pub fn with<'a>(&'a self, report: &'a Report) -> impl Serialize {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            report: &'a Report,
            #[serde(flatten)]
            described: &'a Described,
        }
        Line { report, described: self }
    }
}

impl Report {
    pub fn new(job: &Job, run: &Run, ticking: Duration) -> Self {
        let stats = run.stats();
        // A show's directors bring snakes on and take them away, so it has no lives.
        let survival = if job.settings.plays_show { Survival::default() } else { Survival::of(run.world()) };
        let mean_life = stats.steps as f64 / survival.ended() as f64;
        let seconds = ticking.as_secs_f64();
        let digest = format!("{:016x}", run.digest());
        let steps_per_second = if seconds > 0.0 { stats.steps as f64 / seconds } else { 0.0 };
        Self {
            seed: job.settings.world.seed,
            ticks: stats.ticks,
            steps: stats.steps,
            moves: stats.moves,
            turns: stats.turns,
            resets: stats.resets,
            gems_eaten: stats.gems_eaten,
            mean_alive: stats.mean_alive,
            mean_waiting: stats.mean_waiting,
            longest: stats.longest,
            lives: run.lives().map_or(0, |lives| lives.ended),
            mean_life: survival.percentile(ENDED_FOR_MEAN).map(|_| mean_life),
            median_life: survival.percentile(50),
            life_90: survival.percentile(90),
            survival,
            seconds,
            steps_per_second,
            digest,
            brains: run.tallies.clone(),
            terrarium: run.terrarium(),
        }
    }
}
