//! The colour in which each cell of a woven picture is shown at this moment.

use crate::Point;
use crate::app::scene::Scene;
use crate::look::{Colour, Harmony};
use crate::show::{Dyes, Role};

/// How far a ripple spreads in a second, as a share of the board's shorter side.
const RIPPLE_SPEED: f32 = 0.55;
const RIPPLE_WIDTH: f32 = 0.09;
const RIPPLE_LIFE: f32 = 4.0;
const GLOW_STEPS: u8 = 6;

#[derive(Clone, Copy)]
pub struct Dyeing<'a> {
    pub dyes: &'a Dyes,
    harmony: Harmony,
    /// The middle of a ripple that is running, and its radius in cells.
    ripple: Option<(Point, f32)>,
}

impl<'a> Dyeing<'a> {
    /// The colours of the scene's woven picture, or `None` if it has none.
    pub fn of(scene: &Scene<'a>) -> Option<Self> {
        let animated = scene.animated;
        let dyes = animated.dyes.as_deref()?;
        let remains = animated.remains.iter().map(|remains| &remains.snake);
        let mut looks = animated.snakes.iter().chain(remains).map(|snake| snake.look());
        let look = looks.find(|look| look.role == Role::Weaver)?;
        let side = dyes.size().shorter_side() as f32;
        let ripple = scene.cues.rippled.and_then(|(since, middle)| {
            let age = animated.timeline.age(since);
            (age < RIPPLE_LIFE).then_some((middle, age * RIPPLE_SPEED * side))
        });
        Some(Self { dyes, harmony: Harmony::new(scene.theme, look.number), ripple })
    }

    pub fn ripples(&self) -> bool {
        self.ripple.is_some()
    }

    /// The cell's colour, without the glow of a ripple.
    pub fn colour(&self, cell: Point) -> Option<Colour> {
        self.dyes.at(cell).map(|dye| self.harmony.colour(dye))
    }

    pub fn head_colour(&self, cell: Point) -> Option<Colour> {
        self.dyes.at(cell).map(|dye| self.harmony.against(dye))
    }

    /// How brightly a ripple lights a cell, from 0 to `GLOW_STEPS`. Coarse steps spare a repaint in every frame.
    pub fn glow(&self, cell: Point) -> u8 {
        let Some((middle, radius)) = self.ripple else { return 0 };
        let distance = (cell.x.abs_diff(middle.x) as f32).hypot(cell.y.abs_diff(middle.y) as f32);
        let width = RIPPLE_WIDTH * self.dyes.size().shorter_side() as f32;
        (f32::from(GLOW_STEPS) * (1.0 - (distance - radius).abs() / width)).ceil().max(0.0) as u8
    }

    /// A `colour`, lightened by the ripple's glow in this cell.
    pub fn lit(&self, colour: Colour, cell: Point) -> Colour {
        colour.mix(Colour::WHITE, 0.6 * f32::from(self.glow(cell)) / f32::from(GLOW_STEPS))
    }
}
