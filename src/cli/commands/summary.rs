//! The summary that `sim` prints for one world, over one seed or many.

use std::fmt;

use super::measures::{Estimate, Measure, Method, ON_THE_BOARD, Totals, WAITING, note_on_short_runs};
use super::report::Report;
use super::run::Tally;
use super::terrarium;

const MEASURES: [Measure; 15] = [
    ("ticks", 0, Method::Mean(|run| Some(run.ticks as f64))),
    ("steps", 0, Method::Mean(|run| Some(run.steps as f64))),
    ("moves", 0, Method::Mean(|run| Some(run.moves as f64))),
    ("turns", 0, Method::Mean(|run| Some(run.turns as f64))),
    ("resets", 0, Method::Mean(|run| Some(run.resets as f64))),
    ("gems eaten", 0, Method::Mean(|run| Some(run.gems_eaten as f64))),
    ("mean on the board", 2, ON_THE_BOARD),
    ("mean waiting", 2, WAITING),
    ("longest", 0, Method::Mean(|run| Some(run.longest.into()))),
    ("lives ended", 0, Method::Mean(|run| Some(run.lives as f64))),
    ("mean life", 1, Method::MeanLife),
    ("median life", 0, Method::Life(50)),
    ("90th percentile", 0, Method::Life(90)),
    ("seconds", 4, Method::Mean(|run| Some(run.seconds))),
    ("steps a second", 0, Method::Ratio(|run| (run.steps as f64, run.seconds))),
];

pub struct Summary {
    first: Option<Report>,
    totals: Totals,
    /// What each brain did, summed over the runs.
    brains: Vec<Tally>,
    until_reset: bool,
}

impl Summary {
    pub fn new(until_reset: bool) -> Self {
        let totals = Totals::new(MEASURES.into_iter().chain(terrarium::MEASURES));
        Self { first: None, totals, brains: Vec::new(), until_reset }
    }

    pub fn add(&mut self, report: &Report) {
        self.first.get_or_insert_with(|| report.clone());
        self.totals.add(report);
        for (sum, tally) in self.brains.iter_mut().zip(&report.brains) {
            sum.steps += tally.steps;
            sum.gems_eaten += tally.gems_eaten;
            sum.resets += tally.resets;
        }
        if self.brains.is_empty() {
            self.brains.clone_from(&report.brains);
        }
    }

    fn write_rows(&self, out: &mut fmt::Formatter<'_>, estimates: &[Estimate]) -> fmt::Result {
        let runs = self.totals.runs;
        for (&((label, decimals, method), spread), &estimate) in self.totals.measures.iter().zip(estimates) {
            match estimate {
                Estimate::Absent => continue,
                Estimate::TooShort => write!(out, "{label:<18}{:>16}", "too short")?,
                Estimate::Known { value, .. } if runs == 1 => {
                    write!(out, "{label:<18}{value:>16.decimals$}")?
                }
                Estimate::Known { value, margin } => {
                    let finer = decimals.max(1);
                    let margin = margin.map_or(String::new(), |margin| format!("+-{margin:.finer$}"));
                    write!(out, "{label:<18}{value:>16.finer$}{margin:>14}")?;
                    // Only the runs with shorter lives can tell a percentile of life, so its spread is biased unless
                    // all runs could.
                    let is_fair = spread.runs == runs || !matches!(method, Method::Life(_));
                    if let (Some(deviation), Some([least, most]), true) =
                        (spread.deviation(), spread.range, is_fair)
                    {
                        write!(out, "{deviation:>14.finer$}{least:>14.decimals$}{most:>14.decimals$}")?;
                    }
                }
            }
            writeln!(out)?;
        }
        Ok(())
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(first) = &self.first else { return Ok(()) };
        let Totals { runs, runs_without_reset, .. } = self.totals;
        let estimates = self.totals.estimates();
        if runs == 1 {
            writeln!(out, "{:<18}{:>16}", "seed", first.seed)?;
            self.write_rows(out, &estimates)?;
            writeln!(out, "{:<18}{}", "digest", first.digest)?;
        } else {
            writeln!(out, "{runs} runs, seeds {} to {}", first.seed, first.seed + (runs - 1))?;
            writeln!(out, "{:>34}{:>14}{:>14}{:>14}{:>14}", "mean", "95%", "std. dev.", "least", "most")?;
            self.write_rows(out, &estimates)?;
        }
        if !self.brains.is_empty() {
            writeln!(out, "\n{:<18}{:>16}{:>14}{:>14}", "in all, by brain", "steps", "gems eaten", "resets")?;
        }
        for Tally { brain, steps, gems_eaten, resets } in &self.brains {
            writeln!(out, "{brain:<18}{steps:>16}{gems_eaten:>14}{resets:>14}")?;
        }
        if self.until_reset && runs_without_reset > 0 {
            writeln!(
                out,
                "{runs_without_reset} of {runs} ended before any reset, so a reset takes more ticks than these."
            )?;
        }
        out.write_str(note_on_short_runs(estimates.iter()))
    }
}
