//! Running counts that can be searched by rank (a Fenwick tree).

#[derive(Clone)]
pub(in crate::world) struct RankTree {
    sums: Vec<u32>,
}

impl RankTree {
    /// `sums` has a place for each slot, and is not touched until the tree is first [filled](Self::fill).
    pub fn new(sums: Vec<u32>) -> Self {
        Self { sums }
    }

    pub fn fill(&mut self, count: impl Fn(usize) -> u32) {
        for (slot, sum) in self.sums.iter_mut().enumerate() {
            *sum = count(slot);
        }
        for slot in 0..self.sums.len() {
            let sum = self.sums[slot];
            if let Some(parent) = self.sums.get_mut(slot | (slot + 1)) {
                *parent += sum;
            }
        }
    }

    pub fn add(&mut self, mut slot: usize, change: i32) {
        while let Some(sum) = self.sums.get_mut(slot) {
            *sum = sum.wrapping_add_signed(change);
            slot |= slot + 1;
        }
    }

    /// The slot that holds item number `rank`, and the item's rank within it.
    pub fn find(&self, mut rank: u32) -> (usize, u32) {
        let mut slot = 0;
        for level in (0..=self.sums.len().ilog2()).rev() {
            if let Some(&sum) = self.sums.get(slot + (1 << level) - 1).filter(|&&sum| sum <= rank) {
                rank -= sum;
                slot += 1 << level;
            }
        }
        (slot, rank)
    }
}
