//! The options in a page's address.

use std::sync::Arc;

use super::files::{OWN_PICTURE, PageFiles};
use crate::app::App;
use crate::game::printable;
use crate::options::values::{self, nearest};
use crate::options::{Choices, Declaration, Form, Group, Layer, OptionId, Purpose, Settings, Source};
use crate::{Error, World};

const GROUPS: &[Group] = &[Group::Show, Group::Look, Group::World, Group::Screensaver, Group::Game];
const PLAY: &str = "play";
/// The script sees to these.
const SCRIPTS_KEYS: [&str; 2] = ["zone", "awake"];
/// A key with no more letters than this, such as `s` or `si`, is near anything, and is taken for another site's.
const SHORT_KEY: usize = 3;
const MOST_PARAMETERS: usize = 64;

pub type Pair = (String, String);

/// `wishes` are the browser's. A parameter that is wrong is left out, and added to the `mistakes`.
pub fn read(
    pairs: &[Pair],
    wishes: &[Pair],
    seed: u64,
    mistakes: &mut Vec<Error>,
) -> Result<Settings, Error> {
    let mut choices = Choices { files: Arc::new(PageFiles), ..Choices::new(World::builder().seed(seed)) };
    for (key, value) in wishes {
        mistakes.extend(take_option(&mut choices.defaults, key, value, Source::Defaults).err());
    }
    for (key, value) in pairs.iter().take(MOST_PARAMETERS) {
        let taken = match &*key.to_lowercase() {
            PLAY => take_game(&mut choices, value),
            key => take_option(&mut choices.given, key, value, Source::Given),
        };
        mistakes.extend(taken.err());
    }
    if matches!(choices.purpose, Purpose::Playing(_)) && choices.given.options().screensaver == Some(true) {
        mistakes.push(Error::usage("`play` does not go with `screensaver`", "leave one out"));
    }
    let settings = choices.resolve()?;
    mistakes.extend(settings.left_out.iter().cloned());
    Ok(settings)
}

fn bad_value(key: &str, value: &str, fix: String) -> Error {
    Error::usage(format!("`{value}` is no value for `{key}`"), fix)
}

fn take_game(choices: &mut Choices, name: &str) -> Result<(), Error> {
    let game = (!name.is_empty()).then(|| values::game(name)).transpose();
    choices.purpose = Purpose::Playing(game.map_err(|fix| bad_value(PLAY, name, fix))?);
    Ok(())
}

/// What another site has added to a link is passed over.
fn take_option(layer: &mut Layer, key: &str, value: &str, source: Source) -> Result<(), Error> {
    if let Some(option) = Declaration::of(GROUPS).find(|option| option.name == key) {
        let words = if option.about.form == Form::Switch && value.is_empty() { "true" } else { value };
        return layer.set(option.id, words, source).map_err(|fix| bad_value(key, value, fix));
    }
    let names = Declaration::of(GROUPS).map(|option| &*option.name).chain(SCRIPTS_KEYS).chain([PLAY]);
    match nearest(key, names).filter(|&name| key.len() > SHORT_KEY && name != key) {
        Some(name) => {
            Err(Error::usage(format!("`{key}` is not known here"), format!("the nearest is `{name}`")))
        }
        None => Ok(()),
    }
}

/// The address that opens on what is on the screen.
#[derive(PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Address {
    pairs: Vec<(&'static str, String)>,
    /// Whether the user's own photo is on show, which no address can hold.
    lacks_photo: bool,
}

impl Address {
    pub fn of(app: &App) -> Self {
        let playing = app.playing();
        let mut layer = app.settings().address(playing.flatten());
        let lacks_photo = layer.words(OptionId::Picture) == Some(OWN_PICTURE);
        if lacks_photo {
            layer.remove_with_its_act(OptionId::Picture);
        }
        let play = playing.map(|game| (PLAY, game.map_or("", |game| game.name)));
        let options = layer.iter().map(|(option, words)| (option.name(), words));
        let pairs = play.into_iter().chain(options).map(|(key, words)| (key, words.into())).collect();
        Self { pairs, lacks_photo }
    }
}

/// In the address's own terms.
pub fn line_for(error: Error) -> String {
    let line = error.with_flags().to_string().replace("--", "");
    format!("In the address: {}.", printable(&line).chars().take(400).collect::<String>())
}
