//! `blackmamba sim`.

use std::collections::HashMap;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::time::{Duration, Instant};

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::comparison::Comparison;
use super::csv;
use super::progress::Progress;
use super::report::{Described, Report};
use super::run::{End, Job, Run};
use super::summary::Summary;
use super::trace::write_trace;
use crate::cli::flags::vary::{self, Combination};
use crate::cli::flags::{MAX_RUNS, MAX_TICKS, SimArgs};
use crate::cli::{choices, usage, warn, warn_of_notices};
use crate::failure::Failure;
use crate::files::Disk;
use crate::options::{Choices, Purpose, Settings};
use crate::show::WallTime;
use crate::system::interrupt::Interrupts;
use crate::system::local_time::LocalTime;
use crate::world::Walls;
use crate::{Builder, Error, Spawn};

/// Ticks run in batches of about this long, so that the clock and the progress bar cost nothing.
const BATCH_TIME: Duration = Duration::from_millis(20);
/// How many finished runs may wait for a slow reader.
const BACKLOG: usize = 1024;

/// A run with no limit given ends after this many ticks or `USUAL_TIME`. Under `--vary` only the ticks count.
const USUAL_TICKS: u64 = 1_000_000;
const USUAL_TIME: Duration = Duration::from_secs(10);

/// Checks that the flags make sense together, and returns the first run of each combination of `--vary`.
pub fn jobs(args: &SimArgs) -> Result<Vec<Job>, Failure> {
    let purpose = Purpose::Measuring { one_act: args.ticks.is_none() && args.seconds.is_none() };
    let combinations = vary::combinations(&args.flags.0, &args.vary)?;
    let runs = args.runs.unwrap_or(1) * combinations.len() as u64;
    if runs > MAX_RUNS {
        let fix = format!("give at most {MAX_RUNS}, or split them by --seed");
        return usage(format!("that is {runs} runs"), fix);
    }
    // All combinations have the same seeds, and start at the same time of day.
    let shared = choices(purpose, &args.flags.0, Disk::unhurried().into())?;
    let now = LocalTime::new().now();
    let job_for = |Combination { values, flags: given }| {
        let values =
            args.vary.iter().zip(values).map(|(varied, value)| format!("{}={value}", varied.option.name()));
        let place = format!("with {}", values.collect::<Vec<_>>().join(" and "));
        let job = Choices { given, ..shared.clone() }.resolve().and_then(|settings| job(args, settings, now));
        if args.vary.is_empty() {
            return job;
        }
        // Only building a world shows whether its brains can play on it.
        job.and_then(|job| Run::new(&job).map(|_| job)).map_err(|error| error.within(place))
    };
    Ok(combinations.into_iter().map(job_for).collect::<Result<_, _>>()?)
}

fn job(args: &SimArgs, settings: Settings, now: WallTime) -> Result<Job, Error> {
    let usage = |cause: &str, fix: &str| Err(Error::usage(cause, fix));
    let has_limit = args.ticks.is_some() || args.seconds.is_some();
    let is_show = settings.plays_show;
    let world = &settings.world;
    if settings.fit && !is_show {
        return usage("`sim` has no window for --size fit to fill", "give --size N or WxH");
    }
    let is_usual = !has_limit && !args.until_reset && !is_show;
    let has_usual_time = is_usual && !args.trace && args.vary.is_empty();
    let end = End {
        ticks: args.ticks.unwrap_or(if is_usual { USUAL_TICKS } else { MAX_TICKS }),
        time: args.seconds.unwrap_or(if has_usual_time { USUAL_TIME } else { Duration::MAX }),
        at_reset: args.until_reset,
        with_the_act: !has_limit,
    };
    if args.until_reset && !has_limit && !is_show && never_resets(world) {
        return usage("no snake would ever reset in this world", "give --ticks too");
    }
    if world.seed.checked_add(args.runs.unwrap_or(1) - 1).is_none() {
        return usage(&format!("the seeds of the runs would pass {}", u64::MAX), "give a smaller --seed");
    }
    let has_wanderers =
        world.brain_makers.is_empty() || world.brain_makers.iter().any(|maker| maker.name == "wander");
    if !has_wanderers && (world.walk.is_some() || world.tries.is_some()) {
        let cause = "only wanderers have a walk and tries, and this world has none";
        return usage(cause, "add `wander` to the brains");
    }
    let start = settings.options.at.map_or(now, |at| now.set_to(at));
    Ok(Job { settings, start, end })
}

/// Whether it is certain that no snake ever resets. The `perfect` brain is sure to survive only on a board without
/// inner walls, and if its snake starts at the corner or is one cell long.
fn never_resets(world: &Builder) -> bool {
    let is_on_a_tour = world.size.shorter_side() >= 4
        && matches!(world.walls, Walls::None)
        && (world.spawn == Spawn::Corner || world.length == 1);
    let is_solitary = world.snakes == 1 && world.brain_makers.first().is_some_and(|maker| maker.solitary);
    world.snakes == 0 || is_solitary && is_on_a_tour && world.gem_count() == 0
}

pub fn run(jobs: Vec<Job>, args: &SimArgs) -> Result<(), Failure> {
    warn_of_notices(&jobs[0].settings);
    if args.trace {
        return trace(&jobs[0]);
    }
    if args.json || args.csv { print_lines(jobs, args) } else { print_table(jobs, args) }
}

