//! A figure's mean and spread over runs.

/// The mean and the spread of a series of values, kept up by Welford's method.
#[derive(Clone, Copy, Default)]
pub struct Spread {
    pub count: u64,
    pub mean: f64,
    squares: f64,
    pub least: f64,
    pub most: f64,
}

impl Spread {
    pub fn add(&mut self, value: f64) {
        self.count += 1;
        let offset = value - self.mean;
        self.mean += offset / self.count as f64;
        self.squares += offset * (value - self.mean);
        self.least = if self.count == 1 { value } else { self.least.min(value) };
        self.most = self.most.max(value);
    }

    /// `None` for fewer than two values.
    pub fn deviation(self) -> Option<f64> {
        (self.count > 1).then(|| (self.squares / (self.count - 1) as f64).sqrt())
    }

    /// Half the width of the mean's 95% interval, by Student's t.
    pub fn margin(self) -> Option<f64> {
        let deviation = self.deviation()?;
        let inverse = 1.0 / (self.count - 1) as f64;
        // Fisher's series, which is good to 0.03% from four degrees of freedom on.
        let series =
            [1.5895, 2.5558, 2.8225, 2.3723, 1.96].into_iter().fold(0.0, |sum, term| sum * inverse + term);
        let factor = [12.706, 4.303, 3.182].get(self.count as usize - 2).copied().unwrap_or(series);
        Some(factor * deviation / (self.count as f64).sqrt())
    }
}

#[test]
fn the_margin_follows_students_table() {
    for (count, factor) in [(2, 12.706), (5, 2.776), (8, 2.365), (31, 2.042), (1001, 1.962)] {
        let mut spread = Spread::default();
        (0..count).for_each(|value| spread.add(value.into()));
        let found = spread.margin().unwrap() / spread.deviation().unwrap() * f64::from(count).sqrt();
        assert!((found - factor).abs() < 0.002, "{count}: {found}");
    }
}
