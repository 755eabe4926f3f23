//! How an option is declared.

use std::fmt::Display;
use std::str::FromStr;

use super::{DECLARED, Options, values};

/// Each command takes some of these.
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

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    /// True, if it is given with no value.
    Switch,
    /// Its value may begin with a dash.
    Text,
    Word,
}

type Parse<T> = Box<dyn Fn(&str) -> Result<T, String> + Send + Sync>;

/// What an option takes.
pub struct Values<T> {
    form: Form,
    placeholder: &'static str,
    choices: Vec<String>,
    default: Option<String>,
    parse: Parse<T>,
}

impl<T> Values<T> {
    /// An error of `parse` says what to give instead.
    pub fn word(
        placeholder: &'static str,
        parse: impl Fn(&str) -> Result<T, String> + Send + Sync + 'static,
    ) -> Self {
        Self { form: Form::Word, placeholder, choices: Vec::new(), default: None, parse: Box::new(parse) }
    }

    pub fn text(self) -> Self {
        Self { form: Form::Text, ..self }
    }

    /// The names to offer.
    pub fn among(self, choices: impl IntoIterator<Item = impl Display>) -> Self {
        Self { choices: choices.into_iter().map(|choice| choice.to_string()).collect(), ..self }
    }

    pub fn or(self, default: impl Display) -> Self {
        Self { default: Some(default.to_string()), ..self }
    }
}

impl<T: Copy + Send + Sync + 'static> Values<T> {
    pub fn one_of(placeholder: &'static str, choices: Vec<(&'static str, T)>) -> Self {
        let names: Vec<_> = choices.iter().map(|&(name, _)| name).collect();
        Self::word(placeholder, move |text| values::choose(text, choices.iter().copied())).among(names)
    }
}

impl<T: FromStr + PartialOrd + Display + Copy + Send + Sync + 'static> Values<T> {
    pub fn number(least: T, most: T) -> Self {
        Self::word("N", values::number(least, most))
    }
}

impl Values<bool> {
    pub fn switch() -> Self {
        Self { form: Form::Switch, ..Self::word("BOOL", values::switch) }
    }
}

type Set = Box<dyn Fn(&mut Options, &str) -> Result<(), String> + Send + Sync>;

pub struct Declaration {
    pub name: String,
    pub group: Group,
    pub words: &'static str,
    pub form: Form,
    /// What stands for its value in the help.
    pub placeholder: &'static str,
    pub choices: Vec<String>,
    pub default: Option<String>,
    set: Set,
    is_given: fn(&Options) -> bool,
}

impl Declaration {
    pub(super) fn new<T: 'static>(
        (group, field, words): (Group, &str, &'static str),
        Values { form, placeholder, choices, default, parse }: Values<T>,
        store: fn(&mut Options, T),
        is_given: fn(&Options) -> bool,
    ) -> Self {
        let set = Box::new(move |options: &mut Options, text: &str| {
            store(options, parse(text)?);
            Ok(())
        });
        let name = field.replace('_', "-");
        Self { name, group, words: words.trim(), form, placeholder, choices, default, set, is_given }
    }

    pub fn of(groups: &[Group]) -> impl Iterator<Item = &'static Self> + Clone {
        DECLARED.iter().filter(|option| groups.contains(&option.group))
    }

    /// An error says what to give instead.
    pub fn set(&self, options: &mut Options, text: &str) -> Result<(), String> {
        (self.set)(options, text)
    }
}

impl Options {
    /// The names of those in these groups that have a value.
    pub fn given(&self, groups: &[Group]) -> impl Iterator<Item = &'static str> {
        Declaration::of(groups).filter(|option| (option.is_given)(self)).map(|option| option.name.as_str())
    }
}

/// Makes the struct `Options`, with a field for each row, and `DECLARED`, which describes them.
macro_rules! declare_options {
    ($($group:ident { $(#[doc = $words:literal] $field:ident: $type:ty = $values:expr,)+ })+) => {
        /// What one source has set: the flags, the settings file or the address.
        #[derive(Clone, Default)]
        pub struct Options {
            $($(pub $field: Option<$type>,)+)+
        }

        impl Options {
            /// What is not set here is taken from `other`.
            pub fn or(self, other: Self) -> Self {
                Self { $($($field: self.$field.or(other.$field),)+)+ }
            }

            pub fn without(self, group: Group) -> Self {
                Self { $($($field: self.$field.filter(|_| Group::$group != group),)+)+ }
            }
        }

        pub static DECLARED: std::sync::LazyLock<Vec<Declaration>> = std::sync::LazyLock::new(|| {
            vec![$($(Declaration::new::<$type>(
                (Group::$group, stringify!($field), $words),
                $values,
                |options, value| options.$field = Some(value),
                |options| options.$field.is_some(),
            ),)+)+]
        });
    };
}

pub(super) use declare_options;
