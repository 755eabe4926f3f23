//! The program without its devices: inputs and elapsed time go in, and a scene comes out.

mod actions;
pub mod animation;
mod choosing;
mod countdown;
mod input;
mod menu;
mod outside;
mod play;
mod sample;
pub mod scene;
pub mod store;
mod terrarium;
#[cfg(test)]
pub mod tests;
pub mod watching;

use std::rc::Rc;
use std::time::Duration;

pub use animation::world::AnimatedWorld;
use input::waking::Waking;
pub use input::{Action, Browse, Input, Key, MouseButton, Page};
pub use outside::{Outside, Room};
pub use play::panels::ranking_table;
use play::playing::{Phase, Playing};
pub use play::scores::Scores;
use scene::nightlight::Nightlight;
use store::Store;
use watching::{TerrariumKeeper, Watching};

use crate::Error;
use crate::game::{Variant, printable};
use crate::options::{FirstScreen, ModeTable, Purpose, Settings};
use crate::show::Act;

/// A window has to keep its size this long before the board is fitted to it, since that starts a new world.
const SETTLING: Duration = Duration::from_millis(400);
const TOAST: Duration = Duration::from_millis(1500);
/// A long toast stays this long for each of its characters.
const READING: Duration = Duration::from_millis(60);
/// How long the notice at the start stays, which is a long line.
const NOTICE: Duration = Duration::from_secs(8);
/// In pixels. A host's window with no side this long is the preview in its dialog.
const LARGEST_PREVIEW: u32 = 800;
const HINT: &str = if cfg!(target_arch = "wasm32") {
    "Click or tap for a snake. Drag to feed them."
} else {
    "Click for a snake. Drag to feed them."
};
const HINT_TIME: Duration = Duration::from_secs(6);
/// How long a screensaver shows the counts after a snake is added.
const GLIMPSE: Duration = Duration::from_millis(2500);

/// False on the web, where Quit is hidden.
const CAN_QUIT: bool = !cfg!(target_arch = "wasm32");

enum Mode {
    Watch,
    Menu(Box<menu::Menu>),
    Trial(Box<menu::Trial>),
    Play(Box<Playing>),
}

pub struct App {
    settings: Settings,
    outside: Outside,
    /// The world that is being watched. It waits behind a game, and runs on behind the menu.
    watching: Watching,
    mode: Mode,
    scores: Scores,
    waking: Option<Waking>,
    nightlight: Nightlight,
    /// The app's own time, which runs on in a pause too.
    now: Duration,
    /// A few words over the board, with the time at which they go.
    toast: Option<(String, Duration)>,
    glimpse_until: Duration,
    game_seed: u64,
    /// The level and the edges of the game that was played last, for when it is chosen again.
    last_variant: Option<Variant>,
    double_click: input::double_click::DoubleClick,
    hovered: Option<Action>,
    pressed: Option<Action>,
    stroke: Option<input::stroke::Stroke>,
    /// The snake of the terrarium that the watcher has pointed at, and until when it is described.
    followed: Option<(u32, Duration)>,
    /// When to fit the board to a room that has changed.
    refit_at: Option<Duration>,
    wants_full_screen_switched: bool,
    wants_card_saved: bool,
    done: bool,
}

impl App {
    pub fn new(settings: Settings, mut outside: Outside, store: Rc<dyn Store>) -> Result<Self, Error> {
        if let Some(at) = settings.options.at {
            outside.time = outside.time.set_to(at);
        }
        let is_small = outside.room.bare.width.max(outside.room.bare.height) < LARGEST_PREVIEW;
        let is_preview = matches!(settings.choices.purpose, Purpose::Hosted) && is_small;
        let keeper = settings.keeps_terrarium().then(|| TerrariumKeeper::new(store.clone(), !is_preview));
        let mut app = Self {
            watching: Watching::new(&settings, &outside, keeper)?,
            mode: Mode::Watch,
            scores: Scores::new(store, settings.options.name.clone(), outside.time),
            waking: settings.screensaver.then(Waking::default),
            nightlight: Nightlight::DAY,
            now: Duration::ZERO,
            toast: None,
            glimpse_until: Duration::ZERO,
            game_seed: settings.world.seed,
            last_variant: None,
            double_click: Default::default(),
            hovered: None,
            pressed: None,
            stroke: None,
            followed: None,
            refit_at: None,
            wants_full_screen_switched: false,
            wants_card_saved: false,
            done: false,
            outside,
            settings,
        };
        match app.settings.first_screen {
            FirstScreen::Watching => {}
            FirstScreen::Menu => {
                app.obey(Action::Menu);
                app.obey(Action::Open(Page::Mode(ModeTable::Screensaver)));
            }
            FirstScreen::Playing(None) => app.obey(Action::Open(Page::Games)),
            FirstScreen::Playing(Some(game)) => app.obey(Action::OpenGame(game.place())),
        }
        app.follow_the_night();
        Ok(app)
    }

