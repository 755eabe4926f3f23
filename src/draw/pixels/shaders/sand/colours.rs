//! From the light on sand to its colour.

use std::array::from_fn;

use crate::draw::pixels::raster::fixed::{Channels, Each, Fixed, fixed};
use crate::draw::pixels::raster::simd::Lanes;
use crate::look::Theme;

#[derive(Clone, Copy, PartialEq)]
pub struct SandColours {
    /// For red, green and blue: level sand, what a step of light adds to it, and what a step of shade takes away.
    channels: [(Fixed<0>, Fixed<7>, Fixed<7>); 3],
    pub opacity: f32,
}

impl SandColours {
    pub fn new(theme: &Theme, opacity: f32) -> Self {
        let lit = theme.sand_in_light().channels();
        let shaded = theme.sand_in_shade().channels();
        let level = theme.sand().channels();
        let slope = |change: f32| fixed(change / 128.0);
        let channel = |part: usize| {
            (fixed(level[part]), slope(lit[part] - level[part]), slope(level[part] - shaded[part]))
        };
        Self { channels: from_fn(channel), opacity }
    }

    #[inline(always)]
    pub(super) fn of<L: Lanes>(&self, light: Each<L, 0>) -> Channels<L, 0> {
        let lit = light.within(0.0, 127.0);
        let shaded = light - lit;
        let mut channels = [light; 3];
        for (channel, &(level, gain, loss)) in channels.iter_mut().zip(&self.channels) {
            let change =
                Each::<L, 7>::all(gain).times_whole(lit) + Each::<L, 7>::all(loss).times_whole(shaded);
            *channel = change.to::<0>() + level;
        }
        channels
    }
}
