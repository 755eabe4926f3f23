//! A figure's mean and spread over runs.

/// A ratio of totals, such as the resets of all runs over the steps of all runs, kept up by Welford's method.
///
/// A long run thus counts for more than a short one. A plain mean is the case in which each run's divisor is 1.
#[derive(Clone, Copy, Default)]
pub struct Spread {
    pub runs: u64,
    mean_amount: f64,
    mean_divisor: f64,
    /// This field and the next two sum the squares, and the products, of the deviations from the two means.
    amount_squares: f64,
    divisor_squares: f64,
    products: f64,
    /// The least and the greatest ratio of any one run.
    pub range: Option<[f64; 2]>,
}

impl Spread {
    pub fn add(&mut self, amount: f64, divisor: f64) {
        self.runs += 1;
        let amount_offset = amount - self.mean_amount;
        let divisor_offset = divisor - self.mean_divisor;
        self.mean_amount += amount_offset / self.runs as f64;
        self.mean_divisor += divisor_offset / self.runs as f64;
        self.amount_squares += amount_offset * (amount - self.mean_amount);
        self.divisor_squares += divisor_offset * (divisor - self.mean_divisor);
        self.products += amount_offset * (divisor - self.mean_divisor);
        if divisor > 0.0 {
            let ratio = amount / divisor;
            let [least, most] = self.range.unwrap_or([ratio; 2]);
            self.range = Some([least.min(ratio), most.max(ratio)]);
        }
    }

    pub fn mean(self) -> Option<f64> {
        (self.mean_divisor > 0.0).then(|| self.mean_amount / self.mean_divisor)
    }

    /// The standard deviation of one average run's ratio, by the delta method. `None` for fewer than two runs.
    pub fn deviation(self) -> Option<f64> {
        let ratio = self.mean().filter(|_| self.runs > 1)?;
        let squares =
            self.amount_squares - 2.0 * ratio * self.products + ratio * ratio * self.divisor_squares;
        Some((squares.max(0.0) / (self.runs - 1) as f64).sqrt() / self.mean_divisor)
    }

    /// Half the width of the mean's 95% interval, by Student's t.
    pub fn margin(self) -> Option<f64> {
        let deviation = self.deviation()?;
        let inverse = 1.0 / (self.runs - 1) as f64;
        // Fisher's series, which is good to 0.03% from four degrees of freedom on.
        let series =
            [1.5895, 2.5558, 2.8225, 2.3723, 1.96].into_iter().fold(0.0, |sum, term| sum * inverse + term);
        let factor = [12.706, 4.303, 3.182].get(self.runs as usize - 2).copied().unwrap_or(series);
        Some(factor * deviation / (self.runs as f64).sqrt())
    }
}

#[test]
fn the_margin_follows_students_table() {
    for (runs, factor) in [(2, 12.706), (5, 2.776), (8, 2.365), (31, 2.042), (1001, 1.962)] {
        let mut spread = Spread::default();
        (0..runs).for_each(|value| spread.add(value.into(), 1.0));
        let found = spread.margin().unwrap() / spread.deviation().unwrap() * f64::from(runs).sqrt();
        assert!((found - factor).abs() < 0.002, "{runs}: {found}");
    }
}
