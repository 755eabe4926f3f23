//! What plays: the plain simulation, or some acts. Only [`Subject::of`] works that out from options.

use super::layer::Conflict;
use super::values::ShowChoice;
use super::{Group, Layer, OptionId, Source};
use crate::Error;
use crate::show::{ACTS, Act, Acts, Material};

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    /// The plain simulation, with the options of its world.
    Plain(Layer),
    /// Some acts, and their options: `show` itself, and any message, photos, timer and board.
    Show(Acts, Layer),
}

impl Subject {
    /// What these layers ask to play. They are listed lowest first, and the last one that says what plays wins.
    pub(super) fn of(sources: &[Layer]) -> Self {
        let mut world = Layer::default();
        let mut materials = Layer::default();
        let mut show: Option<(Acts, Layer)> = None;
        for source in sources {
            let own_world = source.only(|option, _| option.is_of_world());
            world.cover_with(&own_world);
            materials.cover_with(&source.only(|option, _| option.gives().is_some()));
            show = match source.named_acts() {
                Some((ShowChoice::Acts(acts), named_by)) => {
                    // If a higher layer names the same acts again, they keep the board that a lower layer gave them.
                    let given = show.filter(|(earlier, _)| *earlier == acts).map(|(_, given)| given);
                    let mut given = given.unwrap_or_default();
                    given.put(OptionId::Show, ShowChoice::Acts(acts.clone()), named_by);
                    Some((acts, given))
                }
                Some((ShowChoice::None, _)) => None,
                None => show.filter(|(acts, _)| own_world.first(|option| !takes(acts, option)).is_none()),
            };
            if let Some((acts, given)) = &mut show {
                given.cover_with(&own_world.only(|option, _| takes(acts, option)));
            }
        }
        let Some((acts, mut given)) = show else { return Self::Plain(world) };
        given.cover_with(&materials.only(|option, _| takes(&acts, option)));
        Self::Show(acts, given.without_gaps())
    }

    /// A layer of options that asks for exactly this subject.
    pub(super) fn layer(&self) -> Layer {
        match self {
            Self::Plain(world) => Layer::of(OptionId::Show, ShowChoice::None, Source::Chosen).under(world),
            Self::Show(_, given) => given.clone(),
        }
    }

    /// This subject without the option, and without the act that needs the option. `None` if no act is left.
    pub(super) fn without(&self, option: OptionId) -> Option<Self> {
        let mut layer = self.layer();
        layer.remove_with_its_act(option);
        layer.words(OptionId::Show).is_some().then(|| Self::of(&[layer]))
    }
}

/// Whether these acts would use the option, if it were given. Acts make their own worlds, so of the world's options
/// they use only `size`, and also `snakes` if every one of the acts has `takes_snakes`.
pub(super) fn takes(acts: &Acts, option: OptionId) -> bool {
    match (option.gives(), acts) {
        (Some(_), Acts::All) => true,
        (material @ Some(_), Acts::Listed(acts)) => {
            acts.iter().any(|act| [act.needs, act.also_shows].contains(&material))
        }
        (None, Acts::Listed(acts)) if option == OptionId::Snakes => acts.iter().all(|act| act.takes_snakes),
        (None, _) => option == OptionId::Size,
    }
}

impl OptionId {
    /// Whether it describes the plain simulation's world. The seed does not count, since it serves the acts too.
    pub fn is_of_world(self) -> bool {
        self.row().group == Group::World && self != Self::Seed
    }

    /// Whether it is part of a [`Subject`].
    pub(super) fn is_of_subject(self) -> bool {
        self == Self::Show || self.gives().is_some() || self.is_of_world()
    }
}

impl Layer {
    pub(super) fn gives(&self, material: Material) -> bool {
        self.first(|option| option.gives() == Some(material)).is_some()
    }

    /// The value of `show` or, if it is unset, the acts whose text, picture or timer this layer gives. With its source.
    fn named_acts(&self) -> Option<(ShowChoice, Source)> {
        if let Some(named) = self.options().show.zip(self.source(OptionId::Show)) {
            return Some(named);
        }
        let source = self.source(self.first(|option| option.gives().is_some())?)?;
        let given = ACTS.iter().filter(|act| act.needs.is_some_and(|material| self.gives(material)));
        let is_shown_by_another = |act: &Act| given.clone().any(|other| other.also_shows == act.needs);
        Some((ShowChoice::listing(given.clone().filter(|act| !is_shown_by_another(act))), source))
    }

    /// Removes the option. An act that then has nothing to show is taken out of `show`, and `show` goes if it has no
    /// act left.
    pub fn remove_with_its_act(&mut self, option: OptionId) {
        self.remove(option);
        let Some(material) = option.gives().filter(|&material| !self.gives(material)) else { return };
        let Some((ShowChoice::Acts(Acts::Listed(acts)), source)) = self.named_acts() else { return };
        match ShowChoice::listing(acts.into_iter().filter(|act| act.needs != Some(material))) {
            ShowChoice::None => self.remove(OptionId::Show),
            left => self.put(OptionId::Show, left, source),
        }
    }

    /// The first option that conflicts with the others. Only flags get this check, since a settings file may rightly
    /// hold options that only another mode uses.
    pub(super) fn clash(&self) -> Option<Conflict> {
        let blame =
            |option, cause: String, fix: &str| Some(Conflict { option, error: Error::usage(cause, fix) });
        if self.words(OptionId::Timer).and(self.words(OptionId::Until)).is_some() {
            return blame(OptionId::Until, "--timer does not go with --until".into(), "leave one out");
        }
        let (named, _) = self.named_acts()?;
        let is_unused = |option: OptionId| match &named {
            ShowChoice::Acts(acts) => !takes(acts, option),
            ShowChoice::None => !option.is_of_world(),
        };
        let option =
            self.first(|option| option.is_of_subject() && option != OptionId::Show && is_unused(option))?;
        match option.act() {
            Some(act) => {
                let cause = format!("no act would show what --{} gives", option.name());
                blame(option, cause, &format!("add `{}` to --show", act.name))
            }
            None => {
                let cause = format!("the acts of the show leave no choice of --{}", option.name());
                blame(option, cause, "leave it out, or give --show none")
            }
        }
    }
}
