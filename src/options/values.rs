//! The parsers of options' values. Each error message says what to give instead.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::time::Duration;

use crate::game::{GAMES, Game, check_name};
use crate::look::Theme;
use crate::show::{ACTS, Act, Acts, DateForm, DisplaySize, NightHours, Timer};
use crate::world::BoardSize;
use crate::world::rules::{MAX_SIDE, MAX_WALK};
use crate::{Error, brain_names};

/// The most pixels along a side of a recording.
const MAX_PIXELS: u32 = 8192;
/// The cells along the board's shorter side with `--size fit`. It is also the least N that `fit:N` allows.
pub const FITTED_CELLS: u32 = 25;
const MOST_FITTED_CELLS: u32 = 1000;
const MAX_LISTED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Size {
    Exact(BoardSize),
    /// As many cells as fill the display, with this many along its shorter side.
    Fit(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShowChoice {
    Acts(Acts),
    /// The plain simulation. It overrides acts from the settings file, or a screensaver's default show.
    None,
}

impl ShowChoice {
    /// These acts or, if there are none, the plain simulation.
    pub fn listing(acts: impl IntoIterator<Item = &'static Act>) -> Self {
        let acts: Vec<_> = acts.into_iter().collect();
        if acts.is_empty() { Self::None } else { Self::Acts(Acts::Listed(acts)) }
    }
}

impl Display for ShowChoice {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => out.write_str("none"),
            Self::Acts(Acts::All) => out.write_str("all"),
            Self::Acts(Acts::Listed(acts)) => {
                out.write_str(&acts.iter().map(|act| act.name).collect::<Vec<_>>().join(","))
            }
        }
    }
}

pub fn list<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.collect::<Vec<_>>().join(", ")
}

/// The one of `choices` whose name is `text`, in any letter case, and with a space or `_` for a dash.
pub fn choose<'a, T>(text: &str, choices: impl Iterator<Item = (&'a str, T)> + Clone) -> Result<T, String> {
    let exact = |name: &str| name.trim().to_lowercase();
    let loose = |name: &str| exact(name).replace([' ', '_'], "-");
    let found = choices.clone().find(|(name, _)| exact(name) == exact(text));
    if let Some((_, choice)) = found.or_else(|| choices.clone().find(|(name, _)| loose(name) == loose(text)))
    {
        return Ok(choice);
    }
    let names = choices.map(|(name, _)| name);
    let guess = nearest(text, names.clone()).map(|name| format!("; the nearest is `{name}`"));
    Err(format!("give one of {}{}", list(names), guess.unwrap_or_default()))
}

/// The name that was probably meant: one within a typo for every three letters or, failing that, one that begins with
/// the typed text, if that has three letters or more.
pub fn nearest<'a>(typed: &str, names: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let typed: String = typed.trim().to_lowercase().chars().take(64).collect();
    let slips = |name: &&str| strsim::damerau_levenshtein(name, &typed);
    let names: Vec<_> = names.collect();
    let letters = typed.chars().count();
    let slipped = names.iter().copied().min_by_key(slips).filter(|name| slips(name) <= (letters / 3).max(1));
    slipped.or_else(|| names.into_iter().find(|name| letters >= 3 && name.starts_with(&typed)))
}

/// The items of a list with commas, in which a stray comma means nothing.
pub fn items<'a>(text: &'a str, what: &str) -> Result<Vec<&'a str>, String> {
    let items: Vec<_> = text.split(',').filter(|item| !item.trim().is_empty()).collect();
    match items.len() {
        0 => Ok(vec![text]),
        1..=MAX_LISTED => Ok(items),
        _ => Err(format!("give at most {MAX_LISTED} {what}")),
    }
}

pub fn any(text: &str) -> Result<String, String> {
    Ok(text.into())
}

pub fn path(text: &str) -> Result<String, String> {
    if text.is_empty() { Err("give a name".into()) } else { Ok(text.into()) }
}

pub fn percent(least: u32, most: u32) -> impl Fn(&str) -> Result<u32, String> {
    move |text| number(least, most)(text.trim().trim_end_matches('%'))
}

/// A length of time such as `1h30m`, `2m30` or `100 ms`. A plain whole number counts in this `unit`.
pub fn duration(text: &str, unit: Duration) -> Option<Duration> {
    let text = text.trim().to_lowercase();
    if let Ok(count) = text.parse::<u32>() {
        return Some(unit * count);
    }
    let before_last_number = text.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let last_unit = before_last_number.trim_end().rsplit(|letter: char| !letter.is_alphabetic()).next()?;
    // A last number of two digits with no unit counts in the next smaller unit. One digit is refused: `1h5` may mean 5
    // or 50.
    let implied = match (last_unit, text.len() - before_last_number.len()) {
        ("h" | "hr" | "hrs" | "hour" | "hours", 2) => "m",
        ("m" | "min" | "mins" | "minute" | "minutes", 2) => "s",
        _ => "",
    };
    (text + implied).parse::<jiff::SignedDuration>().ok()?.try_into().ok()
}

