//! From the flags and the settings file to what an app is told. Flags win.

use std::path::PathBuf;

use super::show::starts_with_show;
use super::values::{Size, is_maze};
use super::{Files, Group, Options, SettingsFile, themes};
use crate::Error;
use crate::app::{Action, AppSettings};
use crate::frame_loop::{DEFAULT_FPS, FrameRate};
use crate::game::{Edges, Game};
use crate::look::Theme;

const SCREENSAVER_SNAKES: u32 = 12;
const WALLPAPER_FPS: u32 = 30;
/// In percent.
const WALLPAPER_SPEED: u32 = 70;

#[derive(Clone, Copy)]
pub enum Purpose {
    Watching,
    Screensaver,
    Wallpaper,
    /// A game, or else the list of them.
    Playing(Option<&'static Game>),
}

/// All that is settled before a display is opened.
pub struct Launch {
    pub settings: AppSettings,
    /// Those of both sources.
    pub options: Options,
    pub rate: FrameRate,
    /// What the app is to do first.
    pub opening: Option<Action>,
    pub(super) known_themes: Vec<Theme>,
    /// The file in which the themes were named, or none at all.
    themes_named_in: PathBuf,
}

impl Launch {
    pub fn new(
        purpose: Purpose,
        flags: &Options,
        file: &SettingsFile,
        drawn_seed: u64,
        files: &dyn Files,
    ) -> Result<Self, Error> {
        let mut stored = file.options.clone();
        if let Purpose::Playing(Some(game)) = purpose {
            refuse_what_the_game_settles(game, flags)?;
            stored = Options { wrap: stored.wrap, ..stored.without(Group::World).without(Group::Show) };
        }
        let screensaver = matches!(purpose, Purpose::Screensaver | Purpose::Wallpaper);
        let opens_menu = flags.menu == Some(true) && matches!(purpose, Purpose::Watching);
        let starts_with_show = starts_with_show(flags, &stored, screensaver || opens_menu)?;
        let mut options = merge(flags, if starts_with_show { stored.for_show() } else { stored });
        let usual_fps = if matches!(purpose, Purpose::Wallpaper) { WALLPAPER_FPS } else { DEFAULT_FPS };
        if matches!(purpose, Purpose::Wallpaper) {
            calm_down(&mut options);
        }
        let fit = match options.size {
            Some(size) => size == Size::Fit,
            None => (screensaver || starts_with_show) && options.map_file().is_none(),
        };
        let world = options.builder(screensaver.then_some(SCREENSAVER_SNAKES), drawn_seed, files)?;
        if !fit && !starts_with_show {
            world.check()?;
        }
        let themes_named_in = file.path.clone().filter(|_| flags.theme.is_none()).unwrap_or_default();
        let (themes, chosen_themes) =
            themes::choose(options.theme.as_deref(), &file.themes, &themes_named_in, files)?;
        let pictures =
            options.picture.as_ref().map(|path| files.open_pictures(path, world.seed)).transpose()?;
        let mut show = options.show_settings(pictures);
        show.always_ends = chosen_themes > 1;
        if starts_with_show {
            if let (None, Some(path), Some((act, material))) = (&flags.show, &file.path, show.first_lack()) {
                let cause = format!("the act `{}` in `show` has nothing to show", act.name);
                let fix = format!("add `{}` with {}", material.options()[0], material.words());
                return Err(Error::usage(cause, fix).within(format!(
                    "{}, line {}",
                    path.display(),
                    file.show_line
                )));
            }
            show.check()?;
        } else {
            // The size was given for the plain simulation.
            show.board = None;
        }
        let mut settings = AppSettings {
            fit,
            starts_with_show,
            at: options.at,
            screensaver,
            hud: options.no_hud != Some(true) && !screensaver,
            themes,
            chosen_themes,
            name: options.name.clone(),
            level: options.level,
            ..AppSettings::plain(world)
        };
        options.apply(show, &mut settings);
        let opening = match purpose {
            Purpose::Playing(game) => Some(game.map_or(Action::Games, |game| Action::Choose(game.place()))),
            _ => opens_menu.then_some(Action::Menu),
        };
        Ok(Self {
            settings,
            rate: FrameRate::new(options.fps, usual_fps),
            options,
            opening,
            known_themes: file.themes.clone(),
            themes_named_in,
        })
    }

    /// The themes as their files have them now.
    pub fn reread_themes(&self, files: &dyn Files) -> Result<Vec<Theme>, Error> {
        let given = self.options.theme.as_deref();
        themes::choose(given, &self.known_themes, &self.themes_named_in, files).map(|(themes, _)| themes)
    }
}

fn merge(flags: &Options, mut stored: Options) -> Options {
    // A map file gives the size, so a flag for either overrides a setting for the other.
    if flags.map_file().is_some() {
        stored.size = None;
    }
    if flags.size.is_some() {
        stored.map.take_if(|map| !is_maze(map));
    }
    if flags.until.is_some() {
        stored.timer = None;
    }
    let mut options = flags.clone().or(stored);
    // A flag such as `--say` alone implies its act, whatever the file plays.
    if flags.show.is_none() && flags.wants_show().is_some() {
        options.show = Some(super::values::ShowChoice::Acts(crate::show::Acts::Listed(flags.implied_acts())));
    }
    options
}

/// A wallpaper's own defaults.
fn calm_down(options: &mut Options) {
    options.calm.get_or_insert(true);

    if options.tick.is_none() {
        options.speed.get_or_insert(WALLPAPER_SPEED);
    }
}

fn refuse_what_the_game_settles(game: &Game, flags: &Options) -> Result<(), Error> {
    let is_settled = |&option: &&str| match option {
        "wrap" => game.edges != Edges::Choice,
        "level" => game.levels.iter().all(|level| level.name != flags.level),
        "show" | "tick" | "speed" | "no-hud" => true,
        "seed" => false,
        _ => {
            let is_material = flags
                .implied_acts()
                .iter()
                .filter_map(|act| act.needs)
                .any(|given| given.options().contains(&option));
            is_material || flags.given(&[Group::World]).any(|name| name == option)
        }
    };
    match flags.given(&[Group::World, Group::Show, Group::Look, Group::Game]).find(is_settled) {
        Some(flag) => Err(Error::usage(
            format!("the rules of `{}` leave no choice of --{flag}", game.name),
            "leave it out",
        )),
        None => Ok(()),
    }
}
