use std::io::Write;
use std::path::Path;
use std::process::{Child, Command, Output};
use std::time::{Duration, Instant};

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

/// A command that knows nothing of the user's desktop or files.
pub fn isolated(program: &str, home: &Path) -> Command {
    let mut command = Command::new(program);
    command.env_clear().env("PATH", std::env::var("PATH").unwrap()).env("HOME", home).env("LANG", "C.UTF-8");
    command
        .envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"].map(|name| (name, home)))
        .current_dir(home);
    command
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

    pub fn is_alive(&mut self) -> bool {
        self.0.try_wait().unwrap().is_none()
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
            (0..100).take_while(|_| self.is_alive()).for_each(|_| pause(20));
            let _ = self.0.kill().and_then(|()| self.0.wait());
        }
    }
}
