//! `blackmamba record`.

use std::io::Write;

use super::progress::Progress;
use crate::cli::files::{Disk, settings};
use crate::cli::flags::RecordArgs;
use crate::cli::{draw_seed, usage};
use crate::display::film::Format;
use crate::failure::Failure;
use crate::frame_loop::{FILM_FPS, FILM_PIXELS, FILM_TICKS};
use crate::game::printable;
use crate::options::{Launch, Purpose};
use crate::record::Recording;
use crate::system::local_time::LocalTime;
use crate::system::signals::Signals;

const CUT_SHORT: &str = "blackmamba: the recording was interrupted, and not written; let it finish\n";
/// Browsers slow down a GIF that is any faster.
const MAX_GIF_FPS: u32 = 50;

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
    let Launch { settings, options, .. } =
        Launch::new(Purpose::Watching, &args.flags.0, &file, draw_seed()?, &Disk)?;
    let seed = settings.world.seed;
    let recording = Recording {
        settings,
        start: LocalTime::new().now(),
        skip: options.skip.unwrap_or(0),
        ticks: options.ticks.unwrap_or(FILM_TICKS),
        pixels: options.pixels.unwrap_or(FILM_PIXELS),
        fps: options.fps.unwrap_or(FILM_FPS).min(MAX_GIF_FPS),
    };
    let signals = Signals::catch_with_deadline(Some(CUT_SHORT)).only_for_quitting();
    let progress = Progress::new();
    recording.write(&args.out, format, &signals, &|done| progress.show(done))?;
    drop(progress);
    Ok(writeln!(std::io::stdout(), "Wrote {} from seed {seed}", printable(&args.out.to_string_lossy()))?)
}