/// Parses minutes with one decimal, or with .25 or .75, such as `1.5` or `0,25`. Other fractions are refused, since
/// `1.30` may mean 1:30.
fn decimal_minutes(text: &str) -> Option<Duration> {
    let (_, fraction) = text.trim().split_once(['.', ','])?;
    let minutes = text.trim().replace(',', ".").parse::<f64>().ok();
    let minutes = minutes.filter(|_| fraction.len() == 1 || ["25", "75"].contains(&fraction))?;
    Duration::try_from_secs_f64((60.0 * minutes).round()).ok()
}

pub fn act_length(text: &str) -> Result<Duration, String> {
    let limits = Duration::from_secs(10)..=Duration::from_secs(86_400);
    let length = duration(text, Duration::from_secs(1)).filter(|length| limits.contains(length));
    length.ok_or_else(|| "give a whole number of seconds from 10 to 86400, or a time such as 2m".into())
}

/// Parses a timer's length. `25:00` is minutes and seconds, and a plain number is minutes.
pub fn timer(text: &str) -> Result<Duration, String> {
    let parts: Option<Vec<u64>> =
        text.split(':').map(|part| part.trim().parse::<u32>().ok().map(u64::from)).collect();
    let length = match parts.as_deref() {
        Some(&[minutes, seconds @ ..60]) => Some(Duration::from_secs(60 * minutes + seconds)),
        Some(&[hours, minutes @ ..60, seconds @ ..60]) => {
            Some(Duration::from_secs(3600 * hours + 60 * minutes + seconds))
        }
        _ => decimal_minutes(text).or_else(|| duration(text, Duration::from_secs(60))),
    };
    let limits = Duration::from_secs(1)..=Duration::from_secs(99 * 3600);
    length
        .filter(|length| limits.contains(length))
        .ok_or_else(|| "give a time from 1s to 99h, such as 25m, 1h30m or 25:00".into())
}

pub fn tick(text: &str) -> Result<Duration, String> {
    let limits = Duration::from_millis(1)..=Duration::from_secs(60);
    let tick = duration(text, Duration::from_millis(1)).filter(|tick| limits.contains(tick));
    tick.ok_or_else(|| "give a whole number of milliseconds from 1 to 60000".into())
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

pub fn walk(text: &str) -> Result<(u32, u32), String> {
    let (least, most) = text.split_once(['-', '–']).unwrap_or((text, text));
    let cells = number(1, MAX_WALK);
    let walk = cells(least).ok().zip(cells(most).ok()).filter(|(least, most)| least <= most);
    walk.ok_or_else(|| {
        format!("give N or A-B, such as 8-10, with 1 to {MAX_WALK} cells and the lesser first")
    })
}

fn sides(text: &str, most: u32) -> Option<[u32; 2]> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Some([number(1, most)(width).ok()?, number(1, most)(height).ok()?])
}

pub fn size(text: &str) -> Result<Size, String> {
    let fit = match text.trim().to_lowercase().as_str() {
        "fit" => Some(FITTED_CELLS),
        text => {
            text.strip_prefix("fit:").and_then(|cells| number(FITTED_CELLS, MOST_FITTED_CELLS)(cells).ok())
        }
    };
    let cells = sides(text, MAX_SIDE).map(|[columns, rows]| Size::Exact(BoardSize { columns, rows }));
    fit.map(Size::Fit).or(cells).ok_or_else(|| {
        let fits = format!("`fit`, or fit:{FITTED_CELLS} to fit:{MOST_FITTED_CELLS}");
        format!("give N or WxH, with 1 to {MAX_SIDE} cells a side, {fits}")
    })
}

pub fn pixels(text: &str) -> Result<DisplaySize, String> {
    let size = sides(text, MAX_PIXELS).map(|[width, height]| DisplaySize { width, height });
    size.ok_or_else(|| format!("give WxH, with 1 to {MAX_PIXELS} pixels a side"))
}

#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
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

pub fn brains(text: &str) -> Result<Vec<&'static str>, String> {
    let known: Vec<_> = brain_names().zip(brain_names()).collect();
    items(text, "brains")?.into_iter().map(|name| choose(name, known.iter().copied())).collect()
}

