//! The shadows that bodies cast on sand.

use super::looks::SMALLEST_FOR_SHADOWS;
use super::pose::Pose;
use crate::Point;
use crate::app::scene::Scene;
use crate::draw::pixels::layout::Layout;
use crate::draw::pixels::shaders::head::NOSE;
use crate::draw::pixels::shaders::sand::{Cast, Silhouette};

/// A shadow's radius changes only in steps of this many 128ths of a cell. Its blur hides the steps, and most of its
/// cells stay as they are from one frame to the next.
const STEP: f32 = 13.4;

pub fn casts(scene: &Scene<'_>, layout: &Layout) -> Vec<(Point, Cast)> {
    let mut casts = Vec::new();
    for snake in scene.animated.snakes.iter().filter(|_| layout.cell >= SMALLEST_FOR_SHADOWS) {
        let pose = Pose::alive(snake, scene, layout);
        let radius = |edge: usize| {
            let is_head = (edge as f32) < pose.front + 0.5;
            let radius = if is_head {
                pose.size(pose.front) * 0.4 * snake.look().build.girth()
            } else {
                pose.radius(edge as f32)
            };
            let steps = (128.0 * radius / STEP + 2.9).max(0.0) as i32 - 2;
            ((steps as f32 * STEP) as i8).min(Silhouette::WIDEST)
        };
        let nose = pose.front - NOSE;
        let first = nose as usize;
        let mut radii = [0, radius(first)];
        for link in first..(pose.back as usize + 1).min(snake.links.len()) {
            radii = [radii[1], radius(link + 1)];
            let nose = (128.0 * (nose - link as f32).max(-0.9)) as i8;
            if radii[0].max(radii[1]) > 0 {
                casts.push((snake.links[link].at, Cast { passage: pose.passage(link), radii, nose }));
            }
        }
    }
    casts
}
