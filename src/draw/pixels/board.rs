//! Everything that lives on the board.

use std::collections::HashMap;
use std::rc::Rc;

use super::backdrop::strip_rect;
use super::canvas::Canvas;
use super::effects::{MELTING, confetti, sparks};
use super::flesh::Skin;
use super::gem::gem;
use super::geometry::{Rect, smooth};
use super::layout::Layout;
use super::mark::{Marks, Picture, Shape};
use super::snake::Portrait;
use super::spine::Spine;
use crate::app::Stage;
use crate::app::scene::Scene;
use crate::draw::mosaic::scatter_cells;
use crate::draw::{Colour, Theme};
use crate::world::player::PLAYER;

/// Seconds for a gem to fade in, and for the spawn strip's answer to fade out.
const APPEARING: f32 = 0.5;
const ANSWERING: f32 = 0.7;

#[derive(Default)]
pub struct BoardArt {
    skins: HashMap<Colour, Rc<Skin>>,
    /// With the version of the stage that it shows.
    mosaic: Option<(u64, Picture)>,
}

impl BoardArt {
    pub fn draw(&mut self, marks: &mut Marks, scene: &Scene<'_>, layout: &Layout, theme: &Theme) {
        let stage = scene.stage;
        marks.clip = layout.board;
        if !layout.is_detailed(scene) {
            self.mosaic.take_if(|(version, _)| *version != stage.version);
            let (_, picture) =
                self.mosaic.get_or_insert_with(|| (stage.version, mosaic(stage, layout, theme)));
            return marks.add(layout.board, Shape::Picture(picture.clone()));
        }
        if let Some((strip, (since, id))) = strip_rect(scene, layout).zip(stage.summoned)
            && stage.age(since) < ANSWERING
        {
            marks.rounded(
                strip,
                layout.cell,
                theme.snake(id).faded(0.35 * (1.0 - smooth(stage.age(since) / ANSWERING))),
            );
        }
        // A gem's glow may spill over the frame.
        marks.clip = layout.screen;
        for eaten in &stage.eaten {
            // The head is drawn behind its cell, and reaches the gem a little after the tick.
            let size = 1.0 - smooth(stage.age(eaten.since) / stage.tick.as_secs_f32() - 0.5);
            gem(marks, layout, eaten.at, size, theme.gem, stage.now);
        }
        for lying in &stage.gems {
            gem(marks, layout, lying.at, smooth(stage.age(lying.since) / APPEARING), theme.gem, stage.now);
        }
        marks.clip = layout.board;
        self.draw_snakes(marks, scene, layout, theme);
        if let Some(since) = stage.celebrated.filter(|_| stage.is_celebrating() && !scene.calm) {
            confetti(marks, layout, theme, stage.age(since));
        }
    }

    fn skin(&mut self, colour: Colour) -> &Rc<Skin> {
        self.skins.entry(colour).or_insert_with(|| Rc::new(Skin::new(colour)))
    }

    fn draw_snakes(&mut self, marks: &mut Marks, scene: &Scene<'_>, layout: &Layout, theme: &Theme) {
        let stage = scene.stage;
        for ghost in &stage.ghosts {
            let (age, colour) = (stage.age(ghost.since), theme.snake(ghost.figure.id));
            let spine = Spine::melting(&ghost.figure, age / MELTING, layout);
            let portrait = Portrait { spine, stage, theme, skin: self.skin(colour) };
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
                    ghost.since.as_millis() as u64 ^ u64::from(ghost.figure.id),
                    age,
                    colour,
                );
            }
        }
        for figure in &stage.figures {
            let (spine, colour) = (Spine::alive(figure, stage, layout), theme.snake(figure.id));
            if figure.id == PLAYER {
                marks.glow(spine.at(spine.front).0, 1.6 * layout.cell, colour.faded(0.3));
            }
            let portrait = Portrait { spine, stage, theme, skin: self.skin(colour) };
            portrait.body(marks);
            portrait.head(marks);
            portrait.markings(marks);
        }
    }
}

fn mosaic(stage: &Stage, layout: &Layout, theme: &Theme) -> Picture {
    let (columns, rows) = stage.world.size();
    let (width, height) = (columns.min(layout.board.width() as u32), rows.min(layout.board.height() as u32));
    let mut canvas = Canvas::default();
    canvas.place(Rect::new(0, 0, width as i32, height as i32));
    canvas.fill(canvas.bounds(), theme.board);
    scatter_cells(&stage.world, theme, (width, height), |at, _, colour| {
        canvas.row_mut(Rect::new(at.x as i32, 0, 1, 1), at.y as i32)[0] = colour.0;
    });
    Picture(Rc::new(canvas))
}
