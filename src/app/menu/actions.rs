//! What the menu's own buttons do.

use super::forms::MOST_LISTED;
use super::{Menu, Switch, Visit};
use crate::Error;
use crate::app::watching::terrarium::{Onward, TerrariumAction};
use crate::app::watching::{Watching, Words};
use crate::app::{Browse, MenuAction, Outside, Page};
use crate::options::values::ShowChoice;
use crate::options::{Choices, ModeTable, OptionId, PRESETS, Restart, Settings};
use crate::show::writing::spelling::spell;
use crate::show::{ACTS, Act, Acts, Material};

/// What becomes of the menu after one of its actions.
pub enum Reply {
    Stay(Words),
    Close(Words),
    /// The menu is hidden while these settings are tried.
    Try(Box<Settings>),
}

impl Menu {
    pub fn obey(
        &mut self,
        action: MenuAction,
        watching: &mut Watching,
        outside: &Outside,
    ) -> Result<Reply, Error> {
        let settings = self.settings(watching);
        let (changed, restart) = match action {
            MenuAction::Set(option, words) if self.has_field() => {
                return self.submit(option, words, watching, outside);
            }
            MenuAction::Set(option, words) => {
                (settings.with_choice(option, words)?, option.row().about.restarts)
            }
            MenuAction::Theme(place) => {
                (settings.with_choice(OptionId::Theme, &settings.themes.all[place].words)?, Restart::Nothing)
            }
            MenuAction::Preset(place) => (settings.with_preset(PRESETS[place])?, Restart::World),
            MenuAction::WholeShow => (settings.with_acts(ShowChoice::Acts(Acts::All), &[])?, Restart::Show),
            MenuAction::ToggleAct(place) => {
                let act = &ACTS[place];
                // Ticking an act that needs a text, a picture or a timer first opens the form that asks for it.
                if let Some(material) = act.needs.filter(|_| !settings.acts().contains(&act)) {
                    self.go_to(Page::Form(OptionId::giving(material)), watching)?;
                    return Ok(Reply::Stay(None));
                }
                (settings.with_acts(toggled(settings, act), &[])?, Restart::Show)
            }
            MenuAction::Caption(words) => return self.set_caption(words, watching, outside).map(Reply::Stay),
            MenuAction::Confirm => return self.confirm(watching, outside),
            MenuAction::Terrarium(action) => return self.obey_terrarium(action, watching),
            MenuAction::Back => return Ok(self.go_back(None, watching)),
            MenuAction::Switch(after) => {
                self.switch.as_mut().map(|switch| switch.set(after)).transpose()?;
                return Ok(Reply::Stay(None));
            }
            MenuAction::Try if self.shown.page == Page::Mode(ModeTable::Wallpaper) => {
                self.switch.as_mut().map(Switch::try_wallpaper).transpose()?;
                return Ok(Reply::Stay(None));
            }
            MenuAction::Try => return Ok(Reply::Try(settings.clone().into())),
            MenuAction::Keep => return Ok(Reply::Stay(Some(keep(&mut watching.settings)))),
            MenuAction::Retain(_) => return Ok(Reply::Stay(None)),
            MenuAction::Browse(step) => {
                self.browse(step, watching);
                return Ok(Reply::Stay(None));
            }
        };
        self.apply(changed, restart, watching, outside).map(Reply::Stay)
    }

    /// Shows the changed settings or, on the pages of the screensaver or the wallpaper, saves them.
    fn apply(
        &mut self,
        mut changed: Settings,
        restart: Restart,
        watching: &mut Watching,
        outside: &Outside,
    ) -> Result<Words, Error> {
        let Some((mode, settings)) = &mut self.mode_settings else {
            return watching.apply_settings(changed, restart, outside);
        };
        changed.keep(*mode)?;
        **settings = changed.choices.for_mode(*mode)?.resolve()?;
        self.switch.as_ref().map(Switch::note_new_settings).transpose()?;
        // The world behind the menu changes only if it plays by the settings just saved, as it does after `--menu`.
        if watching.settings.choices.mode() != *mode {
            return Ok(None);
        }
        let file = settings.choices.file.clone();
        let choices = Choices { file, subject: None, ..watching.settings.choices.clone() };
        watching.apply_settings(choices.resolve()?, Restart::Show, outside)
    }

    fn go_back(&mut self, words: Words, watching: &Watching) -> Reply {
        if matches!(self.shown.page, Page::Mode(_)) {
            self.mode_settings = None;
            self.switch = None;
        }
        let Some(earlier) = self.earlier.pop() else { return Reply::Close(words) };
        self.shown = earlier;
        self.list_completions(watching);
        Reply::Stay(words)
    }

    fn obey_terrarium(&mut self, action: TerrariumAction, watching: &mut Watching) -> Result<Reply, Error> {
        let (onward, words) = watching.obey_terrarium(action, &self.shown.field)?;
        match onward {
            Onward::Open(page) if self.shown.page != Page::Terrarium(page) => {
                self.go_to(Page::Terrarium(page), watching)?
            }
            Onward::Open(_) | Onward::Stay => {}
            Onward::Back => return Ok(self.go_back(words, watching)),
            Onward::Close => return Ok(Reply::Close(words)),
        }
        Ok(Reply::Stay(words))
    }

