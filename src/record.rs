//! Runs the frame loop into a picture file.

use std::io::{BufWriter, Write};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::app::watch::Headless;
use crate::app::{App, AppSettings, Forgetful, Outside};
use crate::display::Display;
use crate::display::film::{
    Film, Format, {self},
};
use crate::draw::pixels::{PixelSize, room};
use crate::failure::Failure;
use crate::frame_loop::{FILM_FPS, FILM_PIXELS, FrameLoop, FrameRate, Screen};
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
        span: Span::Ticks { skip: 0, ticks },
        pixels: FILM_PIXELS,
        rate: FrameRate::new(None, FILM_FPS),
    };
    recording.write(path.as_ref(), format, &Signals::none(), &|_| ())
}

/// What is filmed.
pub(crate) enum Span {
    /// These ticks are run first, and those recorded.
    Ticks { skip: u32, ticks: u32 },
    /// An act, until all of it is there.
    BeingMade,
    /// An act that repeats itself exactly, from the moment when all of it is there to the same in its next run.
    Loop,
}

/// How long a film that ends on a finished thing stays on it.
const LINGERING: Duration = Duration::from_secs(3);

pub(crate) struct Recording {
    pub settings: AppSettings,
    /// A film has its own clock, which starts here.
    pub start: WallTime,
    pub span: Span,
    pub pixels: PixelSize,
    pub rate: FrameRate,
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
        let (lead_in, length) = self.times(format)?;
        let mut film = Film::new(out, format, self.pixels, length, progress)?;
        let mut app =
            App::new(self.settings.clone(), Outside::at_start(film.room(), self.start), Box::new(Forgetful))?;
        let mut passed = Duration::ZERO;
        while passed < lead_in {
            if signals.take().is_some() {
                return Err(film::interrupted().into());
            }
            let step = self.settings.tick.min(lead_in - passed);
            app.advance(step);
            passed += step;
            progress(passed.div_duration_f64(lead_in));
        }
        let screens = &mut [Screen { app, display: &mut film }];
        let mut frame_loop = FrameLoop::new(self.rate);
        let mut now = Duration::ZERO;
        while let Some(wait) =
            frame_loop.round(screens, &|| now, self.start + lead_in + now, signals.take())?
        {
            screens[0].display.wait(wait)?;
            now = length.min(now + wait);
        }
        Ok(film.finish()?.flush()?)
    }

    /// The time before the first frame, and from there to the last.
    fn times(&self, format: Format) -> Result<(Duration, Duration), Error> {
        let tick = self.settings.tick;
        if let Span::Ticks { skip, ticks } = self.span {
            // Starting at the very end of a tick's glide makes the last frame show the last tick's world.
            return Ok((tick * skip + tick - Duration::from_nanos(1), tick * ticks));
        }
        let mut settings = self.settings.clone();
        // The rehearsal must not use up a folder's first picture.
        let first = settings.show.pictures.take().and_then(|pictures| pictures.peek());
        settings.show.pictures = first.map(|picture| Arc::new(picture) as _);
        let mut rehearsal = Headless::new(settings, room(self.pixels), self.start)?;
        while !rehearsal.watching.playback.is_settled() && rehearsal.tick()?.is_none() {}
        let whole = rehearsal.outside.time.utc - self.start.utc;
        match (format, &self.span) {
            (Format::Png, _) => Ok((whole + tick, Duration::ZERO)),
            (Format::Gif, Span::Loop) => {
                while rehearsal.tick()?.is_none() {}
                Ok((whole, rehearsal.outside.time.utc - self.start.utc))
            }
            (Format::Gif, _) => Ok((Duration::ZERO, whole + LINGERING)),
        }
    }
}
