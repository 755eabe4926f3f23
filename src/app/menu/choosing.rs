//! What the menu's buttons do.

use super::{Menu, Page};
use crate::Error;
use crate::app::{Action, App, Mode};

impl App {
    pub(in crate::app) fn open_menu(&mut self, page: Page) {
        let Some(chooser) = &self.chooser else { return };
        let mut menu = Menu::new(page, Some(Action::Open(page)));
        match page {
            Page::Giving(material) => {
                menu.field = chooser.choices().get(material.options()[0]).cloned().unwrap_or_default();
            }
            Page::Ranking(_) => self.scores.refresh(),
            Page::Themes => menu.focus = Some(Action::Theme(self.watching.themes.place)),
            _ => {}
        }
        self.mode = Mode::Menu(menu);
    }

    /// Returns a few words to show.
    pub(in crate::app) fn obey_in_menu(&mut self, action: Action) -> Result<Option<String>, Error> {
        let Mode::Menu(menu) = &mut self.mode else { return Ok(None) };
        match (menu.page, action) {
            (Page::Main, Action::Back) | (_, Action::Menu) => self.mode = Mode::Watch { help: false },
            (page, Action::Back) => *menu = Menu::new(Page::Main, Some(Action::Open(page))),
            (_, Action::Open(page)) => self.open_menu(page),
            (Page::Giving(material), Action::Confirm) if menu.field.trim().is_empty() => {
                return Ok(Some(format!("Type {} first", material.words())));
            }
            (Page::Giving(material), Action::Confirm) => {
                let value = menu.field.clone();
                self.choose(material.options()[0], &value)?;
            }
            (_, Action::Set(option, value)) => self.choose(option, value)?,
            (_, Action::Theme(place)) => {
                self.watching.themes.stay_at(place);
                self.note_theme();
            }
            (_, Action::Keep) => {
                let outcome = self.chooser.as_ref().map(|chooser| chooser.keep());
                return Ok(
                    outcome.map(|outcome| outcome.unwrap_or_else(|error| format!("Not kept: {error}")))
                );
            }
            _ => {}
        }
        Ok(None)
    }

    /// Gives an option a value, which shows at once.
    pub fn choose(&mut self, option: &'static str, value: &str) -> Result<(), Error> {
        let Some(chooser) = &mut self.chooser else { return Ok(()) };
        chooser.choose(option, value, &mut self.settings)?;
        self.toast = None;
        self.watching.follow(option, &self.settings, &self.outside)?;
        if matches!(&self.mode, Mode::Menu(menu) if menu.has_field()) {
            self.mode = Mode::Watch { help: false };
        }
        if let Some(line) = self.settings.notice.take() {
            self.say(line);
        }
        Ok(())
    }

    /// One that came from a scheme's file has no name that could be kept, and is not noted.
    pub(in crate::app) fn note_theme(&mut self) {
        let name = self.watching.themes.name().to_owned();
        let _ = self.choose("theme", &name);
    }
}
