//! What wakes a screensaver, and what does not.

use std::time::Duration;

use crate::app::{Action, Input, Key, WatchAction};

/// Input is ignored for this long after the screensaver starts, since the user's hand is still on the keys.
const GRACE: Duration = Duration::from_millis(500);
/// A held Enter, which launched the screensaver from a shell, may start to repeat this late.
const FIRST_REPEAT: Duration = Duration::from_millis(750);
/// A key that comes again within this time counts as still held. The time is long, since repeats can come late.
const REPEAT: Duration = Duration::from_millis(450);
/// The pointer may stray this many pixels from where it last rested without waking the screensaver.
const JITTER: u32 = 12;
/// The pointer has rested once it has not moved for this long.
const REST: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Waking {
    /// The key that has been held since the start, and when it last repeated.
    held: Option<(Key, Duration)>,
    pointer: Option<Pointer>,
}

#[derive(Clone, Copy)]
struct Pointer {
    rested_at: (i32, i32),
    at: (i32, i32),
    since: Duration,
}

impl Waking {
    pub fn action_of(&mut self, input: Input, now: Duration) -> Option<Action> {
        let wakes = match input {
            Input::Key(Key::Char('+' | '=')) => return Some(WatchAction::AddSnake.into()),
            Input::Do(action) => return Some(action),
            Input::Key(key) => {
                let repeats = self.held.is_some_and(|(held, when)| held == key && now - when < REPEAT);
                let launching = repeats || now < if key == Key::Enter { FIRST_REPEAT } else { GRACE };
                self.held = launching.then_some((key, now));
                !launching
            }
            Input::Pointer { x, y, .. } => {
                let rest = match self.pointer.filter(|_| now >= GRACE) {
                    Some(pointer) if now - pointer.since > REST => pointer.at,
                    Some(pointer) => pointer.rested_at,
                    None => (x, y),
                };
                self.pointer = Some(Pointer { rested_at: rest, at: (x, y), since: now });
                x.abs_diff(rest.0).max(y.abs_diff(rest.1)) > JITTER
            }
            Input::Press(_) => now >= GRACE,
            Input::PointerDisplaced => {
                self.pointer = None;
                false
            }
            Input::Release | Input::FocusLost => false,
        };
        wakes.then_some(Action::Quit)
    }
}
