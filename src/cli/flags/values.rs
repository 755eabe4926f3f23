//! The values of flags and settings. Each error says what to give instead.

use std::fmt::Display;
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use crate::brain::{KINDS, Kind};
use crate::draw::Theme;
use crate::game::{GAMES, Game, check_name};
use crate::show::{ACTS, Acts};
use crate::world::rules::MAX_SIDE;
use crate::{Error, Rules, Spawn};

/// The most pixels along a side of a recording.
const MAX_PIXELS: u32 = 8192;
const MAX_LISTED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Exact(u32, u32),
    Fit,
}

#[derive(Clone, Debug)]
pub enum ShowChoice {
    Acts(Acts),
    /// It undoes a setting, or a screensaver's default.
    None,
}

pub type Brains = Box<[&'static Kind]>;

pub fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}

/// The one of `choices` whose name is `text`, in any letter case.
pub fn choose<'a, T>(text: &str, choices: impl Iterator<Item = (&'a str, T)> + Clone) -> Result<T, String> {
    let text = text.trim().to_lowercase();
    let names = choices.clone().map(|choice| choice.0);
    choices.into_iter().find(|choice| choice.0.to_lowercase() == text).map(|choice| choice.1).ok_or_else(
        || {
            let typed: String = text.chars().take(64).collect();
            let nearest = names
                .clone()
                .min_by_key(|name| strsim::damerau_levenshtein(name, &typed))
                .unwrap_or_default();
            format!("give one of {}; the nearest is `{nearest}`", list(names))
        },
    )
}

pub fn number<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Copy,
{
    move |text| {
        let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| format!("give a whole number from {least} to {most}"))
    }
}

fn sides(text: &str, most: u32) -> Option<(u32, u32)> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    number(1, most)(width).ok().zip(number(1, most)(height).ok())
}

pub fn size(text: &str) -> Result<Size, String> {
    let fit = text.trim().eq_ignore_ascii_case("fit").then_some(Size::Fit);
    let cells = sides(text, MAX_SIDE).map(|(width, height)| Size::Exact(width, height));
    fit.or(cells).ok_or_else(|| format!("give N or WxH, with 1 to {MAX_SIDE} cells a side, or `fit`"))
}

pub fn pixels(text: &str) -> Result<(u32, u32), String> {
    sides(text, MAX_PIXELS).ok_or_else(|| format!("give WxH, with 1 to {MAX_PIXELS} pixels a side"))
}

pub fn window_id(text: &str) -> Result<u32, String> {
    // Some hosts put a note after the id.
    let word = text.split_whitespace().next().unwrap_or_default().to_ascii_lowercase();
    let id = word.strip_prefix("0x").map_or_else(|| word.parse(), |digits| u32::from_str_radix(digits, 16));
    id.ok()
        .filter(|&id| id > 0)
        .ok_or_else(|| "give a window's id, in decimal or as hex such as 0x400008".into())
}

pub fn switch(text: &str) -> Result<bool, String> {
    choose(text, [("true", true), ("false", false)].into_iter())
}

pub fn rules(text: &str) -> Result<Rules, String> {
    choose(text, [("standard", Rules::Standard), ("original", Rules::Original)].into_iter())
}

pub fn spawn(text: &str) -> Result<Spawn, String> {
    choose(text, [("corner", Spawn::Corner), ("anywhere", Spawn::Anywhere)].into_iter())
}

pub fn brains(text: &str) -> Result<Brains, String> {
    if text.split(',').count() > MAX_LISTED {
        return Err(format!("give at most {MAX_LISTED} brains"));
    }
    text.split(',').map(|name| choose(name, KINDS.iter().map(|kind| (kind.name, kind)))).collect()
}

pub fn show(text: &str) -> Result<ShowChoice, String> {
    if text.split(',').count() > MAX_LISTED {
        return Err(format!("give at most {MAX_LISTED} acts"));
    }
    let acts = ACTS.iter().map(|act| (act.name, act));
    let whole = [("all", ShowChoice::Acts(Acts::All)), ("none", ShowChoice::None)];
    choose(text, whole.into_iter()).or_else(|_| {
        let listed = text.split(',').map(|name| choose(name, acts.clone())).collect::<Result<_, _>>();
        listed
            .map(|acts| ShowChoice::Acts(Acts::Listed(acts)))
            .map_err(|fix| fix.replacen("give one of", "give `all`, `none`, or some of", 1))
    })
}

pub fn hours(text: &str) -> Result<u32, String> {
    choose(text, [("12", 12), ("24", 24)].into_iter())
}

pub fn time_of_day(text: &str) -> Result<Duration, String> {
    let parts = text.split(':').zip([23, 59, 59, 0]).map(|(part, most)| number(0, most)(part).ok());
    match parts.collect::<Option<Vec<u64>>>().as_deref() {
        Some(&[hours, minutes, ref seconds @ ..]) if seconds.len() < 2 => {
            Ok(Duration::from_secs(3600 * hours + 60 * minutes + seconds.first().unwrap_or(&0)))
        }
        _ => Err("give HH:MM or HH:MM:SS, from 00:00 to 23:59:59".into()),
    }
}

pub fn game(text: &str) -> Result<&'static Game, String> {
    choose(text, GAMES.iter().map(|game| (game.name, game)))
}

pub fn level(text: &str) -> Result<&'static str, String> {
    choose(text, GAMES.iter().flat_map(|game| game.levels).filter_map(|level| level.name.zip(level.name)))
}

pub fn nickname(text: &str) -> Result<String, String> {
    check_name(text).map(|()| text.into())
}

pub fn is_maze(map: &Path) -> bool {
    map.as_os_str().eq_ignore_ascii_case("maze")
}

pub fn theme_place(name: Option<&str>, themes: &[Theme]) -> Result<usize, Error> {
    let Some(name) = name else { return Ok(0) };
    choose(name, themes.iter().map(|theme| &*theme.name).zip(0..))
        .map_err(|fix| Error::usage(format!("no theme is called `{name}`"), fix))
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| "give a number from 0.001 to 10000000".into())
}
