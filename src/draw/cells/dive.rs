//! A dive in the terminal: a row of grains that draws into a hole, and then a ripple.

use super::board::Placement;
use super::{Emphasis, TextGrid};
use crate::Point;
use crate::app::scene::Scene;

impl TextGrid {
    /// Dives are drawn last, and take only blank places, so they hide nothing.
    pub(super) fn dives(&mut self, placement: &Placement, scene: &Scene<'_>) {
        let timeline = &scene.animated.timeline;
        let board = scene.animated.world().board_size();
        let burrow = scene.strip.map(|_| scene.animated.burrow());
        for dive in &scene.animated.dives {
            let style = placement.style(scene.snake_colour(dive.snake.look(), false), Emphasis::Plain);
            let hole = (dive.hollow(timeline) > 0.7).then_some((dive.snake.links[0].at, '○'));
            let body = dive.cells(timeline.now()).map(|cell| (cell, '·'));
            let ripple = dive.ripple(timeline, 0.0, burrow).filter(|([x, y], _)| x.min(*y) > -0.5);
            let ripple = ripple.map(|([x, y], _)| (Point::new(x.round() as u32, y.round() as u32), '~'));
            for (cell, character) in hole.into_iter().chain(body).chain(ripple) {
                if board.contains(cell) {
                    self.put_if_blank(placement.middle(cell), character, style);
                }
            }
        }
    }
}
