//! From an input to an action, and what each action does.

use super::menu::Page;
use super::play::playing::{Phase, Playing};
use super::watch::keys;
use super::{Action, App, GLIMPSE, Input, Key, Mode, input};
use crate::chance::next_seed;
use crate::game::{GAMES, Variant};
use crate::{Direction, Error};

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
            Input::Press(action) => {
                self.pressed = action;
                return action;
            }
            Input::Release => self.pressed = None,
            Input::PointerDisplaced => {}
            Input::Pointer { over, .. } => self.hovered = over,
            Input::FocusLost => {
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
            Mode::Watch { .. } => keys::action_of(key),
            Mode::Games { selected } => match (key, input::direction_of(key)) {
                (Key::Enter | Key::Char(' '), _) => Some(Action::Choose(*selected)),
                (_, Some(way)) => Some(Action::Steer(way)),
                _ => keys::action_of(key).filter(|action| {
                    matches!(
                        action,
                        Action::Back | Action::Quit | Action::Menu | Action::NextTheme | Action::FullScreen
                    )
                }),
            },
        }
    }

    fn obey(&mut self, action: Action) {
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
        self.done = self.settings.can_quit;
        if !self.done {
            self.mode = Mode::Watch { help: false };
        }
    }

    /// Returns a few words to show.
    fn try_to_obey(&mut self, action: Action) -> Result<Option<String>, Error> {
        match (&mut self.mode, action) {
            (Mode::Play(playing), Action::Quit) => {
                playing.leave(&mut self.scores);
                self.quit();
            }
            (_, Action::Quit) | (Mode::Watch { help: false }, Action::Back) => self.quit(),
            (_, Action::FullScreen) => self.wants_full_screen_switched ^= true,
            (_, Action::NextTheme) => {
                self.watching.themes.skip();
                self.note_theme();
                return Ok(Some(format!("Theme: {}", self.watching.themes.name())));
            }
            (Mode::Play(playing), Action::Games | Action::Back)
                if matches!(playing.phase, Phase::Start | Phase::Ended(..)) =>
            {
                let selected = playing.round.variant.game.place();
                self.game_seed = next_seed(playing.animated.world().seed());
                self.mode = Mode::Games { selected };
            }
            (Mode::Play(playing), _) => playing.obey(action, &mut self.scores)?,
            (_, Action::Games) => {
                self.mode = Mode::Games { selected: 0 };
                self.scores.refresh();
            }
            (Mode::Menu(_), _) if action != Action::AddSnake => return self.obey_in_menu(action),
            (_, Action::Menu) => self.open_menu(Page::Main),
            (_, Action::Back) => self.mode = Mode::Watch { help: false },
            (_, Action::Choose(place)) => {
                let variant = Variant::new(&GAMES[place], self.settings.level, self.settings.world.wrap);
                self.mode = Mode::Play(Box::new(Playing::new(variant, self.game_seed)?));
                self.scores.refresh();
            }
            (Mode::Games { selected }, Action::Steer(Direction::Up)) => {
                *selected = (*selected + GAMES.len() - 1) % GAMES.len()
            }
            (Mode::Games { selected }, Action::Steer(Direction::Down)) => {
                *selected = (*selected + 1) % GAMES.len()
            }
            (Mode::Watch { help }, Action::Help) => *help = !*help,
            (Mode::Games { .. } | Mode::Watch { help: true }, Action::PlaceSnake(_) | Action::LayGem(_)) => {}
            (_, Action::ToggleHud) => self.settings.hud = !self.settings.hud,
            _ => {
                if action == Action::AddSnake {
                    self.glimpse_until = self.now + GLIMPSE;
                }
                return self.watching.obey(action, &self.settings, &self.outside);
            }
        }
        Ok(None)
    }
}
