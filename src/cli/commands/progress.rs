//! A progress bar on stderr, if that is a terminal and the work takes long.

use std::cell::Cell;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const FIRST_AFTER: Duration = Duration::from_millis(500);
const THEN_EVERY: Duration = Duration::from_millis(100);
const WIDTH: usize = 30;

pub struct Progress {
    /// When the line may next be written. `None` if stderr is no terminal.
    due: Cell<Option<Instant>>,
    shown: Cell<bool>,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            due: Cell::new(io::stderr().is_terminal().then(|| Instant::now() + FIRST_AFTER)),
            shown: Cell::new(false),
        }
    }

    /// Shows the bar. `done` is the finished share of the work, from 0 to 1.
    pub fn show(&self, done: f64) {
        self.say(|| {
            format!("[{:<WIDTH$}] {:3.0}%", "#".repeat((done * WIDTH as f64) as usize), done * 100.0)
        });
    }

    /// Shows words in place of a bar, for work whose end is not known.
    pub fn say(&self, words: impl FnOnce() -> String) {
        if self.due.get().is_some_and(|due| Instant::now() >= due) {
            self.due.set(Some(Instant::now() + THEN_EVERY));
            self.shown.set(true);
            let _ = write!(io::stderr(), "\r{}\x1b[K", words());
        }
    }

    /// Erases the progress line, so that other output can be printed.
    pub fn clear(&self) {
        if self.shown.take() {
            let _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.clear();
    }
}
