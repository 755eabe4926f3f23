//! From the app's state to a scene.

use std::time::Duration;

use crate::app::animation::cues::Cues;
use crate::app::play::playing::Playing;
use crate::app::scene::nightlight::Nightlight;
use crate::app::scene::{BarPlace, DisplayOn, Row, Scene, Screen};
use crate::app::watching::{Leaving, Playback, ShownTheme};
use crate::app::{Action, AnimatedWorld, App, Mode};
use crate::look::{Colour, Ground};

/// The number of steps in a fade from one ground to the next. They are few, since each repaints the whole picture.
const VEIL_STEPS: f32 = 32.0;

const TOAST_FADING: Duration = Duration::from_millis(500);

impl App {
    pub fn scene(&self) -> Scene<'_> {
        let mut scene = match &self.mode {
            Mode::Play(playing) => self.game_scene(playing),
            Mode::Menu(menu) => {
                let panel = menu.panel(&self.watching, &self.scores);
                let screen = Screen::Menu(menu.shown.page);
                Scene {
                    screen,
                    focused: Some(menu.focused(&panel)),
                    panel: Some(panel),
                    ..self.watching_scene()
                }
            }
            Mode::Watch | Mode::Trial(_) => self.watching_scene(),
        };
        let can_quit = self.settings().choices.platform.can_quit;
        for row in scene.panel.iter_mut().flat_map(|panel| &mut panel.rows) {
            if let Row::Buttons(buttons) = row {
                buttons.retain(|button| can_quit || button.action != Action::Quit);
            }
        }
        scene
    }

    /// A world in one of the themes, with no controls.
    fn board_scene<'a>(
        &'a self,
        animated: &'a AnimatedWorld,
        cues: Cues,
        theme: usize,
        bare: bool,
    ) -> Scene<'a> {
        let themes = &self.watching.themes;
        // Someone who is playing is awake, so the night does not dim a game.
        let nightlight = if matches!(self.mode, Mode::Play(_)) { &Nightlight::DAY } else { &self.nightlight };
        let theme = if nightlight.is_on() { themes.at_night(theme) } else { themes.get(theme, bare) };
        let dimming = self.settings().options.dim.unwrap_or(0) as f32 / 100.0;
        let is_on_its_own_ground = animated.tracks.is_some() || theme.ground == Ground::None;
        let toast_left = self.toast.as_ref().map(|(_, until)| *until - self.now);
        Scene {
            screen: if self.settings().screensaver { Screen::Screensaver } else { Screen::Watching },
            animated,
            cues,
            habitat: None,
            marked: Vec::new(),
            strip: animated.world().strip(),
            title: String::new(),
            theme,
            bare,
            ground: if is_on_its_own_ground { theme.ground } else { Ground::Plain },
            leaving: Vec::new(),
            veil: None,
            filter: nightlight.filter(theme.ground != Ground::None).mix(Colour::BLACK, dimming),
            calm: self.settings().options.calm == Some(true),
            keeps_display_on: DisplayOn::Never,
            bar: None,
            pad: None,
            panel: None,
            toast: self.toast.as_ref().map(|(words, _)| words.clone()),
            toast_opacity: toast_left.map_or(1.0, |left| left.div_duration_f32(TOAST_FADING).min(1.0)),
            countdown: None,
            focused: None,
            hovered: self.pointer.hovered,
            pressed: self.pointer.pressed,
        }
    }

    fn game_scene<'a>(&'a self, playing: &'a Playing) -> Scene<'a> {
        let board = self.board_scene(&playing.animated, playing.cues, self.watching.themes.place(), false);
        let panel = playing.panel(&self.scores);
        Scene {
            screen: if panel.is_some() { Screen::GamePanel } else { Screen::Playing },
            strip: board.strip.filter(|_| playing.round.variant.game.rivals > 0),
            ground: Ground::Plain,
            title: playing.title(),
            bar: Some(playing.bar(&self.scores)),
            pad: playing.pad(),
            panel,
            countdown: playing.countdown(),
            toast: board.toast.or_else(|| playing.prompt()),
            ..board
        }
    }

    fn playback_scene<'a>(&'a self, playback: &'a Playback, shown: ShownTheme) -> Scene<'a> {
        let is_act = playback.act.is_some();
        let bare = is_act || self.settings().screensaver;
        let board = self.board_scene(&playback.animated, playback.cues, shown.place, bare);
        let habitat = playback.director.status().habitat;
        // Each act gets the next land (a variant of the sand), but the terrarium always keeps the same ground.
        let changes_land = board.bare && board.ground == Ground::Sand && habitat.is_none();
        let theme = self.watching.themes.in_land(shown).filter(|_| changes_land).unwrap_or(board.theme);
        let place = if self.settings().has_bar { BarPlace::Below } else { BarPlace::Floating };
        let shows_bar = self.settings().has_bar || self.now < self.counts_shown_until;
        Scene {
            strip: board.strip.filter(|_| !is_act || board.ground == Ground::Sand && playback.roams()),
            habitat,
            theme,
            bar: shows_bar.then(|| self.watching.bar(place, self.outside.room)),
            ..board
        }
    }

    fn watching_scene<'a>(&'a self) -> Scene<'a> {
        let playback = &self.watching.playback;
        let scene = self.playback_scene(playback, self.watching.themes.shown());
        let is_full =
            playback.act.is_none() && playback.cues.is_celebrating(playback.animated.timeline.now());
        let state = match self.watching.paused && self.settings().has_bar {
            true => Some("Paused"),
            false => is_full.then_some("The board is full"),
        };
        let guest = playback.newest_guest().filter(|_| self.is_only_watching());
        let leaving_scene = |leaving: &'a Leaving| Scene {
            strip: None,
            ..self.playback_scene(&leaving.playback, leaving.theme)
        };
        Scene {
            title: self.watching.title(),
            keeps_display_on: self.watching.display_on(self.outside.time),
            leaving: self.watching.leaving.iter().map(leaving_scene).collect(),
            veil: self.veil(&scene),
            marked: self.watching.marked(self.page()),
            toast: scene.toast.or(state.map(String::from)).or(guest.map(|(_, words)| words)),
            ..scene
        }
    }

    /// The fading ground colour of the world that was last replaced. `None` if it would not be visible.
    fn veil(&self, scene: &Scene<'_>) -> Option<Colour> {
        let Leaving { playback, theme, fading } =
            self.watching.leaving.last().filter(|_| scene.ground != Ground::None)?;
        let old = self.playback_scene(playback, *theme);
        let ground = old.theme.page;
        let left = 1.0 - playback.time_leaving().div_duration_f32(*fading);
        let would_show = left > 0.0
            && (!scene.bare
                || ground != scene.theme.page
                || [old.ground, scene.ground].contains(&Ground::Sand));
        would_show.then(|| ground.faded((left * VEIL_STEPS).ceil() / VEIL_STEPS))
    }
}
