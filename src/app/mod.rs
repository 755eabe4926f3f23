//! The program without its devices: inputs and elapsed time go in, and a scene comes out.

mod actions;
pub mod animated_snake;
mod animated_walls;
pub mod animated_world;
mod chance;
pub mod clock;
mod compose;
pub mod cues;
mod game_panels;
mod input;
mod performance;
mod playing;
mod room;
pub mod scene;
mod scores;
mod settings;
pub mod sway;
#[cfg(test)]
pub mod tests;
mod waking;
mod wall_care;
mod watching;

use std::time::Duration;

pub use animated_world::AnimatedWorld;
use chance::next_seed;
pub use chance::scatter;
pub use game_panels::ranking_table;
pub use input::{Action, Input, Key, MouseButton};
use performance::Surroundings;
use playing::{Phase, Playing};
pub use room::Room;
use scores::Scores;
pub use scores::{Forgetful, ScoreKeeper};
pub use settings::Settings;
use waking::Waking;
use wall_care::WallCare;
use watching::Watching;

use crate::Error;
use crate::show::Space;

/// A window has to keep its size this long before the board is fitted to it, since that starts a new world.
const SETTLING: Duration = Duration::from_millis(400);
const TOAST: Duration = Duration::from_millis(1500);
/// How long a screensaver shows the counts after a snake is added.
const GLIMPSE: Duration = Duration::from_millis(2500);

enum Mode {
    Watch { help: bool },
    Menu { selected: usize },
    Play(Box<Playing>),
}

pub struct App {
    settings: Settings,
    /// Waits behind a game, and runs behind the menu.
    watching: Watching,
    mode: Mode,
    scores: Scores,
    waking: Option<Waking>,
    /// Runs in a pause too.
    now: Duration,
    /// By the real clock, which unlike `now` loses nothing in a stall.
    uptime: Option<Duration>,
    theme: usize,
    /// With the time at which it goes.
    toast: Option<(String, Duration)>,
    glimpse_until: Duration,
    /// Only in a screensaver whose world has walls.
    wall_care: Option<WallCare>,
    game_seed: u64,
    hovered: Option<Action>,
    pressed: Option<Action>,
    room: Room,
    outside: Surroundings,
    /// When to fit the board to a room that has changed.
    refit_at: Option<Duration>,
    wants_full_screen_switched: bool,
    done: bool,
}

impl App {
    pub fn new(settings: Settings, room: Room, keeper: Box<dyn ScoreKeeper>) -> Result<Self, Error> {
        Self::beside(Vec::new(), settings, room, keeper)
    }

    /// For a monitor beside others, on which the acts `elsewhere` are playing.
    pub fn beside(
        elsewhere: Vec<&'static str>,
        settings: Settings,
        room: Room,
        keeper: Box<dyn ScoreKeeper>,
    ) -> Result<Self, Error> {
        let time_of_day = settings.at.unwrap_or_default();
        let outside = Surroundings { space: settings.space(room), time_of_day, elsewhere };
        Ok(Self {
            watching: Watching::new(&settings, room, &outside)?,
            outside,
            mode: Mode::Watch { help: false },
            scores: Scores::new(keeper, settings.name.clone()),
            waking: settings.screensaver.then(Waking::default),
            now: Duration::ZERO,
            uptime: None,
            theme: 0,
            toast: None,
            glimpse_until: Duration::ZERO,
            wall_care: WallCare::new(&settings),
            game_seed: settings.world.seed,
            hovered: None,
            pressed: None,
            room,
            refit_at: None,
            wants_full_screen_switched: false,
            done: false,
            settings,
        })
    }

    pub fn is_done(&self) -> bool {
        self.done
    }

    pub fn animated(&self) -> &AnimatedWorld {
        if let Mode::Play(playing) = &self.mode { &playing.animated } else { &self.watching.animated }
    }

