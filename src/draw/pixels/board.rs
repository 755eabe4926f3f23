//! Draws all that moves or changes on the board: snakes, gems, eggs, moving walls and confetti.

use std::rc::Rc;
use std::time::Duration;

use super::layout::Layout;
use super::marks::cell_layer::CellLayer;
use super::marks::mark::{Marks, Shape};
use super::raster::framebuffer::Framebuffer;
use super::raster::geometry::{PixelSize, smooth};
use super::raster::shared::Shared;
use super::scenery::effects::confetti;
use super::scenery::egg::eggs;
use super::scenery::gem::gem;
use super::scenery::{backdrop, burrow};
use super::shaders::body_map::BodyMaps;
use super::snake::crown::crown;
use super::snake::dive::DiveArt;
use super::snake::face::Face;
use super::snake::looks::SnakeLooks;
use super::snake::meal::meals;
use super::snake::pose::Pose;
use super::snake::sparks::{MELTING, sparks};
use super::snake::still::StillCells;
use crate::app::scene::Scene;
use crate::draw::dyeing::Dyeing;
use crate::draw::low_detail::scatter_cells;
use crate::look::{Colour, Ground};
use crate::world::BoardSize;

/// Seconds for a gem to fade in.
const APPEARING: f32 = 0.5;
/// Seconds for which a snake that the watcher has called for is marked.
const WELCOME: f32 = 3.0;

#[derive(Default)]
pub struct BoardArt {
    maps: BodyMaps,
    /// One for each board of a frame: those that are leaving, and then the present one.
    kept: Vec<Kept>,
    boards_drawn: usize,
    /// Whether this frame has dropped a layer of still cells, so that the whole picture has to be repainted.
    has_dropped_layer: bool,
}

/// What is kept of a board from frame to frame.
#[derive(Default)]
struct Kept {
    still: Option<StillCells>,
    low_detail: Option<(LowDetailKey, Shared<Framebuffer>)>,
}

/// All that the low-detail picture of a board depends on, apart from the backdrop.
#[derive(PartialEq)]
struct LowDetailKey {
    seed: u64,
    version: u64,
    is_alone: bool,
    /// `None` unless walls are moving or a ripple is running.
    time: Option<Duration>,
}

impl BoardArt {
    /// Drops the cached low-detail pictures. To be called for a new world, whose version numbers start again.
    pub fn forget_world(&mut self) {
        for kept in &mut self.kept {
            kept.low_detail = None;
        }
    }

    /// Drops what this frame has not used. Returns whether the whole picture has to be painted afresh.
    pub fn end_frame(&mut self) -> bool {
        self.maps.drop_unused();
        self.has_dropped_layer |= self.kept.drain(self.boards_drawn..).any(|kept| kept.still.is_some());
        self.boards_drawn = 0;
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
        self.boards_drawn += 1;
        self.kept.resize_with(self.kept.len().max(self.boards_drawn), Kept::default);
        if !layout.is_detailed(scene) {
            let is_changing = animated.walls_in_motion().is_some()
                || Dyeing::of(scene).is_some_and(|dyeing| dyeing.ripples());
            let key = LowDetailKey {
                seed: animated.world().seed(),
                version: animated.version,
                is_alone: scene.leaving.is_empty(),
                time: is_changing.then(|| timeline.now()),
            };
            self.has_dropped_layer |= self.kept[self.boards_drawn - 1].still.take().is_some();
            let kept = &mut self.kept[self.boards_drawn - 1].low_detail;
            kept.take_if(|(shown, _)| *shown != key);
            let (_, picture) = kept.get_or_insert_with(|| (key, low_detail(scene, layout)));
            return marks.add(layout.board, Shape::Picture(picture.clone()));
        }
        // A gem's glow may spill over the frame.
        marks.clip = layout.screen;
        if scene.strip.is_some() {
            if scene.ground == Ground::Sand {
                burrow::in_sand(marks, scene, layout);
            }
            burrow::waiting_snake(marks, scene, layout);
        }
        for eaten in &animated.eaten {
            // The head is drawn behind its cell, and reaches the gem a little after the tick.
            let size = 1.0 - smooth(timeline.age(eaten.since) / timeline.tick().as_secs_f32() - 0.5);
            gem(marks, scene, layout, eaten.at, size);
        }
        for lying in &animated.gems {
            // Outside a game a gem appears faster: it may be a treat, which has to keep up with the pointer, or one of
            // a timer's seconds.
            let appearing = if animated.world().has_player() { APPEARING } else { APPEARING / 3.0 };
            let size = smooth(timeline.age(lying.since) / appearing);
            gem(marks, scene, layout, lying.at, size);
        }
        eggs(marks, scene, layout);
        let first = marks.list.len();
        for (at, height) in animated.walls_in_motion().into_iter().flatten() {
            backdrop::wall(marks, scene, layout, at, smooth(height));
        }
        marks.clip = layout.visible;
        self.draw_snakes(marks, scene, layout);
        marks.list.splice(first..first, marks.shadows.drain(..));
        if scene.strip.is_some() {
            burrow::called_snakes(marks, scene, layout);
        }
        marks.clip = layout.visible;
        if let Some(since) = scene.cues.celebrated
            && scene.cues.is_celebrating(timeline.now())
            && !scene.calm
        {
            confetti(marks, layout, theme, timeline.age(since));
        }
    }

