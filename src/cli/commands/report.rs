//! What `sim` prints. The JSON field names are a promise.

use std::fmt;
use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use crate::{Point, World};

#[derive(Clone, Serialize)]
pub struct Report {
    seed: u64,
    ticks: u64,
    steps: u64,
    moves: u64,
    turns: u64,
    resets: u64,
    gems_eaten: u64,
    mean_alive: f64,
    longest: u32,
    seconds: f64,
    steps_per_second: f64,
    /// In hex, since many JSON readers round a 64-bit number.
    digest: String,
}

/// Each measure's label, and its decimals.
const MEASURES: [(&str, usize); 10] = [
    ("ticks", 0),
    ("steps", 0),
    ("moves", 0),
    ("turns", 0),
    ("resets", 0),
    ("gems eaten", 0),
    ("mean on the board", 2),
    ("longest", 0),
    ("seconds", 4),
    ("steps a second", 0),
];

impl Report {
    pub fn new(seed: u64, world: &World, ticking: Duration) -> Self {
        let crate::Stats { ticks, steps, moves, turns, resets, gems_eaten, mean_alive, longest } =
            world.stats();
        let (seconds, digest) = (ticking.as_secs_f64(), format!("{:016x}", world.digest()));
        let steps_per_second = if seconds > 0.0 { steps as f64 / seconds } else { 0.0 };
        Self {
            seed,
            ticks,
            steps,
            moves,
            turns,
            resets,
            gems_eaten,
            mean_alive,
            longest,
            seconds,
            steps_per_second,
            digest,
        }
    }

    fn measures(&self) -> [f64; MEASURES.len()] {
        let [ticks, steps, moves, turns, resets, gems] =
            [self.ticks, self.steps, self.moves, self.turns, self.resets, self.gems_eaten]
                .map(|count| count as f64);
        [
            ticks,
            steps,
            moves,
            turns,
            resets,
            gems,
            self.mean_alive,
            self.longest.into(),
            self.seconds,
            self.steps_per_second,
        ]
    }
}

/// A running mean and spread (Welford's method).
#[derive(Clone, Copy, Default)]
struct Spread {
    mean: f64,
    squares: f64,
    least: f64,
    most: f64,
}

/// Runs, for a person to read.
#[derive(Default)]
pub struct Summary {
    first: Option<Report>,
    runs: u64,
    spreads: [Spread; MEASURES.len()],
}

impl Summary {
    pub fn add(&mut self, report: &Report) {
        self.first.get_or_insert_with(|| report.clone());
        self.runs += 1;
        for (spread, value) in self.spreads.iter_mut().zip(report.measures()) {
            let offset = value - spread.mean;
            spread.mean += offset / self.runs as f64;
            spread.squares += offset * (value - spread.mean);
            spread.least = if self.runs == 1 { value } else { spread.least.min(value) };
            spread.most = spread.most.max(value);
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = &self.first else { return Ok(()) };
        let mut rows = MEASURES.into_iter().zip(self.spreads);
        if self.runs == 1 {
            writeln!(out, "{:<18}{:>16}", "seed", first.seed)?;
            rows.try_for_each(|((label, decimals), spread)| {
                writeln!(out, "{label:<18}{:>16.decimals$}", spread.mean)
            })?;
            return writeln!(out, "{:<18}{}", "digest", first.digest);
        }
        writeln!(out, "{} runs, seeds {} to {}", self.runs, first.seed, first.seed + (self.runs - 1))?;
        writeln!(out, "{:<18}{:>15}{:>15}{:>15}{:>15}", "", "mean", "std. dev.", "least", "most")?;
        rows.try_for_each(|((label, decimals), Spread { mean, squares, least, most })| {
            let (deviation, finer) = ((squares / (self.runs - 1) as f64).sqrt(), decimals.max(1));
            writeln!(
                out,
                "{label:<18}{mean:>15.finer$}{deviation:>15.finer$}{least:>15.decimals$}{most:>15.decimals$}"
            )
        })
    }
}

pub fn write_trace(out: &mut impl Write, world: &World) -> io::Result<()> {
    #[derive(Serialize)]
    struct Line {
        tick: u64,
        waiting: usize,
        gems: Vec<[u32; 2]>,
        snakes: Vec<Traced>,
    }
    #[derive(Serialize)]
    struct Traced {
        id: u32,
        body: Vec<[u32; 2]>,
    }
    let pair = |point: Point| [point.x, point.y];
    let snakes = world
        .snakes()
        .map(|snake| Traced { id: snake.id(), body: snake.body().into_iter().map(pair).collect() });
    let (tick, waiting) = (world.stats().ticks, world.waiting().len());
    serde_json::to_writer(
        &mut *out,
        &Line { tick, waiting, gems: world.gems().map(pair).collect(), snakes: snakes.collect() },
    )?;
    writeln!(out)
}
