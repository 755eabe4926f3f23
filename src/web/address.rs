//! The options in a page's address.

use std::sync::Arc;
use std::time::Duration;

use super::files::{OWN_PICTURE, PageFiles};
use crate::app::App;
use crate::options::values::{self, nearest};
use crate::options::{Choices, Declaration, Form, Group, Layer, OptionId, Purpose, Settings, Source};
use crate::show::ACTS;
use crate::{Error, World};

const GROUPS: &[Group] = &[Group::Show, Group::Look, Group::World, Group::Screensaver, Group::Game];
const PLAY: &str = "play";
/// When a running timer ends, in seconds since 1970.
const ENDS: &str = "ends";
/// The page's script acts on `zone` and `awake` itself.
const ZONE: &str = "zone";
const AWAKE: &str = "awake";
const AWAKE_VALUES: [&str; 9] = ["", "true", "yes", "on", "1", "false", "no", "off", "0"];
/// A key with no more letters than this, such as `s` or `si`, is near anything, and is taken for another site's.
const SHORT_KEY: usize = 3;
const MOST_PARAMETERS: usize = 64;

pub type Pair = (String, String);

pub struct Opened {
    pub settings: Settings,
    pub timer_end: Option<Duration>,
    /// One for each parameter that was wrong, and has been left out.
    pub mistakes: Vec<Error>,
}

/// `wishes` are the browser's own, such as its 12 or 24 hours.
pub fn read(pairs: &[Pair], wishes: &[Pair], seed: u64) -> Result<Opened, Error> {
    let mut choices = Choices { files: Arc::new(PageFiles), ..Choices::new(World::builder().seed(seed)) };
    let mut mistakes = Vec::new();
    let mut timer_end = None;
    for (key, value) in wishes {
        mistakes.extend(take_option(&mut choices.defaults, key, value, Source::Defaults).err());
    }
    for (key, value) in pairs.iter().take(MOST_PARAMETERS) {
        let taken = match &*key.to_lowercase() {
            PLAY => take_game(&mut choices, value),
            ENDS => values::number(0, u32::MAX)(value)
                .map(|seconds| timer_end = Some(Duration::from_secs(seconds.into())))
                .map_err(|_| bad_value(ENDS, value, "the timer starts afresh".into())),
            AWAKE if !AWAKE_VALUES.contains(&&*value.to_lowercase()) => {
                Err(bad_value(AWAKE, value, "give true or false".into()))
            }
            key => take_option(&mut choices.given, key, value, Source::Given),
        };
        mistakes.extend(taken.err());
    }
    if matches!(choices.purpose, Purpose::Playing(_)) && choices.given.options().screensaver == Some(true) {
        mistakes.push(Error::usage("`play` does not go with `screensaver`", "leave one out"));
    }
    let settings = choices.resolve()?;
    mistakes.extend(settings.left_out.iter().cloned());
    Ok(Opened { settings, timer_end, mistakes })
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
    let names = Declaration::of(GROUPS).map(|option| &*option.name).chain([PLAY, ENDS, ZONE, AWAKE]);
    let has_its_letters =
        |name: &str| name.len() == key.len() && name.chars().all(|letter| key.contains(letter));
    let slip =
        nearest(key, names).filter(|&name| name != key && (key.len() > SHORT_KEY || has_its_letters(name)));
    let act = ACTS.iter().find(|act| act.name == key).map(|act| format!("show={}", act.name));
    let game = values::game(key).ok().map(|game| format!("{PLAY}={}", game.name));
    match act.or(game).or(slip.map(String::from)) {
        Some(meant) => {
            Err(Error::usage(format!("`{key}` is not known"), format!("the nearest is `{meant}`")))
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
        let mut pairs: Vec<_> =
            play.into_iter().chain(options).map(|(key, words)| (key, words.into())).collect();
        let timer_end = app.timer_end().filter(|_| playing.is_none());
        pairs.extend(timer_end.map(|end| (ENDS, end.as_secs_f64().round().to_string())));
        Self { pairs, lacks_photo }
    }
}
