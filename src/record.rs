//! Runs the frame loop into a picture file.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use crate::app::{App, Forgetful, Settings};
use crate::display::film::{self, Film, Format};
use crate::display::signals::Signals;
use crate::display::{Display, Failure, draft};
use crate::draw::Theme;
use crate::frame_loop::Screen;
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
    let themes = Theme::built_in();
    let format = Format::of(path.as_ref())?;
    let recording =
        Recording { ticks, ..Recording::usual(Settings::plain(world, Theme::names(&themes)), &themes) };
    recording.write(path.as_ref(), format, &Signals::none(), &|_| ())
}

pub(crate) struct Recording<'a> {
    pub settings: Settings,
    pub themes: &'a [Theme],
    /// Ticks to run first, and ticks to record.
    pub skip: u32,
    pub ticks: u32,
    pub pixels: (u32, u32),
    pub fps: u32,
}

impl<'a> Recording<'a> {
    pub fn usual(settings: Settings, themes: &'a [Theme]) -> Self {
        Self { settings, themes, skip: 0, ticks: 100, pixels: (600, 640), fps: 25 }
    }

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
        let mut film = Film::new(out, format, self.pixels, tick * self.ticks, self.themes, progress)?;
        let mut app = App::new(self.settings.clone(), film.room(), Box::new(Forgetful))?;
        // Starting at the very end of a tick's glide makes the last frame show the last tick's world.
        app.advance(tick - Duration::from_nanos(1));
        for done in 0..self.skip {
            if signals.take().is_some() {
                return Err(film::interrupted().into());
            }
            app.advance(tick);
            progress(f64::from(done) / f64::from(self.skip));
        }
        crate::watch::run(&mut [Screen { app, display: &mut film }], self.fps, signals, Instant::now())?;
        Ok(film.finish()?.flush()?)
    }
}
