//! The table of `sim --vary`: a row for each combination, with means and their 95% intervals.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::report::{Measure, Report};
use super::spread::Spread;
use crate::game::printable;
use crate::options::{Layer, OptionId};

const LONGEST_BAR: f64 = 14.0;

const SHARED: [Measure; 4] = [
    ("on the board", 2, |run| Some(run.mean_alive)),
    ("waiting", 2, |run| Some(run.mean_waiting)),
    ("resets*", 2, |run| per_1000_steps(run.resets, run)),
    ("gems*", 2, |run| per_1000_steps(run.gems_eaten, run)),
];
/// The last column is either the median life or the speed, and has the bar chart.
const LIFE: Measure = ("median life", 1, |run| run.median_life.map(|steps| steps as f64));
const TICKS: Measure = ("ticks", 1, |run| Some(run.ticks as f64));

fn per_1000_steps(count: u64, run: &Report) -> Option<f64> {
    (run.steps > 0).then(|| 1000.0 * count as f64 / run.steps as f64)
}

pub struct Comparison {
    options: Vec<OptionId>,
    columns: Vec<Measure>,
    /// The options' values, and a spread for each column.
    rows: Vec<(Vec<String>, Vec<Spread>)>,
    first_seed: u64,
    runs: u64,
}

impl Comparison {
    pub fn new(
        options: Vec<OptionId>,
        combinations: &[&Layer],
        first_seed: u64,
        runs: u64,
        until_reset: bool,
    ) -> Self {
        let columns: Vec<_> = SHARED.into_iter().chain([if until_reset { TICKS } else { LIFE }]).collect();
        let row = |layer: &&Layer| {
            let values = options.iter().map(|&option| printable(layer.words(option).unwrap_or_default()));
            (values.collect(), vec![Spread::default(); columns.len()])
        };
        Self { rows: combinations.iter().map(row).collect(), options, columns, first_seed, runs }
    }

    pub fn add(&mut self, combination: usize, report: &Report) {
        for (spread, (.., value_of)) in self.rows[combination].1.iter_mut().zip(&self.columns) {
            if let Some(value) = value_of(report) {
                spread.add(value);
            }
        }
    }
}

fn in_words(spread: Spread, decimals: usize) -> String {
    match spread.margin() {
        _ if spread.count == 0 => "-".into(),
        Some(margin) => format!("{:.decimals$} +-{margin:.decimals$}", spread.mean),
        None => format!("{:.decimals$}", spread.mean),
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let headings =
            self.options.iter().map(|option| option.name()).chain(self.columns.iter().map(|column| column.0));
        let mut lines = vec![headings.map(String::from).collect::<Vec<_>>()];
        for (values, spreads) in &self.rows {
            let figures =
                spreads.iter().zip(&self.columns).map(|(&spread, column)| in_words(spread, column.1));
            lines.push(values.iter().cloned().chain(figures).collect());
        }
        let width = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
        let widths: Vec<_> = (0..lines[0].len()).map(width).collect();
        let charted: Vec<_> = self.rows.iter().map(|(_, spreads)| spreads[SHARED.len()].mean).collect();
        let greatest = charted.iter().copied().fold(1.0, f64::max);
        for (line, value) in lines.iter().zip([0.0].into_iter().chain(charted)) {
            let padded =
                line.iter().zip(&widths).map(|(words, width)| " ".repeat(width - words.width()) + words);
            let bar = "#".repeat((LONGEST_BAR * value / greatest).round() as usize);
            writeln!(out, "{}", padded.chain([bar]).collect::<Vec<_>>().join("  ").trim_end())?;
        }
        let Self { first_seed, runs, .. } = *self;
        match runs {
            1 => writeln!(out, "\n* Per 1000 steps. Seed {first_seed}; --runs N gives intervals."),
            _ => writeln!(
                out,
                "\n* Per 1000 steps. Means of seeds {first_seed} to {}, with 95% intervals.",
                first_seed + (runs - 1)
            ),
        }
    }
}
