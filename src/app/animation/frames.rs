//! The frame rate that a world needs: the lowest at which its fastest snake still moves in small steps.

use super::snake::AnimatedSnake;
use super::world::AnimatedWorld;

/// Frames a second. Each divides 60, so that every frame stays on a monitor equally long.
const RATES: [u32; 5] = [12, 15, 20, 30, 60];
/// The most cells that a snake may move in a frame.
const STEP: f32 = 1.0 / 6.0;
/// The same limit for a woven picture. It is higher, since only small heads and tails move there.
const WOVEN_STEP: f32 = 0.75;
/// The highest speed of an animal, in cells a tick, that raises the frame rate. Anything faster is a brief dart.
const CRUISING: f32 = 2.0 / 3.0;
/// The least rate while something moves that is not a snake: a ripple, sparks, confetti or a wall.
pub const RATE_FOR_EFFECTS: u32 = 30;

impl AnimatedWorld {
    pub fn frames_a_second(&self) -> u32 {
        let glide =
            |snake: &AnimatedSnake| snake.posture.map_or(1.0, |posture| posture.glide().min(CRUISING));
        let fastest = self.snakes.iter().map(glide).reduce(f32::max).unwrap_or(1.0);
        let step = if self.dyes.is_some() { WOVEN_STEP } else { STEP };
        let needed = (fastest / step / self.timeline.tick().as_secs_f32()).round() as u32;
        let has_ripple = self.dives.iter().any(|dive| dive.hollow(&self.timeline) > 0.4);
        // A woven picture sheds hundreds of dissolving pieces, whose sparks are too small to need more frames.
        let has_sparks = !self.remains.is_empty() && self.dyes.is_none();
        let has_effects = has_ripple || has_sparks || self.walls_in_motion().is_some();
        let needed = if has_effects { needed.max(RATE_FOR_EFFECTS) } else { needed };
        RATES.into_iter().find(|&rate| rate >= needed).unwrap_or(RATES[RATES.len() - 1])
    }
}
