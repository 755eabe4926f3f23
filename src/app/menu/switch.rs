//! The on/off switch at the top of the screensaver's and the wallpaper's menu pages.

use std::sync::Arc;
use std::time::Duration;

use crate::Error;
use crate::app::MenuAction;
use crate::app::scene::{Button, Row};
use crate::game::printable;
use crate::options::ModeTable;
use crate::options::switches::{SwitchState, Switches, in_words};

/// The idle times offered for starting the screensaver. Most desktops blank the screen after five or ten minutes.
const OFFERED_MINUTES: [u64; 4] = [1, 2, 4, 8];
/// The most characters in a line of a note. Notes are wrapped, since a panel is as wide as its longest line.
const WIDEST_NOTE: usize = 62;

pub struct Switch {
    switches: Arc<dyn Switches>,
    mode: ModeTable,
    /// The switch's state when the page opened, or after the last press. Asking the system in each frame is too slow.
    state: Result<SwitchState, Error>,
    /// Whether the wallpaper is on the desktop only until its page is left.
    is_on_trial: bool,
}

impl Switch {
    pub fn new(switches: Arc<dyn Switches>, mode: ModeTable) -> Self {
        Self { state: switches.state(mode), switches, mode, is_on_trial: false }
    }

    fn is_on(&self) -> bool {
        self.state.as_ref().is_ok_and(|state| state.is_on)
    }

    /// Switches on, with `after` as the screensaver's idle time, or switches off if `after` is `None`.
    pub fn set(&mut self, after: Option<Duration>) -> Result<(), Error> {
        match after {
            Some(after) => self.switches.switch_on(self.mode, after)?,
            None => self.switches.switch_off(self.mode)?,
        }
        self.is_on_trial = false;
        self.state = self.switches.state(self.mode);
        Ok(())
    }

    pub fn try_wallpaper(&mut self) -> Result<(), Error> {
        self.switches.start_wallpaper()?;
        self.is_on_trial = !self.is_on();
        Ok(())
    }

    /// A wallpaper reads its settings only as it starts, so one that is running is started again.
    pub fn note_new_settings(&self) -> Result<(), Error> {
        let is_running = self.mode == ModeTable::Wallpaper && (self.is_on() || self.is_on_trial);
        if is_running { self.switches.start_wallpaper() } else { Ok(()) }
    }

    pub fn rows(&self) -> Vec<Row> {
        let state = match &self.state {
            Ok(state) => state,
            Err(error) => return wrapped(&error.to_string(), Row::Note),
        };
        let mut rows = Vec::from_iter((!state.has_host).then(|| self.button_row(state)));
        let standing = match self.mode {
            _ if state.has_host => "",
            _ if self.is_on_trial => "It is on your desktop, behind this window, until you leave this page.",
            _ if !state.is_on || !state.obstacles.is_empty() => "",
            ModeTable::Wallpaper => "It is on your desktop now, and comes back at every login.",
            _ => "It starts whenever you are away, from now on.",
        };
        rows.extend(wrapped(standing, Row::Note));
        rows.extend(state.obstacles.iter().flat_map(|obstacle| wrapped(obstacle, Row::Text)));
        if let Some(recipe) = &state.recipe {
            rows.extend(wrapped(&recipe.advice, Row::Note));
            rows.extend(recipe.text.lines().flat_map(|line| wrapped(line, Row::Text)));
            rows.push(Row::Note("blackmamba status prints that, ready to copy.".into()));
        }
        rows
    }

    fn button_row(&self, state: &SwitchState) -> Row {
        let button = |label: String, after: Option<Duration>| {
            let is_chosen = after == state.is_on.then_some(state.after);
            Button::new(label, "", MenuAction::Switch(after)).chosen(is_chosen)
        };
        let off = button("Off".into(), None);
        if self.mode == ModeTable::Wallpaper {
            return Row::Buttons(vec![off, button("On".into(), Some(state.after))]);
        }
        // The time that is set, or the default, takes the place of the offered one that is nearest to it.
        let mut times = OFFERED_MINUTES.map(|minutes| Duration::from_secs(60 * minutes));
        if let Some(nearest) = times.iter_mut().min_by_key(|time| time.abs_diff(state.after)) {
            *nearest = state.after;
        }
        let label =
            |time| format!("After {}", in_words(time).replace("minutes", "min").replace("minute", "min"));
        Row::Buttons([off].into_iter().chain(times.map(|time| button(label(time), Some(time)))).collect())
    }
}

impl Drop for Switch {
    fn drop(&mut self) {
        if self.is_on_trial {
            self.switches.end_wallpapers_trial();
        }
    }
}

fn wrapped(text: &str, row: fn(String) -> Row) -> Vec<Row> {
    let mut lines = Vec::<String>::new();
    for word in printable(text).split_whitespace() {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < WIDEST_NOTE) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.into()),
        }
    }
    lines.into_iter().map(row).collect()
}
