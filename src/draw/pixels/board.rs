//! Everything that lives on the board.

use std::rc::Rc;

use super::layout::Layout;
use super::marks::mark::{Marks, Shape};
use super::raster::canvas::Target;
use super::raster::framebuffer::Framebuffer;
use super::raster::geometry::{PixelSize, Rect, smooth};
use super::raster::shared::Shared;
use super::scenery::effects::confetti;
use super::scenery::gem::gem;
use super::scenery::{backdrop, burrow};
use super::shaders::body_map::BodyMaps;
use super::snake::body::BodyArt;
use super::snake::face::Face;
use super::snake::pose::Pose;
use super::snake::sparks::{MELTING, sparks};
use crate::app::AnimatedWorld;
use crate::app::animation::snake::AnimatedSnake;
use crate::app::scene::Scene;
use crate::draw::low_detail::scatter_cells;
use crate::look::skin::Skin;
use crate::look::{Colour, Theme};
use crate::world::BoardSize;

/// Seconds for a gem to fade in.
const APPEARING: f32 = 0.5;
/// Cell sizes in pixels below this get no shadows.
const SMALLEST_FOR_SHADOWS: f32 = 12.0;

#[derive(Default)]
pub struct BoardArt {
    maps: BodyMaps,
    /// With the version of the world that it shows.
    low_detail: Option<(u64, Shared<Framebuffer>)>,
}

impl BoardArt {
    /// For another world, whose versions count afresh.
    pub fn forget_world(&mut self) {
        self.low_detail = None;
    }

    pub fn end_frame(&mut self) {
        self.maps.drop_unused_sizes();
    }

    pub fn draw(&mut self, marks: &mut Marks, scene: &Scene<'_>, layout: &Layout) {
        let theme = scene.theme;
        let animated = scene.animated;
        let timeline = &scene.animated.timeline;
        marks.clip = layout.board;
        if !layout.is_detailed(scene) {
            self.low_detail
                .take_if(|(version, _)| *version != animated.version || animated.walls_in_motion().is_some());
            let draw = || (animated.version, low_detail(animated, layout, theme));
            return marks
                .add(layout.board, Shape::Picture(self.low_detail.get_or_insert_with(draw).1.clone()));
        }
        if scene.strip.is_some() {
            burrow::tenants(marks, scene, layout, theme);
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
        self.draw_snakes(marks, scene, layout, theme);
        marks.list.splice(first..first, marks.shadows.drain(..));
        if let Some(since) =
            scene.cues.celebrated.filter(|_| scene.cues.is_celebrating(timeline.now()) && !scene.calm)
        {
            confetti(marks, layout, theme, timeline.age(since));
        }
    }

    fn draw_snakes(&mut self, marks: &mut Marks, scene: &Scene<'_>, layout: &Layout, theme: &Theme) {
        let animated = scene.animated;
        let players_colours = [theme.player, theme.gem()];
        let casts_shadow = theme.is_light() && layout.cell >= SMALLEST_FOR_SHADOWS;
        let mut by_hue = theme.snakes.to_vec();
        by_hue.sort_by_cached_key(|colour| colour.hsv().0.to_bits());
        let skin_of = |snake: &AnimatedSnake| match snake.look() {
            _ if snake.is_player => Skin::new(theme.player, "diamonds", 0),
            look if look.is_writer => Skin::bright(look.number, theme),
            look => Skin::of(look.number, snake.id, theme, animated.world().brain_makers()),
        };
        let mut draw = |marks: &mut Marks, pose: &Pose<'_>, has_head: bool| {
            let skin = skin_of(pose.snake);
            let colours = if pose.snake.is_player { &players_colours } else { &by_hue[..] };
            BodyArt { pose, skin, theme, colours, casts_shadow }.draw(marks, &mut self.maps);
            if has_head {
                Face { pose, scene, colour: skin.colour, casts_shadow }.draw(marks);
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
                sparks(marks, &pose, subject, age, skin_of(&remains.snake).colour);
            }
        }
        for snake in &animated.snakes {
            let pose = Pose::alive(snake, scene, layout);
            if snake.is_player {
                marks.glow(pose.head().0, 1.6 * layout.cell, theme.player.faded(0.3));
            }
            draw(marks, &pose, true);
        }
    }
}

fn low_detail(animated: &AnimatedWorld, layout: &Layout, theme: &Theme) -> Shared<Framebuffer> {
    let (columns, rows) = animated.world().size();
    let size =
        BoardSize::new(columns.min(layout.board.width() as u32), rows.min(layout.board.height() as u32));
    let mut picture = Framebuffer::default();
    picture.start_frame(PixelSize::new(size.columns, size.rows));
    let mut canvas = picture.patch(Rect::default());
    canvas.fill(canvas.bounds, theme.board);
    scatter_cells(animated, theme, size, |at, _, Colour(pixel)| {
        canvas.pixels[(at.y * size.columns + at.x) as usize] = pixel
    });
    Shared(Rc::new(picture))
}
