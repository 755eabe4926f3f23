//! `blackmamba record`.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use super::progress::Progress;
use crate::cli::flags::RecordArgs;
use crate::cli::{choices, usage, warn_of_notices};
use crate::display::film::Format;
use crate::failure::Failure;
use crate::files::{Disk, is_same_file, settings};
use crate::game::printable;
use crate::options::{Choices, Purpose};
use crate::record::{MAX_GIF_FPS, Recording};
use crate::system::local_time::LocalTime;
use crate::system::signals::Signals;

const CUT_SHORT: &str = "blackmamba: the recording was interrupted, and not written; let it finish\n";

pub struct Job {
    pub recording: Recording,
    out: PathBuf,
}

pub fn prepare(RecordArgs { out, flags, config }: RecordArgs) -> Result<Job, Failure> {
    let format = Format::of(&out)?;
    match (format, flags.0.options().fps) {
        (Format::Gif, Some(fps)) if fps > MAX_GIF_FPS => {
            let cause = format!("a GIF cannot play at {fps} frames a second");
            return usage(cause, format!("give --fps {MAX_GIF_FPS} or fewer"));
        }
        (Format::Png, Some(_)) => return usage("a PNG is a single frame", "leave out --fps"),
        _ => {}
    }
    let disk = Arc::new(Disk::unhurried());
    let file = settings::load(config.as_deref())?;
    let purpose = Purpose::Filming { is_gif: format == Format::Gif };
    let settings = Choices { file, ..choices(purpose, &flags.0, disk.clone())? }.resolve()?;
    if disk.has_read(&out) || settings.choices.file.path.as_ref().is_some_and(|path| is_same_file(path, &out))
    {
        let cause = format!("{} is one of the files that the recording is made from", out.display());
        return usage(cause, "give the recording another name, or another folder");
    }
    Ok(Job { recording: Recording { settings, start: LocalTime::new().now(), format }, out })
}

impl Job {
    pub fn run(self) -> Result<(), Failure> {
        let Self { recording, out } = self;
        warn_of_notices(&recording.settings);
        let signals = Signals::catch_with_deadline(Some(CUT_SHORT)).only_for_quitting();
        let progress = Progress::new();
        recording.write(&out, &signals, &|done| progress.show(done))?;
        drop(progress);
        let seed = recording.settings.world.seed;
        Ok(writeln!(std::io::stdout(), "Wrote {} from seed {seed}", printable(&out.to_string_lossy()))?)
    }
}
