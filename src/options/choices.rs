//! What is chosen in the menu, as options.

use std::rc::Rc;

use super::values::theme_place;
use super::{DECLARED, Files, Launch, Options};
use crate::Error;
use crate::app::{AppSettings, Choices, Chooser, USUAL_TICK};
use crate::look::Theme;
use crate::show::{ACTS, Act, Acts, ShowSettings};

/// Stores choices, and returns what it did.
pub type Keeper = Rc<dyn Fn(&Choices) -> Result<String, Error>>;

pub struct MenuOptions {
    /// Those of the start, with the choices.
    options: Options,
    known_themes: Vec<Theme>,
    pub choices: Choices,
    files: Box<dyn Files>,
    keeper: Option<Keeper>,
}

impl MenuOptions {
    pub fn new(launch: &Launch, files: impl Files + 'static, keeper: Option<Keeper>) -> Self {
        let options = launch.options.clone();
        let known_themes = launch.known_themes.clone();
        Self { options, known_themes, choices: Choices::new(), files: Box::new(files), keeper }
    }
}

impl Chooser for MenuOptions {
    fn choose(&mut self, name: &'static str, value: &str, settings: &mut AppSettings) -> Result<(), Error> {
        let mut changes = Choices::new();
        let mut options = self.options.clone();
        let act =
            ACTS.iter().find(|act| act.needs.is_some_and(|material| material.options().contains(&name)));
        if let Some((act, material)) = act.and_then(|act| Some(act).zip(act.needs)) {
            options.take_away(material);
            changes.extend(material.options().iter().map(|&other| (other, String::new())));
            let show = if value.is_empty() { show_without(act, settings) } else { act.name.into() };
            changes.insert("show", show);
        }
        if name == "theme" {
            theme_place(Some(value), &self.known_themes)?;
        }
        changes.insert(name, value.into());
        options.take_in(&changes)?;
        let pictures = match &options.picture {
            Some(path) if name == "picture" => Some(self.files.open_pictures(path, settings.world.seed)?),
            Some(_) => settings.show.pictures.clone(),
            None => None,
        };
        let ShowSettings { board, always_ends, conventions, .. } = settings.show;
        let conventions = options.conventions(conventions);
        let show = ShowSettings { board, always_ends, conventions, ..options.show_settings(pictures) };
        if changes.contains_key("show") {
            show.check()?;
            settings.starts_with_show = options.wants_show() == Some(true);
        }
        options.apply(show, settings);
        settings.notice.take_if(|_| name != "say");
        self.options = options;
        self.choices.append(&mut changes);
        Ok(())
    }

    fn choices(&self) -> &Choices {
        &self.choices
    }

    fn can_keep(&self) -> bool {
        self.keeper.is_some()
    }

    fn keep(&self) -> Result<String, Error> {
        match &self.keeper {
            Some(keep) if !self.choices.is_empty() => keep(&self.choices),
            _ => Ok("Nothing has been chosen yet".into()),
        }
    }
}

/// What is left to watch when an act has nothing to show any more, as it would be written.
fn show_without(act: &Act, settings: &AppSettings) -> String {
    match settings.show.acts.without(|other| other == act) {
        _ if !settings.starts_with_show => "none".into(),
        Acts::All => "all".into(),
        Acts::Listed(acts) => acts.iter().map(|act| act.name).collect::<Vec<_>>().join(","),
    }
}

impl Options {
    pub fn take_in(&mut self, choices: &Choices) -> Result<(), Error> {
        for option in DECLARED.iter() {
            if let Some(value) = choices.get(&*option.name).filter(|value| !value.is_empty()) {
                option.set(self, value).map_err(|fix| Error::usage("That cannot be used", fix))?;
            }
        }
        Ok(())
    }

    /// Sets all that can change while the app runs.
    pub(super) fn apply(&self, show: ShowSettings, settings: &mut AppSettings) {
        settings.tick = show.tick_for(USUAL_TICK);
        settings.show = show;
        settings.calm = self.calm == Some(true);
        settings.dimming = self.dim.unwrap_or(0) as f32 / 100.0;
        settings.notice = self.say.as_ref().and_then(|text| text.left_out.clone());
    }
}
