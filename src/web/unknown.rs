//! A key in the address that is none of ours: a visitor's mistake, or something that another site has added.

use crate::Error;
use crate::game::GAMES;
use crate::look::Theme;
use crate::options::Declaration;
use crate::options::values::nearest;
use crate::show::ACTS;

/// The plain words that chats, feeds and search engines add to links.
const OTHER_SITES_KEYS: &str = "amp app campaign context feature from gad igsh lang locale medium mibextid mode origin \
    ref referer referrer sfnsn share source spm src trk usp via wtime";
/// Unknown keys shorter than this, such as `s` or `si`, are ignored, since they resemble too many of ours.
const SHORTEST_OWN_KEY: usize = 3;

/// The error for a `key` that is not in `options` or `other_keys`. `None` if another site seems to have added it.
pub fn mistake(
    key: &str,
    options: impl Iterator<Item = &'static Declaration> + Clone,
    other_keys: &[&str],
) -> Option<Error> {
    if key.len() < SHORTEST_OWN_KEY || OTHER_SITES_KEYS.split_whitespace().any(|known| known == key) {
        return None;
    }
    // Each word that a visitor may have had in mind, and what to write for it.
    let mut meanings: Vec<(String, String)> =
        other_keys.iter().map(|&key| (key.into(), key.into())).collect();
    meanings.extend(options.clone().map(|option| (option.name.to_string(), option.name.to_string())));
    meanings.extend(ACTS.iter().map(|act| (act.name.into(), format!("show={}", act.name))));
    meanings.extend(GAMES.iter().map(|game| (game.name.into(), format!("play={}", game.name))));
    meanings.extend(
        Theme::built_in().iter().map(|theme| (theme.name.to_string(), format!("theme={}", theme.name))),
    );
    meanings.extend(
        options
            .filter_map(|option| Some((option.about.offer?.title.to_lowercase(), option.name.to_string()))),
    );

    let (word, value) =
        key.split_once([':', ' ']).map_or((key, None), |(word, value)| (word, Some(value.trim())));
    let near = nearest(word, meanings.iter().map(|(known, _)| known.as_str()));
    let is_a_trackers =
        key.ends_with("id") || key.contains(|letter: char| "_.[".contains(letter) || letter.is_ascii_digit());
    let fix = match (meanings.iter().find(|(known, _)| Some(known.as_str()) == near), value) {
        (Some((_, meant)), Some(value)) => format!("the nearest is `{meant}={value}`"),
        (Some((_, meant)), None) => format!("the nearest is `{meant}`"),
        (None, _) if is_a_trackers => return None,
        (None, _) => "choose in the menu, and the address follows".into(),
    };
    Some(Error::usage(format!("`{key}` is not known"), fix))
}
