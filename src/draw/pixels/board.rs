//! Everything that lives on the board.

use std::rc::Rc;
use std::time::Duration;

use super::layout::Layout;
use super::marks::cell_layer::CellLayer;
use super::marks::mark::{Marks, Shape};
use super::raster::canvas::Target;
use super::raster::framebuffer::Framebuffer;
use super::raster::geometry::{PixelSize, Rect, smooth};
use super::raster::shared::Shared;
use super::scenery::effects::confetti;
use super::scenery::gem::gem;
use super::scenery::{backdrop, burrow};
use super::shaders::body_map::BodyMaps;
use super::snake::crown::crown;
use super::snake::face::Face;
use super::snake::looks::SnakeLooks;
use super::snake::pose::Pose;
use super::snake::sparks::{MELTING, sparks};
use super::snake::still::StillCells;
use crate::app::scene::Scene;
use crate::draw::dyeing::Dyeing;
use crate::draw::low_detail::scatter_cells;
use crate::look::Colour;
use crate::world::BoardSize;

/// Seconds for a gem to fade in.
const APPEARING: f32 = 0.5;

#[derive(Default)]
pub struct BoardArt {
    maps: BodyMaps,
    /// One for each board of a frame, and how many this frame has used.
    kept: Vec<Kept>,
    boards: usize,
    /// Whether this frame has dropped a layer, all of which has to be painted over.
    has_dropped_layer: bool,
}

/// What is kept of a board from frame to frame.
#[derive(Default)]
struct Kept {
    still: Option<StillCells>,
    low_detail: Option<(LowDetailKey, Shared<Framebuffer>)>,
}

/// All that such a picture depends on, beside the backdrop.
#[derive(PartialEq)]
struct LowDetailKey {
    seed: u64,
    version: u64,
    is_alone: bool,
    /// While walls move or a ripple runs.
    time: Option<Duration>,
}

impl BoardArt {
    /// For another world, whose versions count afresh.
    pub fn forget_world(&mut self) {
        for kept in &mut self.kept {
            kept.low_detail = None;
        }
    }

    /// Returns whether all has to be painted afresh.
    pub fn end_frame(&mut self) -> bool {
        self.maps.drop_unused_sizes();
        self.has_dropped_layer |= self.kept.drain(self.boards..).any(|kept| kept.still.is_some());
        self.boards = 0;
        std::mem::take(&mut self.has_dropped_layer)
    }

    pub fn layers(&self) -> Vec<&CellLayer> {
        self.kept.iter().filter_map(|kept| Some(&kept.still.as_ref()?.layer)).collect()
    }

    pub fn draw(&mut self, marks: &mut Marks, scene: &Scene<'_>, layout: &Layout) {
        let theme = scene.theme;
        let animated = scene.animated;
        let timeline = &scene.animated.timeline;
        marks.clip = layout.board;
        self.boards += 1;
        self.kept.resize_with(self.kept.len().max(self.boards), Kept::default);
        if !layout.is_detailed(scene) {
            let is_changing = animated.walls_in_motion().is_some()
                || Dyeing::of(scene).is_some_and(|dyeing| dyeing.ripples());
            let key = LowDetailKey {
                seed: animated.world().seed(),
                version: animated.version,
                is_alone: scene.leaving.is_empty(),
                time: is_changing.then(|| timeline.now()),
            };
            self.has_dropped_layer |= self.kept[self.boards - 1].still.take().is_some();
            let kept = &mut self.kept[self.boards - 1].low_detail;
            kept.take_if(|(shown, _)| *shown != key);
            let (_, picture) = kept.get_or_insert_with(|| (key, low_detail(scene, layout)));
            return marks.add(layout.board, Shape::Picture(picture.clone()));
        }
        if scene.strip.is_some() {
            burrow::waiting_snake(marks, scene, layout, theme);
        }
        // A gem's glow may spill over the frame.
        marks.clip = layout.screen;
        for eaten in &animated.eaten {
            // The head is drawn behind its cell, and reaches the gem a little after the tick.
            let size = 1.0 - smooth(timeline.age(eaten.since) / timeline.tick().as_secs_f32() - 0.5);
            gem(marks, layout, eaten.at, size, theme.gem_at(eaten.at), timeline.now());
        }
        for lying in &animated.gems {
            let size = smooth(timeline.age(lying.since) / APPEARING);
            gem(marks, layout, lying.at, size, theme.gem_at(lying.at), timeline.now());
        }
        for (at, height) in animated.walls_in_motion().into_iter().flatten() {
            backdrop::wall(marks, animated.world(), layout, at, smooth(height), theme);
        }
        marks.clip = layout.visible;
        let first = marks.list.len();
        self.draw_snakes(marks, scene, layout);
        marks.list.splice(first..first, marks.shadows.drain(..));
        if let Some(since) =
            scene.cues.celebrated.filter(|_| scene.cues.is_celebrating(timeline.now()) && !scene.calm)
        {
            confetti(marks, layout, theme, timeline.age(since));
        }
    }

