//! Combines the figures of many runs, for the summary and for the table of `--vary`.

use super::report::Report;
use super::spread::Spread;
use super::survival::Survival;

/// The percentage of lives that must have ended before their mean is told.
pub const ENDED_FOR_MEAN: u64 = 90;

/// A figure that is printed: its label, its decimals, and how it is worked out.
pub type Measure = (&'static str, usize, Method);

#[derive(Clone, Copy)]
pub enum Method {
    /// The mean over the runs that have the figure.
    Mean(fn(&Report) -> Option<f64>),
    /// The function gives two numbers for each run. The figure is the sum of the first over the sum of the second.
    Ratio(fn(&Report) -> (f64, f64)),
    MeanLife,
    /// This percentile of the lives of all runs together.
    Life(u64),
}

pub const ON_THE_BOARD: Method = Method::Ratio(|run| (run.mean_alive * run.ticks as f64, run.ticks as f64));
pub const WAITING: Method = Method::Ratio(|run| (run.mean_waiting * run.ticks as f64, run.ticks as f64));

#[derive(Clone, Copy)]
pub enum Estimate {
    /// No run has this figure. A show, for example, has no lengths of life.
    Absent,
    /// Too many snakes were still alive at the end to tell the figure.
    TooShort,
    /// The margin is half of the 95% interval. One run gives none.
    Known { value: f64, margin: Option<f64> },
}

/// The running totals of a list of measures, over the runs so far.
pub struct Totals {
    pub measures: Vec<(Measure, Spread)>,
    pub runs: u64,
    pub runs_without_reset: u64,
    survival: Survival,
}

impl Totals {
    pub fn new(measures: impl IntoIterator<Item = Measure>) -> Self {
        let measures = measures.into_iter().map(|measure| (measure, Spread::default())).collect();
        Self { measures, runs: 0, runs_without_reset: 0, survival: Survival::default() }
    }

    pub fn add(&mut self, run: &Report) {
        self.runs += 1;
        self.runs_without_reset += u64::from(run.resets == 0);
        self.survival.add(&run.survival);
        for ((.., method), spread) in &mut self.measures {
            let parts = match *method {
                Method::Mean(value_in) => value_in(run).map(|value| (value, 1.0)),
                Method::Ratio(parts_in) => Some(parts_in(run)),
                Method::MeanLife => Some((run.steps as f64, run.survival.ended() as f64)),
                Method::Life(percent) => run.survival.percentile(percent).map(|steps| (steps as f64, 1.0)),
            };
            if let Some((amount, divisor)) = parts {
                spread.add(amount, divisor);
            }
        }
    }

    /// The estimate of each measure, in the order of `measures`.
    pub fn estimates(&self) -> Vec<Estimate> {
        self.measures.iter().map(|&((.., method), spread)| self.estimate(method, spread)).collect()
    }

    fn estimate(&self, method: Method, spread: Spread) -> Estimate {
        let lives = &self.survival;
        match method {
            Method::MeanLife | Method::Life(_) if lives.begun() == 0 => Estimate::Absent,
            Method::MeanLife if lives.percentile(ENDED_FOR_MEAN).is_none() => Estimate::TooShort,
            Method::Life(percent) => match (lives.percentile(percent), lives.margin(percent)) {
                (Some(steps), _) if self.runs == 1 => Estimate::Known { value: steps as f64, margin: None },
                // A life is a whole number of steps, so the margin is at least one. Where each seed has a maze of its
                // own, runs differ by more than their lives alone would say.
                (Some(steps), Some(margin)) => {
                    let margin = (margin.max(1) as f64).max(spread.margin().unwrap_or(0.0));
                    Estimate::Known { value: steps as f64, margin: Some(margin) }
                }
                _ => Estimate::TooShort,
            },
            _ => spread
                .mean()
                .map_or(Estimate::Absent, |value| Estimate::Known { value, margin: spread.margin() }),
        }
    }
}

/// What a table says under itself, if any of its estimates is `TooShort`.
pub fn note_on_short_runs<'a>(mut estimates: impl Iterator<Item = &'a Estimate>) -> &'static str {
    match estimates.any(|estimate| matches!(estimate, Estimate::TooShort)) {
        true => {
            "Too short: too many snakes were still alive at the end. Give more --ticks, and no --until-reset.\n"
        }
        false => "",
    }
}
