//! `blackmamba sim`.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};
use std::sync::mpsc::sync_channel;
use std::time::{Duration, Instant};

use rayon::iter::{ParallelBridge, ParallelIterator};

use super::progress::Progress;
use super::report::{Report, Summary, write_trace};
use crate::cli::flags::values::Size;
use crate::cli::flags::{MAX_TICKS, SimArgs};
use crate::cli::usage;
use crate::display::Failure;
use crate::{Builder, Error, World};

/// Ticks run in batches of about this long, so that the clock and the progress bar cost nothing.
const BATCH_TIME: Duration = Duration::from_millis(20);
/// Finished runs that may wait for a slow reader.
const BACKLOG: usize = 1024;

#[derive(Clone, Copy)]
struct End {
    ticks: u64,
    at_reset: bool,
}

impl End {
    #[inline]
    fn is_reached(self, world: &World) -> bool {
        let stats = world.stats();
        stats.ticks == self.ticks || self.at_reset && stats.resets > 0
    }
}

/// The first world, once the flags are known to make sense together.
pub fn settings(args: &SimArgs) -> Result<Builder, Failure> {
    if args.world.size == Some(Size::Fit) {
        return usage("`sim` has no window for --size fit to fill", "give --size N or WxH");
    }
    let settings = args.world.builder(None)?;
    settings.check()?;
    let solitary = args.world.brain.as_ref().is_some_and(|brains| brains[0].solitary) && settings.snakes == 1;
    if args.ticks.is_none() && (settings.snakes == 0 || solitary && settings.gem_count() == 0) {
        return usage("no snake would ever reset in this world", "give --ticks too");
    }
    if settings.seed.checked_add(args.runs.unwrap_or(1) - 1).is_none() {
        return usage(format!("the seeds of the runs would pass {}", u64::MAX), "give a smaller --seed");
    }
    Ok(settings)
}

pub fn run(args: &SimArgs) -> Result<(), Failure> {
    let (settings, end) =
        (settings(args)?, End { ticks: args.ticks.unwrap_or(MAX_TICKS), at_reset: args.until_reset });
    if args.trace {
        return trace(&settings, end, args.world.seed.is_none());
    }
    let (progress, mut summary) = (Progress::new(), Summary::default());
    let mut take = |report: Report| -> Result<(), Failure> {
        summary.add(&report);
        if args.json {
            progress.clear();
            writeln!(io::stdout(), "{}", serde_json::to_string(&report)?)?;
        }
        Ok(())
    };
    match args.runs {
        Some(runs) => sweep(settings, end, runs, args.jobs, &progress, take)?,
        None => take(measure(&settings, end, |ticks| match args.ticks {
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

fn measure(settings: &Builder, end: End, progress: impl Fn(u64)) -> Result<Report, Error> {
    let mut world = settings.build()?;
    let (mut ticking, mut batch) = (Duration::ZERO, 1_u64);
    while !end.is_reached(&world) {
        let (start, this_batch) =
            (Instant::now(), End { ticks: end.ticks.min(world.stats().ticks + batch), ..end });
        while !this_batch.is_reached(&world) {
            world.tick();
        }
        let took = start.elapsed();
        (ticking, batch) = (ticking + took, if took < BATCH_TIME { 2 * batch } else { batch });
        progress(world.stats().ticks);
    }
    Ok(Report::new(settings.seed, &world, ticking))
}

/// Hands the reports to `take` in the order of their seeds, each as soon as those before it are done.
fn sweep(
    first: Builder,
    end: End,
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
            sender.send((run, measure(&first.clone().seed(first.seed + run), end, |_| ()))).ok()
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

fn trace(settings: &Builder, end: End, seed_was_drawn: bool) -> Result<(), Failure> {
    use std::io::IsTerminal;
    // The lines have no place for the seed, and a script that reads stderr expects only errors there.
    if seed_was_drawn && io::stderr().is_terminal() {
        crate::cli::warn(&format!("seed {}", settings.seed));
    }
    let (mut world, mut out) = (settings.build()?, BufWriter::new(io::stdout().lock()));
    while !end.is_reached(&world) {
        world.tick();
        write_trace(&mut out, &world)?;
    }
    Ok(out.flush()?)
}
