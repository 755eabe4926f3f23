//! The options in a page's address.

use std::rc::Rc;
use std::time::Duration;

use super::unknown;
use crate::Error;
use crate::app::store::Store;
use crate::app::watching::countdown::Countdown;
use crate::app::{App, Outside};
use crate::options::values;
use crate::options::{
    Choices, Declaration, Form, Group, Layer, OptionId, Platform, Purpose, Source, settles,
};

const PAGE: Platform = Platform {
    can_quit: false,
    can_refuse: false,
    has_files: false,
    has_touch: true,
    has_wallpaper: false,
    scrolls_fields: true,
};
/// The name of the picture that the user has given the page. No address holds it.
pub const OWN_PICTURE: &str = "Your picture";
/// A link whose timer ended longer ago than this is a bookmark, and starts the timer afresh.
const STALE_TIMER: Duration = Duration::from_secs(6 * 3600);

const GROUPS: &[Group] = &[Group::Show, Group::Look, Group::World, Group::Screensaver, Group::Game];
const PLAY: &str = "play";
/// When a running timer ends, in seconds since 1970.
const ENDS: &str = "ends";
/// The seconds that a paused timer has left.
const LEFT: &str = "left";
/// The key that names a time zone. The page's script handles it.
const ZONE: &str = "zone";
/// The key that says whether the screen may be kept awake. The page's script handles it.
const AWAKE: &str = "awake";
const AWAKE_VALUES: [&str; 9] = ["", "true", "yes", "on", "1", "false", "no", "off", "0"];
const MOST_PARAMETERS: usize = 64;

pub type Pair = (String, String);

/// Opens the app with the options in an address's `pairs`. `wishes` are the browser's preferences, such as a 12-hour
/// clock. Each parameter that is wrong is left out, and returned as an error beside the app.
pub fn open(
    pairs: &[Pair],
    wishes: &[Pair],
    choices: Choices,
    outside: Outside,
    store: Rc<dyn Store>,
) -> Result<(App, Vec<Error>), Error> {
    let mut choices = Choices { platform: PAGE, ..choices };
    let mut mistakes = Vec::new();
    let mut countdown = None;
    for (key, value) in wishes {
        mistakes.extend(take_option(&mut choices.defaults, key, value, Source::Defaults).err());
    }
    for (key, value) in pairs.iter().take(MOST_PARAMETERS) {
        let taken = match &*key.to_lowercase() {
            PLAY => take_game(&mut choices, value),
            ENDS => seconds(ENDS, value).map(|end| countdown = Some(Countdown::Ends(end))),
            LEFT => seconds(LEFT, value).map(|left| countdown = Some(Countdown::Paused(left))),
            AWAKE if !AWAKE_VALUES.contains(&&*value.to_lowercase()) => {
                Err(bad_value(AWAKE, value, "give true or false".into()))
            }
            ZONE | AWAKE => Ok(()),
            key => take_option(&mut choices.given, key, value, Source::Given),
        };
        mistakes.extend(taken.err());
    }
    if matches!(choices.purpose, Purpose::Playing(_)) && choices.given.options().screensaver == Some(true) {
        mistakes.push(Error::usage("`play` does not go with `screensaver`", "leave one out"));
    }
    let settings = choices.resolve()?;
    mistakes.extend(settings.left_out.iter().cloned());
    let now = outside.time;
    let mut app = App::new(settings, outside, store)?;
    app.greet();
    countdown.take_if(|countdown| matches!(*countdown, Countdown::Ends(end) if now.utc >= end + STALE_TIMER));
    if let Some(countdown) = countdown {
        app.watching().resume_countdown(countdown, now);
    }
    Ok((app, mistakes))
}

fn seconds(key: &str, value: &str) -> Result<Duration, Error> {
    let seconds = values::number(0, u32::MAX)(value)
        .map_err(|_| bad_value(key, value, "the timer starts afresh".into()))?;
    Ok(Duration::from_secs(seconds.into()))
}

fn bad_value(key: &str, value: &str, fix: String) -> Error {
    Error::usage(format!("`{value}` is no value for `{key}`"), fix)
}

fn take_game(choices: &mut Choices, name: &str) -> Result<(), Error> {
    let game = (!name.is_empty()).then(|| values::game(name)).transpose();
    choices.purpose = Purpose::Playing(game.map_err(|fix| bad_value(PLAY, name, fix))?);
    Ok(())
}

/// Sets the option named `key` in the layer. An unknown key is an error, unless another site seems to have added it.
fn take_option(layer: &mut Layer, key: &str, value: &str, source: Source) -> Result<(), Error> {
    if let Some(option) = Declaration::of(GROUPS).find(|option| option.name == key) {
        let words = if option.about.form == Form::Switch && value.is_empty() { "true" } else { value };
        return layer.set(option.id, words, source).map_err(|fix| bad_value(key, value, fix));
    }
    unknown::mistake(key, Declaration::of(GROUPS), &[PLAY, ENDS, LEFT, ZONE, AWAKE]).map_or(Ok(()), Err)
}

/// The parameters of a link that would reopen what is now on the screen.
#[derive(PartialEq, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Address {
    pub pairs: Vec<(&'static str, String)>,
    /// Whether the user's own photo is on show, which no address can hold.
    lacks_photo: bool,
}

impl Address {
    pub fn of(app: &mut App) -> Self {
        let playing = app.playing();
        let settings = app.settings();
        let is_needed = |option| match playing.flatten() {
            Some(game) => !settles(game, option, &settings.options),
            None => option != OptionId::Show || settings.plays_show || settings.screensaver,
        };
        let mut layer =
            settings.layer.only(|option, entry| entry.source >= Source::Given && is_needed(option));
        let lacks_photo = layer.words(OptionId::Picture) == Some(OWN_PICTURE);
        if lacks_photo {
            layer.remove_with_its_act(OptionId::Picture);
        }
        let play = playing.map(|game| (PLAY, game.map_or("", |game| game.name)));
        let options = layer.iter().map(|(option, words)| (option.name(), words));
        let mut pairs: Vec<_> =
            play.into_iter().chain(options).map(|(key, words)| (key, words.into())).collect();
        let countdown = app.watching().countdown().filter(|_| playing.flatten().is_none());
        pairs.extend(countdown.map(|countdown| match countdown {
            Countdown::Ends(end) => (ENDS, end.as_secs_f64().round().to_string()),
            Countdown::Paused(left) => (LEFT, left.as_secs_f64().ceil().to_string()),
        }));
        Self { pairs, lacks_photo }
    }
}
