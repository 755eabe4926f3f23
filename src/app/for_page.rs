//! What a web page asks of the app, beyond what every display does.

use super::watching::Watching;
use super::{App, Input, Key, Mode, Page};
use crate::Error;
use crate::game::Game;
use crate::options::OptionId;

impl App {
    /// The game that is on the screen. `Some(None)` on the menu's list of games, and `None` anywhere else.
    pub fn playing(&self) -> Option<Option<&'static Game>> {
        match &self.mode {
            Mode::Play(playing) => Some(Some(playing.round.variant.game)),
            Mode::Menu(menu) if menu.shown.page == Page::Games => Some(None),
            _ => None,
        }
    }

    pub fn watching(&mut self) -> &mut Watching {
        &mut self.watching
    }

    #[cfg(feature = "web")]
    pub fn scores(&mut self) -> &mut super::Scores {
        &mut self.scores
    }

    /// Replaces all the text of the field that is shown, since a browser does the typing itself.
    pub fn fill_field(&mut self, text: &str) {
        match &mut self.mode {
            Mode::Menu(menu) => menu.shown.field.clear(),
            Mode::Play(playing) if playing.is_typing() => playing.typed_name = Some(String::new()),
            _ => return,
        }
        for pasted in text.chars() {
            self.input(Input::Key(Key::Pasted(pasted)));
        }
    }

    /// Opens the text of a `terrarium.json` that the user has given the page.
    pub fn open_terrarium(&mut self, text: &str) -> Result<(), Error> {
        let words = self.watching.open_terrarium_file(text)?;
        self.mode = Mode::Watch;
        self.say(words);
        Ok(())
    }

    /// Has snakes weave the named picture, which may be dropped on the page whether or not the menu is open.
    pub fn give_picture(&mut self, name: &str) -> Result<(), Error> {
        let Mode::Menu(menu) = &mut self.mode else {
            return self.watching.choose(OptionId::Picture, name, &self.outside).map(drop);
        };
        let reply = menu.submit(OptionId::Picture, name, &mut self.watching, &self.outside)?;
        self.carry_out(reply).map(drop)
    }
}
