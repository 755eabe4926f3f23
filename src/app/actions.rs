//! From an input to an action, and what each action does.

use std::mem::discriminant;

use super::input::stroke::Stroke;
use super::play::playing::{Phase, Playing};
use super::watching::keys;
use super::{Action, App, CAN_QUIT, GLIMPSE, Input, Key, Mode, Page};
use crate::chance::next_seed;
use crate::game::{GAMES, Variant};
use crate::{Cell, Error};

impl App {
    pub fn input(&mut self, input: Input) {
        let input = match input {
            // A held space bar would flip a game between its pause and its countdown.
            Input::Key(Key::HeldSpace) if matches!(self.mode, Mode::Play(_) | Mode::Trial(_)) => return,
            Input::Key(Key::HeldSpace) => Input::Key(Key::Char(' ')),
            Input::Press(_) if self.double_click.is_second_click(self.now) => return,
            input => input,
        };
        let screen_before = self.screen_identity();
        let action = match &mut self.waking {
            Some(waking) => waking.action_of(input, self.outside.uptime),
            None => self.follow(input),
        };
        if let Some(action) = action {
            self.obey(action);
        }
        if matches!(input, Input::Press(_)) && self.screen_identity() != screen_before {
            self.double_click.note_change_of_screen(self.now);
        }
    }

    /// A value that differs whenever other buttons have come on the screen.
    fn screen_identity(&self) -> impl PartialEq + use<> {
        let page = if let Mode::Menu(menu) = &self.mode { Some(menu.shown.page) } else { None };
        let phase =
            if let Mode::Play(playing) = &self.mode { Some(discriminant(&playing.phase)) } else { None };
        let field = if let Mode::Menu(menu) = &self.mode { menu.shown.field.clone() } else { String::new() };
        (page, phase, field)
    }

    /// Keeps up with the pointer and the focus, and returns what the input asks for.
    fn follow(&mut self, input: Input) -> Option<Action> {
        match input {
            Input::Key(_) | Input::Press(_) if matches!(self.mode, Mode::Trial(_)) => self.end_trial(),
            Input::Key(key) => return self.action_of(key),
            Input::Do(action) => return Some(action),
            Input::Press(_) if matches!(&self.mode, Mode::Play(playing) if playing.is_too_soon_to_press()) => {
            }
            Input::Press(Some(Action::PlaceSnake(at))) if self.is_only_watching() => {
                self.stroke = Some(Stroke::new(at));
            }
            Input::Press(action) => {
                self.stroke = None;
                self.pressed = action;
                return action;
            }
            Input::Release => {
                self.pressed = None;
                // A click on a snake describes it, since a finger has no other way of pointing at a snake.
                let click = self.stroke.take()?.click();
                return click.filter(|&cell| !self.follow_snake_at(cell, 1)).map(Action::PlaceSnake);
            }
            Input::PointerDisplaced => self.double_click.note_pointer(None),
            Input::Pointer { x, y, over, cell } => {
                self.double_click.note_pointer(Some((x, y)));
                self.hovered = over;
                self.watching.playback.animated.pointer = cell;
                if let Some(cell) = cell.filter(|_| self.stroke.is_none()) {
                    self.follow_snake_at(cell, 0);
                }
                let passed = self.stroke.as_mut().zip(cell).map(|(stroke, cell)| stroke.drag_to(cell));
                for cell in passed.unwrap_or_default() {
                    if self.animated().world().cell(cell) == Cell::Empty {
                        self.obey(Action::LayTreat(cell));
                    }
                }
            }
            Input::FocusLost => {
                self.stroke = None;
                // A tab that is hidden may be ended without a word.
                self.watching.save_terrarium();
                if let Mode::Play(playing) = &mut self.mode {
                    playing.pause();
                    playing.save_score_so_far(&mut self.scores);
                }
            }
        }
        None
    }

