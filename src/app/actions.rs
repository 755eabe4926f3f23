//! From an input to an action, and what each action does.

use super::menu::Menu;
use super::play::playing::{Phase, Playing};
use super::stroke::Stroke;
use super::watch::keys;
use super::{Action, App, CAN_QUIT, GLIMPSE, Input, Key, Mode, Page};
use crate::chance::next_seed;
use crate::game::{GAMES, Variant};
use crate::{Cell, Error};

impl App {
    pub fn input(&mut self, input: Input) {
        let action = match &mut self.waking {
            Some(waking) => waking.action_of(input, self.outside.uptime),
            None => self.follow(input),
        };
        if let Some(action) = action {
            self.obey(action);
        }
    }

    /// Keeps up with the pointer and the focus, and returns what the input asks for.
    fn follow(&mut self, input: Input) -> Option<Action> {
        match input {
            Input::Key(key) => return self.action_of(key),
            Input::Do(action) => return Some(action),
            Input::Press(_) if matches!(&self.mode, Mode::Play(playing) if playing.is_too_soon_to_press()) => {
            }
            Input::Press(Some(Action::PlaceSnake(at))) if matches!(self.mode, Mode::Watch) => {
                self.stroke = Some(Stroke::new(at));
            }
            Input::Press(action) => {
                self.stroke = None;
                self.pressed = action;
                return action;
            }
            Input::Release => {
                self.pressed = None;
                // A finger has no other way of pointing at a snake.
                let click = self.stroke.take()?.click();
                return click.filter(|&cell| !self.follow_snake_at(cell, 1)).map(Action::PlaceSnake);
            }
            Input::PointerDisplaced => {}
            Input::Pointer { over, cell, .. } => {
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
            Mode::Menu(menu) => menu.key(key, &panel?),
            Mode::Play(playing) => playing.key(key, &mut self.scores.name),
            Mode::Watch => keys::action_of(key),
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
            (_, Action::FullScreen) => self.wants_full_screen_switched ^= true,
            (_, Action::NextTheme) => return self.next_theme().map(Some),
            (Mode::Play(playing), Action::Open(Page::Games) | Action::Back)
                if matches!(playing.phase, Phase::Start | Phase::Ended(..)) =>
            {
                let played = Action::OpenGame(playing.round.variant.game.place());
                self.game_seed = next_seed(playing.animated.world().seed());
                self.open(Page::Games, played);
            }
            (Mode::Play(playing), _) => playing.obey(action, &mut self.scores)?,
            (_, Action::OpenGame(place)) => {
                let wrap =
                    self.settings.choices.at_start().options().wrap.unwrap_or(self.settings.world.wrap);
                let variant = Variant::new(&GAMES[place], self.settings.options.level, wrap);
                self.mode = Mode::Play(Box::new(Playing::new(variant, self.game_seed)?));
                self.scores.refresh();
            }
            (Mode::Watch, Action::Menu) => self.open(Page::Main, Action::Open(Page::Main)),
            (Mode::Menu(menu), Action::Back) if menu.page != menu.first_page => {
                let link = Action::Open(menu.page);
                self.open(Page::Main, link);
            }
            (Mode::Menu(_), Action::Menu | Action::Back) => self.mode = Mode::Watch,
            (_, Action::Open(Page::Themes)) => {
                self.open(Page::Themes, Action::Theme(self.watching.themes.place()))
            }
            (_, Action::Open(page)) => self.open(page, action),
            (Mode::Menu(Menu { page: Page::Form(option), field, .. }), Action::Confirm) => {
                let (option, words) = (*option, field.clone());
                if words.trim().is_empty() {
                    let wanted = option.gives().map_or("something", |material| material.words());
                    return Ok(Some(format!("Type {wanted} first")));
                }
                self.choose(option, &words)?;
            }
            (Mode::Menu(Menu { page: Page::Renaming, field, .. }), Action::Confirm) => {
                let name = field.clone();
                self.rename_family(&name)?;
                self.open(Page::Terrarium, Action::Open(Page::Renaming));
            }
            (Mode::Menu(Menu { page: Page::StartingOver, .. }), Action::Confirm) => {
                self.mode = Mode::Watch;
                return self.watching.start_terrarium_over(&self.settings, self.outside.room).map(Some);
            }
            (Mode::Menu(_), Action::PlaceSnake(_) | Action::LayTreat(_)) => {}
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

    /// With the focus on the button of this action, if the page has one.
    fn open(&mut self, page: Page, focus: Action) {
        let first_page = if let Mode::Menu(menu) = &self.mode { menu.first_page } else { page };
        let words = match page {
            Page::Form(option) => self.settings.layer.words(option),
            Page::Renaming => self.favourite_family().map(|family| &*family.name),
            _ => None,
        };
        self.mode =
            Mode::Menu(Menu { page, first_page, focus: Some(focus), field: words.unwrap_or("").into() });
        if matches!(page, Page::Games | Page::Ranking(_)) {
            self.scores.refresh();
        }
    }
}
