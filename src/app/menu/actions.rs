//! What the menu's own buttons do, and the way from page to page.

use super::forms::LISTED;
use super::{Menu, Visit};
use crate::Error;
use crate::app::{Action, App, Browse, HINT, Mode, Page};
use crate::options::values::ShowChoice;
use crate::options::{FirstScreen, OptionId, Restart, Settings};
use crate::show::writing::spelling::spell;
use crate::show::{ACTS, Act, Acts, Material};

/// The value of `show` that plays these acts.
fn show_of(acts: Vec<&'static Act>) -> String {
    if acts.is_empty() { ShowChoice::None } else { ShowChoice::Acts(Acts::Listed(acts)) }.to_string()
}

impl App {
    fn menu(&self) -> Option<&Menu> {
        if let Mode::Menu(menu) = &self.mode { Some(menu) } else { None }
    }

    fn menu_mut(&mut self) -> Option<&mut Menu> {
        if let Mode::Menu(menu) = &mut self.mode { Some(menu) } else { None }
    }

    /// The settings that the menu's buttons change: the screensaver's or the wallpaper's on their pages, and else the app's own.
    pub(super) fn settings_in_menu(&self) -> &Settings {
        self.menu().and_then(|menu| menu.mode.as_ref()).map_or(&self.settings, |(_, settings)| settings)
    }

    /// Opens the menu at this page, or goes on to it from the page that is open.
    pub(in crate::app) fn open(&mut self, page: Page) -> Result<(), Error> {
        let mode = match page {
            Page::Mode(mode) => Some((mode, self.settings.choices.for_mode(mode)?.resolve()?.into())),
            _ => None,
        };
        let visit = self.visit(page);
        match self.menu_mut() {
            Some(menu) if matches!((menu.shown.page, page), (Page::Ranking(_), Page::Ranking(_))) => {
                menu.shown = visit
            }
            Some(menu) => menu.earlier.push(std::mem::replace(&mut menu.shown, visit)),
            None => {
                self.mode = Mode::Menu(Menu::new(visit).into());
                // The hint about clicking on the board would lie over the menu.
                self.toast.take_if(|(words, _)| words == HINT);
            }
        }
        let caption = self.message_on_screen().unwrap_or_default().to_owned();
        let menu = self.menu_mut().expect("it has just been opened");
        menu.mode = mode.or(menu.mode.take());
        if page == Page::Form(OptionId::Timer) {
            menu.caption = caption;
        }
        if matches!(page, Page::Games | Page::Ranking(_)) {
            self.scores.refresh();
        }
        self.list_completions();
        Ok(())
    }

    /// A page as it is when it opens.
    fn visit(&self, page: Page) -> Visit {
        let settings = self.settings_in_menu();
        let field = match page {
            Page::Form(option) => settings.layer.words(option),
            Page::Caption => self.menu().map(|menu| &*menu.caption),
            Page::Renaming => self.favourite_family().map(|family| &*family.name),
            _ => None,
        };
        let focus = match page {
            Page::Form(_) | Page::Caption | Page::Renaming => Some(Action::Confirm),
            Page::Themes => Some(Action::Theme(settings.themes.round[0])),
            Page::Ranking(_) => Some(Action::Open(page)),
            Page::StartingOver => Some(Action::Back),
            _ => None,
        };
        Visit { page, focus, field: field.unwrap_or_default().into(), is_selected: field.is_some() }
    }

    /// A message becomes a timer's caption only if it is there to be seen.
    fn message_on_screen(&self) -> Option<&str> {
        let act = self.settings.only_act()?;
        self.settings
            .layer
            .words(OptionId::Say)
            .filter(|_| [act.needs, act.also_shows].contains(&Some(Material::Text)))
    }

    fn go_back(&mut self) {
        let Some(menu) = self.menu_mut() else { return };
        menu.mode.take_if(|_| matches!(menu.shown.page, Page::Mode(_)));
        match menu.earlier.pop() {
            Some(visit) => menu.shown = visit,
            None => self.mode = Mode::Watch,
        }
        self.list_completions();
    }

    /// To be called whenever the field may have changed.
    pub(in crate::app) fn list_completions(&mut self) {
        let Mode::Menu(menu) = &mut self.mode else { return };
        let files = &self.settings.choices.files;
        menu.completions = if menu.is_browsing() { files.completions(&menu.shown.field) } else { Vec::new() };
        menu.first_listed = 0;
    }

