//! The menu, over whatever is being watched. The list of games and the list of keys are among its pages.

mod actions;
mod forms;
mod pages;
mod rows;
mod trial;

pub use trial::Trial;

use super::input::direction_of;
use super::scene::Panel;
use super::{Action, Browse, Key, Page};
use crate::Direction;
use crate::options::{ModeTable, OptionId, Settings};

/// In characters: more than a message or a path can have.
const LONGEST_FIELD: usize = 4096;

/// A page that is open, or that Back would return to.
pub struct Visit {
    pub page: Page,
    /// The button that Enter presses. If the page has none such, that is its first.
    pub focus: Option<Action>,
    pub field: String,
    /// Whether the next letter replaces the field's text, as it does until that has been edited.
    is_selected: bool,
}

pub struct Menu {
    pub shown: Visit,
    /// The pages that led to it, from the first.
    earlier: Vec<Visit>,
    /// On the pages of the screensaver or the wallpaper: which it is, and the settings that are being changed.
    mode: Option<(ModeTable, Box<Settings>)>,
    /// The caption for the timer that is about to be started.
    caption: String,
    /// The folders and pictures that could complete the field, and the first of those that are listed.
    completions: Vec<String>,
    first_listed: usize,
}

impl Menu {
    fn new(shown: Visit) -> Self {
        Self {
            shown,
            earlier: Vec::new(),
            mode: None,
            caption: String::new(),
            completions: Vec::new(),
            first_listed: 0,
        }
    }

    pub fn has_field(&self) -> bool {
        matches!(self.shown.page, Page::Form(_) | Page::Caption | Page::Renaming)
    }

    fn is_browsing(&self) -> bool {
        self.shown.page == Page::Form(OptionId::Picture) && !cfg!(target_arch = "wasm32")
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

    /// Types into the field, moves the focus, or says what the key does. `panel` shows this page.
    pub fn key(&mut self, key: Key, panel: &Panel) -> Option<Action> {
        let rows = buttons_of(panel);
        match key {
            Key::Char(typed) | Key::Pasted(typed) if self.has_field() => self.shown.type_in(typed),
            Key::Backspace => self.shown.erase(),
            Key::Tab if !self.completions.is_empty() => {
                return Some(Action::Browse(Browse::Entry(self.first_listed)));
            }
            Key::Tab => {
                let later = rows.concat().into_iter().skip_while(|&action| action != self.focused(panel));
                self.shown.focus = later.skip(1).chain([rows[0][0]]).next();
            }
            Key::Enter | Key::Char(' ') => return Some(self.focused(panel)),
            Key::Char('?') if self.shown.page == Page::Keys => return Some(Action::Back),
            _ => match direction_of(key) {
                Some(way) => self.move_focus(way, &rows),
                None => {
                    use Action::{Back, FullScreen, Menu, NextTheme, Quit};
                    let action = super::watching::keys::action_of(key);
                    return action
                        .filter(|action| matches!(action, Back | FullScreen | Menu | NextTheme | Quit));
                }
            },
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
        self.focus = Some(Action::Confirm);
        if std::mem::take(&mut self.is_selected) {
            self.field.clear();
        }
        match typed {
            _ if self.field.chars().count() >= LONGEST_FIELD => {}
            '\n' => self.field.push_str("\\n"),
            _ => self.field.extend((!typed.is_control()).then_some(typed)),
        }
    }

    fn erase(&mut self) {
        self.is_selected = false;
        self.field.pop();
    }
}

fn buttons_of(panel: &Panel) -> Vec<Vec<Action>> {
    let rows =
        panel.rows.iter().map(|row| row.buttons().iter().map(|button| button.action).collect::<Vec<_>>());
    rows.filter(|actions| !actions.is_empty()).collect()
}
