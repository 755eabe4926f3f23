//! Everything that lives on the board.

use std::collections::HashMap;
use std::rc::Rc;

use super::backdrop::strip_rect;
use super::body_shader::Skin;
use super::canvas::Canvas;
use super::effects::{MELTING, confetti, sparks};
use super::gem::gem;
use super::geometry::{Rect, smooth};
use super::layout::Layout;
use super::mark::{Marks, Picture, Shape};
use super::snake::Portrait;
use super::spine::Spine;
use crate::app::AnimatedWorld;
use crate::app::scene::Scene;
use crate::draw::low_detail::scatter_cells;
use crate::draw::{Colour, Theme};

/// Seconds for a gem to fade in, and for the spawn strip's answer to fade out.
const APPEARING: f32 = 0.5;
const ANSWERING: f32 = 0.7;

#[derive(Default)]
pub struct BoardArt {
    skins: HashMap<Colour, Rc<Skin>>,
    /// With the version of the animated that it shows.
    low_detail: Option<(u64, Picture)>,
}

impl BoardArt {
    pub fn draw(&mut self, marks: &mut Marks, scene: &Scene<'_>, layout: &Layout, theme: &Theme) {
        let animated = scene.animated;
        marks.clip = layout.board;
        if !layout.is_detailed(scene) {
            self.low_detail.take_if(|(version, _)| *version != animated.version);
            let (_, picture) = self
                .low_detail
                .get_or_insert_with(|| (animated.version, low_detail(animated, layout, theme)));
            return marks.add(layout.board, Shape::Picture(picture.clone()));
        }
        if let Some((strip, (since, id))) = strip_rect(scene, layout).zip(scene.cues.summoned)
            && animated.clock.age(since) < ANSWERING
        {
            marks.rounded(
                strip,
                layout.cell,
                theme.snake(id).faded(0.35 * (1.0 - smooth(animated.clock.age(since) / ANSWERING))),
            );
        }
        // A gem's glow may spill over the frame.
        marks.clip = layout.screen;
        for eaten in &animated.eaten {
            // The head is drawn behind its cell, and reaches the gem a little after the tick.
            let size =
                1.0 - smooth(animated.clock.age(eaten.since) / animated.clock.tick().as_secs_f32() - 0.5);
            gem(marks, layout, eaten.at, size, theme.gem, animated.clock.now());
        }
        for lying in &animated.gems {
            gem(
                marks,
                layout,
                lying.at,
                smooth(animated.clock.age(lying.since) / APPEARING),
                theme.gem,
                animated.clock.now(),
            );
        }
        marks.clip = layout.board;
        self.draw_snakes(marks, scene, layout, theme);
        if let Some(since) =
            scene.cues.celebrated.filter(|_| scene.cues.is_celebrating(animated.clock.now()) && !scene.calm)
        {
            confetti(marks, layout, theme, animated.clock.age(since));
        }
    }

    fn skin(&mut self, colour: Colour) -> &Rc<Skin> {
        self.skins.entry(colour).or_insert_with(|| Rc::new(Skin::new(colour)))
    }

    fn draw_snakes(&mut self, marks: &mut Marks, scene: &Scene<'_>, layout: &Layout, theme: &Theme) {
        let animated = scene.animated;
        for ghost in &animated.remains {
            let (age, colour) =
                (animated.clock.age(ghost.since), theme.colour_of(ghost.snake.id, ghost.snake.is_player));
            let spine = Spine::melting(&ghost.snake, age / MELTING, layout);
            let portrait = Portrait { spine, animated, theme, skin: self.skin(colour) };
            if age < MELTING {
                portrait.body(marks);
                if ghost.has_head {
                    portrait.head(marks)
                } else {
                    portrait.stump(marks)
                }
                portrait.markings(marks);
            }
            if !scene.calm {
                sparks(
                    marks,
                    &portrait.spine,
                    ghost.since.as_millis() as u64 ^ u64::from(ghost.snake.id),
                    age,
                    colour,
                );
            }
        }
        for figure in &animated.snakes {
            let (spine, colour) =
                (Spine::alive(figure, scene, layout), theme.colour_of(figure.id, figure.is_player));
            if figure.is_player {
                marks.glow(spine.at(spine.front).0, 1.6 * layout.cell, colour.faded(0.3));
            }
            let portrait = Portrait { spine, animated, theme, skin: self.skin(colour) };
            portrait.body(marks);
            portrait.head(marks);
            portrait.markings(marks);
        }
    }
}

fn low_detail(animated: &AnimatedWorld, layout: &Layout, theme: &Theme) -> Picture {
    let (columns, rows) = animated.world().size();
    let (width, height) = (columns.min(layout.board.width() as u32), rows.min(layout.board.height() as u32));
    let mut canvas = Canvas::default();
    canvas.place(Rect::new(0, 0, width as i32, height as i32));
    canvas.fill(canvas.bounds(), theme.board);
    scatter_cells(animated.world(), theme, (width, height), |at, _, colour| {
        canvas.row_mut(Rect::new(at.x as i32, 0, 1, 1), at.y as i32)[0] = colour.0;
    });
    Picture(Rc::new(canvas))
}
