//! The program without its devices: inputs and elapsed time go in, and a scene comes out.

mod actions;
pub mod animation;
#[cfg(any(test, feature = "web"))]
mod for_page;
mod input;
pub mod menu;
mod outside;
mod play;
pub mod sample;
pub mod scene;
pub mod store;
#[cfg(test)]
pub mod tests;
mod trial;
pub mod watching;

use std::rc::Rc;
use std::time::Duration;

pub use animation::world::AnimatedWorld;
pub use input::action::{Action, Browse, GameAction, MenuAction, Page, WatchAction};
use input::waking::Waking;
pub use input::{Input, Key, MouseButton};
pub use outside::{Outside, Room};
#[cfg(not(target_arch = "wasm32"))]
pub use play::panels::ranking_table;
use play::playing::{Phase, Playing};
pub use play::scores::Scores;
use scene::nightlight::Nightlight;
use store::Store;
use watching::Watching;
use watching::terrarium::Keeper;

use crate::Error;
use crate::game::{Variant, printable};
use crate::options::{ModeTable, Purpose, Restart, Settings};
use crate::show::Act;

/// A window has to keep its size this long before the board is fitted to it, since that starts a new world.
const REFIT_DELAY: Duration = Duration::from_millis(400);
const SHORTEST_TOAST: Duration = Duration::from_millis(1500);
/// A toast stays for this long per character, or for `SHORTEST_TOAST` if that is longer.
const TOAST_PER_CHARACTER: Duration = Duration::from_millis(60);
/// How long a notice stays, such as one about an option that was left out.
const NOTICE_TIME: Duration = Duration::from_secs(8);
/// A screensaver host's window counts as the preview in its settings dialog if both sides are below this many pixels.
const LARGEST_PREVIEW: u32 = 800;
const HINT_TIME: Duration = Duration::from_secs(6);
/// How long a screensaver shows the counts after a snake is added.
const COUNTS_TIME: Duration = Duration::from_millis(2500);

enum Mode {
    Watch,
    Menu(Box<menu::Menu>),
    Trial(Box<trial::Trial>),
    Play(Box<Playing>),
}

pub struct App {
    outside: Outside,
    /// The world that is being watched. It stands still during a game, and runs on behind the menu.
    watching: Watching,
    mode: Mode,
    scores: Scores,
    /// Decides which inputs end a screensaver. `None` unless the app is one.
    waking: Option<Waking>,
    nightlight: Nightlight,
    /// The total time that the app has been advanced by, pauses included.
    now: Duration,
    /// The short message shown over the board, and the value of `now` at which it disappears.
    toast: Option<(String, Duration)>,
    /// Until this time the numbers of snakes are shown, even where there is no bar.
    counts_shown_until: Duration,
    /// The seed of the next game that is opened.
    game_seed: u64,
    /// The level and the edges of the game that was played last, for when it is chosen again.
    last_variant: Option<Variant>,
    pointer: input::Pointer,
    /// When to fit the board to the display again, after the display's size has changed.
    refit_at: Option<Duration>,
    wishes: Wishes,
}

/// The app's requests to the frame loop, for things that need a device.
#[derive(Default)]
struct Wishes {
    switch_full_screen: bool,
    save_card: bool,
    quit: bool,
}

impl App {
    pub fn new(settings: Settings, mut outside: Outside, store: Rc<dyn Store>) -> Result<Self, Error> {
        if let Some(at) = settings.options.at {
            outside.time = outside.time.set_to(at);
        }
        let is_small = outside.room.bare.width.max(outside.room.bare.height) < LARGEST_PREVIEW;
        let is_preview = matches!(settings.choices.purpose, Purpose::Hosted) && is_small;
        let keeper = match settings.keeps_terrarium() {
            true => Keeper::new(store.clone(), !is_preview),
            false => Keeper::default(),
        };
        let mut app = Self {
            mode: Mode::Watch,
            scores: Scores::new(store, settings.options.name.clone(), outside.time),
            waking: settings.screensaver.then(Waking::default),
            nightlight: Nightlight::DAY,
            now: Duration::ZERO,
            toast: None,
            counts_shown_until: Duration::ZERO,
            game_seed: settings.world.seed,
            last_variant: None,
            pointer: input::Pointer::default(),
            refit_at: None,
            wishes: Wishes::default(),
            watching: Watching::new(settings, &outside, keeper)?,
            outside,
        };
        match app.settings().choices.purpose {
            Purpose::Playing(None) => app.obey(Action::Open(Page::Games)),
            Purpose::Playing(Some(game)) => app.obey(Action::OpenGame(game.place())),
            _ if app.settings().opens_menu => {
                app.obey(Action::ToggleMenu);
                app.obey(Action::Open(Page::Mode(ModeTable::Screensaver)));
            }
            _ => {}
        }
        app.update_nightlight();
        Ok(app)
    }