    fn confirm(&mut self, watching: &mut Watching, outside: &Outside) -> Result<Reply, Error> {
        let field = self.shown.field.clone();
        match self.shown.page {
            Page::Form(option) if field.trim().is_empty() => {
                let wanted = option.gives().map_or("a value", Material::words);
                Ok(Reply::Stay(Some(format!("Type {wanted} first"))))
            }
            Page::Form(option) => self.submit(option, &field, watching, outside),
            Page::Caption => {
                let words = self.set_caption(field.trim(), watching, outside)?;
                Ok(self.go_back(words, watching))
            }
            Page::RENAMING => self.obey_terrarium(TerrariumAction::Rename, watching),
            _ => Ok(Reply::Stay(None)),
        }
    }

    /// Gives a form's option its value, and leaves the form.
    pub fn submit(
        &mut self,
        option: OptionId,
        words: &str,
        watching: &mut Watching,
        outside: &Outside,
    ) -> Result<Reply, Error> {
        let settings = self.settings(watching);
        let changed = match option.act() {
            Some(act) if self.is_picking_acts() => {
                let acts = match settings.acts().contains(&act) {
                    true => ShowChoice::Acts(settings.show.acts.clone()),
                    false => toggled(settings, act),
                };
                settings.with_acts(acts, &[(option, words)])?
            }
            Some(act) if option == OptionId::Timer => {
                let timer = settings.with_choice(option, words)?;
                timer.with_acts(ShowChoice::listing([act]), &[(OptionId::Say, &self.caption)])?
            }
            _ => settings.with_choice(option, words)?,
        };
        let notice = self.apply(changed, option.row().about.restarts, watching, outside)?;
        let is_there_to_watch = option.act().is_some() && !self.is_picking_acts();
        Ok(if is_there_to_watch { Reply::Close(notice) } else { self.go_back(notice, watching) })
    }

    /// Sets the timer's caption. A timer that is on the screen shows it at once, and keeps its time.
    fn set_caption(
        &mut self,
        words: &str,
        watching: &mut Watching,
        outside: &Outside,
    ) -> Result<Words, Error> {
        let text = (!words.is_empty()).then(|| spell(words)).transpose();
        let text = text.map_err(|fix| Error::usage("That cannot be written", fix))?;
        if let Some(timer) = watching.settings.only_act().filter(|act| act.needs == Some(Material::Timer)) {
            let captioned =
                watching.settings.with_acts(ShowChoice::listing([timer]), &[(OptionId::Say, words)])?;
            watching.apply_settings(captioned, Restart::Writing, outside)?;
        }
        self.caption = words.into();
        // The focus goes back to the timer form's Start button, so that Enter starts the timer.
        let visits = self.earlier.iter_mut().chain([&mut self.shown]);
        for visit in visits.filter(|visit| visit.page == Page::Form(OptionId::Timer)) {
            visit.focus = Some(MenuAction::Confirm.into());
        }
        Ok(text.and_then(|text| text.left_out))
    }

    fn browse(&mut self, step: Browse, watching: &Watching) {
        let path = match step {
            Browse::Entry(place) => self.completions.get(place).cloned(),
            Browse::Up => {
                let typed = &self.shown.field;
                let listed = typed.rsplit_once(std::path::is_separator).map_or("~", |(folder, _)| folder);
                let listed = watching.settings.choices.files.full_name(&format!("{listed}/"));
                let parent = std::path::Path::new(&listed).parent().and_then(|parent| parent.to_str());
                parent.map(|parent| format!("{}/", parent.trim_end_matches(std::path::is_separator)))
            }
            Browse::More => {
                let next = self.first_listed + MOST_LISTED;
                self.first_listed = if next < self.completions.len() { next } else { 0 };
                None
            }
        };
        let Some(path) = path else { return };
        let focus = if step == Browse::Up { MenuAction::Browse(step) } else { MenuAction::Confirm };
        self.shown =
            Visit { page: self.shown.page, focus: Some(focus.into()), field: path, is_selected: false };
        self.list_completions(watching);
    }
}

/// The acts that play, with `act` added if it was missing, or removed if it was there.
fn toggled(settings: &Settings, act: &'static Act) -> ShowChoice {
    let acts = settings.acts();
    let added = (!acts.contains(&act)).then_some(act);
    ShowChoice::listing(acts.into_iter().filter(|&other| other != act).chain(added))
}

/// Saves what has been chosen for the next window, and returns a line that says what was saved, or why not.
fn keep(settings: &mut Settings) -> String {
    let names: Vec<_> = match settings.keep(ModeTable::Window) {
        Ok(keys) => keys.into_iter().map(OptionId::name).collect(),
        Err(error) => return format!("Not kept: {error}"),
    };
    let what =
        if names.is_empty() { "Nothing new to keep".into() } else { format!("Kept {}", names.join(", ")) };
    format!("{what} in {}", settings.choices.file.path.clone().unwrap_or_default().display())
}
