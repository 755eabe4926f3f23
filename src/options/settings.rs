//! What the app is told: the result of resolving the choices.

use std::time::Duration;

use super::themes::ThemeList;
use super::{Choices, Layer, OptionId, Options, Purpose, Subject};
use crate::show::{Act, DisplaySize, Filming, ShowSettings, WallTime};
use crate::{Builder, Error};

pub const USUAL_TICK: Duration = Duration::from_millis(100);
pub const DEFAULT_FPS: u32 = 60;
/// A recording's default frames a second.
pub const FILM_FPS: u32 = 25;
/// A recording's default length in ticks.
pub const FILM_TICKS: u32 = 100;
/// A recording's default size.
pub const FILM_PIXELS: DisplaySize = DisplaySize::new(600, 640);

#[derive(Clone)]
pub struct Settings {
    /// The choices that these settings were resolved from.
    pub choices: Choices,
    /// What plays: the plain simulation, or some acts.
    pub subject: Subject,
    /// Each option's value as text, after all the layers are merged, and the source of that value.
    pub layer: Layer,
    /// The parsed values of `layer`, with defaults filled in. An option with no field of its own is read from here.
    pub options: Options,
    /// The plain simulation. During the show, only its seed counts.
    pub world: Builder,
    /// Whether the board is made to fill the display, whatever size `world` has.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub fit: bool,
    pub show: ShowSettings,
    pub plays_show: bool,
    pub screensaver: bool,
    pub has_bar: bool,
    pub themes: ThemeList,
    /// Whether the program starts in the menu, on the screensaver's page.
    pub opens_menu: bool,
    /// The frames a second to use if `--fps` is not given.
    pub usual_fps: u32,
    /// How the recording is made. Only `record` reads it.
    pub filming: Filming,
    /// The options that could not be used, and were left out so that the program can run.
    pub left_out: Vec<Error>,
}

impl Settings {
    /// The length of the plain simulation's tick.
    pub fn tick(&self) -> Duration {
        self.show.tick_for(USUAL_TICK)
    }

    /// The act that plays, if the show has no other.
    pub fn only_act(&self) -> Option<&'static Act> {
        match self.acts()[..] {
            [act] => Some(act),
            _ => None,
        }
    }

    /// The acts that play. The plain simulation has none.
    pub fn acts(&self) -> Vec<&'static Act> {
        if self.plays_show { self.show.acts() } else { Vec::new() }
    }

    /// Whether the terrarium carries on from its file. With a seed, and in `sim` and `record`, it starts afresh.
    pub fn keeps_terrarium(&self) -> bool {
        self.is_watched() && self.options.seed.is_none()
    }

    /// Whether someone watches the program live. False in `sim` and `record`.
    pub fn is_watched(&self) -> bool {
        !matches!(self.choices.purpose, Purpose::Filming { .. } | Purpose::Measuring { .. })
    }

    /// How deep the night is, from 0 by day to 1 within the night's hours.
    pub fn night_depth(&self, time: WallTime) -> f32 {
        self.options.night.flatten().map_or(0.0, |hours| hours.depth(time))
    }

    /// Whether the option's value equals the one written in `words`. For empty `words`, whether the option is unset.
    pub fn has(&self, option: OptionId, words: &str) -> bool {
        if words.is_empty() {
            return self.layer.words(option).is_none();
        }
        let mut options = self.options.clone();
        option.row().set(&mut options, words).is_ok() && options == self.options
    }

    /// Troubles that do not keep the program from running, but are worth a line each.
    pub fn notices(&self) -> Vec<String> {
        let line = |error: &Error| format!("{}; running without it", error.clone().with_flags());
        let unwritten = self.show.text.as_ref().and_then(|text| text.left_out.clone());
        let unshown = self.show.pictures.as_ref().and_then(|pictures| pictures.notice());
        self.left_out.iter().map(line).chain(unwritten).chain(unshown).collect()
    }
}
