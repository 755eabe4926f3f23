//! The second click of a double click must not press what the first has brought under the pointer.

use std::time::Duration;

/// The two clicks of a double click are no further apart than this, in time and in pixels.
pub const INTERVAL: Duration = Duration::from_millis(400);
const SLIP: u32 = 5;

#[derive(Default)]
pub struct DoubleClick {
    pointer: Option<(i32, i32)>,
    /// When and where the last click that changed the screen was made.
    first: Option<(Duration, (i32, i32))>,
}

impl DoubleClick {
    /// `None` where the pointer's place is not known.
    pub fn note_pointer(&mut self, place: Option<(i32, i32)>) {
        self.pointer = place;
    }

    pub fn note_change_of_screen(&mut self, now: Duration) {
        self.first = self.pointer.map(|place| (now, place));
    }

    pub fn is_second_click(&self, now: Duration) -> bool {
        self.first.zip(self.pointer).is_some_and(|((then, first), (x, y))| {
            now < then + INTERVAL && x.abs_diff(first.0).max(y.abs_diff(first.1)) <= SLIP
        })
    }
}