    fn update_still_cells(&mut self, poses: &[Pose<'_>], looks: &SnakeLooks<'_>) {
        let kept = &mut self.kept[self.boards_drawn - 1].still;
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
        let mut draw = |marks: &mut Marks, pose: &Pose<'_>, has_head: bool, looked: Option<f32>| {
            let body = looks.body(pose);
            let still = pose.still_links();
            body.draw(marks, &mut self.maps, 0..still.start);
            body.draw(marks, &mut self.maps, still.end..usize::MAX);
            let colour = body.head_colour();
            if pose.is_alive {
                meals(marks, pose, scene, colour);
            }
            if has_head {
                Face { pose, scene, colour, casts_shadow: body.casts_shadow, looked }.draw(marks);
            }
        };
        let now = animated.timeline.now();
        for dive in &animated.dives {
            let pose = Pose::diving(dive, now, layout);
            let art = DiveArt { dive, scene, layout };
            art.ground(marks, looks.body(&pose).head_colour());
            if now < dive.end {
                draw(marks, &pose, true, Some(dive.looked(now)));
                art.depths(marks);
            }
        }
        for remains in &animated.remains {
            let age = animated.timeline.age(remains.since);
            let pose = Pose::melting(&remains.snake, age / MELTING, layout);
            if age < MELTING {
                draw(marks, &pose, remains.has_head, None);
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
            let welcomed = pose.snake.welcomed.map(|since| animated.timeline.age(since));
            let marked = scene.marked.contains(&pose.snake.id).then_some(WELCOME / 2.0);
            if let Some(age) = marked.or(welcomed.filter(|&age| age < WELCOME)) {
                halo(marks, pose, age, looks.body(pose).head_colour());
            }
            draw(marks, pose, true, None);
        }
        marks.clip = layout.screen;
        for pose in poses.iter().filter(|pose| pose.snake.look().is_yours) {
            marks.own_star(pose.head().0, 1.3 * layout.cell, scene.theme);
        }
        if let Some(leader) = poses.iter().find(|pose| Some(pose.snake.id) == animated.leader) {
            crown(marks, leader.head().0, layout.cell);
        }
    }
}

/// A ring round the head of a newcomer, or of a snake that is being described, so that it can be told from the others.
fn halo(marks: &mut Marks, pose: &Pose<'_>, age: f32, colour: Colour) {
    let cell = pose.layout.cell.max(0.35 * pose.layout.unit as f32);
    let opacity = smooth((WELCOME - age) / 0.8);
    let radius = (1.05 + 1.2 * (1.0 - smooth(age / 0.4))) * cell;
    marks.glow(pose.head().0, 1.6 * radius, colour.faded(0.55 * opacity));
    marks.ring(pose.head().0, radius, 0.055 * cell, colour.mix(Colour::WHITE, 0.6).faded(opacity));
}

fn low_detail(scene: &Scene<'_>, layout: &Layout) -> Shared<Framebuffer> {
    let Scene { animated, theme, .. } = *scene;
    let (columns, rows) = animated.world().size();
    let size =
        BoardSize::new(columns.min(layout.board.width() as u32), rows.min(layout.board.height() as u32));
    let mut picture = Framebuffer::new(PixelSize::new(size.columns, size.rows));
    let canvas = picture.canvas();
    // The picture is clear where a world that is leaving has to show through it.
    if scene.leaving.is_empty() && !scene.bare && scene.ground != Ground::None {
        canvas.pixels.fill(theme.board.0);
    }
    scatter_cells(scene, size, |at, _, Colour(pixel)| {
        canvas.pixels[(at.y * size.columns + at.x) as usize] = pixel
    });
    Shared(Rc::new(picture))
}