    /// Shows the lines as one toast. Unlike `say` it works in a screensaver too, where nobody can read stderr.
    pub fn announce(&mut self, lines: &[String]) {
        if !lines.is_empty() {
            self.toast = Some((printable(&lines.join(". ")), self.now + NOTICE_TIME));
        }
    }

    /// Shows a hint on how to add and feed snakes, if the plain simulation is on and the user seems to be new.
    pub fn greet(&mut self) {
        let settings = self.settings();
        let is_new = self.toast.is_none() && self.watching.keeper.yours().is_empty();
        if self.is_only_watching() && settings.has_bar && !settings.plays_show && is_new {
            let how = if settings.choices.platform.has_touch { "Click or tap" } else { "Click" };
            self.toast = Some((format!("{how} for a snake. Drag to feed them."), self.now + HINT_TIME));
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.watching.settings
    }

    /// Works out the settings again from the same choices. Call it when a file that they name has changed.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub fn resolve_again(&mut self) -> Result<(), Error> {
        let settings = self.settings().choices.resolve()?;
        self.watching.apply_settings(settings, Restart::Nothing, &self.outside).map(drop)
    }

    pub fn advance(&mut self, time: Duration) {
        self.now += time;
        self.scores.now = self.outside.time;
        self.toast.take_if(|(_, until)| *until <= self.now);
        match &mut self.mode {
            Mode::Play(playing) => playing.advance(time, &mut self.scores),
            _ if self.watching.paused => self.watching.note_pause(self.outside.time),
            _ => {
                if let Err(error) = self.advance_watching(time) {
                    self.say(error.cause);
                }
            }
        }
        if let Err(error) = self.watching.tend_terrarium(time) {
            self.say(error.cause);
        }
        let news = self.watching.news.take().filter(|_| self.toast.is_none());
        if let Some(line) = self.watching.keeper.notice.take().or(news) {
            self.announce(&[line]);
        }
        // One round of the frame loop may call `advance` several times, so the clocks have to move on here.
        self.outside.time = self.outside.time + time;
        self.outside.uptime += time;
        let may_quit = self.settings().options.quit_at_end == Some(true)
            && matches!(self.mode, Mode::Watch | Mode::Menu(_));
        self.wishes.quit |= may_quit && self.watching.has_timer_ended(self.outside.time);
        self.update_nightlight();
    }

    fn update_nightlight(&mut self) {
        let worlds = self.watching.playbacks().map(|playback| &playback.animated);
        self.nightlight.update(self.watching.settings.night_depth(self.outside.time), worlds);
    }

    fn advance_watching(&mut self, time: Duration) -> Result<(), Error> {
        if self.refit_at.is_some_and(|due| due <= self.now) {
            self.refit_at = None;
            self.watching.refit(self.outside.room)?;
        }
        self.watching.advance(time, &self.outside)
    }

    /// Updates the app's copy of the time, the display's size and the desktop. The frame loop calls it each round.
    pub fn observe(&mut self, mut outside: Outside) {
        if outside.room != self.outside.room {
            self.refit_at = Some(self.now + REFIT_DELAY);
        }
        if self.settings().options.at.is_some() {
            outside.time.offset = self.outside.time.offset;
        }
        self.outside = outside;
    }

    /// Shows the words as a toast, except in a screensaver.
    pub fn say(&mut self, words: String) {
        if self.waking.is_none() {
            let reading = TOAST_PER_CHARACTER * words.chars().count() as u32;
            self.toast = Some((printable(&words), self.now + SHORTEST_TOAST.max(reading)));
        }
    }

    /// Whether the user has asked to enter or leave full screen since the last call.
    pub fn take_full_screen_switch(&mut self) -> bool {
        std::mem::take(&mut self.wishes.switch_full_screen)
    }

    /// The current settings, if the user has asked to save a greeting card since the last call.
    #[cfg(feature = "app")]
    pub fn take_wish_for_card(&mut self) -> Option<&Settings> {
        std::mem::take(&mut self.wishes.save_card).then_some(self.settings())
    }

    /// Whether neither the menu nor a game is open.
    pub fn is_only_watching(&self) -> bool {
        matches!(self.mode, Mode::Watch)
    }

    /// The page of the menu that is open.
    fn page(&self) -> Option<Page> {
        if let Mode::Menu(menu) = &self.mode { Some(menu.shown.page) } else { None }
    }

    pub fn is_done(&self) -> bool {
        self.wishes.quit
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

    /// Whether the act on the screen writes text, and so may be showing a clock or a timer.
    pub fn tells_the_time(&self) -> bool {
        !matches!(self.mode, Mode::Play(_)) && self.act().is_some_and(|act| act.writes)
    }

    /// The time between frames that keeps the fastest motion smooth. It is zero in a game, which gets every frame.
    pub fn shortest_frame(&self) -> Duration {
        let rate = self.watching.playbacks().map(|playback| playback.frames_a_second()).max();
        let rate = rate.filter(|_| !matches!(self.mode, Mode::Play(_)));
        rate.map_or(Duration::ZERO, |rate| Duration::from_secs(1) / rate)
    }
}
