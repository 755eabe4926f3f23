//! Makes the new settings after a key or a button has chosen something.

use super::subject::takes;
use super::values::ShowChoice;
use super::{Choices, Layer, OptionId, Purpose, Settings, Source, Subject};
use crate::Error;

impl Settings {
    /// The settings with `option` set to `words`, or unset if they are empty. Choosing a message, a photo, a timer or a
    /// list of acts replaces whatever plays.
    pub fn with_choice(&self, option: OptionId, words: &str) -> Result<Self, Error> {
        let choice = self.layer_of(&[(option, words)])?;
        let subject = match choice.options().show {
            _ if !option.is_of_subject() => {
                let chosen = self.choices.chosen.clone().under(&choice);
                return Choices { chosen, ..self.choices.clone() }.resolve();
            }
            Some(ShowChoice::None) => self.plain(),
            _ if option.is_of_world() && self.uses(option) => Subject::of(&[self.subject.layer(), choice]),
            _ if option.is_of_world() => Subject::of(&[self.plain().layer(), choice]),
            _ if words.is_empty() => self.subject.without(option).unwrap_or_else(|| self.plain()),
            _ => Subject::of(&[choice]),
        };
        self.with_subject(subject)
    }

    /// The settings with these `acts` and the `given` options. Acts that stay keep their text, photos and timer.
    pub fn with_acts(&self, acts: ShowChoice, given: &[(OptionId, &str)]) -> Result<Self, Error> {
        if acts == ShowChoice::None {
            return self.with_subject(self.plain());
        }
        let stays = |option: OptionId| self.plays_show && !(option.is_of_world() && self.uses(option));
        let mut layer = self.subject.layer().only(|option, _| stays(option));
        layer.put(OptionId::Show, acts, Source::Chosen);
        self.with_subject(Subject::of(&[layer.under(&self.layer_of(given)?)]))
    }

    pub fn with_subject(&self, subject: Subject) -> Result<Self, Error> {
        Choices { subject: Some(subject), ..self.choices.clone() }.resolve()
    }

    /// Whether this option applies to what plays now. If not, choosing it switches to the plain simulation. Acts make
    /// their own worlds, except that a wallpaper's quiet snakes take a number and a size.
    pub fn uses(&self, option: OptionId) -> bool {
        match &self.subject {
            Subject::Show(acts, _) if option.is_of_world() => {
                matches!(self.choices.purpose, Purpose::Wallpaper)
                    && takes(acts, OptionId::Snakes)
                    && takes(acts, option)
            }
            _ => true,
        }
    }

    /// The plain simulation that is on, or else the one that the file and the flags describe.
    pub(super) fn plain(&self) -> Subject {
        let Subject::Show(_, given) = &self.subject else { return self.subject.clone() };
        let mut world = self.choices.at_start().only(|option, _| option.is_of_world());
        for (option, _) in given.iter().filter(|&(option, _)| option.is_of_world() && self.uses(option)) {
            world.undo(option, Source::Chosen);
        }
        Subject::Plain(world)
    }

    fn layer_of(&self, choices: &[(OptionId, &str)]) -> Result<Layer, Error> {
        let mut layer = Layer::default();
        for &(option, words) in choices {
            let is_path = option == OptionId::Picture && !words.is_empty();
            let words = if is_path { &self.choices.files.full_name(words) } else { words };
            layer
                .set_or_undo(option, words, Source::Chosen)
                .map_err(|fix| Error::usage("That cannot be used", fix))?;
        }
        Ok(layer)
    }

    /// The same settings with the next seed. The seed is recorded as a choice only if the user gave one. Otherwise
    /// "Keep for next time" would save it, and every later start would have the same world.
    pub fn with_next_seed(&self) -> Result<Self, Error> {
        let seed = crate::chance::next_seed(self.world.seed);
        let mut choices = Choices { seed_offset: 0, ..self.choices.clone() };
        match self.options.seed {
            Some(_) => choices.chosen.put(OptionId::Seed, seed, Source::Chosen),
            None => choices.world.seed = seed,
        }
        choices.resolve()
    }

    /// The same settings with this number added to the seed, so that each monitor or run has its own world.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub fn with_seed_offset(&self, seed_offset: u64) -> Self {
        let mut settings = self.clone();
        settings.choices.seed_offset = seed_offset;
        settings.world.seed = self.world.seed.wrapping_add(seed_offset);
        settings
    }
}