/// Prints a JSON or CSV line as each run ends. Ctrl-C therefore loses no finished run, and is not caught.
fn print_lines(jobs: Vec<Job>, args: &SimArgs) -> Result<(), Failure> {
    let described: Vec<_> = jobs.iter().map(Described::new).collect();
    let mut needs_header = args.csv;
    let progress = Progress::new();
    let print = |combination: usize, report: Report| {
        let line = described[combination].with(&report);
        progress.clear();
        if args.json {
            return Ok(writeln!(io::stdout(), "{}", serde_json::to_string(&line)?)?);
        }
        let (names, cells): (Vec<_>, Vec<_>) =
            csv::cells(&serde_json::to_value(line)?, &report).into_iter().unzip();
        if std::mem::take(&mut needs_header) {
            writeln!(io::stdout(), "{}", names.join(","))?;
        }
        Ok(writeln!(io::stdout(), "{}", cells.join(","))?)
    };
    run_all(jobs, args, &progress, || false, print)
}

/// Prints the summary or the `--vary` table. After Ctrl-C it covers the finished runs, or a single run so far.
fn print_table(jobs: Vec<Job>, args: &SimArgs) -> Result<(), Failure> {
    let all_runs = args.runs.unwrap_or(1) * jobs.len() as u64;
    let mut comparison = Comparison::new(args, jobs[0].settings.world.seed)?;
    let mut summary = Summary::new(args.until_reset);
    let mut finished = 0;
    let add = |_, report: Report| {
        finished += 1;
        if args.vary.is_empty() {
            summary.add(&report)
        } else {
            comparison.add(&report)
        }
        Ok(())
    };
    let interrupts = Interrupts::catch();
    let mut interrupt = None;
    let is_stopped = || {
        interrupt = interrupts.take();
        interrupt.is_some()
    };
    run_all(jobs, args, &Progress::new(), is_stopped, add)?;
    drop(interrupts);
    let table = if args.vary.is_empty() { summary.to_string() } else { comparison.to_string() };
    let Some(interrupt) = interrupt else { return Ok(write!(io::stdout(), "{table}")?) };
    let end = if is_one_run(args) {
        "before its end".into()
    } else {
        format!("after {finished} of {all_runs} runs")
    };
    // The terminal has echoed ^C, so the table starts on a new line.
    let printed = writeln!(io::stdout(), "\n{table}PARTIAL: stopped {end}.");
    interrupt.end_process();
    Ok(printed?)
}

fn is_one_run(args: &SimArgs) -> bool {
    args.runs.is_none() && args.vary.is_empty()
}

/// Hands each run's report, and its combination's index, to `take`, until all runs end or `is_stopped` says so.
fn run_all(
    jobs: Vec<Job>,
    args: &SimArgs,
    progress: &Progress,
    mut is_stopped: impl FnMut() -> bool,
    mut take: impl FnMut(usize, Report) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if !is_one_run(args) {
        return run_on_all_cores(jobs, args, progress, is_stopped, take);
    }
    let goes_on = |ticks| {
        match args.ticks {
            Some(all) => progress.show(ticks as f64 / all as f64),
            None => progress.say(|| format!("{ticks} ticks")),
        }
        !is_stopped()
    };
    take(0, measure(&jobs[0], goes_on)?)
}

/// Makes one run. Before each batch, `goes_on` is told the ticks so far, and may stop the run.
fn measure(job: &Job, mut goes_on: impl FnMut(u64) -> bool) -> Result<Report, Error> {
    let mut run = Run::new(job)?;
    let mut ticking = Duration::ZERO;
    let mut batch = 1_u64;
    while !run.has_ended() && ticking < job.end.time && goes_on(run.stats().ticks) {
        let start = Instant::now();
        run.advance(batch)?;
        let took = start.elapsed();
        ticking += took;
        batch = if took < BATCH_TIME.min(job.end.time / 50) { 2 * batch } else { batch };
    }
    Ok(Report::new(job, &run, ticking))
}

/// Hands the reports to `take` by combination and then by seed, each as soon as those before it are done.
fn run_on_all_cores(
    combinations: Vec<Job>,
    args: &SimArgs,
    progress: &Progress,
    mut is_stopped: impl FnMut() -> bool,
    mut take: impl FnMut(usize, Report) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let runs = args.runs.unwrap_or(1);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.jobs.unwrap_or(0) as usize).build()?;
    let (sender, reports) = sync_channel(BACKLOG);
    let all_runs = runs * combinations.len() as u64;
    pool.spawn(move || {
        // Sending fails only when nobody is reading any more.
        (0..all_runs).par_bridge().try_for_each(|run| {
            let first = &combinations[(run / runs) as usize];
            let job = Job { settings: first.settings.with_seed_offset(run % runs), ..*first };
            sender.send((run, measure(&job, |_| true))).ok()
        });
    });
    let mut early = HashMap::new();
    for run in 0..all_runs {
        let report = loop {
            if is_stopped() {
                return Ok(());
            }
            if let Some(report) = early.remove(&run) {
                break report;
            }
            match reports.recv_timeout(BATCH_TIME) {
                Err(RecvTimeoutError::Timeout) => {}
                finished => early.extend([finished?]),
            }
        };
        take((run / runs) as usize, report?)?;
        progress.show((run + 1) as f64 / all_runs as f64);
    }
    Ok(())
}

fn trace(job: &Job) -> Result<(), Failure> {
    // The seed goes to stderr, as a trace has no field for it. Scripts are spared it: they expect only errors there.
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
