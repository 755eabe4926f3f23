//! The terminal's events, read on a thread: crossterm blocks in the middle of an unfinished escape sequence.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::JoinHandle;
use std::time::Duration;

use crossterm::event::{self, Event};

/// How often the thread checks whether it should stop. crossterm sleeps only for whole milliseconds and busy-waits for
/// any fraction, so this is just over a whole number of them.
const STOP_CHECK: Duration = Duration::from_micros(100_050);

pub struct Reader {
    events: Receiver<Event>,
    /// An event that was read while waiting, and not yet handed on.
    early: Option<Event>,
    stop: Arc<AtomicBool>,
    thread: Option<JoinHandle<()>>,
}

impl Reader {
    /// Starts the thread that reads events. If `may_read` is false, the thread ends at once.
    pub fn start(may_read: bool) -> Self {
        let (sender, events) = channel();
        let stop = Arc::new(AtomicBool::new(!may_read));
        let stopped = stop.clone();
        let thread = std::thread::spawn(move || {
            while !stopped.load(Ordering::Relaxed)
                && let Ok(ready) = event::poll(STOP_CHECK)
            {
                if ready && let Ok(event) = event::read() {
                    let _ = sender.send(event);
                }
            }
        });
        Self { events, early: None, stop, thread: Some(thread) }
    }

    /// Waits up to `time` for an event. Returns false if the terminal has gone.
    pub fn wait(&mut self, time: Duration) -> bool {
        self.events.recv_timeout(time).map(|event| self.early = Some(event))
            != Err(RecvTimeoutError::Disconnected)
    }

    pub fn next(&mut self) -> Option<Event> {
        self.early.take().or_else(|| self.events.try_recv().ok())
    }

    pub fn stop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
        // A thread that is blocked ends with the next key, and must not hold up quitting.
        loop {
            match self.events.recv_timeout(4 * STOP_CHECK) {
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => return,
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        self.stop();
    }
}
