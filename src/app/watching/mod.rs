//! Watching: the plain simulation or an act of the show, and the way from one world to the next.

mod bar;
mod choosing;
mod controls;
pub mod countdown;
#[cfg(not(target_arch = "wasm32"))]
mod headless;
pub mod keys;
mod offers;
mod playback;
pub mod terrarium;
#[cfg(test)]
pub mod tests;
mod themes;
mod touches;
mod wall_care;

use std::time::Duration;

pub use controls::Words;
#[cfg(not(target_arch = "wasm32"))]
pub use headless::Headless;
pub use playback::Playback;
use terrarium::{Keeper, Picked};
pub use themes::ShownTheme;
use themes::Themes;
use wall_care::WallCare;

use super::outside::fitted_board;
use super::{Outside, Room};
use crate::options::values::FITTED_CELLS;
use crate::options::{Settings, USUAL_TICK};
use crate::show::{Act, Opening, Playlist, Stopwatch, WallTime};
use crate::world::BoardSize;
use crate::{Builder, Error};

/// The most old worlds that may be leaving at once. Only holding the S or R key down reaches this limit.
const MOST_LEAVING: usize = 3;
/// The time in which the ground of a world that is leaving fades.
const FADING: Duration = Duration::from_millis(1300);
/// The time in which a dark ground fades when the next one is light, so that the change does not dazzle.
const BRIGHTENING: Duration = Duration::from_secs(8);

/// A world that empties its board while the next one begins.
pub struct Leaving {
    pub playback: Playback,
    pub theme: ShownTheme,
    /// How long this world's ground takes to fade out.
    pub fading: Duration,
}

pub struct Watching {
    pub settings: Settings,
    pub playback: Playback,
    /// The worlds that are still leaving, the oldest first.
    pub leaving: Vec<Leaving>,
    pub themes: Themes,
    pub paused: bool,
    /// The recipe of the current plain world. Fitting and `WallCare` can make it differ from `settings.world`.
    plain: Builder,
    /// `None` except in a screensaver whose plain world has walls.
    wall_care: Option<WallCare>,
    playlist: Playlist,
    pub keeper: Keeper,
    picked: Picked,
    /// A notice about the world that has just opened. The app takes it, and shows it as a toast.
    pub news: Option<String>,
    /// What a timer counts from.
    pub stopwatch: Stopwatch,
    /// When the present pause began. At the resume, the pause's length is added to the stopwatch.
    paused_since: Option<WallTime>,
    /// The display's size at the time when the current world was made.
    room: Room,
}

impl Watching {
    pub fn new(settings: Settings, outside: &Outside, mut keeper: Keeper) -> Result<Self, Error> {
        let plain = outside.room.plain_world(&settings);
        let mut playlist = Playlist::new(settings.show.clone(), plain.seed);
        playlist.is_night = settings.night_depth(outside.time) > 0.0;
        let playback = if settings.plays_show {
            let act = playlist.next(None, &outside.other_acts);
            open_act(act, &mut playlist, &settings, outside.room, &mut keeper)?
        } else {
            open_plain(&plain, &settings)?
        };
        let mut watching = Self {
            news: None,
            keeper,
            picked: Picked::default(),
            playback,
            leaving: Vec::new(),
            themes: Themes::new(&settings.themes, plain.seed),
            paused: false,
            plain,
            wall_care: WallCare::new(&settings),
            playlist,
            stopwatch: Stopwatch::new(outside.time),
            paused_since: None,
            room: outside.room,
            settings,
        };
        watching.note_new_world();
        Ok(watching)
    }

    /// Runs the worlds for this time, and opens the next act when one ends. Every display and `sim` go through here.
    pub fn advance(&mut self, time: Duration, outside: &Outside) -> Result<(), Error> {
        if let Some(since) = self.paused_since.take() {
            self.stopwatch.paused += outside.time.utc.saturating_sub(since.utc);
        }
        let mut passed = Duration::ZERO;
        while passed < time {
            self.playlist.is_night = self.settings.night_depth(outside.time + passed) > 0.0;
            if let Some(desktop) = &outside.desktop {
                self.playback.note_desktop(desktop, outside.room.bare);
            }
            let slice = (time - passed).min(self.playback.until_beat());
            self.playback.advance(slice, outside.time + passed, self.stopwatch);
            for Leaving { playback, .. } in &mut self.leaving {
                playback.advance(slice, outside.time + passed, self.stopwatch);
            }
            self.leaving.retain(|leaving| !leaving.has_gone());
            passed += slice;
            if self.playback.is_over() {
                let act = self.playlist.next(self.playback.act, &outside.other_acts);
                self.go_on_to(act, outside.room)?;
            }
        }
        self.care_for_walls(time)
    }