pub fn show(text: &str) -> Result<ShowChoice, String> {
    let names = items(text, "acts")?;
    let whole = [("all", ShowChoice::Acts(Acts::All)), ("none", ShowChoice::None)];
    if let (Ok(choice), 1) = (choose(names[0], whole.into_iter()), names.len()) {
        return Ok(choice);
    }
    let acts = ACTS.iter().map(|act| (act.name, act));
    match names.into_iter().map(|name| choose(name, acts.clone())).collect() {
        Ok(acts) => Ok(ShowChoice::Acts(Acts::Listed(acts))),
        Err(fix) => Err(fix.replacen("give one of", "give `all`, `none`, or some of", 1)),
    }
}

pub fn hours(text: &str) -> Result<u32, String> {
    choose(text.trim().trim_end_matches(['h', 'H']), [("12", 12), ("24", 24)].into_iter())
}

pub fn time_of_day(text: &str) -> Result<Duration, String> {
    let bad = || "give HH:MM or HH:MM:SS, from 00:00 to 23:59:59, or a time such as 3pm".to_string();
    let text = text.to_lowercase().replace(['.', ' '], "");
    let halves = [("am", 0), ("pm", 12)];
    let half = halves.into_iter().find_map(|(name, start)| Some((text.strip_suffix(name)?, start)));
    let digits = half.map_or(text.as_str(), |(digits, _)| digits);
    let parts = digits.split(':').zip([23, 59, 59, 0]).map(|(part, most)| number(0, most)(part).ok());
    let parts: Vec<u64> = parts.collect::<Option<_>>().ok_or_else(bad)?;
    let hours = match (half, &parts[..]) {
        (Some((_, start)), &[hours @ 1..=12, ..]) if parts.len() <= 3 => start + hours % 12,
        (None, &[hours, _] | &[hours, _, _]) => hours,
        _ => return Err(bad()),
    };
    let part = |place: usize| parts.get(place).unwrap_or(&0);
    Ok(Duration::from_secs(3600 * hours + 60 * part(1) + part(2)))
}

/// A time of day, a date, or both.
pub fn until(text: &str) -> Result<Timer, String> {
    let fix = "give a time such as 15:00 or 3pm, a date from 2000-01-01 to 2099-12-31, or both";
    let text = text.trim();
    let (date, time) = text.split_once([' ', 'T', 't']).unwrap_or((text, "00:00"));
    let date = date.parse::<jiff::civil::Date>().ok().filter(|date| (2000..2100).contains(&date.year()));
    let time = time_of_day(if date.is_some() { time } else { text }).map_err(|_| fix)?;
    Ok(Timer::Until(date, time))
}

pub fn date_form(text: &str) -> Result<DateForm, String> {
    let usual = choose(&text.replace(DateForm::SEPARATORS, ""), DateForm::NAMES.into_iter())?;
    let separator = text.chars().find(|character| DateForm::SEPARATORS.contains(character));
    Ok(DateForm { separator: separator.unwrap_or(usual.separator), ..usual })
}

pub fn night(text: &str) -> Result<Option<NightHours>, String> {
    if text.trim().eq_ignore_ascii_case("none") {
        return Ok(None);
    }
    let time = |text: &str| time_of_day(text).or_else(|_| time_of_day(&format!("{text}:00"))).ok();
    let (start, end) = text.split_once(['-', '–']).unwrap_or_default();
    let hours = time(start).zip(time(end)).filter(|(start, end)| start != end);
    let (start, end) = hours.ok_or("give two different times, such as 22:00-07:00 or 10pm-7am, or none")?;
    Ok(Some(NightHours { start, end }))
}

pub fn game(text: &str) -> Result<&'static Game, String> {
    choose(text, GAMES.iter().map(|game| (game.name, game)))
}

pub fn nickname(text: &str) -> Result<String, String> {
    check_name(text).map(|()| text.into())
}

pub fn is_maze(map: &str) -> bool {
    map.eq_ignore_ascii_case("maze")
}

/// Whether these words for `map` name a drawn map, which has a size of its own.
pub fn is_map_file(map: &str) -> bool {
    !is_maze(map) && !map.eq_ignore_ascii_case("none")
}

pub fn theme_place(name: &str, themes: &[Theme]) -> Result<usize, Error> {
    choose(name, themes.iter().map(|theme| &*theme.name).zip(0..))
        .map_err(|fix| Error::usage(format!("no theme is called `{name}`"), fix))
}

#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.trim().parse().ok().filter(|seconds| (0.001..=1e7).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| "give a number from 0.001 to 10000000".into())
}
