use std::io::Write;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant, SystemTime};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_blackmamba");

/// Whether these programs are installed. Only outside CI may a test go without.
pub fn have(programs: &str) -> bool {
    let path = std::env::var("PATH").unwrap();
    let missing =
        programs.split(' ').find(|name| !path.split(':').any(|folder| Path::new(folder).join(name).exists()));
    if let Some(name) = missing {
        assert!(std::env::var_os("CI").is_none(), "{name} is not installed, and CI skips nothing");
        // Past the test runner, which hides what a passing test prints.
        let _ = writeln!(std::io::stderr(), "skipped: {name} is not installed");
    }
    missing.is_none()
}

/// When the newest file in or at this path was written.
fn last_change(path: &Path) -> SystemTime {
    let entries = std::fs::read_dir(path).into_iter().flatten();
    let newest = entries.map(|entry| last_change(&entry.unwrap().path())).max();
    newest.or(path.metadata().and_then(|found| found.modified()).ok()).unwrap_or(SystemTime::UNIX_EPOCH)
}

/// A file that a script in `packaging` has built from today's sources. Only outside CI may a test go without.
pub fn built(name: &str, script: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("dist").join(name);
    let sources =
        ["src", "packaging", "Cargo.lock"].map(|part| Path::new(env!("CARGO_MANIFEST_DIR")).join(part));
    let is_fresh = sources.iter().all(|source| last_change(source) <= last_change(&path));
    if !is_fresh {
        assert!(std::env::var_os("CI").is_none(), "{name} is missing or out of date, and CI skips nothing");
        let _ =
            writeln!(std::io::stderr(), "skipped: packaging/{script} has not been run since the last change");
    }
    is_fresh.then_some(path)
}

/// A command that knows nothing of the user's desktop or files.
pub fn isolated(program: &str, home: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", std::env::var("PATH").unwrap()).env("HOME", home).env("LANG", "C.UTF-8");
    command
        .envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home)))
        .current_dir(home);
    command
}

/// Opens the folder to any user, and puts a copy of the program there. Returns the copy's path.
pub fn share_program(folder: &Path, name: &str) -> String {
    let copy = folder.join(name);
    std::fs::set_permissions(folder, std::fs::Permissions::from_mode(0o777)).unwrap();
    // Not `fs::copy`: another test's fork could inherit the open file, and keep it from being run.
    assert!(Command::new("cp").arg(PROGRAM).arg(&copy).status().unwrap().success());
    copy.display().to_string()
}

/// XScreenSaver and sway refuse to run as root.
pub fn as_ordinary_user(command: &mut Command) -> &mut Command {
    const NOBODY: u32 = 65534;
    if std::fs::metadata("/proc/self").unwrap().uid() == 0 {
        command.uid(NOBODY).gid(NOBODY);
    }
    command.stdout(Stdio::null()).stderr(Stdio::null())
}

/// Waits until these pixels have changed three times. It is for a show that may open with any act: on a busy machine,
/// a maze or a carpet is long in bringing snakes that move.
#[track_caller]
pub fn await_change(mut pixels: impl FnMut() -> Vec<u32>) {
    for _ in 0..3 {
        let before = pixels();
        until("the picture to change", || pixels() != before);
    }
}

pub fn is_vivid(pixel: u32) -> bool {
    let [_, colour @ ..] = pixel.to_be_bytes();
    colour.iter().max().unwrap() - colour.iter().min().unwrap() > 70
}

/// Waits until strong colours leave some of these pixels and come to others.
#[track_caller]
pub fn await_moving_snakes(pixels: impl Fn() -> Vec<u32>) {
    until("snakes to move", || {
        let before = pixels();
        pause(300);
        let changes: Vec<_> =
            before.into_iter().map(is_vivid).zip(pixels().into_iter().map(is_vivid)).collect();
        [(true, false), (false, true)]
            .iter()
            .all(|wanted| changes.iter().filter(|&change| change == wanted).count() > 30)
    });
}

#[track_caller]
pub fn until(what: &str, mut happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !happened() {
        assert!(start.elapsed() < Duration::from_secs(20), "waited in vain for {what}");
        pause(30);
    }
}

pub fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

pub fn text(output: Output) -> String {
    String::from_utf8_lossy(&output.stdout).trim_end().into()
}

/// Asserts one line on stderr, with `words` in it.
#[track_caller]
pub fn assert_refused(output: Output, code: i32, words: &str) {
    let line = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), line.lines().count()), (Some(code), 1), "{line}");
    assert!(line.contains(words) && !line.trim_end().contains(char::is_control), "{line}");
}

pub fn signal(name: &str, process: impl ToString) {
    let _ = Command::new("sh").args(["-c", "kill -s $0 $1", name, &process.to_string()]).output();
}

/// Ends its process when dropped.
pub struct Running(pub Child);

impl Running {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap())
    }

    /// It sleeps at least once a frame.
    pub fn sleeps_a_second(&self) -> u64 {
        let [before, after] = [0, 1000].map(|wait| {
            pause(wait);
            let status = std::fs::read_to_string(format!("/proc/{}/status", self.0.id())).unwrap();
            status
                .split("voluntary_ctxt_switches:")
                .nth(1)
                .unwrap()
                .split_whitespace()
                .next()
                .unwrap()
                .parse::<u64>()
                .unwrap()
        });
        after - before
    }

    pub fn is_alive(&mut self) -> bool {
        self.0.try_wait().unwrap().is_none()
    }

    /// For one whose stderr is a pipe.
    #[track_caller]
    pub fn assert_quits_in_silence(&mut self) {
        until("the program to quit", || !self.is_alive());
        assert_eq!(std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap(), "");
        self.assert_quits();
    }

    #[track_caller]
    pub fn assert_quits(&mut self) {
        until("the program to quit", || !self.is_alive());
        assert_eq!(self.0.wait().unwrap().code(), Some(0));
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.is_alive() {
            signal("TERM", self.0.id());
            for _ in (0..100).take_while(|_| self.is_alive()) {
                pause(20);
            }
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
    }
}

/// Without the comments.
pub fn fixture_lines(fixture: &str) -> impl Iterator<Item = &str> {
    fixture.lines().filter(|line| !line.starts_with('#'))
}
