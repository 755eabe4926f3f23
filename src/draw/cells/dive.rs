//! A dive in the terminal: a row of grains that draws into a hole, and then a ripple.

use super::board::Placement;
use super::{Emphasis, Glyph, TextGrid};
use crate::Point;
use crate::app::scene::Scene;

impl TextGrid {
    /// To be drawn last. It takes only blank places, so it hides nothing.
    pub(super) fn dives(&mut self, placement: &Placement, scene: &Scene<'_>) {
        let timeline = &scene.animated.timeline;
        let board = scene.animated.world().board_size();
        let burrow = scene.strip.map(|_| Point::new(0, board.rows - 1));
        for dive in &scene.animated.dives {
            let style = placement.style(scene.snake_colour(dive.snake.look(), false), Emphasis::Plain);
            let hole = (dive.hollow(timeline) > 0.7).then_some((dive.snake.links[0].at, '○'));
            let body = dive.cells(timeline.now()).map(|cell| (cell, '·'));
            let ripple = dive.ripple(timeline, 0.0, burrow);
            let ripple = ripple.map(|([x, y], _)| (Point::new(x.round() as u32, y.round() as u32), '~'));
            for (cell, character) in hole.into_iter().chain(body).chain(ripple) {
                let (column, row) = placement.middle(cell);
                if board.contains(cell) && self.slot(column, row).is_some_and(|glyph| *glyph == Glyph::BLANK)
                {
                    self.put(column, row, character, style);
                }
            }
        }
    }
}
