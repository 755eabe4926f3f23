//! The options in a page's address.

use super::files::{OWN_PICTURE, PageFiles};
use crate::Error;
use crate::app::Choices;
use crate::game::printable;
use crate::options::values::{
    nearest, {self},
};
use crate::options::{Declaration, Form, Group, Launch, Options, Purpose, SettingsFile};

const GROUPS: &[Group] = &[Group::Show, Group::Look, Group::World, Group::Screensaver, Group::Game];
/// Beside the options. The script sees to all but the first.
const OWN_KEYS: [&str; 3] = ["play", "zone", "awake"];
/// Each is tried without the others, if they do not go together.
const MOST_PARAMETERS: usize = 64;

pub type Pair = (String, String);

/// What could be made of an address.
pub struct Reading {
    pub launch: Launch,
    /// The parameters that are in use.
    pub choices: Choices,
    pub mistakes: Vec<Error>,
}

/// `usual` holds what the browser wishes for. A parameter that is wrong is left out.
pub fn read(pairs: &[Pair], usual: &[Pair], drawn_seed: u64) -> Result<Reading, Error> {
    let mut mistakes = Vec::new();
    let mut file = SettingsFile::default();
    file.options.take_in(&sound(usual, &mut mistakes))?;
    let mut choices = sound(pairs, &mut mistakes);
    let attempt = |choices: &Choices| launch(choices, &file, drawn_seed);
    loop {
        let error = match attempt(&choices) {
            Ok(launch) => return Ok(Reading { launch, choices, mistakes }),
            Err(error) => error,
        };
        let without = |name| choices.clone().into_iter().filter(|(other, _)| *other != name).collect();
        // The show is what the others are for, so it goes last.
        let mut names: Vec<_> = choices.keys().copied().collect();
        names.sort_by_key(|name| ["show", "say", "timer", "until", "picture", "play"].contains(name));
        let is_named = |name: &&str| error.clone().with_flags().to_string().contains(name);
        let culprit = names.iter().copied().find(|&name| attempt(&without(name)).is_ok());
        let Some(culprit) = culprit.or(names.iter().copied().find(is_named)).or(names.first().copied())
        else {
            return Err(error);
        };
        choices.remove(culprit);
        mistakes.push(error);
    }
}

/// Those that are known, and whose values are right by themselves.
fn sound(pairs: &[Pair], mistakes: &mut Vec<Error>) -> Choices {
    let mut choices = Choices::new();
    for (key, value) in pairs.iter().take(MOST_PARAMETERS) {
        match checked(&key.to_lowercase(), value) {
            Ok(choice) => choices.extend(choice),
            Err(mistake) => mistakes.push(mistake),
        }
    }
    choices
}

/// `None` for what another site has added to a link.
fn checked(key: &str, value: &str) -> Result<Option<(&'static str, String)>, Error> {
    let bad = |fix| Error::usage(format!("`{value}` is no value for `{key}`"), fix);
    if let Some(option) = Declaration::of(GROUPS).find(|option| option.name == key) {
        let value = if option.form == Form::Switch && value.is_empty() { "true" } else { value };
        option.set(&mut Options::default(), value).map_err(bad)?;
        return Ok(Some((&option.name, value.into())));
    }
    if key == "play" && !value.is_empty() {
        values::game(value).map_err(bad)?;
    }
    if let Some(own) = OWN_KEYS.into_iter().find(|&own| own == key) {
        return Ok(Some((own, value.into())));
    }
    let names = Declaration::of(GROUPS).map(|option| &*option.name).chain(OWN_KEYS);
    // Short keys, such as `s` and `si`, are near anything.
    match nearest(key, names).filter(|_| key.len() > 3) {
        Some(name) => {
            Err(Error::usage(format!("`{key}` is not known here"), format!("the nearest is `{name}`")))
        }
        None => Ok(None),
    }
}

fn launch(choices: &Choices, file: &SettingsFile, drawn_seed: u64) -> Result<Launch, Error> {
    let mut options = Options::default();
    options.take_in(choices)?;
    let purpose = match (choices.get("play"), options.screensaver == Some(true)) {
        (Some(_), true) => {
            return Err(Error::usage("`play` does not go with `screensaver`", "leave one out"));
        }
        (Some(game), false) => Purpose::Playing(values::game(game).ok().filter(|_| !game.is_empty())),
        (None, true) => Purpose::Screensaver,
        (None, false) => Purpose::Watching,
    };
    Launch::new(purpose, &options, file, drawn_seed, &PageFiles)
}

/// The parameters of an address that opens on these choices: without any that the others would refuse.
pub fn pairs_for(choices: &Choices) -> Vec<(&'static str, String)> {
    let mut choices = choices.clone();
    choices.retain(|&name, value| !value.is_empty() && name != "play" && value != OWN_PICTURE);
    if !choices.contains_key("picture") && choices.get("show").is_some_and(|acts| acts == "picture") {
        choices.remove("show");
    }
    loop {
        let mut options = Options::default();
        let _ = options.take_in(&choices);
        let unused = options.unused_material().map(|(_, material)| material.options().to_vec());
        let refused = options.against_show().filter(|_| options.wants_show() == Some(true));
        let Some(names) = unused.or(refused.map(|name| vec![name])) else {
            return choices.into_iter().collect();
        };
        choices.retain(|name, _| !names.contains(name));
    }
}

/// In the address's own terms.
pub fn line_for(error: Error) -> String {
    let line = error.with_flags().to_string().replace("--", "");
    format!("In the address: {}.", printable(&line).chars().take(400).collect::<String>())
}
