//! Whether options ask for the show, and for which.

use std::sync::Arc;

use super::values::ShowChoice;
use super::{Group, Options};
use crate::Error;
use crate::show::picture::Pictures;
use crate::show::{ACTS, Act, Acts, Conventions, Material, ShowSettings, Timer};

impl Options {
    fn gives(&self, material: Material) -> bool {
        self.given(&[Group::Show]).any(|name| material.options().contains(&name))
    }

    /// With the act that needs it.
    pub fn take_away(&mut self, material: Material) {
        if let Some(ShowChoice::Acts(acts @ Acts::Listed(_))) = &mut self.show {
            *acts = acts.without(|act| act.needs == Some(material));
        }
        match material {
            Material::Text => self.say = None,
            Material::Timer => {
                self.timer = None;
                self.until = None;
            }
            Material::Picture => self.picture = None,
        }
    }

    /// The acts that are asked for by giving them something to show.
    pub(super) fn implied_acts(&self) -> Vec<&'static Act> {
        let given = ACTS.iter().filter(|act| act.needs.is_some_and(|material| self.gives(material)));
        given.clone().filter(|act| given.clone().all(|other| other.also_shows != act.needs)).collect()
    }

    /// `None` if nothing is said either way.
    pub fn wants_show(&self) -> Option<bool> {
        match &self.show {
            Some(choice) => Some(matches!(choice, ShowChoice::Acts(_))),
            None => (!self.implied_acts().is_empty()).then_some(true),
        }
    }

    /// What is given to show, though no act that is asked for would show it.
    pub fn unused_material(&self) -> Option<(&'static Act, Material)> {
        let listed = match &self.show {
            Some(ShowChoice::Acts(Acts::Listed(acts))) => &acts[..],
            Some(ShowChoice::None) => &[],
            _ => return None,
        };
        let unused = self
            .implied_acts()
            .into_iter()
            .find(|act| listed.iter().all(|other| other != act && other.also_shows != act.needs))?;
        Some((unused, unused.needs?))
    }

    /// Refuses the options of one source that do not go with each other.
    pub fn check_show(&self) -> Result<(), Error> {
        if let (Some(option), Some(true)) = (self.against_show(), self.wants_show()) {
            let cause = format!("the acts of the show leave no choice of --{option}");
            return Err(Error::usage(cause, "leave it out, or give --show none"));
        }
        if self.timer.is_some() && self.until.is_some() {
            return Err(Error::usage("--timer does not go with --until", "leave one out"));
        }
        if let Some((act, material)) = self.unused_material() {
            let cause = format!("no act would show what --{} gives", material.options()[0]);
            return Err(Error::usage(cause, format!("add `{}` to --show", act.name)));
        }
        Ok(())
    }

    /// The `usual` ones, as far as nothing else is given.
    pub fn conventions(&self, usual: Conventions) -> Conventions {
        Conventions {
            twelve_hours: self.hours.map_or(usual.twelve_hours, |hours| hours == 12),
            date_order: self.date_order.unwrap_or(usual.date_order),
        }
    }

    pub fn show_settings(&self, pictures: Option<Arc<dyn Pictures>>) -> ShowSettings {
        let usual = ShowSettings::default();
        ShowSettings {
            pictures,
            acts: match &self.show {
                Some(ShowChoice::Acts(acts)) => acts.clone(),
                None if self.wants_show().is_some() => Acts::Listed(self.implied_acts()),
                _ => Acts::All,
            },
            every: self.every.unwrap_or(usual.every),
            tick: self.tick,
            speed: self.speed.unwrap_or(usual.speed),
            board: self.exact_size(),
            text: self.say.clone(),
            timer: self.timer.map(Timer::Lasting).or(self.until.map(Timer::Until)),
            has_strays: self.calm != Some(true),
            conventions: self.conventions(usual.conventions),
            ..usual
        }
    }
}

/// Flags win over the file. A screensaver plays the show, unless either of them describes a world.
pub fn starts_with_show(flags: &Options, file: &Options, screensaver: bool) -> Result<bool, Error> {
    flags.check_show()?;
    if let Some(is_wanted) = flags.wants_show() {
        return Ok(is_wanted);
    }
    if flags.against_show().is_some() {
        return Ok(false);
    }
    match (file.wants_show(), file.against_show()) {
        (Some(true), Some(key)) => {
            let cause = format!("the settings file asks for the show, which leaves no choice of `{key}`");
            Err(Error::usage(cause, "take one of them out"))
        }
        (Some(is_wanted), _) => Ok(is_wanted),
        (None, _) => {
            Ok(screensaver && [flags, file].iter().all(|source| source.given(&[Group::World]).count() == 0))
        }
    }
}
