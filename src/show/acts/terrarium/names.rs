//! The names and ids that a terrarium gives. Each name is made from a count, so none is given twice.

use crate::Dice;

const SYLLABLES: [&str; 40] = [
    "ba", "bel", "bo", "da", "del", "do", "fen", "fi", "ja", "jo", "ka", "ki", "ko", "la", "li", "lo", "lu",
    "ma", "mel", "mi", "mo", "na", "nel", "no", "pa", "pip", "ra", "ri", "ro", "sa", "si", "su", "ta", "ti",
    "to", "va", "vi", "ya", "za", "zu",
];
const BEGINNINGS: [&str; 24] = [
    "Amber", "Ash", "Bramble", "Cinder", "Copper", "Dune", "Dusk", "Ember", "Fern", "Flint", "Frost",
    "Honey", "Ink", "Jade", "Moon", "Moss", "Pebble", "Reed", "Rust", "Salt", "Silk", "Star", "Thistle",
    "Wind",
];
const ENDINGS: [&str; 12] =
    ["back", "belly", "coil", "fang", "glide", "hiss", "loop", "scale", "skin", "tail", "tongue", "whip"];
/// A prime step that visits every name of a list once before any repeats, in an order that looks random.
const STRIDE: u64 = 24_419;

/// Maps `count` to an index in a shuffled list of length `names`. Also returns how often the list has been used up.
fn shuffled(count: u64, names: u64, seed: u32) -> (u64, u64) {
    ((count % names * STRIDE + u64::from(seed)) % names, count / names)
}

fn spelt(mut number: u64, fewest_syllables: usize) -> String {
    let mut syllables = Vec::new();
    while number > 0 || syllables.len() < fewest_syllables {
        syllables.push(SYLLABLES[number as usize % SYLLABLES.len()]);
        number /= SYLLABLES.len() as u64;
    }
    let name = syllables.concat();
    name[..1].to_uppercase() + &name[1..]
}

/// A wild snake's name. The first 64,000 names have three syllables, and later ones more.
pub fn of_wild_snake(count: u64, seed: u32) -> String {
    let names = (SYLLABLES.len() as u64).pow(3);
    let (place, round) = shuffled(count, names, seed);
    spelt(round * names + place, 3)
}

/// A name of two syllables, which no wild snake can have.
pub fn of_your_snake(dice: &mut Dice) -> String {
    spelt(dice.below(SYLLABLES.len().pow(2) as u32).into(), 2)
}

/// The first 288 families have names such as "Moonback", and later ones a number too.
pub fn of_family(count: u64, seed: u32) -> String {
    let (place, round) = shuffled(count, (BEGINNINGS.len() * ENDINGS.len()) as u64, seed);
    let name =
        format!("{}{}", BEGINNINGS[place as usize / ENDINGS.len()], ENDINGS[place as usize % ENDINGS.len()]);
    if round == 0 { name } else { format!("{name} {}", round + 1) }
}

/// An id for a snake or a family: random, so that copies of the program differ, and below 2^53, to be exact in JSON.
pub fn draw_id(dice: &mut Dice) -> u64 {
    u64::from(dice.below(1 << 21)) << 32 | u64::from(dice.below(u32::MAX))
}
