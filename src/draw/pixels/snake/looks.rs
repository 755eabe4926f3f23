//! Chooses each snake's skin, colours and shadow for a scene.

use super::body::BodyArt;
use super::pose::Pose;
use crate::app::scene::Scene;
use crate::draw::dyeing::Dyeing;
use crate::draw::pixels::layout::Layout;
use crate::look::skin::Skin;
use crate::look::{Colour, Ground};
use crate::show::{CELEBRATING, Morph, Role};

/// Cell sizes in pixels below this get no shadows.
pub const SMALLEST_FOR_SHADOWS: f32 = 12.0;

pub struct SnakeLooks<'a> {
    pub scene: &'a Scene<'a>,
    pub layout: &'a Layout,
    pub dyeing: Option<Dyeing<'a>>,
    /// The colours that a long snake goes through. The player has `players_colours` instead.
    by_hue: Vec<Colour>,
    players_colours: [Colour; 2],
}

impl<'a> SnakeLooks<'a> {
    pub fn new(scene: &'a Scene<'a>, layout: &'a Layout) -> Self {
        let by_hue = scene.theme.snakes_by_hue();
        let players_colours = [scene.theme.player, scene.theme.gem()];
        Self { scene, layout, dyeing: Dyeing::of(scene), by_hue, players_colours }
    }

    pub fn body(&'a self, pose: &'a Pose<'a>) -> BodyArt<'a> {
        let theme = self.scene.theme;
        let snake = pose.snake;
        let look = snake.look();
        let skin = match look.role {
            _ if snake.is_player => Skin::new(theme.player, "diamonds", 0),
            Role::Free if look.genes.is_none() && look.morph == Morph::Usual => {
                Skin::of(look.number, snake.id, theme, self.scene.animated.world().brain_makers())
            }
            _ => look.skin(theme),
        };
        let celebrated = self.scene.cues.celebrated.filter(|_| look.role == Role::Free && !self.scene.calm);
        let needs_shadow = match self.scene.ground {
            Ground::Sand => false,
            Ground::Plain => theme.is_light(),
            Ground::None => true,
        };
        BodyArt {
            pose,
            skin,
            theme,
            colours: if snake.is_player { &self.players_colours } else { &self.by_hue },
            dyeing: self.dyeing.as_ref().filter(|_| look.role == Role::Weaver),
            shine: celebrated
                .map(|since| self.scene.animated.timeline.age(since) / CELEBRATING.as_secs_f32())
                .filter(|&share| share < 1.0),
            casts_shadow: needs_shadow && self.layout.cell >= SMALLEST_FOR_SHADOWS && !look.is_still(),
        }
    }
}
