//! The curve through a snake's cells, and the snake's place and thickness along it.
//!
//! Distance along the curve is counted in cells, backwards from the front edge of the head's cell. The head is
//! drawn a little behind its cell, so that it already knows how to round the corner that it is in.

use std::f32::consts::FRAC_PI_2;

use super::geometry::{Vector, smooth, swell};
use super::layout::Layout;
use crate::app::animated_snake::AnimatedSnake;
use crate::app::scene::Scene;

/// Radii, in cells.
pub const BODY: f32 = 0.33;
pub const HEAD: f32 = 0.42;
const TIP: f32 = 0.09;
const BULGE: f32 = 0.12;
/// The length of the tapering tail.
const TAPER: f32 = 1.9;
/// Seconds for a new snake to grow in.
const GROWING: f32 = 0.45;

pub struct Spine<'a> {
    pub figure: &'a AnimatedSnake,
    pub layout: &'a Layout,
    /// Where the middle of the head is, and the tip of the tail.
    pub front: f32,
    pub back: f32,
    size: f32,
    /// From 0 to 1, for a snake that is dissolving.
    melted: f32,
}

impl<'a> Spine<'a> {
    pub fn alive(figure: &'a AnimatedSnake, scene: &Scene<'_>, layout: &'a Layout) -> Self {
        let animated = scene.animated;
        let to_go = if figure.moved { 1.0 - animated.clock.phase() } else { 0.0 };
        let settled = scene
            .cues
            .rested
            .filter(|_| figure.is_player)
            .map_or(0.0, |since| smooth(animated.clock.age(since) / 0.15));
        // From rest in the middle of its cell, a head has only half as far to go.
        let lead =
            if figure.is_player && animated.world().stats().ticks == 1 { 0.5 * to_go } else { 0.5 * settled };
        let front = 1.0 + to_go - lead;
        let back = (figure.length as f32 + if figure.grew { 0.0 } else { to_go }).max(front + 0.55);
        let grown = 1.0 - (1.0 - (animated.clock.age(figure.born) / GROWING).min(1.0)).powi(2);
        let back = if grown < 1.0 { front + (back - front) * grown } else { back };
        Self { figure, layout, front, back, size: smooth(grown * 1.15), melted: 0.0 }
    }

    pub fn melting(figure: &'a AnimatedSnake, melted: f32, layout: &'a Layout) -> Self {
        Self { figure, layout, front: 1.0, back: (figure.length as f32).max(1.55), size: 1.0, melted }
    }

    /// Unit vectors from the middle of a link's cell to its edges towards the head and towards the tail.
    pub fn edges(&self, link: usize) -> (Vector, Vector) {
        let links = &self.figure.links;
        (Vector::of(links[link.saturating_sub(1)].entered), Vector::of(links[link].entered.opposite()))
    }

    /// The point of the curve, in pixels, and the way forward there.
    pub fn at(&self, distance: f32) -> (Vector, Vector) {
        let link = (distance as usize).min(self.figure.links.len() - 1);
        let (along, cell) = (distance - link as f32, self.layout.cell);
        let (centre, (to_head, to_tail)) = (self.layout.centre(self.figure.links[link].at), self.edges(link));
        if to_head.dot(to_tail) != 0.0 {
            return (centre + to_head * ((0.5 - along) * cell), to_head);
        }
        let (sine, cosine) = (along * FRAC_PI_2).sin_cos();
        let point = centre + (to_head * (1.0 - sine) + to_tail * (1.0 - cosine)) * (cell / 2.0);
        (point, to_head * cosine - to_tail * sine)
    }

    /// The size of a cell in pixels, shrunk by growing in or melting, which runs from head to tail.
    pub fn scale(&self, distance: f32) -> f32 {
        let share = (distance - self.front) / (self.back - self.front).max(0.1);
        let left =
            if self.melted > 0.0 { 1.0 - smooth(2.0 * self.melted - share.clamp(0.0, 1.0)) } else { 1.0 };
        self.layout.cell * self.size * left
    }

    /// In pixels. It is constant away from the ends, so that most of a body never needs repainting.
    pub fn radius(&self, distance: f32) -> f32 {
        let from_tip =
            ((self.back - distance) / TAPER.min(0.6 * (self.back - self.front)).max(0.1)).clamp(0.0, 1.0);
        let taper = from_tip * (2.0 - from_tip);
        // A meal stays where it was eaten, and the snake slides over it.
        let nearby = (distance - 0.5) as usize..((distance + 1.5) as usize).min(self.figure.links.len());
        let meals = nearby.filter(|&link| self.figure.links[link].meal);
        let bulge = meals.map(|link| swell((distance - link as f32 + 0.5) / 2.0)).sum::<f32>().min(1.0);
        (TIP + (BODY - TIP + BULGE * bulge) * taper) * self.scale(distance)
    }
}