    /// Shows lines at the start, even in a screensaver, where nobody can read stderr.
    pub fn announce(&mut self, lines: &[String]) {
        if !lines.is_empty() {
            self.toast = Some((printable(&lines.join(". ")), self.now + NOTICE));
        }
    }

    /// Shows a hint to someone who has just opened the plain simulation, and has read nothing.
    pub fn greet(&mut self) {
        let is_plain = self.is_only_watching() && self.settings.has_bar && !self.settings.plays_show;
        if is_plain && self.toast.is_none() {
            self.toast = Some((HINT.into(), self.now + HINT_TIME));
        }
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The game that is on the screen, or `Some(None)` for the list of them.
    #[cfg(target_arch = "wasm32")]
    pub fn playing(&self) -> Option<Option<&'static crate::game::Game>> {
        match &self.mode {
            Mode::Play(playing) => Some(Some(playing.round.variant.game)),
            Mode::Menu(menu) if menu.shown.page == Page::Games => Some(None),
            _ => None,
        }
    }

    #[cfg(target_arch = "wasm32")]
    pub fn scores(&mut self) -> &mut Scores {
        &mut self.scores
    }

    /// Whether all the acts that play are clocks, timers or messages.
    pub fn shows_only_writing(&self) -> bool {
        self.act().is_some() && self.settings.show.acts().iter().all(|act| act.writes)
    }

    /// Whether what is being made, such as a weave, is all there.
    #[cfg(target_arch = "wasm32")]
    pub fn is_settled(&self) -> bool {
        !self.watching.playback.director.status().is_unfinished
    }

    /// All of the text of the field that is shown, from a device that has its own way of typing.
    #[cfg(target_arch = "wasm32")]
    pub fn fill_field(&mut self, text: &str) {
        match &mut self.mode {
            Mode::Menu(menu) => menu.shown.field.clear(),
            Mode::Play(playing) if playing.is_typing() => self.scores.name.clear(),
            _ => return,
        }
        for pasted in text.chars() {
            self.input(Input::Key(Key::Pasted(pasted)));
        }
    }

    pub fn advance(&mut self, time: Duration) {
        self.now += time;
        self.scores.now = self.outside.time;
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
        if let Some(line) = self.watching.news.take().filter(|_| self.toast.is_none()) {
            self.announce(&[line]);
        }
        // A round may advance in several steps.
        self.outside.time = self.outside.time + time;
        self.outside.uptime += time;
        self.quit_if_the_timer_has_ended();
        self.follow_the_night();
    }

    fn follow_the_night(&mut self) {
        let leaving = self.watching.leaving.iter().map(|leaving| &leaving.playback);
        let worlds = leaving.chain([&self.watching.playback]).map(|playback| &playback.animated);
        self.nightlight.follow(self.settings.night_depth(self.outside.time), worlds);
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
        if self.settings.options.at.is_some() {
            outside.time.offset = self.outside.time.offset;
        }
        self.outside = outside;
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

    /// The settings of what is on the screen, if a card of it has been asked for since the last call.
    #[cfg(feature = "app")]
    pub fn take_wish_for_card(&mut self) -> Option<&Settings> {
        std::mem::take(&mut self.wants_card_saved).then_some(&self.settings)
    }

    /// Whether neither the menu nor a game is open.
    pub fn is_only_watching(&self) -> bool {
        matches!(self.mode, Mode::Watch)
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn room(&self) -> Room {
        self.outside.room
    }

    pub fn act(&self) -> Option<&'static Act> {
        self.watching.playback.act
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
        let asked = playbacks.map(|playback| playback.director.shortest_frame()).max();
        asked.filter(|_| !matches!(self.mode, Mode::Play(_))).unwrap_or_default()
    }
}
