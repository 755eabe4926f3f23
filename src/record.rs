//! Runs the frame loop into a picture file.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::app::store::Memory;
use crate::app::watching::Headless;
use crate::app::{App, Outside};
use crate::display::Display;
use crate::display::film::{self, Film, Format};
use crate::draw::card::{card_settings, film_size};
use crate::draw::pixels::{PixelSize, room};
use crate::failure::Failure;
use crate::frame_loop::{FrameLoop, FrameRate, Screen};
use crate::options::{Choices, FILM_TICKS, OptionId, Purpose, Settings, Source};
use crate::show::{Filming, WallTime};
use crate::system::draft;
use crate::system::signals::Signals;
use crate::{Builder, Error};

/// Writes a world's first `ticks` to a `.gif`, or the last of them to a `.png`. It needs no display. An old file
/// stays until the new one is whole.
///
/// ```
/// # let folder = tempfile::tempdir()?;
/// # let path = folder.path().join("hunters.gif");
/// blackmamba::record(blackmamba::World::builder().brain_named("hunter")?, 20, &path)?;
/// assert!(std::fs::read(&path)?.starts_with(b"GIF"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If the world cannot be built, the name has another ending, or the file cannot be written.
pub fn record(world: Builder, ticks: u32, path: impl AsRef<Path>) -> Result<(), Error> {
    let format = Format::of(path.as_ref())?;
    let mut choices =
        Choices { purpose: Purpose::Filming { is_gif: format == Format::Gif }, ..Choices::new(world) };
    let too_long = |fix| Error::usage(format!("{ticks} ticks are too many to record"), fix);
    choices.given.set(OptionId::Ticks, &ticks.to_string(), Source::Given).map_err(too_long)?;
    let recording = Recording { settings: choices.resolve()?, start: WallTime::default(), format };
    recording.write(path.as_ref(), &Signals::none(), &|_| ())
}

/// Writes the message or the picture of these settings as a PNG, under a new name in the user's folder of pictures or
/// else in the home folder. Returns its path.
pub(crate) fn save_card(watched: &Settings, now: WallTime) -> Result<PathBuf, Error> {
    let home = std::env::home_dir().unwrap_or_default();
    let mut folders = dirs::picture_dir().into_iter().chain([home.join("Pictures")]);
    let folder = folders.find(|folder| folder.is_dir()).unwrap_or(home);
    let mut paths = (1..).map(|number| folder.join(format!("blackmamba-card-{number}.png")));
    let path = paths.find(|path| path.symlink_metadata().is_err()).expect("some number is free");
    let recording = Recording { settings: card_settings(watched)?, start: now, format: Format::Png };
    recording.write(&path, &Signals::none(), &|_| ()).map(|()| path)
}

/// Browsers slow down a GIF that is any faster.
pub(crate) const MAX_GIF_FPS: u32 = 50;
/// How long the GIF of something being made goes on after it is finished.
const LINGERING: Duration = Duration::from_secs(3);
/// How long the GIF of a weave shows the finished weave at its start.
const POSTER: Duration = Duration::from_millis(1500);

pub(crate) struct Recording {
    pub settings: Settings,
    /// A film has its own clock, which starts here.
    pub start: WallTime,
    pub format: Format,
}

impl Recording {
    /// `progress` is told the share that is done: of the skipping, and then of the film.
    pub fn write(&self, path: &Path, signals: &Signals, progress: &dyn Fn(f64)) -> Result<(), Error> {
        let written = draft::replace(path, |file| self.film(BufWriter::new(file), signals, progress));
        written.map_err(|error| error.within(format!("{} was not written", path.display())))
    }

    fn film(&self, out: impl Write, signals: &Signals, progress: &dyn Fn(f64)) -> Result<(), Failure> {
        let pixels = film_size(&self.settings, self.format == Format::Png);
        let (lead_in, length) = self.times(pixels)?;
        // Chats and file managers show a GIF's first frame, so a weave opens on its last.
        let has_poster = self.format == Format::Gif && self.settings.filming == Filming::BeingMade;
        let poster_time = if has_poster { POSTER } else { Duration::ZERO };
        let mut film = Film::new(out, self.format, pixels, poster_time + length, progress);
        let new_app = |settings| {
            App::new(settings, Outside::at_start(room(pixels), self.start), Rc::new(Memory::default()))
        };
        if has_poster {
            let mut finished = new_app(self.for_rehearsal())?;
            finished.advance(length);
            film.present(&finished.scene())?;
            film.wait(POSTER)?;
        }
        let mut app = new_app(self.settings.clone())?;
        let mut passed = Duration::ZERO;
        while passed < lead_in {
            if signals.take().is_some() {
                return Err(film::interrupted().into());
            }
            let step = self.settings.tick().min(lead_in - passed);
            app.advance(step);
            passed += step;
            progress(passed.div_duration_f64(lead_in));
        }
        let screens = &mut [Screen { app, display: &mut film }];
        let fps = self.settings.options.fps.map(|fps| fps.min(MAX_GIF_FPS));
        let mut frame_loop = FrameLoop::new(FrameRate::new(fps, self.settings.usual_fps));
        let mut now = Duration::ZERO;
        while let Some(wait) =
            frame_loop.round(screens, &|| now, self.start + lead_in + now, signals.take())?
        {
            screens[0].display.wait(wait)?;
            now = length.min(now + wait);
        }
        Ok(film.finish()?.flush()?)
    }

    /// The settings for a run before the film, which must not use up a folder's first picture.
    fn for_rehearsal(&self) -> Settings {
        let mut settings = self.settings.clone();
        let first = settings.show.pictures.take().and_then(|pictures| pictures.peek());
        settings.show.pictures = first.map(|picture| Arc::new(picture) as _);
        settings
    }

    /// Returns the time that is skipped before the first frame, and the time from the first frame to the last.
    fn times(&self, pixels: PixelSize) -> Result<(Duration, Duration), Error> {
        let tick = self.settings.tick();
        if self.settings.filming == Filming::FromTheStart {
            let skip = self.settings.options.skip.unwrap_or(0);
            let ticks = self.settings.options.ticks.unwrap_or(FILM_TICKS);
            // Starting at the very end of a tick's glide makes the last frame show the last tick's world.
            return Ok((tick * skip + tick - Duration::from_nanos(1), tick * ticks));
        }
        let mut rehearsal = Headless::new(self.for_rehearsal(), room(pixels), self.start)?;
        while rehearsal.watching.playback.director.status().is_unfinished && rehearsal.tick()?.is_none() {}
        let whole = rehearsal.outside.time.utc - self.start.utc;
        match (self.format, self.settings.filming) {
            // Snakes that were laid whole take a moment to stretch out.
            (Format::Png, _) => Ok((whole + tick.max(Duration::from_secs(1)), Duration::ZERO)),
            (Format::Gif, Filming::InALoop) => {
                while rehearsal.tick()?.is_none() {}
                Ok((whole, rehearsal.outside.time.utc - self.start.utc))
            }
            (Format::Gif, _) => Ok((Duration::ZERO, whole + LINGERING)),
        }
    }
}
