//! From the app's state to a scene.

use super::playing::Playing;
use super::scene::{BarPlace, Row, Scene};
use super::{Action, App, Mode, game_panels};

impl App {
    pub fn scene(&self) -> Scene<'_> {
        let base = Scene {
            animated: self.animated(),
            cues: self.watching.cues,
            strip: self.animated().world().strip(),
            title: String::new(),
            theme: self.theme,
            bare: self.waking.is_some(),
            veil: None,
            calm: self.settings.calm,
            bar: None,
            pad: None,
            panel: None,
            toast: self.toast.as_ref().map(|(words, _)| words.clone()),
            countdown: None,
            hovered: self.hovered,
            pressed: self.pressed,
        };
        let mut scene = match &self.mode {
            Mode::Play(playing) => self.game_scene(base, playing),
            Mode::Menu { selected } => Scene {
                panel: Some(game_panels::menu(*selected, &self.scores.ranking)),
                ..self.watching_scene(base)
            },
            Mode::Watch { help } => Scene {
                panel: help.then(|| self.watching.help(self.settings.can_quit)),
                ..self.watching_scene(base)
            },
        };
        for row in
            scene.panel.iter_mut().flat_map(|panel| &mut panel.rows).filter(|_| !self.settings.can_quit)
        {
            if let Row::Buttons(buttons) = row {
                buttons.retain(|button| button.action != Action::Quit);
            }
        }
        scene
    }

    fn game_scene<'a>(&self, base: Scene<'a>, playing: &Playing) -> Scene<'a> {
        Scene {
            cues: playing.cues,
            strip: base.strip.filter(|_| playing.round.variant.game.rivals > 0),
            title: playing.title(),
            bar: Some(playing.bar(&self.scores)),
            pad: playing.pad(),
            panel: playing.panel(&self.scores),
            countdown: playing.countdown(),
            toast: base.toast.or_else(|| playing.prompt()),
            ..base
        }
    }

    fn watching_scene<'a>(&self, base: Scene<'a>) -> Scene<'a> {
        let fixed = self.settings.hud && self.waking.is_none();
        let place = if fixed { BarPlace::Below } else { BarPlace::Floating };
        let paused = (self.watching.paused && fixed).then_some("Paused");
        let filled = base.cues.is_celebrating(base.animated.clock.now()).then_some("The board is full");
        let performance = self.watching.performance.as_ref();
        let is_act = self.act_name().is_some();
        let filled = filled.filter(|_| performance.is_none());
        Scene {
            title: self.watching.title(),
            bare: base.bare || is_act,
            strip: base.strip.filter(|_| !is_act),
            veil: performance
                .map(|performance| (self.next_acts_theme(), performance.faded()))
                .filter(|veil| veil.1 > 0.0),
            bar: (fixed || self.now < self.glimpse_until).then(|| self.watching.bar(place)),
            toast: base.toast.or_else(|| paused.or(filled).map(String::from)),
            ..base
        }
    }
}
