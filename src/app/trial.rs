//! "Try it": the screensaver's settings play in place of the app's own, until the next key or click.

use std::mem::replace;

use super::menu::Menu;
use super::watching::{Watching, Words};
use super::{App, Mode};
use crate::Error;
use crate::options::Settings;

/// The menu and the world that come back when the trial ends.
pub struct Trial {
    menu: Box<Menu>,
    watching: Watching,
}

impl App {
    pub(super) fn start_trial(&mut self, settings: Settings) -> Result<Words, Error> {
        let tried = Watching::new(settings, &self.outside, self.watching.keeper.for_a_preview())?;
        if let Mode::Menu(menu) = replace(&mut self.mode, Mode::Watch) {
            let watching = replace(&mut self.watching, tried);
            self.mode = Mode::Trial(Trial { menu, watching }.into());
        }
        Ok(Some("Any key or click goes back to the menu".into()))
    }

    pub(super) fn end_trial(&mut self) {
        if let Mode::Trial(trial) = replace(&mut self.mode, Mode::Watch) {
            self.watching = trial.watching;
            self.mode = Mode::Menu(trial.menu);
            self.toast = None;
        }
    }
}
