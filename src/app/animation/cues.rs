//! Moments that the picture reacts to, though the world knows nothing of them. Times are those of the world's
//! `Timeline`.

use std::time::Duration;

use crate::Point;
use crate::show::CELEBRATING;

#[derive(Clone, Copy, Default)]
pub struct Cues {
    /// When a ripple of light began to spread over a woven picture, and the cell that it spreads from.
    pub rippled: Option<(Duration, Point)>,
    /// When the board was filled, or a game won.
    pub celebrated: Option<Duration>,
    /// When the player ran into something.
    pub crashed: Option<Duration>,
    /// Since when the player has been at rest, with its head in the middle of its cell.
    pub rested: Option<Duration>,
}

impl Cues {
    pub fn is_celebrating(&self, now: Duration) -> bool {
        self.celebrated.is_some_and(|since| now - since < CELEBRATING)
    }
}
