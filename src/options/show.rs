//! Whether a layer asks for the show, and for which.

use super::layer::Conflict;
use super::values::ShowChoice;
use super::{Layer, OptionId};
use crate::Error;
use crate::show::{ACTS, Act, Acts, Material};

impl Layer {
    pub(super) fn gives(&self, material: Material) -> bool {
        self.first(|option| option.gives() == Some(material)).is_some()
    }

    /// The acts that are asked for by giving them something to show.
    pub(super) fn implied_acts(&self) -> Vec<&'static Act> {
        let given = ACTS.iter().filter(|act| act.needs.is_some_and(|material| self.gives(material)));
        given.clone().filter(|act| given.clone().all(|other| other.also_shows != act.needs)).collect()
    }

    /// Whether this layer asks for the show. `None` if it says nothing either way.
    pub(super) fn wants_show(&self) -> Option<bool> {
        match self.options().show {
            Some(choice) => Some(choice != ShowChoice::None),
            None => (!self.implied_acts().is_empty()).then_some(true),
        }
    }

    /// The first option that does not go with the others. Flags that clash are a slip, whereas a settings file may
    /// hold what only another mode uses.
    pub(super) fn clash(&self) -> Option<Conflict> {
        let blame =
            |option, cause: String, fix: &str| Some(Conflict { option, error: Error::usage(cause, fix) });
        if let (Some(option), Some(true)) = (self.against_show(), self.wants_show()) {
            let cause = format!("the acts of the show leave no choice of --{}", option.name());
            return blame(option, cause, "leave it out, or give --show none");
        }
        if self.words(OptionId::Timer).and(self.words(OptionId::Until)).is_some() {
            return blame(OptionId::Until, "--timer does not go with --until".into(), "leave one out");
        }
        let show = self.options().show?;
        let option = self.first(|option| option.gives().is_some_and(|material| !show.shows(material)))?;
        let act = ACTS.iter().find(|act| act.needs == option.gives())?;
        let cause = format!("no act would show what --{} gives", option.name());
        blame(option, cause, &format!("add `{}` to --show", act.name))
    }
}

impl ShowChoice {
    /// Whether one of its acts would show this material, if it were given.
    pub(super) fn shows(&self, material: Material) -> bool {
        match self {
            Self::None => false,
            Self::Acts(Acts::All) => true,
            Self::Acts(Acts::Listed(acts)) => {
                acts.iter().any(|act| [act.needs, act.also_shows].contains(&Some(material)))
            }
        }
    }
}
