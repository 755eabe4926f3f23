//! The menu, over whatever is being watched. The list of games and the list of keys are among its pages.

mod pages;

use super::input::direction_of;
use super::scene::{Panel, Row};
use super::{Action, Key, Page};
use crate::Direction;

/// In characters: more than a message or a path can have.
const LONGEST_FIELD: usize = 4096;

pub struct Menu {
    pub page: Page,
    /// The page that it was opened at, from which Back closes it.
    pub first_page: Page,
    /// The button that Enter presses. If the page has none such, that is its first.
    pub focus: Option<Action>,
    pub field: String,
}

impl Menu {
    pub fn has_field(&self) -> bool {
        matches!(self.page, Page::Form(_) | Page::Renaming)
    }

    /// The row and the place in it.
    fn focus_among(&self, rows: &[Vec<Action>]) -> (usize, usize) {
        let place_in = |row: &Vec<Action>| row.iter().position(|&action| Some(action) == self.focus);
        rows.iter().enumerate().find_map(|(at, row)| Some((at, place_in(row)?))).unwrap_or((0, 0))
    }

    pub fn focused(&self, panel: &Panel) -> Action {
        let rows = buttons_of(panel);
        let (row, place) = self.focus_among(&rows);
        rows[row][place]
    }

    /// Types into the field, moves the focus, or says what the key does. `panel` shows this page.
    pub fn key(&mut self, key: Key, panel: &Panel) -> Option<Action> {
        match key {
            Key::Char(typed) | Key::Pasted(typed) if self.has_field() => self.type_in(typed),
            Key::Backspace => _ = self.field.pop(),
            Key::Enter | Key::Char(' ') => return Some(self.focused(panel)),
            Key::Char('?') if self.page == Page::Keys => return Some(Action::Back),
            _ => match direction_of(key) {
                Some(way) => self.move_focus(way, &buttons_of(panel)),
                None => {
                    use Action::{Back, FullScreen, Menu, NextTheme, Quit};
                    let action = super::watch::keys::action_of(key);
                    return action
                        .filter(|action| matches!(action, Back | FullScreen | Menu | NextTheme | Quit));
                }
            },
        }
        None
    }

    fn type_in(&mut self, typed: char) {
        self.focus = None;
        match typed {
            _ if self.field.chars().count() >= LONGEST_FIELD => {}
            '\n' => self.field.push_str("\\n"),
            _ => self.field.extend((!typed.is_control()).then_some(typed)),
        }
    }

    fn move_focus(&mut self, way: Direction, rows: &[Vec<Action>]) {
        let (row, place) = self.focus_among(rows);
        let (across, down) = way.offset();
        let step = |from: usize, by: i32, count: usize| (from as i32 + by).rem_euclid(count as i32) as usize;
        let row = &rows[step(row, down, rows.len())];
        self.focus = Some(row[step(place.min(row.len() - 1), across, row.len())]);
    }
}

fn buttons_of(panel: &Panel) -> Vec<Vec<Action>> {
    let actions = |row: &Row| match row {
        Row::Buttons(buttons) => Some(buttons.iter().map(|button| button.action).collect()),
        Row::Choice(button, ..) => Some(vec![button.action]),
        _ => None,
    };
    panel.rows.iter().filter_map(actions).collect()
}