    pub fn is_paused(&self) -> bool {
        if let Mode::Play(playing) = &self.mode {
            playing.phase == Phase::Paused
        } else {
            self.watching.paused
        }
    }

    /// Returns whether it has changed.
    pub fn set_room(&mut self, room: Room) -> bool {
        let has_changed = std::mem::replace(&mut self.room, room) != room;
        if has_changed {
            self.refit_at = Some(self.now + SETTLING);
        }
        has_changed
    }

    pub fn set_uptime(&mut self, uptime: Duration) {
        self.uptime = Some(uptime);
    }

    /// After a change of monitors the pointer is elsewhere, though nobody has moved it.
    pub fn forget_pointer(&mut self) {
        self.waking.iter_mut().for_each(Waking::forget_pointer);
    }

    pub fn act_name(&self) -> Option<&'static str> {
        self.watching.act_name()
    }

    pub fn set_acts_elsewhere(&mut self, acts: impl Iterator<Item = &'static str>) {
        self.outside.elsewhere.clear();
        self.outside.elsewhere.extend(acts);
    }

    /// Whether there is so much to draw that fewer frames are wanted.
    pub fn is_heavy(&self) -> bool {
        let performance = self.watching.performance.as_ref().filter(|_| !matches!(self.mode, Mode::Play(_)));
        performance.is_some_and(|performance| performance.showing.is_heavy())
    }

    /// Whether full screen has been asked for, or its end, since the last call.
    pub fn take_full_screen_switch(&mut self) -> bool {
        std::mem::take(&mut self.wants_full_screen_switched)
    }

    pub fn say(&mut self, words: String) {
        self.toast = self.waking.is_none().then_some((words, self.now + TOAST));
    }

    fn refit(&mut self) {
        // Only a change of shape is worth a new world, and rounding alone can give a column or two more. But a
        // terminal cannot scale its cells to make up for those.
        let slack = if self.room.coarse { 0 } else { 2 };
        let differ = |old: (u32, u32), new: (u32, u32)| old.0.abs_diff(new.0) + old.1.abs_diff(new.1) > slack;
        let space = self.settings.space(self.room);
        let board = self.settings.board(self.room);
        let shape = |space: Space| if space.coarse { space.size } else { room::fitted_board(space.size) };
        let is_reshaped = differ(shape(std::mem::replace(&mut self.outside.space, space)), shape(space));
        match &mut self.watching.performance {
            Some(performance)
                if is_reshaped
                    && self.settings.programme.board.is_none()
                    && !performance.showing.is_closing() =>
            {
                performance.move_on(true)
            }
            None if differ(self.watching.builder.size, board) => {
                for error in self.watching.refit(board).err() {
                    self.say(error.cause);
                }
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, time: Duration) {
        self.now += time;
        self.toast.take_if(|(_, until)| *until <= self.now);
        if !self.watching.paused && self.refit_at.take_if(|due| *due <= self.now).is_some() {
            self.refit();
        }
        match &mut self.mode {
            Mode::Play(playing) => playing.advance(time, &mut self.scores),
            _ if self.watching.paused => {}
            _ => self.advance_watching(time),
        }
        self.outside.time_of_day += time;
        if let Some(Err(error)) =
            self.wall_care.as_mut().map(|care| care.attend(&mut self.watching, self.now))
        {
            self.say(error.cause);
        }
    }

    fn advance_watching(&mut self, time: Duration) {
        match self.watching.advance(time, &self.outside) {
            Ok(acts_ended) => {
                for _ in 0..acts_ended {
                    self.theme = self.next_acts_theme();
                }
            }
            Err(error) => self.say(error.cause),
        }
    }

    /// A theme that T has reached beyond the chosen ones stays.
    fn next_acts_theme(&self) -> usize {
        if self.theme < self.settings.chosen_themes {
            (self.theme + 1) % self.settings.chosen_themes
        } else {
            self.theme
        }
    }
}
