//! The way back: from the choices to a settings file, or to an address, that gives what is on the screen.

use super::choices::unusable;
use super::resolve::settles;
use super::values::ShowChoice;
use super::{Choices, Layer, ModeTable, OptionId, Purpose, Settings, SettingsFile, Source};
use crate::Error;
use crate::game::Game;

impl Choices {
    /// The settings file, which `stored` gives as it is now, with what has been chosen. A key changes only if that
    /// changes the settings. Those of a mode go into its table, if the file has one.
    pub fn kept_in(&self, stored: &SettingsFile) -> Result<SettingsFile, Error> {
        let lasting = self.lasting()?;
        // The next start has no flags, but is in the same mode.
        let mut next_start = Self {
            purpose: Purpose::Watching,
            file: stored.clone(),
            given: Layer::default(),
            chosen: Layer::default(),
            countdown: Layer::default(),
            ..self.clone()
        };
        next_start.given.put(OptionId::Screensaver, false, Source::Given);
        next_start.given.put(OptionId::Menu, self.is_unattended(), Source::Given);
        let table = next_start.table();
        let before = next_start.file.layer(table).clone();
        // What an earlier Keep wrote may have been undone since.
        for &option in &self.kept {
            next_start.file.general.copy(option, &self.file.general);
            if let Some((place, own)) = table.zip(self.table()) {
                next_start.file.tables[place].1.copy(option, &self.file.tables[own].1);
            }
        }
        next_start.file.general.remove_what_is_taken_away_by(&self.chosen);
        next_start.file.layer(table).remove_what_is_taken_away_by(&self.chosen);
        next_start.file.layer(table).cover_with(&lasting);
        let wanted = next_start.resolve()?.options;
        for option in super::DECLARED.iter().map(|option| option.id) {
            let mut unchanged = next_start.clone();
            unchanged.file.layer(table).copy(option, &before);
            let differs = next_start
                .file
                .layer(table)
                .words(option)
                .is_some_and(|words| Some(words) != before.words(option));
            if differs && unchanged.resolve().is_ok_and(|settings| settings.options == wanted) {
                next_start = unchanged;
            }
        }
        Ok(next_start.file)
    }

    /// What has been chosen and is in effect, without any countdown.
    fn lasting(&self) -> Result<Layer, Error> {
        let mut choices = Self { countdown: Layer::default(), ..self.clone() };
        choices.chosen.remove_with_its_act(OptionId::Timer);
        if choices.chosen.words(OptionId::Show).is_none() {
            choices.chosen =
                choices.chosen.only(|option, entry| option.gives().and(entry.words.as_ref()).is_none());
        }
        let layer = choices.resolve()?.layer;
        let mut lasting = layer.only(|_, entry| entry.source == Source::Chosen);
        // A show that was chosen needs what the flags gave it.
        if lasting.words(OptionId::Show).is_some() {
            let given = layer.only(|_, entry| entry.source == Source::Given);
            lasting.cover_with(&given.only(|option, _| option == OptionId::Say));
            if let Some(picture) = given.words(OptionId::Picture) {
                lasting.put(OptionId::Picture, self.files.full_name(picture), Source::Chosen);
            }
            lasting.copy(OptionId::Show, &layer);
        }
        Ok(lasting)
    }
}

impl Settings {
    /// Writes these words into a mode's table, if the mode could start with them. `self` are the mode's settings, and
    /// what it would now start with is returned.
    pub fn keep_for(&self, mode: ModeTable, changes: &[(OptionId, String)]) -> Result<Self, Error> {
        let mut trial = self.choices.clone();
        for (option, words) in changes {
            let words = if *option == OptionId::Picture { &trial.files.full_name(words) } else { words };
            trial.chosen.set(*option, words, Source::Chosen).map_err(unusable)?;
        }
        trial.resolve()?;
        let with_changes = |stored: &SettingsFile| {
            let mut file = stored.clone();
            let place = file.tables.iter().position(|table| table.0 == mode).unwrap_or(file.tables.len());
            file.tables.resize(file.tables.len().max(place + 1), (mode, Layer::default()));
            for (option, _) in trial.chosen.iter() {
                file.tables[place].1.copy(option, &trial.chosen);
            }
            Ok(file)
        };
        trial.files.rewrite_settings(trial.file.path.as_deref(), &with_changes)?;
        trial.for_mode(mode)?.resolve()
    }
}

impl SettingsFile {
    /// The table in this place, or else the general keys.
    fn layer(&mut self, table: Option<usize>) -> &mut Layer {
        table.map_or(&mut self.general, |place| &mut self.tables[place].1)
    }
}

impl Settings {
    /// The parameters of an address that opens on what is being watched, or on this game.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), expect(dead_code))]
    pub fn address(&self, game: Option<&Game>) -> Layer {
        let is_needless = |option| match option {
            _ if game.is_some_and(|game| settles(game, option, &self.options)) => true,
            OptionId::Show => self.options.show == Some(ShowChoice::None) && !self.screensaver,
            OptionId::Size => self.plays_show && self.fit,
            _ => false,
        };
        self.layer.only(|option, entry| entry.source >= Source::Given && !is_needless(option))
    }
}
