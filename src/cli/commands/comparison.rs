//! The table of `sim --vary`: a row for each combination, with its figures and their 95% intervals.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::measures::{Estimate, Measure, Method, ON_THE_BOARD, Totals, WAITING, note_on_short_runs};
use super::report::Report;
use super::terrarium;
use crate::Error;
use crate::cli::flags::{SimArgs, vary};
use crate::game::printable;

const LONGEST_BAR: f64 = 14.0;

const SHARED: [Measure; 4] = [
    ("on the board", 2, ON_THE_BOARD),
    ("waiting", 2, WAITING),
    ("resets*", 2, Method::Ratio(|run| (1000.0 * run.resets as f64, run.steps as f64))),
    ("gems*", 2, Method::Ratio(|run| (1000.0 * run.gems_eaten as f64, run.steps as f64))),
];
/// The last column, which also gets the bar chart. `TICKS` takes its place under `--until-reset`.
const LIFE: Measure = ("median life", 0, Method::Life(50));
const TICKS: Measure = ("ticks", 1, Method::Mean(|run| Some(run.ticks as f64)));

pub struct Comparison {
    /// The names of the varied options.
    options: Vec<&'static str>,
    /// The varied options' values in each combination.
    labels: Vec<Vec<String>>,
    columns: Vec<Measure>,
    /// The estimates of each combination that has had a run.
    rows: Vec<Vec<Estimate>>,
    /// The totals of the combination now running. Finished ones keep only their estimates, as there may be 10,000.
    current: Totals,
    first_seed: u64,
    runs: u64,
    until_reset: bool,
}

impl Comparison {
    pub fn new(args: &SimArgs, first_seed: u64) -> Result<Self, Error> {
        let options = args.vary.iter().map(|varied| varied.option.name()).collect();
        let labels =
            vary::combinations(&args.flags.0, &args.vary)?.into_iter().map(|each| each.values).collect();
        let runs = args.runs.unwrap_or(1);
        let until_reset = args.until_reset;
        let charted = if until_reset { TICKS } else { LIFE };
        let columns: Vec<_> = SHARED.into_iter().chain(terrarium::columns()).chain([charted]).collect();
        let current = Totals::new(columns.clone());
        Ok(Self { options, labels, columns, rows: Vec::new(), current, first_seed, runs, until_reset })
    }

    /// All runs of one combination must be added before any of the next.
    pub fn add(&mut self, report: &Report) {
        self.current.add(report);
        if self.current.runs == self.runs {
            self.rows.push(self.current_row());
            self.current = Totals::new(self.columns.clone());
        }
    }

    fn current_row(&self) -> Vec<Estimate> {
        let mut row = self.current.estimates();
        // A run that hit its limit before any reset would have gone on for longer, so the mean would be too low.
        if self.until_reset && self.current.runs_without_reset > 0 {
            row[self.columns.len() - 1] = Estimate::TooShort;
        }
        row
    }

    fn write_notes(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first_seed, runs, .. } = *self;
        let last_seed = |runs: u64| first_seed + (runs - 1);
        write!(out, "\n* Per 1000 steps. ")?;
        match runs {
            1 => writeln!(out, "Seed {first_seed}; --runs N gives intervals.")?,
            _ => writeln!(out, "Seeds {first_seed} to {} together, with 95% intervals.", last_seed(runs))?,
        }
        match self.current.runs {
            0 => Ok(()),
            done => writeln!(out, "The last row has only the seeds up to {}.", last_seed(done)),
        }
    }
}

fn in_words(estimate: Estimate, &(label, decimals, _): &Measure) -> String {
    let Estimate::Known { value, margin } = estimate else {
        return if matches!(estimate, Estimate::Absent) { "-" } else { "too short" }.into();
    };
    // A small rate keeps two digits, so that 0.004 does not read as none.
    let is_small_rate = label.ends_with('*') && value > 0.0 && value < 0.1;
    let decimals = if is_small_rate { (1.0 - value.log10().floor()) as usize } else { decimals };
    match margin {
        Some(margin) => format!("{value:.decimals$} +-{margin:.decimals$}"),
        None => format!("{value:.decimals$}"),
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unfinished = (self.current.runs > 0).then(|| self.current_row());
        let rows: Vec<_> = self.rows.iter().chain(&unfinished).collect();
        // The terrarium's columns are left out unless it has played.
        let is_usual = |column: usize| column < SHARED.len() || column + 1 == self.columns.len();
        let has_figures = |column: usize| rows.iter().any(|row| !matches!(row[column], Estimate::Absent));
        let shown: Vec<_> =
            (0..self.columns.len()).filter(|&column| is_usual(column) || has_figures(column)).collect();
        let headings = self.options.iter().copied().chain(shown.iter().map(|&column| self.columns[column].0));
        let mut lines = vec![headings.map(String::from).collect::<Vec<_>>()];
        for (label, row) in self.labels.iter().zip(&rows) {
            let figures = shown.iter().map(|&column| in_words(row[column], &self.columns[column]));
            lines.push(label.iter().map(|value| printable(value)).chain(figures).collect());
        }
        let width = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
        let widths: Vec<_> = (0..lines[0].len()).map(width).collect();
        let last_value = |row: &&Vec<Estimate>| match row.last() {
            Some(Estimate::Known { value, .. }) => *value,
            _ => 0.0,
        };
        let charted: Vec<_> = rows.iter().map(last_value).collect();
        let greatest = charted.iter().copied().fold(1.0, f64::max);
        for (line, value) in lines.iter().zip([0.0].into_iter().chain(charted)) {
            let padded =
                line.iter().zip(&widths).map(|(words, width)| " ".repeat(width - words.width()) + words);
            let bar = "#".repeat((LONGEST_BAR * value / greatest).round() as usize);
            writeln!(out, "{}", padded.chain([bar]).collect::<Vec<_>>().join("  ").trim_end())?;
        }
        self.write_notes(out)?;
        out.write_str(note_on_short_runs(rows.into_iter().flatten()))
    }
}
