//! Saves what keys and buttons have chosen, as keys of the settings file.

use super::subject::takes;
use super::values::ShowChoice;
use super::{DECLARED, Layer, ModeTable, OptionId, Settings, SettingsFile, Source, Subject};
use crate::Error;

impl Settings {
    /// Writes what keys and buttons have chosen into this table of the settings file. Returns the keys that changed.
    pub fn keep(&mut self, mode: ModeTable) -> Result<Vec<OptionId>, Error> {
        let path = self.choices.file.path.as_deref();
        let keys = self.choices.files.rewrite_settings(path, &|stored| self.kept_in(stored, mode))?;
        self.choices.file = self.kept_in(&self.choices.file, mode);
        Ok(keys)
    }

    /// The `stored` file, with what has been chosen written into the table of this mode.
    fn kept_in(&self, stored: &SettingsFile, mode: ModeTable) -> SettingsFile {
        let mut file = stored.clone();
        let mut table = file.tables[mode as usize].clone().under(&self.choices.chosen);
        // A theme that is chosen in a window is for the screensaver and the wallpaper too.
        if mode == ModeTable::Window && self.choices.chosen.words(OptionId::Theme).is_some() {
            file.general.copy(OptionId::Theme, &table);
            table.remove(OptionId::Theme);
        }
        let subject = self.lasting_subject();
        let had_show = table.words(OptionId::Show).is_some();
        if let Some(subject) = &subject {
            self.write_subject(subject, mode, &mut table);
        }
        let undoes_something = |option| file.general.words(option).is_some();
        file.tables[mode as usize] = table.only(|option, entry| {
            entry.words.is_some() || entry.source != Source::Chosen || undoes_something(option)
        });
        let would_play_acts =
            matches!(Subject::of(&file.sources(mode, &Layer::default())), Subject::Show(..));
        if matches!(subject, Some(Subject::Plain(_))) && (had_show || would_play_acts) {
            file.tables[mode as usize].put(OptionId::Show, ShowChoice::None, Source::Chosen);
        }
        file
    }

    /// What the user has chosen to play, without any timer from a flag or the menu, since that is only for this run.
    /// `None` if nothing has been chosen, or only such a timer.
    fn lasting_subject(&self) -> Option<Subject> {
        self.choices.subject.as_ref()?;
        let is_for_once = |&option: &OptionId| self.layer.source(option) >= Some(Source::Given);
        match [OptionId::Timer, OptionId::Until].into_iter().find(is_for_once) {
            Some(timer) => self.subject.without(timer),
            None => Some(self.subject.clone()),
        }
    }

    fn write_subject(&self, subject: &Subject, mode: ModeTable, table: &mut Layer) {
        let materials = DECLARED.iter().map(|row| row.id).filter(|option| option.gives().is_some());
        let (acts, given) = match subject {
            Subject::Plain(world) => {
                materials.for_each(|option| table.remove(option));
                return table.cover_with(&world.only(|_, entry| entry.source == Source::Chosen));
            }
            Subject::Show(acts, given) => (acts, given),
        };
        table.copy(OptionId::Show, given);
        for option in materials {
            match (given.words(option), given.source(option)) {
                (_, Some(Source::File { .. })) => {}
                (Some(name), _) if option == OptionId::Picture => {
                    table.put(option, self.choices.files.full_name(name), Source::Chosen)
                }
                (Some(_), _) => table.copy(option, given),
                (None, _) if takes(acts, option) => table.undo(option, Source::Chosen),
                (None, _) => table.remove(option),
            }
        }
        // In the window's table, `size` and `snakes` belong to the plain simulation, so they are left alone. In the
        // screensaver's and the wallpaper's tables they belong to the acts.
        for option in [OptionId::Size, OptionId::Snakes] {
            if mode != ModeTable::Window && (takes(acts, option) || mode == ModeTable::Wallpaper) {
                table.copy(option, given);
            }
        }
    }
}
