//! What `sim` prints. The JSON field names are a promise.

use std::fmt;
use std::time::Duration;

use serde::Serialize;
use serde_json::json;

use super::run::{Job, Run, Tally};
use super::spread::Spread;
use crate::Rules;
use crate::game::printable;
use crate::show::terrarium::Figures;
use crate::world::BoardSize;
use crate::world::rules::{TRIES, WALK};

#[derive(Clone, Serialize)]
pub struct Report {
    seed: u64,
    pub ticks: u64,
    pub steps: u64,
    moves: u64,
    turns: u64,
    pub resets: u64,
    pub gems_eaten: u64,
    pub mean_alive: f64,
    pub mean_waiting: f64,
    longest: u32,
    lives: u64,
    /// These three are `None` if no life has ended.
    mean_life: Option<f64>,
    pub median_life: Option<u64>,
    life_90: Option<u64>,
    seconds: f64,
    steps_per_second: f64,
    /// In hex, since many JSON readers round a 64-bit number.
    digest: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    brains: Vec<Tally>,
    #[serde(skip_serializing_if = "Option::is_none")]
    terrarium: Option<Figures>,
}

/// What all the runs of one combination share, so that saved lines can be told apart.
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
                "map": settings.options.map.as_deref().map(printable),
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

/// A figure that is printed: its label, its decimals, and its value in one run, if it has any.
pub type Measure = (&'static str, usize, fn(&Report) -> Option<f64>);

const MEASURES: [Measure; 15] = [
    ("ticks", 0, |run| Some(run.ticks as f64)),
    ("steps", 0, |run| Some(run.steps as f64)),
    ("moves", 0, |run| Some(run.moves as f64)),
    ("turns", 0, |run| Some(run.turns as f64)),
    ("resets", 0, |run| Some(run.resets as f64)),
    ("gems eaten", 0, |run| Some(run.gems_eaten as f64)),
    ("mean on the board", 2, |run| Some(run.mean_alive)),
    ("mean waiting", 2, |run| Some(run.mean_waiting)),
    ("longest", 0, |run| Some(run.longest.into())),
    ("lives ended", 0, |run| Some(run.lives as f64)),
    ("mean life", 1, |run| run.mean_life),
    ("median life", 0, |run| run.median_life.map(|steps| steps as f64)),
    ("90th percentile", 0, |run| run.life_90.map(|steps| steps as f64)),
    ("seconds", 4, |run| Some(run.seconds)),
    ("steps a second", 0, |run| Some(run.steps_per_second)),
];

impl Report {
    pub fn new(seed: u64, run: &Run, ticking: Duration) -> Self {
        let stats = run.stats();
        let lives = run.lives();
        let seconds = ticking.as_secs_f64();
        let digest = format!("{:016x}", run.digest());
        let steps_per_second = if seconds > 0.0 { stats.steps as f64 / seconds } else { 0.0 };
        Self {
            seed,
            ticks: stats.ticks,
            steps: stats.steps,
            moves: stats.moves,
            turns: stats.turns,
            resets: stats.resets,
            gems_eaten: stats.gems_eaten,
            mean_alive: stats.mean_alive,
            mean_waiting: stats.mean_waiting,
            longest: stats.longest,
            lives: lives.map_or(0, |lives| lives.ended),
            mean_life: lives.map(|lives| lives.mean),
            median_life: lives.map(|lives| lives.median),
            life_90: lives.map(|lives| lives.percentile_90),
            seconds,
            steps_per_second,
            digest,
            brains: run.tallies.clone(),
            terrarium: run.terrarium(),
        }
    }
}

/// The figures of one or more runs, laid out for a person to read.
#[derive(Default)]
pub struct Summary {
    first: Option<Report>,
    runs: u64,
    /// What each brain did, summed over the runs.
    brains: Vec<Tally>,
    spreads: [Spread; MEASURES.len()],
}

impl Summary {
    pub fn add(&mut self, report: &Report) {
        self.first.get_or_insert_with(|| report.clone());
        self.runs += 1;
        for (sum, tally) in self.brains.iter_mut().zip(&report.brains) {
            sum.steps += tally.steps;
            sum.gems_eaten += tally.gems_eaten;
            sum.resets += tally.resets;
        }
        if self.brains.is_empty() {
            self.brains.clone_from(&report.brains);
        }
        for (spread, (.., value_in)) in self.spreads.iter_mut().zip(MEASURES) {
            if let Some(value) = value_in(report) {
                spread.add(value);
            }
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_measures(out)?;
        if !self.brains.is_empty() {
            writeln!(out, "\n{:<18}{:>16}{:>15}{:>15}", "in all, by brain", "steps", "gems eaten", "resets")?;
        }
        self.brains.iter().try_for_each(|Tally { brain, steps, gems_eaten, resets }| {
            writeln!(out, "{brain:<18}{steps:>16}{gems_eaten:>15}{resets:>15}")
        })
    }
}

impl Summary {
    fn write_measures(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = &self.first else { return Ok(()) };
        let mut rows = MEASURES.into_iter().zip(self.spreads).filter(|(_, spread)| spread.count > 0);
        if self.runs == 1 {
            writeln!(out, "{:<18}{:>16}", "seed", first.seed)?;
            rows.try_for_each(|((label, decimals, _), spread)| {
                writeln!(out, "{label:<18}{:>16.decimals$}", spread.mean)
            })?;
            return writeln!(out, "{:<18}{}", "digest", first.digest);
        }
        writeln!(out, "{} runs, seeds {} to {}", self.runs, first.seed, first.seed + (self.runs - 1))?;
        writeln!(out, "{:<18}{:>15}{:>15}{:>15}{:>15}", "", "mean", "std. dev.", "least", "most")?;
        rows.try_for_each(|((label, decimals, _), spread)| {
            let Spread { mean, least, most, .. } = spread;
            let deviation = spread.deviation().unwrap_or(0.0);
            let finer = decimals.max(1);
            writeln!(
                out,
                "{label:<18}{mean:>15.finer$}{deviation:>15.finer$}{least:>15.decimals$}{most:>15.decimals$}"
            )
        })
    }
}
