//! `blackmamba record`.

use std::io::Write;
use std::time::Duration;

use super::progress::Progress;
use crate::cli::files::{Disk, settings};
use crate::cli::flags::RecordArgs;
use crate::cli::{draw_seed, remarks, usage, warn};
use crate::display::film::Format;
use crate::draw::pixels::PixelSize;
use crate::failure::Failure;
use crate::frame_loop::{FILM_FPS, FILM_PIXELS, FILM_TICKS, FrameRate};
use crate::game::printable;
use crate::options::{Launch, Purpose};
use crate::record::{Recording, Span};
use crate::show::Filming;
use crate::system::local_time::LocalTime;
use crate::system::signals::Signals;

const CUT_SHORT: &str = "blackmamba: the recording was interrupted, and not written; let it finish\n";
/// Browsers slow down a GIF that is any faster.
const MAX_GIF_FPS: u32 = 50;
/// In which a text is written, and then read. Further pages add to it.
const LOOP: Duration = Duration::from_secs(17);

pub fn run(args: RecordArgs) -> Result<(), Failure> {
    let format = Format::of(&args.out)?;
    match (format, args.flags.0.fps) {
        (Format::Gif, Some(fps)) if fps > MAX_GIF_FPS => {
            return usage(
                format!("a GIF cannot play at {fps} frames a second"),
                format!("give --fps {MAX_GIF_FPS} or fewer"),
            );
        }
        (Format::Png, Some(_)) => return usage("a PNG is a single frame", "leave out --fps"),
        _ => {}
    }
    let file = settings::load(args.config.as_deref())?;
    let launch = Launch::new(Purpose::Watching, &args.flags.0, &file, draw_seed()?, &Disk::unhurried())?;
    for line in remarks(&launch.settings) {
        warn(&line);
    }
    let seed = launch.settings.world.seed;
    let recording = recording(launch, format);
    let signals = Signals::catch_with_deadline(Some(CUT_SHORT)).only_for_quitting();
    let progress = Progress::new();
    recording.write(&args.out, format, &signals, &|done| progress.show(done))?;
    drop(progress);
    Ok(writeln!(std::io::stdout(), "Wrote {} from seed {seed}", printable(&args.out.to_string_lossy()))?)
}

/// An act that makes something is filmed whole and with no controls, unless ticks are given.
fn recording(Launch { mut settings, options, .. }: Launch, format: Format) -> Recording {
    let is_timed = options.skip.is_some() || options.ticks.is_some();
    let filming = match settings.show.acts()[..] {
        [act] if settings.starts_with_show && !is_timed => act.filming,
        _ => Filming::FromTheStart,
    };
    let span = match filming {
        Filming::FromTheStart => {
            Span::Ticks { skip: options.skip.unwrap_or(0), ticks: options.ticks.unwrap_or(FILM_TICKS) }
        }
        Filming::BeingMade => Span::BeingMade,
        Filming::InALoop => {
            settings.show.every = options.every.unwrap_or(LOOP);
            settings.show.always_ends = true;
            settings.show.repeats_exactly = true;
            settings.chosen_themes = 1;
            Span::Loop
        }
    };
    if filming != Filming::FromTheStart {
        settings.hud = options.no_hud == Some(false);
    }
    let picture = settings.show.pictures.as_ref().and_then(|pictures| pictures.peek());
    let pixels = match picture {
        Some(picture) if filming == Filming::BeingMade => pixels_for(picture.shape(), format),
        _ => FILM_PIXELS,
    };
    Recording {
        settings,
        start: LocalTime::new().now(),
        span,
        pixels: options.pixels.unwrap_or(pixels),
        rate: FrameRate::new(options.fps.map(|fps| fps.min(MAX_GIF_FPS)), FILM_FPS),
    }
}

/// For a picture of this width over its height.
fn pixels_for(shape: f32, format: Format) -> PixelSize {
    let shorter = if format == Format::Png { 1260.0 } else { 540.0 };
    let shape = shape.clamp(0.4, 2.5);
    PixelSize::new((shorter * shape.max(1.0)) as u32, (shorter / shape.min(1.0)) as u32)
}