    /// The worlds that are leaving, oldest first, and then the one that is on.
    pub fn playbacks(&self) -> impl Iterator<Item = &Playback> + Clone {
        self.leaving.iter().map(|leaving| &leaving.playback).chain([&self.playback])
    }

    /// Notes when a pause began, for the timer. The app calls it in place of `advance` while paused.
    pub fn note_pause(&mut self, now: WallTime) {
        self.paused_since.get_or_insert(now);
    }

    /// Opens an act, in the next theme.
    fn go_on_to(&mut self, act: &'static Act, room: Room) -> Result<(), Error> {
        let was_plain = self.playback.act.is_none();
        self.play_act(act, room)?;
        if !was_plain {
            let was_light = self.themes.present(true).is_light();
            self.themes.go_on();
            let brightens = !was_light && self.themes.present(true).is_light();
            if let Some(leaving) = self.leaving.last_mut().filter(|_| brightens) {
                leaving.fading = BRIGHTENING;
            }
        }
        Ok(())
    }

    fn play_act(&mut self, act: &'static Act, room: Room) -> Result<(), Error> {
        let next = open_act(act, &mut self.playlist, &self.settings, room, &mut self.keeper)?;
        self.switch_to(next, room);
        Ok(())
    }

    fn play_plain(&mut self, room: Room) -> Result<(), Error> {
        let plain = room.plain_world(&self.settings);
        let next = open_plain(&plain, &self.settings)?;
        self.plain = plain;
        self.switch_to(next, room);
        Ok(())
    }

    fn switch_to(&mut self, next: Playback, room: Room) {
        let mut playback = std::mem::replace(&mut self.playback, next);
        playback.start_leaving();
        self.leaving.push(Leaving { playback, theme: self.themes.shown(), fading: FADING });
        if self.leaving.len() > MOST_LEAVING {
            self.leaving.remove(0);
        }
        self.room = room;
        self.paused = false;
        self.note_new_world();
    }

    /// Fits the board to the display again, if the display's shape has changed. An act restarts on the new board.
    pub fn refit(&mut self, room: Room) -> Result<(), Error> {
        // A difference of up to two columns or rows may be mere rounding, and is ignored. A terminal cannot scale its
        // cells to hide one, so there every difference counts.
        let slack = if room.coarse { 0 } else { 2 };
        let differ = |old: BoardSize, new: BoardSize| {
            old.columns.abs_diff(new.columns) + old.rows.abs_diff(new.rows) > slack
        };
        let shape = |room: Room| match room.fitter(&self.settings).area {
            area if room.coarse => BoardSize::new(area.width, area.height),
            area => fitted_board(area, FITTED_CELLS),
        };
        match self.playback.act {
            Some(act) if self.settings.show.board.is_none() && differ(shape(self.room), shape(room)) => {
                self.play_act(act, room)
            }
            None if differ(self.plain.size, room.board(&self.settings)) => {
                self.resize_plain(room.board(&self.settings))
            }
            _ => Ok(()),
        }
    }

    /// Moves the plain simulation to a board of another size. The snakes stay as they lie.
    fn resize_plain(&mut self, size: BoardSize) -> Result<(), Error> {
        let plain = Builder { size, ..self.plain.clone() };
        let mut world = plain.build()?;
        world.take_snakes_from(self.playback.animated.world());
        self.playback.replace_world(world);
        self.playback.animated.remains.clear();
        self.plain = plain;
        Ok(())
    }

    fn restart_plain(&mut self, room: Room) -> Result<(), Error> {
        self.replace_plain(room.plain_world(&self.settings))?;
        self.paused = false;
        Ok(())
    }

    /// Replaces the plain simulation's world. The board's frame stays on the screen while the old snakes dissolve.
    fn replace_plain(&mut self, plain: Builder) -> Result<(), Error> {
        self.playback.replace_world(plain.build()?);
        self.plain = plain;
        Ok(())
    }
}

impl Leaving {
    fn has_gone(&self) -> bool {
        self.playback.time_leaving() > self.fading && self.playback.animated.is_empty()
    }
}

fn open_act(
    act: &'static Act,
    playlist: &mut Playlist,
    settings: &Settings,
    room: Room,
    keeper: &mut Keeper,
) -> Result<Playback, Error> {
    let seed = playlist.draw_seed();
    let opening = act.open(&playlist.settings, room.fitter(settings), seed, keeper)?;
    let mut playback = Playback::new(Some(act), opening, &settings.show);
    playback.animated.raise_walls();
    Ok(playback)
}

fn open_plain(plain: &Builder, settings: &Settings) -> Result<Playback, Error> {
    Ok(Playback::new(None, Opening::plain(plain.build()?, USUAL_TICK), &settings.show))
}
