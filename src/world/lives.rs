//! How long snakes have lived, in memory that does not grow with the length of a run.

use super::World;

/// Lives are counted in bins. A life's bin depends on this many of the highest bits of its length.
const BITS: u32 = 10;
/// The number of bins that all lives below 65,536 steps need.
const USUAL_BINS: usize = 4096;

/// The lives that have ended. A life is a snake's steps from coming on to its reset, that step included.
///
/// Snakes that are still alive are left out, and they tend to be the longer-lived. So run until `ended` is many times
/// the number of snakes. The median and percentile are exact to 1,024 steps, and at most 0.2% too low beyond.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lives {
    /// How many lives have ended.
    pub ended: u64,
    /// The mean length of the ended lives, in steps.
    pub mean: f64,
    /// Half of the ended lives took at most this many steps.
    pub median: u64,
    /// Nine in ten of the ended lives took at most this many steps.
    pub percentile_90: u64,
}

#[derive(Clone, Default)]
pub(super) struct LifeCounts {
    /// By id, the number of ticks that had been run before each snake's first step.
    starts: Vec<u64>,
    bins: Vec<u64>,
    steps: u64,
}

impl LifeCounts {
    pub fn reserve(&mut self, ids: usize) -> Result<(), std::collections::TryReserveError> {
        self.starts.try_reserve(ids.saturating_sub(self.starts.len()))?;
        self.bins.try_reserve(USUAL_BINS.saturating_sub(self.bins.len()))
    }

    pub fn start(&mut self, id: u32, ticks: u64) {
        *grown_to(&mut self.starts, id as usize) = ticks;
    }

    /// Notes that this snake resets in the coming tick. `ticks` is the number run so far.
    pub fn end(&mut self, id: u32, ticks: u64) {
        let life = ticks + 1 - self.starts.get(id as usize).unwrap_or(&0);
        *grown_to(&mut self.bins, bin_of(life)) += 1;
        self.steps += life;
    }

    /// The length of the `wanted`th shortest life, rounded down to the start of its bin.
    fn life_of_rank(&self, wanted: u64) -> u64 {
        let mut seen = 0;
        let reaches = |count: &u64| {
            seen += count;
            seen >= wanted
        };
        shortest_in(self.bins.iter().position(reaches).unwrap_or(0))
    }
}

fn bin_of(life: u64) -> usize {
    let dropped_bits = (life.ilog2() + 1).saturating_sub(BITS);
    ((u64::from(dropped_bits) << (BITS - 1)) + (life >> dropped_bits)) as usize
}

fn shortest_in(bin: usize) -> u64 {
    let dropped_bits = (bin >> (BITS - 1)).saturating_sub(1);
    ((bin - (dropped_bits << (BITS - 1))) as u64) << dropped_bits
}

fn grown_to(numbers: &mut Vec<u64>, place: usize) -> &mut u64 {
    if numbers.len() <= place {
        numbers.resize(place + 1, 0);
    }
    &mut numbers[place]
}

impl World {
    /// Statistics of the lives that have ended. `None` until one has.
    ///
    /// ```
    /// let mut world = blackmamba::World::builder().snakes(10).build()?;
    /// (0..100_000).for_each(|_| world.tick());
    /// assert!(world.lives().is_some_and(|lives| (120..150).contains(&lives.median)));
    /// # Ok::<(), blackmamba::Error>(())
    /// ```
    pub fn lives(&self) -> Option<Lives> {
        let counts = &self.life_counts;
        let ended: u64 = counts.bins.iter().sum();
        (ended > 0).then(|| Lives {
            ended,
            mean: counts.steps as f64 / ended as f64,
            median: counts.life_of_rank(ended.div_ceil(2)),
            percentile_90: counts.life_of_rank((9 * ended).div_ceil(10)),
        })
    }

    /// Each length, in steps, at which lives have ended, and how many ended at it.
    #[cfg(feature = "app")]
    pub(crate) fn ended_lives(&self) -> impl Iterator<Item = (u64, u64)> {
        let bins = self.life_counts.bins.iter().enumerate();
        bins.filter(|&(_, &count)| count > 0).map(|(bin, &count)| (shortest_in(bin), count))
    }

    /// The age of each snake on the board that has taken a step, rounded down as the ended lives are.
    #[cfg(feature = "app")]
    pub(crate) fn ages(&self) -> impl Iterator<Item = u64> {
        let ages =
            self.snakes().map(|snake| self.counts.ticks - self.life_counts.starts[snake.id() as usize]);
        ages.filter(|&age| age > 0).map(|age| shortest_in(bin_of(age)))
    }
}

#[test]
fn a_life_is_counted_exactly_or_nearly_so() {
    for life in (1..3000).chain((12..60).map(|bits| (1 << bits) - 1)) {
        let mut counts = LifeCounts::default();
        counts.end(0, life - 1);
        let counted = counts.life_of_rank(1);
        assert!(
            counted <= life && life - counted <= if life <= 1024 { 0 } else { life / 500 },
            "{life}: {counted}"
        );
    }
}