    /// Obeys an action while the menu is open. Returns a few words to show.
    pub(in crate::app) fn obey_in_menu(&mut self, action: Action) -> Result<Option<String>, Error> {
        let Some(menu) = self.menu_mut() else { return Ok(None) };
        menu.shown.focus = Some(action);
        let (page, field) = (menu.shown.page, menu.shown.field.clone());
        match (page, action) {
            (_, Action::Menu) => self.mode = Mode::Watch,
            (_, Action::Back) => self.go_back(),
            (_, Action::Open(page)) => self.open(page)?,
            (_, Action::Browse(step)) => self.browse(step),
            (_, Action::Caption(words)) => menu.caption = words.into(),
            (_, Action::Tick(place)) => self.tick_act(&ACTS[place])?,
            (_, Action::Try) => self.start_trial()?,
            (_, Action::Theme(place)) => {
                let words = self.settings_in_menu().themes.all[place].words.clone();
                self.choose_in_menu(&[(OptionId::Theme, words)])?;
            }
            (Page::Form(option), Action::Confirm) if field.trim().is_empty() => {
                let wanted = option.gives().map_or("a value", Material::words);
                return Ok(Some(format!("Type {wanted} first")));
            }
            (Page::Form(option), Action::Confirm) => self.submit(option, &field)?,
            (Page::Form(_), Action::Set(option, words)) => self.submit(option, words)?,
            (_, Action::Set(option, words)) => self.choose_in_menu(&[(option, words.into())])?,
            (Page::Caption, Action::Confirm) => {
                let text = (!field.trim().is_empty()).then(|| spell(&field)).transpose();
                let text = text.map_err(|fix| Error::usage("That cannot be written", fix))?;
                menu.caption = field.trim().into();
                self.go_back();
                return Ok(text.and_then(|text| text.left_out));
            }
            (Page::Renaming, Action::Confirm) => {
                self.rename_family(&field)?;
                self.go_back();
            }
            (Page::StartingOver, Action::Confirm) => {
                self.mode = Mode::Watch;
                return self.watching.start_terrarium_over(&self.settings, self.outside.room).map(Some);
            }
            _ => return self.obey_watcher(action),
        }
        Ok(None)
    }

    fn choose_in_menu(&mut self, changes: &[(OptionId, String)]) -> Result<(), Error> {
        let Some((mode, settings)) = self.menu_mut().and_then(|menu| menu.mode.as_mut()) else {
            return self.choose_all(changes);
        };
        **settings = settings.keep_for(*mode, changes)?;
        let tables = settings.choices.file.tables.clone();
        // Behind the menu that `--menu` opens, the screensaver plays by these very settings.
        if matches!(self.settings.first_screen, FirstScreen::Menu) {
            self.settings.choices.file.tables = tables;
            self.adopt(self.settings.choices.resolve()?, Restart::Show)?;
        }
        Ok(())
    }

    /// Gives a form's option its value, and leaves the form.
    pub fn submit(&mut self, option: OptionId, words: &str) -> Result<(), Error> {
        // A page takes a picture that is dropped on it, whether or not the menu is open.
        let Some(menu) = self.menu() else { return self.choose(option, words) };
        let mut changes = vec![(option, words.to_owned())];
        let its_act = ACTS.iter().find(|act| act.needs.is_some() && act.needs == option.gives());
        if let Some(act) = its_act.filter(|_| menu.ticks_acts()) {
            let mut acts = self.settings_in_menu().acts();
            acts.extend((!acts.contains(&act)).then_some(act));
            changes.push((OptionId::Show, show_of(acts)));
        } else if option == OptionId::Timer {
            changes.push((OptionId::Say, menu.caption.clone()));
        }
        let is_there_to_watch = its_act.is_some() && !menu.ticks_acts();
        self.choose_in_menu(&changes)?;
        if is_there_to_watch {
            self.mode = Mode::Watch;
        }
        self.go_back();
        Ok(())
    }

    /// An act that has yet to be given something to show opens the form for that.
    fn tick_act(&mut self, act: &'static Act) -> Result<(), Error> {
        let settings = self.settings_in_menu();
        let mut acts = settings.acts();
        let was_ticked = acts.contains(&act);
        acts.retain(|&other| other != act);
        acts.extend((!was_ticked).then_some(act));
        let show = show_of(acts);
        let can_play =
            || settings.with_choice(OptionId::Show, &show).is_ok_and(|new| new.acts().contains(&act));
        match act.needs {
            Some(material) if !was_ticked && !can_play() => self.open(Page::Form(OptionId::giving(material))),
            _ => self.choose_in_menu(&[(OptionId::Show, show)]),
        }
    }

    fn browse(&mut self, step: Browse) {
        let Mode::Menu(menu) = &mut self.mode else { return };
        let path = match step {
            Browse::Entry(place) => menu.completions.get(place).cloned(),
            Browse::Up => {
                let typed = &menu.shown.field;
                let listed = typed.rsplit_once(std::path::is_separator).map_or("~", |(folder, _)| folder);
                let listed = self.settings.choices.files.full_name(&format!("{listed}/"));
                let parent = std::path::Path::new(&listed).parent().and_then(|parent| parent.to_str());
                parent.map(|parent| format!("{}/", parent.trim_end_matches(std::path::is_separator)))
            }
            Browse::More => {
                let next = menu.first_listed + LISTED;
                menu.first_listed = if next < menu.completions.len() { next } else { 0 };
                None
            }
        };
        let Some(path) = path else { return };
        let focus = if step == Browse::Up { Action::Browse(step) } else { Action::Confirm };
        menu.shown = Visit { page: menu.shown.page, focus: Some(focus), field: path, is_selected: false };
        self.list_completions();
    }
}
