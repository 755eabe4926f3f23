//! The types and builders with which `table.rs` declares each option.

use std::fmt::Display;
use std::str::FromStr;

use super::{DECLARED, OptionId, Options, values};
use crate::show::{ACTS, Act, Material};

/// The groups of options. Each command takes some of them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Group {
    Show,
    Look,
    World,
    Display,
    Screensaver,
    Game,
    Film,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    /// A flag that needs no value, and is true when it has none.
    Switch,
    /// Free text, which may begin with a dash.
    Text,
    #[default]
    Word,
}

/// What has to begin afresh when an option changes while the program runs.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Restart {
    #[default]
    Nothing,
    /// The current act, if it is one that writes text.
    Writing,
    Show,
    /// The show, with its timer counting from the start again.
    Countdown,
    /// The board, at its new size. The snakes move over to it.
    Board,
    /// The plain simulation.
    World,
}

/// An option's menu buttons, each a label and the value that it sets. An empty value unsets the option.
pub type Buttons = &'static [(&'static str, &'static str)];

/// What the menu offers for an option.
#[derive(Clone, Copy)]
pub struct Offer {
    pub title: &'static str,
    pub buttons: Buttons,
    /// If a value can be typed: the question above the field, and the label of the button that confirms it.
    pub field: Option<(&'static str, &'static str)>,
}

/// All that the table says about an option, except how its value is parsed.
#[derive(Default)]
pub struct About {
    pub form: Form,
    /// The word that stands for the option's value in `--help`, such as `N` or `TIME`.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub placeholder: &'static str,
    /// The named values that `--help` lists for the option.
    pub names: Vec<String>,
    pub default: Option<String>,
    /// How the help describes a default that is no fixed value.
    pub described_default: Option<String>,
    pub restarts: Restart,
    pub offer: Option<Offer>,
    /// The material that the option gives an act to show: a text, a picture or a timer.
    pub gives: Option<Material>,
}

type Parse<T> = Box<dyn Fn(&str) -> Result<T, String> + Send + Sync>;

pub struct Row<T> {
    about: About,
    parse: Parse<T>,
}

impl<T> Row<T> {
    /// An option whose value `parse` reads. An error from `parse` says what to give instead.
    pub fn word(
        placeholder: &'static str,
        parse: impl Fn(&str) -> Result<T, String> + Send + Sync + 'static,
    ) -> Self {
        Self { about: About { placeholder, ..About::default() }, parse: Box::new(parse) }
    }

    fn with(mut self, change: impl FnOnce(&mut About)) -> Self {
        change(&mut self.about);
        self
    }

    pub fn text(self) -> Self {
        self.with(|about| about.form = Form::Text)
    }

    /// Lists these names in the help.
    pub fn among(self, names: impl IntoIterator<Item = impl Display>) -> Self {
        self.with(|about| about.names = names.into_iter().map(|name| name.to_string()).collect())
    }

    /// Gives the option a default value.
    pub fn or(self, default: impl Display) -> Self {
        self.with(|about| about.default = Some(default.to_string()))
    }

    /// Describes the default in the help, without setting a value.
    pub fn usually(self, described: impl Display) -> Self {
        self.with(|about| about.described_default = Some(described.to_string()))
    }

    pub fn restarts(self, restart: Restart) -> Self {
        self.with(|about| about.restarts = restart)
    }

    pub fn gives(self, material: Material) -> Self {
        self.with(|about| about.gives = Some(material))
    }

    pub fn offers(self, title: &'static str, buttons: Buttons) -> Self {
        self.with(|about| about.offer = Some(Offer { title, buttons, field: None }))
    }

    /// Adds a text field to the menu entry made by [`Self::offers`]. `confirm` is the label of the field's button.
    pub fn asks(self, question: &'static str, confirm: &'static str) -> Self {
        let field = Some((question, confirm));
        self.with(|about| about.offer = about.offer.map(|offer| Offer { field, ..offer }))
    }
}

impl<T: Copy + Send + Sync + 'static> Row<T> {
    pub fn one_of(placeholder: &'static str, choices: &[(&'static str, T)]) -> Self {
        let owned = choices.to_vec();
        let row = Self::word(placeholder, move |text| values::choose(text, owned.iter().copied()));
        row.among(choices.iter().map(|&(name, _)| name))
    }
}

impl<T: FromStr + PartialOrd + Display + Copy + Send + Sync + 'static> Row<T> {
    pub fn number(least: T, most: T) -> Self {
        Self::word("N", values::number(least, most))
    }
}

impl Row<bool> {
    pub fn switch() -> Self {
        Self::word("BOOL", values::switch).or(false).with(|about| about.form = Form::Switch)
    }
}

type Set = Box<dyn Fn(&mut Options, &str) -> Result<(), String> + Send + Sync>;

pub struct Declaration {
    pub id: OptionId,
    pub name: String,
    pub group: Group,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub help: &'static str,
    pub about: About,
    set: Set,
}

impl Declaration {
    pub(super) fn new<T: 'static>(
        (id, group, field, help): (OptionId, Group, &str, &'static str),
        Row { about, parse }: Row<T>,
        store: fn(&mut Options, T),
    ) -> Self {
        let set: Set = Box::new(move |options, words| parse(words).map(|value| store(options, value)));
        Self { id, name: field.replace('_', "-"), group, help: help.trim(), about, set }
    }

    pub fn of(groups: &[Group]) -> impl Iterator<Item = &'static Self> + Clone {
        DECLARED.iter().filter(|option| groups.contains(&option.group))
    }

    /// Parses the words, and stores their value in `options`. An error says what to give instead.
    pub fn set(&self, options: &mut Options, words: &str) -> Result<(), String> {
        (self.set)(options, words)
    }
}

impl OptionId {
    pub fn row(self) -> &'static Declaration {
        &DECLARED[self as usize]
    }

    pub fn name(self) -> &'static str {
        &self.row().name
    }

    pub fn gives(self) -> Option<Material> {
        self.row().about.gives
    }

    /// The act that needs this option's text, picture or timer, if any.
    pub fn act(self) -> Option<&'static Act> {
        ACTS.iter().find(|act| act.needs.is_some() && act.needs == self.gives())
    }

    /// The first option that gives this material.
    pub fn giving(material: Material) -> Self {
        DECLARED.iter().find(|option| option.about.gives == Some(material)).expect("each has one").id
    }
}

/// Makes, from the rows, the enum `OptionId`, the struct `Options`, and `DECLARED`, which describes them.
macro_rules! declare_options {
    ($($group:ident { $(#[doc = $help:literal] $id:ident $field:ident: $type:ty = $row:expr,)+ })+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum OptionId {
            $($($id,)+)+
        }

        /// The parsed value of each option, or `None` for an option that is not set.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Options {
            $($(pub $field: Option<$type>,)+)+
        }

        pub static DECLARED: std::sync::LazyLock<Vec<Declaration>> = std::sync::LazyLock::new(|| {
            vec![$($(Declaration::new::<$type>(
                (OptionId::$id, Group::$group, stringify!($field), $help),
                $row,
                |options, value| options.$field = Some(value),
            ),)+)+]
        });
    };
}

pub(super) use declare_options;
