//! `blackmamba sim`.

use std::collections::HashMap;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::sync_channel;
use std::time::{Duration, Instant};

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::progress::Progress;
use super::report::{Described, Report, Summary};
use super::run::{End, Job, Run};
use super::trace::write_trace;
use crate::cli::flags::{MAX_TICKS, SimArgs};
use crate::cli::{choices, notices, usage, warn};
use crate::failure::Failure;
use crate::files::Disk;
use crate::options::Purpose;
use crate::system::local_time::LocalTime;
use crate::world::Walls;
use crate::{Builder, Error, Spawn};

/// Ticks run in batches of about this long, so that the clock and the progress bar cost nothing.
const BATCH_TIME: Duration = Duration::from_millis(20);
/// Finished runs that may wait for a slow reader.
const BACKLOG: usize = 1024;

/// A run that is given no end stops at the first of these.
const USUAL_TICKS: u64 = 1_000_000;
const USUAL_TIME: Duration = Duration::from_secs(10);

/// The first run, once the flags are known to make sense together.
pub fn job(args: &SimArgs) -> Result<Job, Failure> {
    let has_limit = args.ticks.is_some() || args.seconds.is_some();
    let purpose = Purpose::Measuring { one_act: !has_limit };
    let settings = choices(purpose, &args.flags.0, Disk::unhurried().into())?.resolve()?;
    let is_show = settings.plays_show;
    let world = &settings.world;
    if settings.fit && !is_show {
        return usage("`sim` has no window for --size fit to fill", "give --size N or WxH");
    }
    let is_usual = !has_limit && !args.until_reset && !is_show;
    let end = End {
        ticks: args.ticks.unwrap_or(if is_usual { USUAL_TICKS } else { MAX_TICKS }),
        time: args.seconds.unwrap_or(if is_usual && !args.trace { USUAL_TIME } else { Duration::MAX }),
        at_reset: args.until_reset,
        with_the_act: !has_limit,
    };
    if args.until_reset && !has_limit && !is_show && never_resets(world) {
        return usage("no snake would ever reset in this world", "give --ticks too");
    }
    if world.seed.checked_add(args.runs.unwrap_or(1) - 1).is_none() {
        return usage(format!("the seeds of the runs would pass {}", u64::MAX), "give a smaller --seed");
    }
    let now = LocalTime::new().now();
    let start = settings.options.at.map_or(now, |at| now.set_to(at));
    Ok(Job { settings, start, end })
}

/// Only where that is certain. `perfect` is sure of its tour on an open board, from the corner.
fn never_resets(world: &Builder) -> bool {
    let is_on_a_tour = world.size.shorter_side() >= 4
        && matches!(world.walls, Walls::None)
        && (world.spawn == Spawn::Corner || world.length == 1);
    let is_solitary = world.snakes == 1 && world.brain_makers.first().is_some_and(|maker| maker.solitary);
    world.snakes == 0 || is_solitary && is_on_a_tour && world.gem_count() == 0
}

pub fn run(job: Job, args: &SimArgs) -> Result<(), Failure> {
    for line in notices(&job.settings) {
        warn(&line);
    }
    if args.trace {
        return trace(&job);
    }
    let described = Described::new(&job);
    let progress = Progress::new();
    let mut summary = Summary::default();
    let mut take = |report: Report| -> Result<(), Failure> {
        summary.add(&report);
        if args.json {
            progress.clear();
            writeln!(io::stdout(), "{}", described.json(&report)?)?;
        }
        Ok(())
    };
    match args.runs {
        Some(runs) => sweep(job, runs, args.jobs, &progress, take)?,
        None => take(measure(&job, |ticks| match args.ticks {
            Some(all) => progress.show(ticks as f64 / all as f64),
            None => progress.say(|| format!("{ticks} ticks")),
        })?)?,
    }
    progress.clear();
    if !args.json {
        write!(io::stdout(), "{summary}")?;
    }
    Ok(())
}

fn measure(job: &Job, progress: impl Fn(u64)) -> Result<Report, Error> {
    let mut run = Run::new(job)?;
    let mut ticking = Duration::ZERO;
    let mut batch = 1_u64;
    while !run.has_ended() && ticking < job.end.time {
        let start = Instant::now();
        run.advance(batch)?;
        let took = start.elapsed();
        ticking += took;
        batch = if took < BATCH_TIME.min(job.end.time / 50) { 2 * batch } else { batch };
        progress(run.stats().ticks);
    }
    Ok(Report::new(job.settings.world.seed, &run, ticking))
}

/// Hands the reports to `take` in the order of their seeds, each as soon as those before it are done.
fn sweep(
    first: Job,
    runs: u64,
    jobs: Option<u32>,
    progress: &Progress,
    mut take: impl FnMut(Report) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.unwrap_or(0) as usize).build()?;
    let (sender, reports) = sync_channel(BACKLOG);
    pool.spawn(move || {
        // Sending fails only when nobody is reading any more.
        (0..runs).par_bridge().try_for_each(|run| {
            let job = Job { settings: first.settings.with_seed_offset(run), ..first };
            sender.send((run, measure(&job, |_| ()))).ok()
        });
    });
    let mut early = HashMap::new();
    for run in 0..runs {
        let report = loop {
            match early.remove(&run) {
                Some(report) => break report,
                None => early.extend([reports.recv()?]),
            }
        };
        take(report?)?;
        progress.show((run + 1) as f64 / runs as f64);
    }
    Ok(())
}

fn trace(job: &Job) -> Result<(), Failure> {
    // The lines have no place for the seed, and a script that reads stderr expects only errors there.
    if job.settings.options.seed.is_none() && io::stderr().is_terminal() {
        warn(&format!("seed {}", job.settings.world.seed));
    }
    let mut run = Run::new(job)?;
    let mut out = BufWriter::new(io::stdout().lock());
    let start = Instant::now();
    while !run.has_ended() && start.elapsed() < job.end.time {
        let before = run.stats().ticks;
        run.advance(1)?;
        if run.stats().ticks > before {
            write_trace(&mut out, run.stats().ticks, run.world())?;
        }
    }
    Ok(out.flush()?)
}
