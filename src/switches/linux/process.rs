//! Starting, finding and stopping the waiting process and the wallpaper.
//!
//! Each of them holds a lock on an empty file of its own, its mark. The system tells which process holds a lock, and
//! drops the lock however that process ends, so a stale mark never leads to another program.

use std::fs::{self, File};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use etcetera::base_strategy::{BaseStrategy, Xdg};
use rustix::fs::{FlockOperation, fcntl_lock};
use rustix::process::{FlockType, Pid, Signal, fcntl_getlk, kill_process};

use crate::Error;
use crate::options::ModeTable;

/// How long a new process gets to open its display.
const STARTING: Duration = Duration::from_secs(15);
/// How long a process gets to exit after SIGTERM, before it is killed.
const LEAVING: Duration = Duration::from_secs(2);
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

/// A locked file that shows that this process is running. Dropping the mark removes the file.
pub struct Mark {
    path: PathBuf,
    _locked: File,
}

impl Mark {
    pub fn new(mode: ModeTable) -> Option<Self> {
        let path = path_of_mark(mode, std::process::id())?;
        fs::create_dir_all(path.parent()?).ok()?;
        let file = File::create(&path).ok()?;
        fcntl_lock(&file, FlockOperation::LockExclusive).ok()?;
        Some(Self { path, _locked: file })
    }
}

impl Drop for Mark {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}

/// Marks this process as a running wallpaper, so that the switch finds it however it was started.
pub fn mark_wallpaper() -> Option<Mark> {
    Mark::new(ModeTable::Wallpaper)
}

fn folder_of_marks() -> Option<PathBuf> {
    Xdg::new().ok().map(|folders| folders.runtime_dir().unwrap_or(folders.cache_dir()))
}

fn path_of_mark(mode: ModeTable, process: impl std::fmt::Display) -> Option<PathBuf> {
    Some(folder_of_marks()?.join(format!("blackmamba-{}-{process}", mode.name())))
}

fn holder(mark: &Path) -> Option<Pid> {
    fcntl_getlk(File::open(mark).ok()?, &FlockType::WriteLock.into()).ok()??.pid
}

/// The marks of the user's processes for this mode.
pub fn running(mode: ModeTable) -> Vec<PathBuf> {
    let start = format!("blackmamba-{}-", mode.name());
    let files =
        folder_of_marks().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    let marks = files.filter(|file| file.file_name().to_string_lossy().starts_with(&start));
    marks.map(|file| file.path()).filter(|mark| holder(mark).is_some()).collect()
}

/// Starts a process that outlives this one, and waits until it locks its `Mark` file, whose path is returned. If the
/// process ends first, the last line of its stderr is the error.
pub fn start(mode: ModeTable, program: &Path, arguments: &str) -> Result<PathBuf, Error> {
    let failed =
        |cause: &str, fix: &str| Error::system(format!("cannot start the {}: {cause}", mode.name()), fix);
    let mut command = Command::new(program);
    // In a group of its own it gets no signal from the terminal that it was started in.
    command.args(arguments.split(' ')).current_dir("/").process_group(0);
    command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child =
        command.spawn().map_err(|cause| failed(&cause.to_string(), "install the program again"))?;
    let mark = path_of_mark(mode, child.id()).unwrap_or_default();
    let started = Instant::now();
    while started.elapsed() < STARTING && matches!(child.try_wait(), Ok(None)) {
        if holder(&mark).is_some() {
            drop(child.stderr.take());
            // A menu that stays open would otherwise gather a zombie for each process that has ended.
            std::thread::spawn(move || child.wait());
            return Ok(mark);
        }
        std::thread::sleep(BETWEEN_LOOKS);
    }
    let _ = child.kill();
    let said = child.wait_with_output().map(|output| output.stderr).unwrap_or_default();
    let said = String::from_utf8_lossy(&said);
    let complaint = said.lines().last().and_then(|line| line.strip_prefix("blackmamba: ")?.rsplit_once("; "));
    let (cause, fix) =
        complaint.unwrap_or(("it did not come up", "check that XDG_RUNTIME_DIR can be written to"));
    Err(failed(cause, fix.trim_end_matches(", or use --tty in a terminal")))
}

/// Ends the processes that hold these marks, and waits until they have gone.
pub fn stop(marks: impl IntoIterator<Item = PathBuf>) {
    for mark in marks {
        for signal in [Signal::TERM, Signal::KILL] {
            let Some(process) = holder(&mark) else { break };
            let _ = kill_process(process, signal);
            let signalled = Instant::now();
            while holder(&mark).is_some() && signalled.elapsed() < LEAVING {
                std::thread::sleep(BETWEEN_LOOKS);
            }
        }
        let _ = fs::remove_file(mark);
    }
}
