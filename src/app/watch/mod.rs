//! Watching: the plain simulation or an act of the show, and the way from one world to the next.

mod controls;
mod headless;
pub mod keys;
mod playback;
#[cfg(test)]
pub mod tests;
mod themes;
mod wall_care;

use std::time::Duration;

pub use headless::Headless;
pub use playback::Playback;
use playback::Source;
use themes::Themes;
use wall_care::WallCare;

use super::settings::fitted_board;
use super::{AppSettings, Outside, Room};
use crate::show::{Act, Playlist, RunningAct, Stopwatch, WallTime};
use crate::world::BoardSize;
use crate::{Builder, Error};

/// Only a key that is held brings more at once.
const MOST_LEAVING: usize = 3;
/// The time in which the ground of a world that is leaving fades.
pub const FADING: Duration = Duration::from_millis(1300);

/// A world that empties its board while the next one begins.
pub struct Leaving {
    pub playback: Playback,
    /// Its place among the themes.
    pub theme: usize,
}

pub struct Watching {
    pub playback: Playback,
    /// The oldest first.
    pub leaving: Vec<Leaving>,
    pub themes: Themes,
    pub paused: bool,
    /// The plain simulation, as keys and the display's shape have changed it.
    plain: Builder,
    /// Only in a screensaver whose plain world has walls.
    wall_care: Option<WallCare>,
    playlist: Playlist,
    /// For a timer. It has yet to be told of the pause that began at this time.
    stopwatch: Stopwatch,
    paused_since: Option<WallTime>,
    /// The room that the world was made for.
    room: Room,
}

impl Watching {
    pub fn new(settings: &AppSettings, outside: &Outside) -> Result<Self, Error> {
        let plain = Builder { size: settings.board(outside.room), ..settings.world.clone() };
        let mut playlist = Playlist::new(settings.show.clone(), plain.seed);
        let playback = if settings.starts_with_show {
            let act = playlist.next(None, &outside.other_acts);
            open_act(act, &mut playlist, settings, outside.room)?
        } else {
            Playback::new(plain.build()?, settings.tick, Source::Plain)
        };
        Ok(Self {
            playback,
            leaving: Vec::new(),
            themes: Themes::new(&settings.themes, settings.chosen_themes),
            paused: false,
            plain,
            wall_care: WallCare::new(settings),
            playlist,
            stopwatch: Stopwatch::new(outside.time),
            paused_since: None,
            room: outside.room,
        })
    }

    /// The one schedule of the show, for every display and for `sim`.
    pub fn advance(
        &mut self,
        time: Duration,
        settings: &AppSettings,
        outside: &Outside,
    ) -> Result<(), Error> {
        if let Some(since) = self.paused_since.take() {
            self.stopwatch.paused += outside.time.utc.saturating_sub(since.utc);
        }
        let mut passed = Duration::ZERO;
        while passed < time {
            let slice = (time - passed).min(self.playback.until_beat());
            self.playback.advance(slice, outside.time + passed, self.stopwatch);
            for Leaving { playback, .. } in &mut self.leaving {
                playback.advance(slice, outside.time + passed, self.stopwatch);
            }
            self.leaving.retain(|leaving| !leaving.has_gone());
            passed += slice;
            if self.playback.is_over {
                let act = self.playlist.next(self.playback.act(), &outside.other_acts);
                self.go_on_to(act, settings, outside.room)?;
            }
        }
        self.care_for_walls(time)
    }

    /// In place of `advance`, while it is paused.
    pub fn rest(&mut self, outside: &Outside) {
        self.paused_since.get_or_insert(outside.time);
    }

    /// Opens an act, in the next theme.
    fn go_on_to(&mut self, act: &'static Act, settings: &AppSettings, room: Room) -> Result<(), Error> {
        let follows_an_act = self.playback.act().is_some();
        self.play_act(act, settings, room)?;
        if follows_an_act {
            self.themes.go_on();
        }
        Ok(())
    }

    fn play_act(&mut self, act: &'static Act, settings: &AppSettings, room: Room) -> Result<(), Error> {
        let next = open_act(act, &mut self.playlist, settings, room)?;
        self.switch_to(next, room);
        Ok(())
    }

    fn play_plain(&mut self, settings: &AppSettings, room: Room) -> Result<(), Error> {
        self.plain.size = settings.board(room);
        let next = Playback::new(self.plain.build()?, settings.tick, Source::Plain);
        self.switch_to(next, room);
        Ok(())
    }

    fn switch_to(&mut self, next: Playback, room: Room) {
        let mut playback = std::mem::replace(&mut self.playback, next);
        playback.start_leaving();
        self.leaving.push(Leaving { playback, theme: self.themes.place });
        if self.leaving.len() > MOST_LEAVING {
            self.leaving.remove(0);
        }
        self.room = room;
        self.paused = false;
    }

    /// Starts afresh, if the room has changed its shape.
    pub fn refit(&mut self, settings: &AppSettings, room: Room) -> Result<(), Error> {
        // Rounding alone can give a column or two more. But a terminal cannot scale its cells to make up for those.
        let slack = if room.coarse { 0 } else { 2 };
        let differ = |old: BoardSize, new: BoardSize| {
            old.columns.abs_diff(new.columns) + old.rows.abs_diff(new.rows) > slack
        };
        let shape = |room: Room| match settings.fitter(room).area {
            area if room.coarse => BoardSize::new(area.width, area.height),
            area => fitted_board(area),
        };
        match self.playback.act() {
            Some(act) if settings.show.board.is_none() && differ(shape(self.room), shape(room)) => {
                self.play_act(act, settings, room)
            }
            None if differ(self.plain.size, settings.board(room)) => self.resize_plain(settings.board(room)),
            _ => Ok(()),
        }
    }

    /// Carries on with as many snakes.
    fn resize_plain(&mut self, size: BoardSize) -> Result<(), Error> {
        let world = self.playback.animated.world();
        let snakes = (world.snakes().len() + world.waiting().len()) as u32;
        self.replace_plain(&Builder { size, snakes, ..self.plain.clone() })?;
        self.plain.size = size;
        Ok(())
    }

    /// The frame and the speed stay.
    fn replace_plain(&mut self, world: &Builder) -> Result<(), Error> {
        self.playback.animated.replace(world.build()?);
        self.playback.cues = Default::default();
        Ok(())
    }
}

impl Leaving {
    fn has_gone(&self) -> bool {
        self.playback.time_leaving() > FADING && self.playback.animated.is_empty()
    }
}

fn open_act(
    act: &'static Act,
    playlist: &mut Playlist,
    settings: &AppSettings,
    room: Room,
) -> Result<Playback, Error> {
    let seed = playlist.draw_seed();
    let (running, world, tick) = RunningAct::open(act, &playlist.settings, settings.fitter(room), seed)?;
    Ok(Playback::new(world, tick, Source::Act(running.into())))
}
