//! How dim and warm the picture is at night.

use crate::app::AnimatedWorld;
use crate::look::Colour;

/// The colour that white has at night, before it is dimmed.
const WARM: Colour = Colour::hex(0xffaa60);
const BRIGHTEST: f32 = 0.55;
/// At night the screen's mean brightness, out of 255, stays below this, even if everything on the board is white.
const MOST_MEAN_LEVEL: f32 = 15.0;
/// The share of the screen that is assumed to be lit by glows, sparks and text, on top of the occupied cells.
const BESIDE_THE_BOARD: f32 = 0.03;
/// Dusk and dawn have only this many steps, since each repaints the whole picture.
const STEPS: f32 = 64.0;

pub struct Nightlight {
    /// How deep the night is, from 0 by day to 1.
    depth: f32,
    brightness: f32,
}

impl Nightlight {
    pub const DAY: Self = Self { depth: 0.0, brightness: BRIGHTEST };

    /// Sets how deep the night is, and adjusts the brightness: the fuller the `worlds`, the dimmer the picture.
    pub fn update<'a>(&mut self, depth: f32, worlds: impl Iterator<Item = &'a AnimatedWorld>) {
        self.depth = (depth * STEPS).floor() / STEPS;
        if self.depth == 0.0 {
            return;
        }
        let lit = worlds.map(lit_share).sum::<f32>() + BESIDE_THE_BOARD;
        let allowed = MOST_MEAN_LEVEL / (255.0 * WARM.lightness() * lit.min(1.0));
        // Brighten only when the limit is 1.6 times the brightness, or the picture would flicker as snakes come and go.
        if allowed < self.brightness {
            self.brightness = 0.92 * allowed;
        } else if allowed > 1.6 * self.brightness {
            self.brightness = BRIGHTEST.min(1.08 * self.brightness);
        }
    }

    /// Whether the ground has turned black. It does so halfway through dusk, when the picture has faded right out.
    pub fn is_on(&self) -> bool {
        self.depth >= 0.5
    }

    /// The colour that white has now. A picture with a ground fades to black and back at dusk, to hide the change of
    /// ground.
    pub fn filter(&self, has_ground: bool) -> Colour {
        let night = Colour::BLACK.mix(WARM, self.brightness);
        match (has_ground, self.is_on()) {
            (false, _) => Colour::WHITE.mix(night, self.depth),
            (true, false) => Colour::WHITE.mix(Colour::BLACK, 2.0 * self.depth),
            (true, true) => Colour::BLACK.mix(night, 2.0 * self.depth - 1.0),
        }
    }
}

/// The share of the board's cells that hold a snake, its remains, a gem or a wall.
fn lit_share(animated: &AnimatedWorld) -> f32 {
    let world = animated.world();
    let snakes = world.snakes().map(|snake| snake.length());
    let remains = animated.remains.iter().map(|remains| remains.snake.length);
    let cells = snakes.chain(remains).chain([world.gem_count(), world.wall_count()]);
    cells.map(u64::from).sum::<u64>() as f32 / world.area() as f32
}
