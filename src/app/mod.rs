//! The program without its devices: inputs and elapsed time go in, and a scene comes out.

mod actions;
pub mod animation;
mod compose;
mod input;
mod menu;
mod outside;
mod play;
pub mod scene;
mod settings;
#[cfg(test)]
pub mod tests;
mod waking;
pub mod watch;

use std::time::Duration;

pub use animation::world::AnimatedWorld;
pub use input::{Action, Input, Key, MouseButton};
#[cfg(target_arch = "wasm32")]
pub use menu::Page;
pub use menu::{Choices, Chooser};
pub use outside::{Outside, Room};
pub use play::panels::ranking_table;
use play::playing::{Phase, Playing};
use play::scores::Scores;
pub use play::scores::{Forgetful, ScoreKeeper};
pub use settings::{AppSettings, USUAL_TICK};
use waking::Waking;
use watch::Watching;

use crate::Error;
use crate::game::printable;
use crate::look::Theme;
use crate::show::Act;

/// A window has to keep its size this long before the board is fitted to it, since that starts a new world.
const SETTLING: Duration = Duration::from_millis(400);
const TOAST: Duration = Duration::from_millis(1500);
/// For each character of a longer one.
const READING: Duration = Duration::from_millis(60);
/// For the notice at the start, which is a long line.
const NOTICE: Duration = Duration::from_secs(8);
/// How long a screensaver shows the counts after a snake is added.
const GLIMPSE: Duration = Duration::from_millis(2500);

enum Mode {
    Watch { help: bool },
    Menu(menu::Menu),
    Games { selected: usize },
    Play(Box<Playing>),
}

pub struct App {
    settings: AppSettings,
    outside: Outside,
    /// Waits behind a game, and runs behind the menu and the list of games.
    watching: Watching,
    mode: Mode,
    scores: Scores,
    /// Without one there is no menu.
    chooser: Option<Box<dyn Chooser>>,
    waking: Option<Waking>,
    /// Runs in a pause too.
    now: Duration,
    /// With the time at which it goes.
    toast: Option<(String, Duration)>,
    glimpse_until: Duration,
    game_seed: u64,
    hovered: Option<Action>,
    pressed: Option<Action>,
    /// When to fit the board to a room that has changed.
    refit_at: Option<Duration>,
    wants_full_screen_switched: bool,
    done: bool,
}

impl App {
    pub fn new(
        mut settings: AppSettings,
        mut outside: Outside,
        keeper: Box<dyn ScoreKeeper>,
    ) -> Result<Self, Error> {
        if let Some(at) = settings.at {
            outside.time = outside.time.set_to(at);
        }
        Ok(Self {
            watching: Watching::new(&settings, &outside)?,
            outside,
            mode: Mode::Watch { help: false },
            scores: Scores::new(keeper, settings.name.clone()),
            chooser: None,
            waking: settings.screensaver.then(Waking::default),
            now: Duration::ZERO,
            toast: settings.notice.take().map(|line| (line, NOTICE)),
            glimpse_until: Duration::ZERO,
            game_seed: settings.world.seed,
            hovered: None,
            pressed: None,
            refit_at: None,
            wants_full_screen_switched: false,
            done: false,
            settings,
        })
    }

    pub fn with_menu(self, chooser: impl Chooser + 'static) -> Self {
        Self { chooser: Some(Box::new(chooser)), ..self }
    }

    /// Whether one act is on for good, and that a clock, a timer or a message.
    #[cfg(target_arch = "wasm32")]
    pub fn shows_only_writing(&self) -> bool {
        self.act().is_some() && self.settings.show.acts().iter().all(|act| act.writes)
    }

    /// All of the text of the field that is shown, from a device that has its own way of typing.
    #[cfg(target_arch = "wasm32")]
    pub fn fill_field(&mut self, text: &str) {
        match &mut self.mode {
            Mode::Menu(menu) => menu.field.clear(),
            Mode::Play(playing) if playing.is_typing() => self.scores.name.clear(),
            _ => return,
        }
        for pasted in text.chars() {
            self.input(Input::Key(Key::Pasted(pasted)));
        }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn choices(&self) -> Option<&Choices> {
        self.chooser.as_ref().map(|chooser| chooser.choices())
    }

    pub fn advance(&mut self, time: Duration) {
        self.now += time;
        self.toast.take_if(|(_, until)| *until <= self.now);
        match &mut self.mode {
            Mode::Play(playing) => playing.advance(time, &mut self.scores),
            _ if self.watching.paused => self.watching.rest(&self.outside),
            _ => {
                if let Err(error) = self.advance_watching(time) {
                    self.say(error.cause);
                }
            }
        }
        // A round may advance in several steps.
        self.outside.time = self.outside.time + time;
        self.outside.uptime += time;
    }

    fn advance_watching(&mut self, time: Duration) -> Result<(), Error> {
        if self.refit_at.is_some_and(|due| due <= self.now) {
            self.refit_at = None;
            self.watching.refit(&self.settings, self.outside.room)?;
        }
        self.watching.advance(time, &self.settings, &self.outside)
    }

    /// Takes in how things stand, once in each round.
    pub fn observe(&mut self, mut outside: Outside) {
        if outside.room != self.outside.room {
            self.refit_at = Some(self.now + SETTLING);
        }
        if self.settings.at.is_some() {
            outside.time.offset = self.outside.time.offset;
        }
        self.outside = outside;
    }

    /// For themes whose files have changed.
    pub fn recolour(&mut self, themes: &[Theme]) {
        self.watching.themes.recolour(themes);
    }

    pub fn say(&mut self, words: String) {
        if self.waking.is_none() {
            let reading = READING * words.chars().count() as u32;
            self.toast = Some((printable(&words), self.now + TOAST.max(reading)));
        }
    }

    /// Whether full screen has been asked for, or its end, since the last call.
    pub fn take_full_screen_switch(&mut self) -> bool {
        std::mem::take(&mut self.wants_full_screen_switched)
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn room(&self) -> Room {
        self.outside.room
    }

    pub fn act(&self) -> Option<&'static Act> {
        self.watching.playback.act()
    }

    pub fn animated(&self) -> &AnimatedWorld {
        match &self.mode {
            Mode::Play(playing) => &playing.animated,
            _ => &self.watching.playback.animated,
        }
    }

    pub fn is_paused(&self) -> bool {
        match &self.mode {
            Mode::Play(playing) => playing.phase == Phase::Paused,
            _ => self.watching.paused,
        }
    }

    /// Whether what is being watched may be a clock or a timer.
    pub fn tells_the_time(&self) -> bool {
        !matches!(self.mode, Mode::Play(_)) && self.act().is_some_and(|act| act.writes)
    }

    /// The least time between frames that the acts on the screen ask for.
    pub fn shortest_frame(&self) -> Duration {
        let leaving = self.watching.leaving.iter().map(|leaving| &leaving.playback);
        let playbacks = leaving.chain([&self.watching.playback]);
        let asked = playbacks.map(watch::Playback::shortest_frame).max();
        asked.filter(|_| !matches!(self.mode, Mode::Play(_))).unwrap_or_default()
    }
}
