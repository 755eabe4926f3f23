//! Turns each input into an action, and hands that to the part it concerns: `Watching`, `Menu` or `Playing`.

use std::mem::discriminant;

use super::input::stroke::Stroke;
use super::menu::{Menu, Reply};
use super::play::playing::Playing;
use super::watching::{Words, keys};
use super::{Action, App, COUNTS_TIME, Input, Key, Mode, Page, WatchAction};
use crate::chance::next_seed;
use crate::game::{GAMES, Variant};
use crate::{Cell, Error};

impl App {
    pub fn input(&mut self, input: Input) {
        let input = match input {
            // A held space bar would flip a game between its pause and its countdown.
            Input::Key(Key::HeldSpace) if matches!(self.mode, Mode::Play(_) | Mode::Trial(_)) => return,
            // In the terrarium a held space bar would add eight snakes, which cannot be taken away.
            Input::Key(Key::HeldSpace) if self.is_only_watching() && self.watching.is_terrarium() => return,
            Input::Key(Key::HeldSpace) => Input::Key(Key::Char(' ')),
            Input::Press(_) if self.pointer.is_second_click(self.now) => return,
            input => input,
        };
        let screen_before = self.screen_identity();
        let action = match &mut self.waking {
            Some(waking) => waking.action_of(input, self.outside.uptime),
            None => self.interpret(input),
        };
        if let Some(action) = action {
            self.obey(action);
        }
        if matches!(input, Input::Press(_)) && self.screen_identity() != screen_before {
            self.pointer.first_click = self.pointer.place.map(|place| (self.now, place));
        }
    }

    /// A value that changes whenever a different set of buttons comes on the screen.
    fn screen_identity(&self) -> impl PartialEq + use<> {
        let phase =
            if let Mode::Play(playing) = &self.mode { Some(discriminant(&playing.phase)) } else { None };
        let field = if let Mode::Menu(menu) = &self.mode { menu.shown.field.clone() } else { String::new() };
        (self.page(), phase, field)
    }

    /// Whether the board takes clicks and drags.
    fn is_board_free(&self) -> bool {
        self.is_only_watching()
            || self.page().is_some_and(Page::leaves_board_free) && self.watching.is_terrarium()
    }

    /// Tracks the pointer and the window's focus, and returns the action that the input asks for, if any.
    fn interpret(&mut self, input: Input) -> Option<Action> {
        match input {
            Input::Key(_) | Input::Press(_) if matches!(self.mode, Mode::Trial(_)) => self.end_trial(),
            Input::Key(key) => return self.interpret_key(key),
            Input::Do(action) => return Some(action),
            Input::Press(_) if matches!(&self.mode, Mode::Play(playing) if playing.is_too_soon_to_press()) => {
            }
            Input::Press(Some(Action::Watch(WatchAction::PlaceSnake(at)))) if self.is_board_free() => {
                self.pointer.stroke = Some(Stroke::new(at));
            }
            Input::Press(action) => {
                self.pointer.stroke = None;
                self.pointer.pressed = action;
                return action;
            }
            Input::Release => {
                self.pointer.pressed = None;
                return self.pointer.stroke.take()?.click().map(|cell| WatchAction::PlaceSnake(cell).into());
            }
            Input::PointerDisplaced => self.pointer.place = None,
            Input::Pointer { x, y, over, cell } => {
                self.pointer.place = Some((x, y));
                self.pointer.hovered = over;
                self.watching.playback.animated.pointer = cell;
                let passed =
                    self.pointer.stroke.as_mut().zip(cell).map(|(stroke, cell)| stroke.drag_to(cell));
                for cell in passed.unwrap_or_default() {
                    if self.animated().world().cell(cell) == Cell::Empty {
                        self.obey(WatchAction::LayTreat(cell).into());
                    }
                }
            }
            Input::FocusLost => {
                self.pointer.stroke = None;
                // A browser may end a hidden tab without warning, so everything is saved now.
                self.watching.keeper.save();
                if let Mode::Play(playing) = &mut self.mode {
                    playing.pause_and_save(&mut self.scores);
                }
            }
        }
        None
    }