    fn action_of(&mut self, key: Key) -> Option<Action> {
        let steers = matches!(&self.mode, Mode::Play(playing) if !playing.is_typing());
        let key = match key {
            Key::Placed(typed, _) if !steers => Key::Char(typed),
            key => key,
        };
        let panel = if let Mode::Menu(menu) = &self.mode { Some(self.menu_panel(menu)) } else { None };
        match &mut self.mode {
            Mode::Menu(menu) => {
                let field_before = menu.shown.field.clone();
                let action = menu.key(key, &panel?);
                if menu.shown.field != field_before {
                    self.list_completions();
                }
                action
            }
            Mode::Play(playing) => playing.key(key, &mut self.scores.name),
            Mode::Watch | Mode::Trial(_) => keys::action_of(key),
        }
    }

    pub(super) fn obey(&mut self, action: Action) {
        match self.try_to_obey(action) {
            Ok(None) => {}
            Ok(Some(words)) => self.say(words),
            Err(error) if matches!(self.mode, Mode::Menu(_)) => self.say(error.to_string()),
            Err(error) => self.say(error.cause),
        }
        if self.watching.paused {
            self.watching.playback.animated.show_newcomers_whole();
        }
    }

    fn quit(&mut self) {
        self.done = CAN_QUIT;
        if !self.done {
            self.watching.save_terrarium();
            self.mode = Mode::Watch;
        }
    }

    /// Returns a few words to show.
    fn try_to_obey(&mut self, action: Action) -> Result<Option<String>, Error> {
        match (&mut self.mode, action) {
            (Mode::Play(playing), Action::Quit) => {
                playing.leave(&mut self.scores);
                self.quit();
            }
            (_, Action::Quit) | (Mode::Watch, Action::Back) => self.quit(),
            (Mode::Trial(_), _) => {}
            (_, Action::FullScreen) => self.wants_full_screen_switched ^= true,
            (_, Action::NextTheme) => return self.next_theme().map(Some),
            (Mode::Play(playing), Action::Open(Page::Games) | Action::Back)
                if matches!(playing.phase, Phase::Start | Phase::Ended(..)) =>
            {
                let played = playing.round.variant;
                self.last_variant = Some(played);
                self.game_seed = next_seed(playing.animated.world().seed());
                self.open(Page::Games)?;
                if let Mode::Menu(menu) = &mut self.mode {
                    menu.shown.focus = Some(Action::OpenGame(played.game.place()));
                }
            }
            (Mode::Play(playing), _) => playing.obey(action, &mut self.scores)?,
            (_, Action::OpenGame(place)) => {
                let wrap =
                    self.settings.choices.at_start().options().wrap.unwrap_or(self.settings.world.wrap);
                let as_last_time = self.last_variant.filter(|variant| variant.game.place() == place);
                let variant =
                    as_last_time.unwrap_or(Variant::new(&GAMES[place], self.settings.options.level, wrap));
                self.mode = Mode::Play(Box::new(Playing::new(variant, self.game_seed)?));
                self.scores.refresh();
            }
            (Mode::Menu(_), Action::PlaceSnake(_) | Action::LayTreat(_)) => {}
            (Mode::Menu(_), _) => return self.obey_in_menu(action),
            (Mode::Watch, Action::Menu) => self.open(Page::Main)?,
            (Mode::Watch, Action::Open(page)) => self.open(page)?,
            _ => {
                if action == Action::AddSnake {
                    self.glimpse_until = self.now + GLIMPSE;
                }
                let favourite = self.favourite_family().map(|family| family.id);
                let words = self.obey_watcher(action)?;
                let is_added = matches!(action, Action::AddSnake | Action::PlaceSnake(_));
                let founded =
                    self.favourite_family().filter(|family| is_added && Some(family.id) != favourite);
                return Ok(founded
                    .map(|family| format!("You have founded the {} family", family.name))
                    .or(words));
            }
        }
        Ok(None)
    }
}
