//! From an input to an action, and what each action does.

use super::performance::Performance;
use super::playing::{Phase, Playing};
use super::watching::Watching;
use super::{Action, App, GLIMPSE, Input, Key, Mode, input, next_seed};
use crate::game::{GAMES, Variant};
use crate::{Direction, Error};

impl App {
    pub fn input(&mut self, input: Input) {
        if let (Input::TimeOfDay(time), None) = (input, self.settings.at) {
            self.outside.time_of_day = time;
        }
        let action = match &mut self.waking {
            Some(waking) => waking.action_of(input, self.uptime.unwrap_or(self.now)),
            None => self.follow(input),
        };
        for action in action {
            self.act(action);
        }
    }

    /// Keeps up with the pointer and the focus, and returns what the input asks for.
    fn follow(&mut self, input: Input) -> Option<Action> {
        match input {
            Input::Key(key) => return self.action_of(key),
            Input::Do(action) => return Some(action),
            Input::Press(action) => {
                self.pressed = action;
                return action;
            }
            Input::Release => self.pressed = None,
            Input::TimeOfDay(_) => {}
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
        match &mut self.mode {
            Mode::Play(playing) => playing.key(key, &mut self.scores.name),
            Mode::Watch { .. } => Watching::action_of(key),
            Mode::Menu { selected } => match (key, input::direction_of(key)) {
                (Key::Enter | Key::Char(' '), _) => Some(Action::Choose(*selected)),
                (_, Some(way)) => Some(Action::Steer(way)),
                _ => Watching::action_of(key).filter(|action| {
                    matches!(action, Action::Back | Action::Quit | Action::NextTheme | Action::FullScreen)
                }),
            },
        }
    }

    fn act(&mut self, action: Action) {
        let words = self.try_act(action).unwrap_or_else(|error| Some(error.cause));
        for words in words {
            self.say(words);
        }
        if self.watching.paused {
            self.watching.animated.show_newcomers_whole();
        }
    }

    fn quit(&mut self) {
        self.done = self.settings.can_quit;
        if !self.done {
            self.mode = Mode::Watch { help: false };
        }
    }

    /// Returns a few words to show.
    fn try_act(&mut self, action: Action) -> Result<Option<String>, Error> {
        match (&mut self.mode, action) {
            (Mode::Play(playing), Action::Quit) => {
                playing.leave(&mut self.scores);
                self.quit();
            }
            (_, Action::Quit) | (Mode::Watch { help: false }, Action::Back) => self.quit(),
            (_, Action::FullScreen) => self.wants_full_screen_switched ^= true,
            (_, Action::NextTheme) => {
                self.theme = (self.theme + 1) % self.settings.themes.len();
                return Ok(Some(format!("Theme: {}", self.settings.themes[self.theme])));
            }
            (Mode::Play(playing), Action::Menu | Action::Back)
                if matches!(playing.phase, Phase::Start | Phase::Ended(..)) =>
            {
                let selected = playing.round.variant.game.place();
                self.game_seed = next_seed(playing.animated.world().seed());
                self.mode = Mode::Menu { selected };
            }
            (Mode::Play(playing), _) => playing.act(action, &mut self.scores)?,
            (_, Action::Menu) => {
                self.mode = Mode::Menu { selected: 0 };
                self.scores.refresh();
            }
            (_, Action::Back) => self.mode = Mode::Watch { help: false },
            (_, Action::Choose(place)) => {
                let variant = Variant::new(&GAMES[place], self.settings.level, self.settings.world.wrap);
                self.mode = Mode::Play(Box::new(Playing::new(variant, self.game_seed)?));
                self.scores.refresh();
            }
            (Mode::Menu { selected }, Action::Steer(Direction::Up)) => {
                *selected = (*selected + GAMES.len() - 1) % GAMES.len()
            }
            (Mode::Menu { selected }, Action::Steer(Direction::Down)) => {
                *selected = (*selected + 1) % GAMES.len()
            }
            (Mode::Watch { help }, Action::Help) => *help = !*help,
            (Mode::Menu { .. } | Mode::Watch { help: true }, Action::PlaceSnake(_) | Action::LayGem(_)) => {}
            (_, Action::StartOver) => {
                self.watching.builder.size = self.settings.board(self.room);
                return self.watching.act(action);
            }
            (_, Action::Step) if self.watching.paused => {
                self.advance_watching(self.watching.animated.clock.tick())
            }
            (_, Action::NextAct) if self.watching.performance.is_none() => {
                self.outside.space = self.settings.space(self.room);
                self.watching.performance =
                    Some(Performance::take_over(self.settings.programme.clone(), self.watching.builder.seed));
                self.watching.paused = false;
            }
            (_, Action::ToggleHud) => {
                self.settings.hud = !self.settings.hud;
                self.outside.space = self.settings.space(self.room);
            }
            _ => {
                if action == Action::AddSnake {
                    self.glimpse_until = self.now + GLIMPSE;
                }
                return self.watching.act(action);
            }
        }
        Ok(None)
    }
}
