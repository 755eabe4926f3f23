//! The menu, over whatever is being watched. The list of games and the list of keys are among its pages.

mod actions;
mod forms;
mod pages;
mod rows;
mod switch;
#[cfg(test)]
pub mod tests;

pub use actions::Reply;
use switch::Switch;

use super::input::direction_of;
use super::scene::Panel;
use super::watching::Watching;
use super::{Action, Browse, Key, MenuAction, Page};
use crate::options::{ModeTable, OptionId, Settings};
use crate::{Direction, Error};

/// The most characters that a field takes, which is more than a message or a path can have.
const LONGEST_FIELD: usize = 4096;

/// A page that is open, or that Back would return to.
pub struct Visit {
    pub page: Page,
    /// The button that Enter presses. If the page has no such button, Enter presses its first.
    pub focus: Option<Action>,
    pub field: String,
    /// Whether the field's text is selected, so that the next letter replaces it. The first edit clears this.
    is_selected: bool,
}

pub struct Menu {
    pub shown: Visit,
    /// The pages that led to the shown one, oldest first. Back returns to the last.
    earlier: Vec<Visit>,
    /// While the screensaver's or the wallpaper's pages are open: that mode, and its settings as edited so far.
    mode_settings: Option<(ModeTable, Box<Settings>)>,
    /// The on/off switch of the screensaver or the wallpaper, on its pages. `None` where the platform has no switches.
    switch: Option<Switch>,
    /// The caption of the timer that runs, or that is about to be started.
    caption: String,
    /// The paths of the folders and pictures that could complete the field's text.
    completions: Vec<String>,
    /// The index in `completions` of the first path on the screen.
    first_listed: usize,
}

impl Menu {
    pub fn open(page: Page, watching: &Watching) -> Result<Self, Error> {
        let mut menu = Self {
            shown: Visit { page, focus: None, field: String::new(), is_selected: false },
            earlier: Vec::new(),
            mode_settings: None,
            switch: None,
            caption: String::new(),
            completions: Vec::new(),
            first_listed: 0,
        };
        menu.go_to(page, watching)?;
        menu.earlier.clear();
        Ok(menu)
    }

    pub fn go_to(&mut self, page: Page, watching: &Watching) -> Result<(), Error> {
        match page {
            Page::Mode(mode) => {
                let choices = &watching.settings.choices;
                self.mode_settings = Some((mode, choices.for_mode(mode)?.resolve()?.into()));
                self.switch = choices.switches.clone().map(|switches| Switch::new(switches, mode));
            }
            // The message becomes the timer's caption only if a single act plays, so that the message is on the screen.
            Page::Form(OptionId::Timer) => {
                let settings = &watching.settings;
                self.caption =
                    settings.only_act().and(settings.layer.words(OptionId::Say)).unwrap_or_default().into();
            }
            _ => {}
        }
        let visit = self.visit(page, watching);
        let left = std::mem::replace(&mut self.shown, visit);
        if !matches!((left.page, page), (Page::Ranking(_), Page::Ranking(_))) {
            self.earlier.push(left);
        }
        self.list_completions(watching);
        Ok(())
    }

    /// The state in which `page` opens: its focused button and its field's text.
    fn visit(&self, page: Page, watching: &Watching) -> Visit {
        let settings = self.settings(watching);
        let field = match page {
            Page::Form(option) => settings.layer.words(option),
            Page::Caption => Some(&*self.caption),
            Page::RENAMING => watching.picked_name(),
            _ => None,
        };
        let focus = match page {
            Page::Form(_) | Page::Caption | Page::RENAMING => Some(MenuAction::Confirm.into()),
            Page::Themes => Some(MenuAction::Theme(settings.themes.rotation[0]).into()),
            Page::Ranking(_) => Some(Action::Open(page)),
            Page::Terrarium(page) if page.is_a_question() => Some(MenuAction::Back.into()),
            _ => None,
        };
        Visit { page, focus, field: field.unwrap_or_default().into(), is_selected: field.is_some() }
    }

