//! Whether the flags and settings ask for the show, and for which.

use std::time::Duration;

use super::config::Config;
use super::flags::values::{ShowChoice, Size};
use super::flags::{SceneArgs, ShowArgs, WorldArgs};
use super::usage;
use crate::frame_loop::Failure;
use crate::show::{ACTS, Acts, Programme};

impl ShowArgs {
    pub fn or(self, config: &Self) -> Self {
        Self {
            // `--say` alone implies its act, whatever the file plays.
            show: self.show.or_else(|| config.show.clone().filter(|_| self.say.is_none())),
            say: self.say.or_else(|| config.say.clone()),
            every: self.every.or(config.every),
            hours: self.hours.or(config.hours),
            at: self.at.or(config.at),
        }
    }

    /// `None` if nothing is said either way.
    pub fn is_wanted(&self) -> Option<bool> {
        let chosen = self.show.as_ref().map(|choice| matches!(choice, ShowChoice::Acts(_)));
        chosen.or(self.say.as_ref().map(|_| true))
    }

    /// Refuses the options of the same source that do not go with these.
    pub fn check(&self, world: &WorldArgs) -> Result<(), Failure> {
        let writes = match &self.show {
            Some(ShowChoice::Acts(Acts::Listed(acts))) => acts.iter().any(|act| act.name == "say"),
            choice => !matches!(choice, Some(ShowChoice::None)),
        };
        match world.against_show().filter(|_| self.is_wanted() == Some(true)) {
            Some(option) => usage(
                format!("the acts of the show leave no choice of --{option}"),
                "leave it out, or give --show none",
            ),
            None if self.say.is_some() && !writes => {
                usage("no act would write the text of --say", "add `say` to --show")
            }
            None => Ok(()),
        }
    }

    pub fn programme(&self, size: Option<Size>) -> Programme {
        let usual = Programme::default();
        Programme {
            acts: match &self.show {
                Some(ShowChoice::Acts(acts)) => acts.clone(),
                None if self.say.is_some() => {
                    Acts::Listed(ACTS.iter().filter(|act| act.name == "say").collect())
                }
                _ => Acts::All,
            },
            every: self.every.map_or(usual.every, |seconds| Duration::from_secs(seconds.into())),
            board: if let Some(Size::Exact(columns, rows)) = size { Some((columns, rows)) } else { None },
            text: self.say.clone(),
            twelve_hours: self.hours == Some(12),
            ..usual
        }
    }
}

/// Flags win over the file. A screensaver plays the show, unless either of them describes a world.
pub fn starts_with_show(flags: &SceneArgs, config: &Config, screensaver: bool) -> Result<bool, Failure> {
    let file = &config.keys;
    flags.show.check(&flags.world)?;
    Ok(match (flags.show.is_wanted(), file.show.is_wanted()) {
        (Some(is_wanted), _) => is_wanted,
        _ if flags.world.against_show().is_some() => false,
        (None, Some(is_wanted)) => match file.world.against_show().filter(|_| is_wanted) {
            Some(key) => {
                return usage(
                    format!("the settings file asks for the show, which leaves no choice of `{key}`"),
                    "take one of them out",
                );
            }
            None => is_wanted,
        },
        (None, None) => screensaver && flags.world.given().chain(file.world.given()).next().is_none(),
    })
}
