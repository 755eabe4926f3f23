//! What a dive does to the ground. Sand gets a hollow, and a ripple runs away under it. On any other ground, rings
//! spread as on water. The sand's effects are only light and shade, so they suit every landscape.

use crate::Point;
use crate::app::animation::dive::Dive;
use crate::app::scene::Scene;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::marks::mark::Marks;
use crate::draw::pixels::raster::geometry::{Vector, smooth, vector};
use crate::draw::pixels::raster::paint::LIGHT;
use crate::draw::pixels::scenery::burrow::DEPTHS;
use crate::look::{Colour, Ground};

/// A hollow fills in by this many steps. They are few, because each step repaints the hollow.
const FILLING_STEPS: f32 = 16.0;
/// The ripple is a row of this many humps.
const HUMPS: u8 = 4;
/// The seconds by which each hump trails the one before.
const BETWEEN_HUMPS: f32 = 0.13;

pub struct DiveArt<'a> {
    pub dive: &'a Dive,
    pub scene: &'a Scene<'a>,
    pub layout: &'a Layout,
}

impl DiveArt<'_> {
    /// Draws the part of the dive that lies under the snakes. The `colour` is the diving snake's.
    pub fn ground(&self, marks: &mut Marks, colour: Colour) {
        if self.scene.ground == Ground::Sand {
            self.hollow(marks);
            self.ripple(marks);
        } else {
            self.rings(marks, colour);
        }
        let radius = self.hole_radius();
        marks.disc(self.centre(), radius, DEPTHS.faded(0.45));
        marks.disc(self.centre() + LIGHT * (0.1 * radius), 0.84 * radius, DEPTHS.faded(0.8));
    }

    /// The dark of the hole, which lies over the diver's body.
    pub fn depths(&self, marks: &mut Marks) {
        let now = self.scene.animated.timeline.now();
        let dark = DEPTHS.faded(smooth(self.dive.cells_under(now) / 0.7));
        let radius = self.hole_radius();
        let deepest = self.centre() + Vector::of(self.dive.snake.links[0].entered) * (0.3 * radius);
        marks.glow(deepest, 2.2 * radius + 1.0, dark);
        marks.disc(deepest, 0.55 * radius, dark);
    }

    fn centre(&self) -> Vector {
        self.layout.centre(self.dive.snake.links[0].at)
    }

    /// How far the hole has opened, from 0 to 1. It opens in the last quarter of the snake's looking about.
    fn opened(&self) -> f32 {
        smooth(4.0 * self.dive.looked(self.scene.animated.timeline.now()) - 3.0)
    }

    /// The hole's radius in pixels. It closes behind the tail.
    fn hole_radius(&self) -> f32 {
        let closed = smooth(self.scene.animated.timeline.age(self.dive.end) / 0.5);
        0.47 * self.layout.cell * self.opened() * (1.0 - closed)
    }

    fn hollow(&self, marks: &mut Marks) {
        let left = (self.dive.hollow(&self.scene.animated.timeline) * FILLING_STEPS).ceil() / FILLING_STEPS;
        let depth = self.opened() * smooth(left);
        let radius = self.layout.cell * self.dive.size.sqrt();
        if depth > 0.0 {
            self.hump(marks, self.centre(), 1.25 * radius, depth);
            self.hump(marks, self.centre(), -0.72 * radius, depth);
            marks.glow(self.centre(), 0.7 * radius, Colour::BLACK.faded(0.5 * depth));
        }
    }

    fn ripple(&self, marks: &mut Marks) {
        let animated = self.scene.animated;
        let burrow = self.scene.strip.map(|_| animated.burrow());
        for hump in (0..HUMPS).map(f32::from) {
            if let Some(([x, y], height)) = self.dive.ripple(&animated.timeline, hump * BETWEEN_HUMPS, burrow)
            {
                let at = self.layout.centre(Point::new(0, 0)) + vector(x, y) * self.layout.cell;
                let radius = (0.75 - 0.1 * hump) * self.layout.cell * self.dive.size;
                self.hump(marks, at, radius, height * (1.0 - 0.15 * hump));
            }
        }
    }

    /// A heap of sand or, with a negative `radius`, a dent.
    fn hump(&self, marks: &mut Marks, centre: Vector, radius: f32, height: f32) {
        let to_light = LIGHT * (0.4 * radius);
        let lit = self.scene.theme.sand_in_light().mix(Colour::WHITE, 0.12);
        let shade = if self.scene.theme.is_light() { 0.25 } else { 0.6 };
        marks.glow(centre - to_light, radius.abs(), Colour::BLACK.faded(shade * height));
        marks.glow(centre + to_light, radius.abs(), lit.faded(height));
    }

    /// One ring spreads as the head goes under, and one as the tail does.
    fn rings(&self, marks: &mut Marks, colour: Colour) {
        let timeline = &self.scene.animated.timeline;
        let behind_head = self.dive.cells_under(timeline.now()) / (self.dive.snake.length as f32).max(2.0);
        let behind_tail = 2.5 * (1.0 - self.dive.hollow(timeline));
        let cell = self.layout.cell;
        for life in [behind_head, behind_tail].into_iter().filter(|&life| life > 0.0 && life < 1.0) {
            let radius = 0.45 + 0.9 * self.dive.size * life * (2.0 - life);
            marks.ring(self.centre(), radius * cell, 0.03 * cell, colour.faded(0.6 * (1.0 - life)));
        }
    }
}