    /// The settings that the buttons change: `mode_settings` if there are any, or else those of the watched world.
    fn settings<'a>(&'a self, watching: &'a Watching) -> &'a Settings {
        self.mode_settings.as_ref().map_or(&watching.settings, |(_, settings)| settings)
    }

    pub fn has_field(&self) -> bool {
        matches!(self.shown.page, Page::Form(_) | Page::Caption | Page::RENAMING)
    }

    fn is_browsing(&self, settings: &Settings) -> bool {
        self.shown.page == Page::Form(OptionId::Picture) && settings.choices.platform.has_files
    }

    /// Lists the paths that could complete the field. It has to be called whenever the field may have changed.
    fn list_completions(&mut self, Watching { settings, .. }: &Watching) {
        let is_browsing = self.is_browsing(settings);
        self.completions =
            if is_browsing { settings.choices.files.completions(&self.shown.field) } else { Vec::new() };
        self.first_listed = 0;
    }

    /// The row of the button that has the focus, and its place in that row.
    fn focus_among(&self, rows: &[Vec<Action>]) -> (usize, usize) {
        let place_in = |row: &Vec<Action>| row.iter().position(|&action| Some(action) == self.shown.focus);
        rows.iter().enumerate().find_map(|(at, row)| Some((at, place_in(row)?))).unwrap_or((0, 0))
    }

    pub fn focused(&self, panel: &Panel) -> Action {
        let rows = buttons_of(panel);
        let (row, place) = self.focus_among(&rows);
        rows[row][place]
    }

    /// Handles a key: types into the field, moves the focus, or returns an action. `panel` is the open page's panel.
    pub fn key(&mut self, key: Key, panel: &Panel, watching: &Watching) -> Option<Action> {
        let rows = buttons_of(panel);
        match key {
            Key::Char(typed) | Key::Pasted(typed) if self.has_field() => {
                self.shown.type_in(typed);
                self.list_completions(watching);
            }
            Key::Backspace => {
                self.shown.is_selected = false;
                self.shown.field.pop();
                self.list_completions(watching);
            }
            Key::Tab if !self.completions.is_empty() => {
                return Some(MenuAction::Browse(Browse::Entry(self.first_listed)).into());
            }
            Key::Tab => {
                let later = rows.concat().into_iter().skip_while(|&action| action != self.focused(panel));
                self.shown.focus = later.skip(1).chain([rows[0][0]]).next();
            }
            Key::Enter | Key::Char(' ') => return Some(self.focused(panel)),
            Key::Escape => return Some(MenuAction::Back.into()),
            Key::Char('?') if self.shown.page == Page::Keys => return Some(MenuAction::Back.into()),
            _ if let Some(way) = direction_of(key) => self.move_focus(way, &rows),
            _ => {
                use Action::{FullScreen, NextTheme, Quit, ToggleMenu};
                let action = super::watching::keys::action_of(key);
                return action.filter(|action| matches!(action, FullScreen | NextTheme | Quit | ToggleMenu));
            }
        }
        None
    }

    fn move_focus(&mut self, way: Direction, rows: &[Vec<Action>]) {
        let (row, place) = self.focus_among(rows);
        let (across, down) = way.offset();
        let step = |from: usize, by: i32, count: usize| (from as i32 + by).rem_euclid(count as i32) as usize;
        let row = &rows[step(row, down, rows.len())];
        self.shown.focus = Some(row[step(place.min(row.len() - 1), across, row.len())]);
    }
}

impl Visit {
    fn type_in(&mut self, typed: char) {
        self.focus = Some(MenuAction::Confirm.into());
        if std::mem::take(&mut self.is_selected) {
            self.field.clear();
        }
        match typed {
            _ if self.field.chars().count() >= LONGEST_FIELD => {}
            '\n' => self.field.push_str("\\n"),
            _ => self.field.extend((!typed.is_control()).then_some(typed)),
        }
    }
}

fn buttons_of(panel: &Panel) -> Vec<Vec<Action>> {
    let rows =
        panel.rows.iter().map(|row| row.buttons().iter().map(|button| button.action).collect::<Vec<_>>());
    rows.filter(|actions| !actions.is_empty()).collect()
}
