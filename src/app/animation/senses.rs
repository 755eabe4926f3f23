//! What a snake notices: gems, and the watcher's pointer. It shows in its eyes, its jaws and its tongue.

use super::snake::{AnimatedGem, AnimatedSnake};
use crate::{Cell, Point, World};

/// A snake glances at the nearest gem within this many steps.
const SIGHT: u32 = 6;
const MOST_GEMS_TO_GLANCE_AT: usize = 64;
const POINTER_SIGHT: u32 = 9;
/// How wide the jaws are with a gem one, two and three cells straight ahead.
const GAPES: [f32; 3] = [1.0, 0.7, 0.3];

pub struct Surroundings<'a> {
    pub world: &'a World,
    pub gems: &'a [AnimatedGem],
    pub pointer: Option<Point>,
    /// The ids of the snakes that are racing for a treat, which is a gem that the watcher has dropped.
    pub racers: &'a [u32],
    /// Whether snakes also widen their eyes, open their jaws and feel the pointer. If not, they only glance.
    pub is_lively: bool,
}

impl Surroundings<'_> {
    /// Sets what a snake looks at, and how wide its eyes and jaws are. To be called once in each tick.
    pub fn update_senses(&self, snake: &mut AnimatedSnake, has_eaten: bool) {
        let head = snake.links[0];
        let gems = if self.gems.len() <= MOST_GEMS_TO_GLANCE_AT { self.gems } else { &[] };
        let distance = |other: &Point| other.distance(head.at);
        let gem = gems.iter().map(|gem| gem.at).min_by_key(distance).filter(|gem| distance(gem) <= SIGHT);
        let pointer = self.pointer.filter(|pointer| distance(pointer) <= POINTER_SIGHT);
        snake.gaze = [snake.gaze[1], pointer.or(gem)];
        if !self.is_lively {
            return;
        }
        let ahead = std::iter::successors(Some(head.at), |&cell| self.world.neighbour(cell, head.entered));
        let mut ahead =
            ahead.skip(1).map(|cell| self.world.cell(cell)).take_while(|cell| cell.is_free()).zip(GAPES);
        let gape = if has_eaten {
            1.0
        } else {
            ahead.find(|&(cell, _)| cell == Cell::Gem && !snake.is_directed).map_or(0.0, |(_, gape)| gape)
        };
        snake.gape = [snake.gape[1], gape];
        let mut body = snake.links.iter().take(snake.length as usize);
        snake.is_tickled =
            self.pointer.is_some_and(|pointer| body.any(|link| link.at.distance(pointer) <= 1));
        let is_keen = gape > 0.0 || pointer.is_some() || self.racers.contains(&snake.id);
        snake.interest =
            [snake.interest[1], (snake.interest[1] + if is_keen { 0.7 } else { -0.3 }).clamp(0.0, 1.0)];
    }
}
