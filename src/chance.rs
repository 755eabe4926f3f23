//! The app's own chance, which never touches a world's dice.

/// A seed below 2^32, so that it is short to read out, which follows from the last.
pub fn next_seed(seed: u64) -> u64 {
    scatter(seed, 0) >> 32
}

/// The chance behind effects: a well-mixed function of two numbers, which needs no state (SplitMix64).
pub fn scatter(subject: u64, occasion: u64) -> u64 {
    let mix = |mut bits: u64| {
        bits = bits.wrapping_add(0x9e37_79b9_7f4a_7c15);
        bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        bits ^ bits >> 31
    };
    mix(mix(subject) ^ occasion)
}
