//! The keys and buttons that change an option. Each goes through the record of the choices, so that what is on the
//! screen is what gets kept and sent.

use super::{Action, App};
use crate::options::values::ShowChoice;
use crate::options::{OptionId, PRESETS, Restart, Settings};
use crate::show::{ACTS, Acts};
use crate::{Error, brain_names};

/// The speeds, in percent, for `[` and `]` to step through.
const SPEEDS: [u32; 20] =
    [5, 8, 12, 18, 25, 35, 50, 70, 100, 150, 200, 300, 400, 550, 800, 1250, 2000, 3300, 5000, 10_000];

impl App {
    /// Gives an option a value, which shows at once. Empty words take it away.
    pub fn choose(&mut self, option: OptionId, words: &str) -> Result<(), Error> {
        self.choose_all(&[(option, words.into())])
    }

    /// Makes the choices one after the other. If one fails, none is made.
    pub(super) fn choose_all(&mut self, changes: &[(OptionId, String)]) -> Result<(), Error> {
        let mut settings = self.settings.clone();
        for (option, words) in changes {
            settings = settings.with_choice(*option, words)?;
        }
        self.adopt(settings, changes[0].0.row().about.restarts)
    }

    /// Resolves the same choices again, once a file that they name has changed.
    pub fn resolve_again(&mut self) -> Result<(), Error> {
        self.adopt(self.settings.choices.resolve()?, Restart::Nothing)
    }

    pub(super) fn adopt(&mut self, settings: Settings, restart: Restart) -> Result<(), Error> {
        self.watching.follow(restart, &settings, &self.outside)?;
        let known = std::mem::replace(&mut self.settings, settings).notices();
        if restart != Restart::Nothing {
            self.toast = None;
        }
        if let Some(line) = self.settings.notices().into_iter().find(|line| !known.contains(line)) {
            self.say(line);
        }
        Ok(())
    }

    /// Obeys an action for what is being watched. Returns a few words about what changed, if it is not plain to see.
    pub(super) fn obey_watcher(&mut self, action: Action) -> Result<Option<String>, Error> {
        match action {
            Action::Set(option, words) => self.choose(option, words)?,
            Action::Preset(place) => {
                self.adopt(self.settings.with_preset(PRESETS[place])?, Restart::World)?
            }
            Action::Share => self.wants_card_saved = true,
            Action::Slower | Action::Faster => return self.step_speed(action == Action::Faster).map(Some),
            Action::ToggleHud => self.choose(OptionId::NoHud, &self.settings.has_bar.to_string())?,
            Action::Enlarge => self.enlarge()?,
            Action::TakeOffer => {
                if let Some(offer) = self.offer() {
                    self.obey(offer.action);
                }
            }
            Action::Keep => return Ok(Some(self.keep())),
            Action::NextBrain => return self.next_brain().map(Some),
            Action::NextAct if !self.settings.plays_show => self.start_show()?,
            Action::NextAct if self.settings.only_act().is_some() => self.next_single_act(),
            Action::StartOver if !self.settings.plays_show => {
                self.adopt(self.settings.with_next_seed()?, Restart::World)?;
                return Ok(Some(format!("Seed {}", self.settings.world.seed)));
            }
            _ => {
                let words = self.watching.obey(action, &self.settings, &self.outside)?;
                let population = self.watching.playback.population();
                if !self.settings.plays_show && population != self.settings.world.snakes {
                    self.choose(OptionId::Snakes, &population.to_string())?;
                }
                return Ok(words);
            }
        }
        Ok(None)
    }

    pub(super) fn next_theme(&mut self) -> Result<String, Error> {
        let all = &self.settings.themes.all;
        let words = all[(self.watching.themes.place() + 1) % all.len()].words.clone();
        self.choose(OptionId::Theme, &words)?;
        let themes = &self.watching.themes;
        Ok(format!("Theme: {}", themes.get(themes.place(), false).name))
    }

    fn step_speed(&mut self, faster: bool) -> Result<String, Error> {
        let now = self.settings.show.speed;
        let mut speeds = SPEEDS.into_iter();
        let next =
            if faster { speeds.find(|&speed| speed > now) } else { speeds.rfind(|&speed| speed < now) };
        self.choose(OptionId::Speed, &next.unwrap_or(now).to_string())?;
        Ok(format!("{} ms a tick", self.animated().timeline.tick().as_millis()))
    }

    /// Goes round the built-in brains, and the mix that the program started with.
    fn next_brain(&mut self) -> Result<String, Error> {
        if self.settings.plays_show {
            return Ok("Each act has its own brains".into());
        }
        let choices = &self.settings.choices;
        let at_start = choices.at_start();
        // A library's caller may have brains that no words name. Taking the option away brings those back.
        let own = (!choices.world.brain_makers.is_empty()).then_some("");
        let mix = at_start.words(OptionId::Brain).filter(|words| words.contains(',')).or(own);
        let round: Vec<_> = brain_names().map(|name| -> &str { name }).chain(mix).collect();
        let present = self.settings.layer.words(OptionId::Brain).or(own).unwrap_or(round[0]);
        let place = round.iter().position(|words| words.eq_ignore_ascii_case(present)).unwrap_or(0);
        self.choose(OptionId::Brain, round[(place + 1) % round.len()])?;
        let names: Vec<_> = self.settings.world.brain_makers.iter().map(|maker| maker.name).collect();
        Ok(format!("Brain: {}", names.join(", ")))
    }

    /// Starts the show, with the acts that the flags or the file list, or else with all.
    fn start_show(&mut self) -> Result<(), Error> {
        let listed = self.settings.choices.at_start().options().show.filter(|show| *show != ShowChoice::None);
        let all = ShowChoice::Acts(Acts::All);
        let started = listed.is_some_and(|show| self.choose(OptionId::Show, &show.to_string()).is_ok());
        if started && self.settings.plays_show {
            Ok(())
        } else {
            self.choose(OptionId::Show, &all.to_string())
        }
    }

    /// The next act in the table that can play takes the place of the only act.
    fn next_single_act(&mut self) {
        let place = ACTS.iter().position(|act| Some(act) == self.settings.only_act()).unwrap_or(0);
        for act in ACTS.iter().cycle().skip(place + 1).take(ACTS.len()) {
            let settings = self.settings.with_choice(OptionId::Show, act.name).ok();
            let playable = settings.filter(|settings| settings.only_act() == Some(act));
            if playable.is_some_and(|settings| self.adopt(settings, Restart::Show).is_ok()) {
                return;
            }
        }
    }

    fn keep(&mut self) -> String {
        let choices = &mut self.settings.choices;
        let keys = match choices
            .files
            .rewrite_settings(choices.file.path.as_deref(), &|stored| choices.kept_in(stored))
        {
            Ok(keys) => keys,
            Err(error) => return format!("Not kept: {error}"),
        };
        choices.kept.extend(&keys);
        let names: Vec<_> = keys.into_iter().map(OptionId::name).collect();
        let what = if names.is_empty() {
            "Nothing new to keep".into()
        } else {
            format!("Kept {}", names.join(", "))
        };
        format!("{what} in {}", choices.file.path.clone().unwrap_or_default().display())
    }
}
