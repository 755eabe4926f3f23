//! Runs the frame loop into a picture file.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use crate::app::{App, AppSettings, Forgetful, Outside};
use crate::display::Display;
use crate::display::film::{
    Film, Format, {self},
};
use crate::draw::pixels::PixelSize;
use crate::failure::Failure;
use crate::frame_loop::{FILM_FPS, FILM_PIXELS, FrameLoop, Screen};
use crate::show::WallTime;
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
    let recording = Recording {
        settings: AppSettings::plain(world),
        start: WallTime::default(),
        skip: 0,
        ticks,
        pixels: FILM_PIXELS,
        fps: FILM_FPS,
    };
    recording.write(path.as_ref(), format, &Signals::none(), &|_| ())
}

pub(crate) struct Recording {
    pub settings: AppSettings,
    /// A film has its own clock, which starts here.
    pub start: WallTime,
    /// Ticks to run first, and ticks to record.
    pub skip: u32,
    pub ticks: u32,
    pub pixels: PixelSize,
    pub fps: u32,
}

impl Recording {
    /// `progress` is told the share that is done: of the skipping, and then of the film.
    pub fn write(
        &self,
        path: &Path,
        format: Format,
        signals: &Signals,
        progress: &dyn Fn(f64),
    ) -> Result<(), Error> {
        let written = draft::replace(path, |file| self.film(BufWriter::new(file), format, signals, progress));
        written.map_err(|error| error.within(format!("{} was not written", path.display())))
    }

    fn film(
        &self,
        out: impl Write,
        format: Format,
        signals: &Signals,
        progress: &dyn Fn(f64),
    ) -> Result<(), Failure> {
        let tick = self.settings.tick;
        let mut film = Film::new(out, format, self.pixels, tick * self.ticks, progress)?;
        let mut app =
            App::new(self.settings.clone(), Outside::at_start(film.room(), self.start), Box::new(Forgetful))?;
        // Starting at the very end of a tick's glide makes the last frame show the last tick's world.
        let lead = tick - Duration::from_nanos(1);
        app.advance(lead);
        for done in 0..self.skip {
            if signals.take().is_some() {
                return Err(film::interrupted().into());
            }
            app.advance(tick);
            progress(f64::from(done) / f64::from(self.skip));
        }
        let start = self.start + lead + tick * self.skip;
        let length = tick * self.ticks;
        let screens = &mut [Screen { app, display: &mut film }];
        let mut frame_loop = FrameLoop::new(self.fps);
        let mut now = Duration::ZERO;
        while let Some(wait) = frame_loop.round(screens, &|| now, start + now, signals.take())? {
            screens[0].display.wait(wait)?;
            now = length.min(now + wait);
        }
        Ok(film.finish()?.flush()?)
    }
}
