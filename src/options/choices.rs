//! The one record of what has been chosen, by whom.

use std::path::PathBuf;
use std::sync::Arc;

use super::files::NoFiles;
use super::values::ShowChoice;
use super::{Files, Layer, OptionId, Settings, Source};
use crate::game::Game;
use crate::look::Theme;
use crate::show::{ACTS, Acts, Conventions, Material};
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
    /// To run `sim`, which may have to end with its first act.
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
    /// The `[for.MODE]` tables that it has.
    pub tables: Vec<(ModeTable, Layer)>,
    /// The built-in themes, and the file's own.
    pub themes: Vec<Theme>,
}

/// A mode that can have settings of its own, in a `[for.MODE]` table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ModeTable {
    Screensaver,
    Wallpaper,
}

impl ModeTable {
    pub const NAMES: [(&str, Self); 2] = [("screensaver", Self::Screensaver), ("wallpaper", Self::Wallpaper)];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self { path: None, general: Layer::default(), tables: Vec::new(), themes: Theme::built_in() }
    }
}

/// All that has been chosen, in layers. They are listed from the bottom up.
#[derive(Clone)]
pub struct Choices {
    pub purpose: Purpose,
    pub files: Arc<dyn Files>,
    /// The world that the options change. Its seed counts where none is given.
    pub world: Builder,
    /// Added to the seed, so that each monitor and each run of `sim` has its own.
    pub seed_offset: u64,
    /// What the system or the browser wishes for.
    pub defaults: Layer,
    pub file: SettingsFile,
    /// The flags, or the page's address.
    pub given: Layer,
    /// What keys and buttons have chosen. Keep writes this out, and so does the address.
    pub chosen: Layer,
    /// A timer that was started since, with its caption. It is for now, so Keep leaves it out.
    pub countdown: Layer,
    /// The keys that Keep has changed since `file` was read.
    pub kept: Vec<OptionId>,
}

impl Choices {
    /// What the program does with no flags, no files and this world.
    pub fn new(world: Builder) -> Self {
        Self {
            purpose: Purpose::Watching,
            files: Arc::new(NoFiles),
            world,
            seed_offset: 0,
            defaults: Layer::default(),
            file: SettingsFile::default(),
            given: Layer::default(),
            chosen: Layer::default(),
            countdown: Layer::default(),
            kept: Vec::new(),
        }
    }

    pub fn with_conventions(mut self, conventions: Conventions) -> Self {
        self.defaults.put(OptionId::Hours, if conventions.twelve_hours { 12 } else { 24 }, Source::Defaults);
        self.defaults.put(OptionId::DateOrder, conventions.date_form, Source::Defaults);
        self
    }

    /// What a mode would start with now, given no flags.
    pub fn for_mode(&self, mode: ModeTable) -> Result<Self, Error> {
        Ok(Self {
            purpose: if mode == ModeTable::Wallpaper { Purpose::Wallpaper } else { Purpose::Hosted },
            files: self.files.clone(),
            defaults: self.defaults.clone(),
            file: self.files.read_settings(self.file.path.as_deref())?,
            ..Self::new(self.world.clone())
        })
    }

    /// Gives `show` a value, which a countdown on the screen makes way for. Its time runs on.
    fn choose_show(&mut self, words: &str) -> Result<(), String> {
        self.countdown.remove(OptionId::Show);
        self.countdown.remove(OptionId::Say);
        self.chosen.set(OptionId::Show, words, Source::Chosen)
    }

    fn take_away(&mut self, option: OptionId) {
        self.chosen.remove_with_its_act(option);
        self.chosen.take_away(option);
        if self.chosen.words(OptionId::Show).is_none() {
            // With no `show` beside it, an earlier message or picture would come back.
            self.chosen =
                self.chosen.only(|option, entry| option.gives().and(entry.words.as_ref()).is_none());
        }
    }
}

pub(super) fn unusable(fix: String) -> Error {
    Error::usage("That cannot be used", fix)
}

impl Settings {
    /// The settings once a key or a button has given an option these words. Empty words take it away.
    pub fn with_choice(&self, option: OptionId, words: &str) -> Result<Self, Error> {
        let mut choices = self.choices.clone();
        let alone = self.only_act();
        let is_caption =
            option == OptionId::Say && alone.is_some_and(|act| act.needs == Some(Material::Timer));
        let outcome = match option.gives() {
            _ if is_caption && words.is_empty() => {
                choices.countdown.take_away(option);
                Ok(())
            }
            _ if is_caption => choices.countdown.set(option, words, Source::Chosen).map(|()| {
                choices.countdown.put(OptionId::Show, "timer", Source::Chosen);
            }),
            _ if words.is_empty() => {
                choices.take_away(option);
                Ok(())
            }
            Some(Material::Timer) => {
                // A message is the timer's caption only if it is on the screen.
                if !alone.is_some_and(|act| [act.needs, act.also_shows].contains(&Some(Material::Text))) {
                    choices.countdown.take_away(OptionId::Say);
                }
                choices.countdown.put(OptionId::Show, "timer", Source::Chosen);
                choices.countdown.set(option, words, Source::Chosen)
            }
            Some(material) => {
                let acts = ACTS.iter().filter(|act| act.needs == Some(material)).collect();
                let words =
                    if material == Material::Picture { &choices.files.full_name(words) } else { words };
                let show = ShowChoice::Acts(Acts::Listed(acts)).to_string();
                choices.chosen.set(option, words, Source::Chosen).and(choices.choose_show(&show))
            }
            None if option == OptionId::Show => choices.choose_show(words),
            None => choices.chosen.replace(option, words),
        };
        // The acts make their own worlds, so a choice about the world is one for the plain simulation.
        if self.plays_show && option.is_for_plain_simulation() {
            choices.choose_show("none").expect("`none` is a value of `show`");
        }
        outcome.map_err(unusable)?;
        choices.resolve()
    }

    /// The settings of another world of the same kind. A seed that nobody gave is not recorded, or every later start would have it.
    pub fn with_next_seed(&self) -> Result<Self, Error> {
        let seed = crate::chance::next_seed(self.world.seed);
        let mut choices = Choices { seed_offset: 0, ..self.choices.clone() };
        match self.options.seed {
            Some(_) => choices.chosen.put(OptionId::Seed, seed, Source::Chosen),
            None => choices.world.seed = seed,
        }
        choices.resolve()
    }

    /// The same settings for the monitor, or the run, in this place.
    pub fn with_seed_offset(&self, seed_offset: u64) -> Self {
        let mut settings = self.clone();
        settings.choices.seed_offset = seed_offset;
        settings.world.seed = self.world.seed.wrapping_add(seed_offset);
        settings
    }
}
