//! "Try it": the screensaver's or the wallpaper's settings play in place of the app's own, until the next key or click.

use std::mem::replace;

use super::Menu;
use crate::Error;
use crate::app::watching::Watching;
use crate::app::{App, Mode};
use crate::options::Settings;

/// What waits until the trial is over.
pub struct Trial {
    menu: Box<Menu>,
    settings: Settings,
    watching: Watching,
}

impl App {
    pub(super) fn start_trial(&mut self) -> Result<(), Error> {
        let settings = self.settings_in_menu().clone();
        let watching = Watching::new(&settings, &self.outside, None)?;
        if let Mode::Menu(menu) = replace(&mut self.mode, Mode::Watch) {
            let settings = replace(&mut self.settings, settings);
            let watching = replace(&mut self.watching, watching);
            self.mode = Mode::Trial(Trial { menu, settings, watching }.into());
            self.say("Any key or click goes back to the menu".into());
        }
        Ok(())
    }

    pub(in crate::app) fn end_trial(&mut self) {
        if let Mode::Trial(trial) = replace(&mut self.mode, Mode::Watch) {
            self.settings = trial.settings;
            self.watching = trial.watching;
            self.mode = Mode::Menu(trial.menu);
            self.toast = None;
        }
    }
}