    fn update_still_cells(&mut self, poses: &[Pose<'_>], looks: &SnakeLooks<'_>) {
        let kept = &mut self.kept[self.boards - 1].still;
        let is_needed = poses.iter().any(|pose| pose.snake.look().is_still());
        self.has_dropped_layer |= kept.take_if(|still| !is_needed || !still.suits(looks)).is_some();
        if is_needed {
            kept.get_or_insert_with(|| StillCells::new(looks)).update(poses, looks, &mut self.maps);
        }
    }

    fn draw_snakes(&mut self, marks: &mut Marks, scene: &Scene<'_>, layout: &Layout) {
        let animated = scene.animated;
        let looks = SnakeLooks::new(scene, layout);
        let poses: Vec<_> = animated.snakes.iter().map(|snake| Pose::alive(snake, scene, layout)).collect();
        self.update_still_cells(&poses, &looks);
        let mut draw = |marks: &mut Marks, pose: &Pose<'_>, has_head: bool| {
            let body = looks.body(pose);
            let still = pose.still_links();
            body.draw(marks, &mut self.maps, 0..still.start);
            body.draw(marks, &mut self.maps, still.end..usize::MAX);
            if has_head {
                Face { pose, scene, colour: body.head_colour(), casts_shadow: body.casts_shadow }.draw(marks);
            }
        };
        for remains in &animated.remains {
            let age = animated.timeline.age(remains.since);
            let pose = Pose::melting(&remains.snake, age / MELTING, layout);
            if age < MELTING {
                draw(marks, &pose, remains.has_head);
            }
            if !scene.calm {
                let subject = remains.since.as_millis() as u64 ^ u64::from(remains.snake.id);
                sparks(marks, &pose, subject, age, looks.body(&pose).head_colour());
            }
        }
        for pose in &poses {
            if pose.snake.is_player {
                marks.glow(pose.head().0, 1.6 * layout.cell, scene.theme.player.faded(0.3));
            }
            draw(marks, pose, true);
        }
        if let Some(leader) = poses.iter().find(|pose| Some(pose.snake.id) == animated.leader) {
            crown(marks, leader.head().0, layout.cell);
        }
    }
}

fn low_detail(scene: &Scene<'_>, layout: &Layout) -> Shared<Framebuffer> {
    let Scene { animated, theme, .. } = *scene;
    let (columns, rows) = animated.world().size();
    let size =
        BoardSize::new(columns.min(layout.board.width() as u32), rows.min(layout.board.height() as u32));
    let mut picture = Framebuffer::default();
    picture.start_frame(PixelSize::new(size.columns, size.rows));
    let canvas = picture.patch(Rect::default());
    // A world that is leaving shows through the next.
    canvas.pixels.fill(if scene.leaving.is_empty() && !scene.bare {
        theme.board.0
    } else {
        Framebuffer::CLEAR
    });
    scatter_cells(scene, size, |at, _, Colour(pixel)| {
        canvas.pixels[(at.y * size.columns + at.x) as usize] = pixel
    });
    Shared(Rc::new(picture))
}
