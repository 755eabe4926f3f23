//! `blackmamba record`.

use std::io::Write;

use super::progress::Progress;
use crate::cli::config::Config;
use crate::cli::flags::RecordArgs;
use crate::cli::plan::Plan;
use crate::cli::{draw_seed, usage};
use crate::display::Failure;
use crate::display::film::Format;
use crate::display::local_time::LocalTime;
use crate::display::signals::Signals;
use crate::game::printable;
use crate::record::Recording;

const CUT_SHORT: &str = "blackmamba: the recording was interrupted, and not written; let it finish\n";
/// Browsers slow down a GIF that is any faster.
const MAX_GIF_FPS: u32 = 50;

pub fn run(args: RecordArgs) -> Result<(), Failure> {
    let format = Format::of(&args.out)?;
    match (format, args.scene.look.fps) {
        (Format::Gif, Some(fps)) if fps > MAX_GIF_FPS => {
            return usage(
                format!("a GIF cannot play at {fps} frames a second"),
                format!("give --fps {MAX_GIF_FPS} or fewer"),
            );
        }
        (Format::Png, Some(_)) => return usage("a PNG is a single frame", "leave out --fps"),
        _ => {}
    }
    let config = Config::load(args.scene.config.as_deref())?;
    let Plan { mut settings, themes, fps } = Plan::new(args.scene, &config, false, draw_seed()?)?;
    // A film has its own clock.
    settings.at.get_or_insert_with(|| LocalTime::new().since_midnight());
    let seed = settings.world.seed;
    let usual = Recording::usual(settings, &themes);
    let file = &config.keys.film;
    let recording = Recording {
        skip: args.film.skip.or(file.skip).unwrap_or(usual.skip),
        ticks: args.film.ticks.or(file.ticks).unwrap_or(usual.ticks),
        pixels: args.film.pixels.or(file.pixels).unwrap_or(usual.pixels),
        fps: fps.unwrap_or(usual.fps).min(MAX_GIF_FPS),
        ..usual
    };
    let signals = Signals::catch_with_deadline(Some(CUT_SHORT)).only_for_quitting();
    let progress = Progress::new();
    recording.write(&args.out, format, &signals, &|done| progress.show(done))?;
    drop(progress);
    Ok(writeln!(std::io::stdout(), "Wrote {} from seed {seed}", printable(&args.out.to_string_lossy()))?)
}