    fn interpret_key(&mut self, key: Key) -> Option<Action> {
        let steers = matches!(&self.mode, Mode::Play(playing) if !playing.is_typing());
        let key = match key {
            Key::Placed(typed, _) if !steers => Key::Char(typed),
            key => key,
        };
        match &mut self.mode {
            Mode::Menu(menu) => {
                let panel = menu.panel(&self.watching, &self.scores);
                menu.key(key, &panel, &self.watching)
            }
            Mode::Play(playing) => playing.key(key, &self.scores.name),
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

    fn try_to_obey(&mut self, action: Action) -> Result<Words, Error> {
        if let (Mode::Menu(menu), Action::Menu(_) | Action::Open(_)) = (&mut self.mode, action) {
            menu.shown.focus = Some(action);
        }
        let is_board_free = self.is_board_free();
        match (action, &mut self.mode) {
            (Action::Quit, _) => self.quit(),
            (_, Mode::Trial(_)) => {}
            (Action::FullScreen, _) => self.wishes.switch_full_screen ^= true,
            (Action::NextTheme, _) => return self.watching.next_theme(&self.outside),
            (Action::Open(page), _) => self.open_page(page)?,
            (Action::Game(action), Mode::Play(playing)) => playing.obey(action, &mut self.scores)?,
            (Action::Menu(action), Mode::Menu(menu)) => {
                self.toast = None;
                let reply = menu.obey(action, &mut self.watching, &self.outside)?;
                return self.carry_out(reply);
            }
            // A button may be pressed just as its panel closes.
            (Action::Game(_) | Action::Menu(_), _) | (_, Mode::Play(_)) => {}
            (Action::ToggleMenu, Mode::Menu(_)) => self.mode = Mode::Watch,
            (Action::ToggleMenu, Mode::Watch) => self.open_page(Page::Main)?,
            (Action::OpenGame(place), _) => self.open_game(place)?,
            (Action::Share, _) => self.wishes.save_card = true,
            (Action::TakeOffer, _) => {
                let offer = self.watching.offer(self.outside.room);
                return offer.map_or(Ok(None), |offer| self.try_to_obey(offer.action));
            }
            (Action::Watch(WatchAction::PlaceSnake(_) | WatchAction::LayTreat(_)), _) if !is_board_free => {}
            (Action::Watch(WatchAction::PlaceSnake(at)), _) if self.watching.is_terrarium() => {
                if self.watching.pick_near(at) && self.page() != Some(Page::CARD) {
                    self.open_page(Page::CARD)?;
                }
            }
            (Action::Watch(action), _) => return self.obey_watcher(action),
        }
        Ok(None)
    }

    /// Ends the program. A web page cannot end, so there this saves and goes back to watching.
    fn quit(&mut self) {
        if let Mode::Play(playing) = &mut self.mode {
            playing.leave(&mut self.scores);
        }
        self.wishes.quit = self.settings().choices.platform.can_quit;
        if !self.wishes.quit {
            self.watching.keeper.save();
            self.mode = Mode::Watch;
        }
    }

    pub(super) fn carry_out(&mut self, reply: Reply) -> Result<Words, Error> {
        match reply {
            Reply::Stay(words) => Ok(words),
            Reply::Close(words) => {
                self.mode = Mode::Watch;
                Ok(words)
            }
            Reply::Try(settings) => self.start_trial(*settings),
        }
    }

    fn open_page(&mut self, page: Page) -> Result<(), Error> {
        match &mut self.mode {
            Mode::Menu(menu) => menu.go_to(page, &self.watching)?,
            Mode::Play(playing) if playing.is_under_way() => return Ok(()),
            Mode::Play(playing) => {
                let played = playing.round.variant;
                self.last_variant = Some(played);
                self.game_seed = next_seed(playing.animated.world().seed());
                let mut menu = Menu::open(page, &self.watching)?;
                menu.shown.focus = Some(Action::OpenGame(played.game.place()));
                self.mode = Mode::Menu(menu.into());
            }
            Mode::Watch | Mode::Trial(_) => self.mode = Mode::Menu(Menu::open(page, &self.watching)?.into()),
        }
        // A toast about the board would cover the menu.
        self.toast = None;
        if matches!(page, Page::Games | Page::Ranking(_)) {
            self.scores.refresh();
        }
        Ok(())
    }

    fn open_game(&mut self, place: usize) -> Result<(), Error> {
        let settings = self.settings();
        let wrap = settings.choices.at_start().options().wrap.unwrap_or(settings.world.wrap);
        let as_last_time = self.last_variant.filter(|variant| variant.game.place() == place);
        let variant = as_last_time.unwrap_or(Variant::new(&GAMES[place], settings.options.level, wrap));
        self.mode = Mode::Play(Box::new(Playing::new(variant, self.game_seed)?));
        self.scores.refresh();
        Ok(())
    }

    fn obey_watcher(&mut self, action: WatchAction) -> Result<Words, Error> {
        if action == WatchAction::AddSnake {
            self.counts_shown_until = self.now + COUNTS_TIME;
        }
        let act = self.act();
        let words = self.watching.obey(action, &self.outside)?;
        if self.act() != act {
            self.toast = None;
        }
        Ok(words)
    }
}
