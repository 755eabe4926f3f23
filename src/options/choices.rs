//! The one record of what has been chosen, and where each choice came from.

use std::path::PathBuf;
use std::sync::Arc;

use super::files::NoFiles;
use super::switches::Switches;
use super::{Files, Group, Layer, OptionId, Platform, Source, Subject};
use crate::game::Game;
use crate::look::Theme;
use crate::show::Conventions;
use crate::{Builder, Error};

/// What the program was started to do.
#[derive(Clone, Copy)]
pub enum Purpose {
    /// To be watched in a window or a terminal, or to be a screensaver if the options say so.
    Watching,
    /// To be a screensaver in a host's window.
    Hosted,
    Wallpaper,
    /// To play a game or, with none, to list them.
    Playing(Option<&'static Game>),
    Filming {
        is_gif: bool,
    },
    /// To run `sim`. With `one_act`, the act is made to end, since the run stops there.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    Measuring {
        one_act: bool,
    },
}

/// What `config.toml` holds.
#[derive(Clone)]
pub struct SettingsFile {
    /// Where the file is, or would be. `None` where there can be none, as on a page.
    pub path: Option<PathBuf>,
    pub general: Layer,
    /// The `[for.MODE]` tables, in the order of [`ModeTable::NAMES`]. One that the file lacks is empty.
    pub tables: [Layer; 3],
    /// The built-in themes, and the file's own.
    pub themes: Vec<Theme>,
}

/// A mode that can have settings of its own, in a `[for.MODE]` table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModeTable {
    Screensaver,
    Wallpaper,
    /// Everything else: a window, a terminal, a game and a recording.
    Window,
}

#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
impl ModeTable {
    pub const NAMES: [(&str, Self); 3] =
        [("screensaver", Self::Screensaver), ("wallpaper", Self::Wallpaper), ("window", Self::Window)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self { path: None, general: Layer::default(), tables: Default::default(), themes: Theme::built_in() }
    }
}

impl SettingsFile {
    /// The layers of options that this mode starts with, lowest priority first. The `flags` come last.
    pub(super) fn sources(&self, mode: ModeTable, flags: &Layer) -> Vec<Layer> {
        let general = self.general.clone();
        let table = self.tables[mode as usize].clone();
        let usual = |acts| Layer::of(OptionId::Show, acts, Source::Defaults);
        let is_of_world = |option: OptionId| option.row().group == Group::World;
        let mut sources = match mode {
            // A `size` in this table was saved for the plain simulation. So the world's options get their own layer,
            // beneath the layer that names acts, and the acts do not use that size.
            ModeTable::Window => {
                let world = table.only(|option, _| is_of_world(option));
                vec![general, world, table.only(|option, _| !is_of_world(option))]
            }
            ModeTable::Screensaver => {
                let has_world =
                    [&general, &table, flags].iter().any(|layer| layer.first(is_of_world).is_some());
                vec![usual(if has_world { "none" } else { "all" }), general, table]
            }
            ModeTable::Wallpaper => {
                let shared = general.only(|option, _| option != OptionId::Ground && !is_of_world(option));
                vec![shared.under(&usual("quiet")), table]
            }
        };
        sources.push(flags.clone());
        sources
    }
}

/// Everything that has been chosen, as layers of options. Later layers among the fields override earlier ones.
#[derive(Clone)]
pub struct Choices {
    pub purpose: Purpose,
    pub platform: Platform,
    pub files: Arc<dyn Files>,
    /// Turns the screensaver and wallpaper on and off. `None` on a web page, and in programs that use the library.
    pub switches: Option<Arc<dyn Switches>>,
    /// The base world, to which the options are applied. Its seed is used unless an option gives one.
    pub world: Builder,
    /// Added to the seed, so that each monitor and each run of `sim` has its own.
    pub seed_offset: u64,
    /// The system's or the browser's preferences, such as a 12-hour clock.
    pub defaults: Layer,
    pub file: SettingsFile,
    /// The flags, or the page's address.
    pub given: Layer,
    /// The options that the user has set with keys and buttons, except those that belong to `subject`.
    pub chosen: Layer,
    /// What a key or a button has chosen to play, in place of what the file and the flags ask for.
    pub subject: Option<Subject>,
}

impl Choices {
    /// What the program does with no flags, no files and this world.
    pub fn new(world: Builder) -> Self {
        Self {
            purpose: Purpose::Watching,
            platform: Platform::NATIVE,
            files: Arc::new(NoFiles),
            switches: None,
            world,
            seed_offset: 0,
            defaults: Layer::default(),
            file: SettingsFile::default(),
            given: Layer::default(),
            chosen: Layer::default(),
            subject: None,
        }
    }

    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub fn with_conventions(mut self, conventions: Conventions) -> Self {
        self.defaults.put(OptionId::Hours, if conventions.twelve_hours { 12 } else { 24 }, Source::Defaults);
        self.defaults.put(OptionId::DateOrder, conventions.date_form, Source::Defaults);
        self
    }

    /// What the screensaver or the wallpaper would start with now, given no flags.
    pub fn for_mode(&self, mode: ModeTable) -> Result<Self, Error> {
        Ok(Self {
            purpose: if mode == ModeTable::Wallpaper { Purpose::Wallpaper } else { Purpose::Hosted },
            files: self.files.clone(),
            defaults: self.defaults.clone(),
            file: self.files.read_settings(self.file.path.as_deref())?,
            ..Self::new(self.world.clone())
        })
    }

    /// Which `[for.MODE]` table of the settings file counts. `--menu` uses the screensaver's, whose world lies behind
    /// the menu.
    pub fn mode(&self) -> ModeTable {
        let options = self.file.general.clone().under(&self.given).options();
        match self.purpose {
            Purpose::Hosted => ModeTable::Screensaver,
            Purpose::Wallpaper => ModeTable::Wallpaper,
            Purpose::Watching if [options.menu, options.screensaver].contains(&Some(true)) => {
                ModeTable::Screensaver
            }
            _ => ModeTable::Window,
        }
    }

    /// Whether the program may have been started with nobody there to read stderr.
    pub fn is_unattended(&self) -> bool {
        self.mode() != ModeTable::Window
    }

    /// The settings file's layers and the flags, from the bottom up. A game makes its own world, so it ignores the
    /// file's options for the world and the show, except `wrap`.
    pub(super) fn sources(&self) -> Vec<Layer> {
        let is_game = matches!(self.purpose, Purpose::Playing(Some(_)));
        let counts = |option: OptionId, source| {
            let is_fixed_by_games =
                matches!(option.row().group, Group::World | Group::Show) && option != OptionId::Wrap;
            !(is_game && is_fixed_by_games) || source == Source::Given
        };
        let sources = self.file.sources(self.mode(), &self.given);
        sources.iter().map(|layer| layer.only(|option, entry| counts(option, entry.source))).collect()
    }

    /// The options as they are before any key or button has changed them.
    pub fn at_start(&self) -> Layer {
        self.sources().iter().fold(Layer::default(), Layer::under)
    }

    pub fn subject_at_start(&self) -> Subject {
        Subject::of(&self.sources())
    }
}
