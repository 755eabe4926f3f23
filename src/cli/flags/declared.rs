//! The declared options, as clap's flags.

use std::marker::PhantomData;

use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

use crate::options::{Declaration, Form, Group, Layer, Options, Source};

/// A command, which takes the options of some groups.
pub trait Takes {
    const GROUPS: &[Group];
}

pub struct Flags<C>(pub Layer, PhantomData<C>);

fn flag(option: &'static Declaration) -> Arg {
    let about = &option.about;
    let mut help = option.help.to_string();
    if !about.names.is_empty() {
        help += &format!(" {}", about.names.join(", "));
    }
    let default = about.described_default.as_ref().or(about.default.as_ref());
    if let Some(default) = default.filter(|_| about.form != Form::Switch) {
        help += &format!(" [default: {default}]");
    }
    let heading = if option.group == Group::Screensaver { Group::Display } else { option.group };
    let check = |text: &str| option.set(&mut Options::default(), text).map(|()| text.to_string());
    let flag = Arg::new(&*option.name)
        .long(&*option.name)
        .action(ArgAction::Set)
        .value_name(about.placeholder)
        .value_parser(check)
        .help(help)
        .help_heading(format!("{heading:?}"));
    match about.form {
        // `--flag=false` undoes a setting.
        Form::Switch => flag.num_args(0..=1).require_equals(true).default_missing_value("true"),
        Form::Text => flag.allow_hyphen_values(true),
        // A negative number is then refused with the range, and not as an unknown flag.
        Form::Word => flag.allow_negative_numbers(true),
    }
}

impl<C: Takes> Args for Flags<C> {
    fn augment_args(command: Command) -> Command {
        command.args(Declaration::of(C::GROUPS).map(flag))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<C: Takes> FromArgMatches for Flags<C> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut flags = Self(Layer::default(), PhantomData);
        flags.update_from_arg_matches(matches)?;
        Ok(flags)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        for option in Declaration::of(C::GROUPS) {
            if let Some(text) = matches.get_one::<String>(&option.name) {
                self.0.set(option.id, text, Source::Given).expect("clap has checked it");
            }
        }
        Ok(())
    }
}
