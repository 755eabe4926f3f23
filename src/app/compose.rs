//! From the app's state to a scene.

use super::playing::Playing;
use super::scene::{BarPlace, Scene};
use super::{App, Mode, game_panels};

impl App {
    pub fn scene(&self) -> Scene<'_> {
        let bare = Scene {
            animated: self.animated(),
            cues: self.watching.cues,
            strip: self.animated().world().strip(),
            title: String::new(),
            theme: self.theme,
            screensaver: self.waking.is_some(),
            calm: self.settings.calm,
            bar: None,
            pad: None,
            panel: None,
            toast: self.toast.as_ref().map(|(words, _)| words.clone()),
            countdown: None,
            hovered: self.hovered,
            pressed: self.pressed,
        };
        match &self.mode {
            Mode::Play(playing) => self.game_scene(bare, playing),
            Mode::Menu { selected } => {
                Scene { panel: Some(game_panels::menu(*selected)), ..self.watching_scene(bare) }
            }
            Mode::Watch { help } => {
                Scene { panel: help.then(|| self.watching.help()), ..self.watching_scene(bare) }
            }
        }
    }

    fn game_scene<'a>(&self, bare: Scene<'a>, playing: &Playing) -> Scene<'a> {
        Scene {
            cues: playing.cues,
            strip: bare.strip.filter(|_| playing.round.variant.game.rivals > 0),
            title: playing.title(),
            bar: Some(playing.bar(&self.scores)),
            pad: playing.pad(),
            panel: playing.panel(&self.scores),
            countdown: playing.countdown(),
            toast: bare.toast.or_else(|| playing.prompt()),
            ..bare
        }
    }

    fn watching_scene<'a>(&self, bare: Scene<'a>) -> Scene<'a> {
        let fixed = self.settings.hud && self.waking.is_none();
        let place = if fixed { BarPlace::Below } else { BarPlace::Floating };
        let paused = (self.watching.paused && fixed).then_some("Paused");
        let filled = bare.cues.is_celebrating(bare.animated.clock.now()).then_some("The board is full");
        Scene {
            title: self.watching.title(),
            bar: (fixed || self.now < self.glimpse_until).then(|| self.watching.bar(place)),
            toast: bare.toast.or_else(|| paused.or(filled).map(String::from)),
            ..bare
        }
    }
}
