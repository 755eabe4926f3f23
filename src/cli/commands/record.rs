//! `blackmamba record`.

use std::io::{BufWriter, Write};
use std::time::{Duration, Instant};

use super::progress::Progress;
use crate::app::{App, Forgetful};
use crate::cli::files::config::Config;
use crate::cli::flags::RecordArgs;
use crate::cli::plan::Plan;
use crate::cli::{files, usage};
use crate::display::film::{self, Film, Format};
use crate::display::local_time::LocalTime;
use crate::display::signals::Signals;
use crate::display::{Display, Failure, explained};
use crate::frame_loop::Screen;
use crate::game::printable;
use crate::watch;

const USUAL_TICKS: u32 = 100;
const USUAL_PIXELS: (u32, u32) = (600, 640);
const USUAL_FPS: u32 = 25;
const CUT_SHORT: &str = "blackmamba: the recording was interrupted, and not written; let it finish\n";
/// Browsers slow down a GIF that is any faster.
const MAX_GIF_FPS: u32 = 50;

pub fn run(args: RecordArgs) -> Result<(), Failure> {
    let name = args.out.display();
    let format = match (args.out.extension().map(|ending| ending.to_ascii_lowercase()), args.scene.look.fps) {
        (Some(ending), Some(fps)) if ending == "gif" && fps > MAX_GIF_FPS => {
            let fix = format!("give --fps {MAX_GIF_FPS} or fewer");
            return usage(format!("a GIF cannot play at {fps} frames a second"), fix);
        }
        (Some(ending), Some(_)) if ending == "png" => {
            return usage("a PNG is a single frame", "leave out --fps");
        }
        (Some(ending), _) if ending == "gif" => Format::Gif,
        (Some(ending), _) if ending == "png" => Format::Png,
        _ => return usage(format!("cannot tell the format of {name}"), "end the name in .gif or .png"),
    };
    let config = Config::load(args.scene.config.as_deref())?;
    let (mut plan, usual) = (Plan::new(args.scene, &config, false)?, &config.keys.film);
    // A film has its own clock.
    plan.settings.at.get_or_insert_with(|| LocalTime::new().since_midnight());
    let (ticks, skip) =
        (args.film.ticks.or(usual.ticks).unwrap_or(USUAL_TICKS), args.film.skip.or(usual.skip).unwrap_or(0));
    let (pixels, tick) = (args.film.pixels.or(usual.pixels).unwrap_or(USUAL_PIXELS), plan.settings.tick);
    let (signals, progress) =
        (Signals::catch_with_deadline(Some(CUT_SHORT)).only_for_quitting(), Progress::new());
    let write = |file: &mut std::fs::File| {
        let (skipping, length) = (Progress::new(), tick * ticks);
        let mut film = Film::new(BufWriter::new(file), format, pixels, length, &plan.themes, |done| {
            progress.show(done)
        })?;
        let mut app = App::new(plan.settings.clone(), film.room(), Box::new(Forgetful))?;
        // Starting at the very end of a tick's glide makes the last frame show the last tick's world.
        app.advance(tick - Duration::from_nanos(1));
        for done in 0..skip {
            if signals.take().is_some() {
                return Err(film::interrupted().into());
            }
            app.advance(tick);
            skipping.show(f64::from(done) / f64::from(skip));
        }
        watch::run(
            &mut [Screen { app, display: &mut film }],
            plan.fps.unwrap_or(USUAL_FPS).min(MAX_GIF_FPS),
            &signals,
            Instant::now(),
        )?;
        Ok(film.finish()?.flush()?)
    };
    files::replace(&args.out, write).map_err(|cause| {
        explained(cause, "give a folder that has room").within(format!("{name} was not written"))
    })?;
    drop(progress);
    Ok(writeln!(
        std::io::stdout(),
        "Wrote {} from seed {}",
        printable(&name.to_string()),
        plan.settings.world.seed
    )?)
}
