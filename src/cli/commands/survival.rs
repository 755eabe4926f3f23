//! How long snakes live, by Kaplan and Meier's method, which allows for snakes that are still alive when a run ends.

use std::collections::BTreeMap;

use crate::World;

/// A 95% interval reaches this many standard errors to each side.
const ERRORS_IN_95: f64 = 1.96;

#[derive(Clone, Copy, Default)]
struct Counts {
    ended: u64,
    going_on: u64,
}

/// The lives of one or more runs, by their length in steps.
#[derive(Clone, Default)]
pub struct Survival {
    by_length: BTreeMap<u64, Counts>,
    all: Counts,
}

impl Survival {
    pub fn of(world: &World) -> Self {
        let mut survival = Self::default();
        world.ended_lives().for_each(|(length, ended)| survival.count(length, Counts { ended, going_on: 0 }));
        world.ages().for_each(|age| survival.count(age, Counts { ended: 0, going_on: 1 }));
        survival
    }

    pub fn add(&mut self, other: &Self) {
        other.by_length.iter().for_each(|(&length, &counts)| self.count(length, counts));
    }

    fn count(&mut self, length: u64, more: Counts) {
        for counts in [self.by_length.entry(length).or_default(), &mut self.all] {
            counts.ended += more.ended;
            counts.going_on += more.going_on;
        }
    }

    pub fn ended(&self) -> u64 {
        self.all.ended
    }

    pub fn begun(&self) -> u64 {
        self.all.ended + self.all.going_on
    }

    /// The length in steps that `percent` of all lives do not exceed. `None` until that share of lives has ended.
    pub fn percentile(&self, percent: u64) -> Option<u64> {
        self.first_length(percent, 0.0).filter(|_| 100 * self.ended() >= percent * self.begun())
    }

    /// How far the percentile's 95% interval reaches on its longer side. `None` if it has no upper end.
    pub fn margin(&self, percent: u64) -> Option<u64> {
        let estimate = self.percentile(percent)?;
        let least = self.first_length(percent, -ERRORS_IN_95)?;
        let most = self.first_length(percent, ERRORS_IN_95)?;
        Some((estimate - least).max(most - estimate))
    }

    /// The least length by which `percent` of lives have ended, after the share that is still alive has been moved by
    /// this many standard `errors`. The standard error is by Greenwood's formula.
    fn first_length(&self, percent: u64, errors: f64) -> Option<u64> {
        // Rounding must not carry an exact half past the median.
        let wanted = 1.0 - percent as f64 / 100.0 + 1e-12;
        let mut at_risk = self.begun();
        let mut living_share = 1.0;
        let mut relative_variance = 0.0;
        for (&length, counts) in &self.by_length {
            let survivors = at_risk - counts.ended;
            living_share *= survivors as f64 / at_risk as f64;
            relative_variance += counts.ended as f64 / (at_risk as f64 * survivors.max(1) as f64);
            if living_share * (1.0 + errors * relative_variance.sqrt()) <= wanted {
                return Some(length);
            }
            at_risk = survivors - counts.going_on;
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The treated patients of Freireich's trial, for whom the textbooks give a median of 23 weeks.
    #[test]
    fn the_percentiles_are_the_textbooks() {
        let mut survival = Survival::default();
        for length in [6, 6, 6, 7, 10, 13, 16, 22, 23] {
            survival.count(length, Counts { ended: 1, going_on: 0 });
        }
        for length in [6, 9, 10, 11, 17, 19, 20, 25, 32, 32, 34, 35] {
            survival.count(length, Counts { ended: 0, going_on: 1 });
        }
        let median = [-ERRORS_IN_95, 0.0, ERRORS_IN_95].map(|errors| survival.first_length(50, errors));
        assert_eq!(median, [Some(13), Some(23), None]);
        assert_eq!([25, 50].map(|percent| survival.percentile(percent)), [Some(13), None]);
    }

    /// Runs of 2,000 ticks leave about a third of their lives going on.
    #[test]
    fn short_runs_give_the_median_of_a_long_one_as_often_as_their_interval_says() {
        let run = |seed, ticks| {
            let mut world = World::builder().gems(0).seed(seed).build().unwrap();
            (0..ticks).for_each(|_| world.tick());
            Survival::of(&world)
        };
        let truth = run(0, 2_000_000).percentile(50).unwrap();
        let holds_the_truth = |sweep: &u64| {
            let mut all = Survival::default();
            (0..8).for_each(|seed| all.add(&run(8 * sweep + seed, 2000)));
            all.percentile(50).unwrap().abs_diff(truth) <= all.margin(50).unwrap()
        };
        let hits = (1..=100).filter(holds_the_truth).count();
        assert!(hits >= 90, "{hits}");
    }
}
