//! Turns the layers of options into settings. Every command, the web page, and every key and button use this.

use std::path::Path;
use std::time::Duration;

use super::layer::{Conflict, blame};
use super::values::{FITTED_CELLS, ShowChoice, Size};
use super::{
    Choices, DECLARED, DEFAULT_FPS, FILM_FPS, Group, Layer, ModeTable, OptionId, Options, Purpose, Settings,
    Source, Subject,
};
use crate::Error;
use crate::game::{Edges, Game};
use crate::show::{Acts, Conventions, Filming, Material, ShowSettings, Timer};
use crate::world::rules::{TRIES, WALK};

const WALLPAPER_FPS: u32 = 30;
/// A wallpaper's speed, in percent.
const WALLPAPER_SPEED: u32 = 70;
/// How long a recorded greeting card lasts, unless its text has more pages. A longer GIF would be too large to send.
const CARD_TIME: Duration = Duration::from_secs(5);

impl Choices {
    /// Makes the settings. It changes nothing, and reads files only through `files`.
    pub fn resolve(&self) -> Result<Settings, Error> {
        let mut left_out = Vec::new();
        let mut usable = self.clone();
        while let Some(Conflict { option, error }) = usable.given.clash().or_else(|| usable.clash_with_game())
        {
            // A screensaver host's dialog or a link may hold options that clash, and cannot be refused. There the act
            // wins, and the other option is left out.
            if !matches!(self.purpose, Purpose::Hosted) && self.platform.can_refuse {
                return Err(error);
            }
            usable.given.remove(option);
            left_out.push(error);
        }
        loop {
            let subject = usable.subject.clone().unwrap_or_else(|| usable.subject_at_start());
            let layer = usable.stacked(&subject);
            let Conflict { option, error } = match usable.settings_from(subject, layer.clone()) {
                Ok(settings) => return Ok(Settings { choices: self.clone(), left_out, ..settings }),
                Err(conflict) => conflict,
            };
            let error = match (layer.source(option), &self.file.path) {
                (Some(Source::File { line }), Some(path)) => {
                    error.within(format!("{}, line {line}", path.display()))
                }
                _ => error,
            };
            if !layer.source(option).is_some_and(|source| self.runs_without(option, source)) {
                return Err(error);
            }
            usable.leave_out(option);
            left_out.push(error);
        }
    }

    /// Whether the program leaves out this faulty option and runs, rather than stop with an error. A screensaver does,
    /// since a typo must not blank or unlock a locked screen. A missing picture from the settings file is left out too,
    /// so that the user can reach the menu and drop it.
    fn runs_without(&self, option: OptionId, source: Source) -> bool {
        match (source, self.purpose) {
            (_, Purpose::Filming { .. } | Purpose::Measuring { .. }) => false,
            (Source::File { .. }, _) => option == OptionId::Picture || self.is_unattended(),
            (Source::Given, Purpose::Hosted) => option == OptionId::Picture,
            (Source::Given, _) => !self.platform.can_refuse,
            (Source::Defaults | Source::Chosen, _) => false,
        }
    }

    fn leave_out(&mut self, option: OptionId) {
        for layer in self.file.tables.iter_mut().chain([&mut self.file.general, &mut self.given]) {
            layer.remove_with_its_act(option);
        }
        self.subject = self.subject.take().and_then(|subject| subject.without(option));
    }

    /// All the layers merged into one, in which each option has its value from the highest layer that sets it.
    fn stacked(&self, subject: &Subject) -> Layer {
        let asked = self.at_start().under(&self.chosen).only(|option, _| !option.is_of_subject());
        let mut defaults = Layer::default();
        for option in DECLARED.iter().filter(|option| option.group != Group::World) {
            if let Some(words) = &option.about.default {
                defaults.put(option.id, words, Source::Defaults);
            }
        }
        if self.mode() == ModeTable::Wallpaper {
            defaults.put(OptionId::Calm, true, Source::Defaults);
            defaults.put(OptionId::Ground, "none", Source::Defaults);
            if asked.words(OptionId::Tick).is_none() {
                defaults.put(OptionId::Speed, WALLPAPER_SPEED, Source::Defaults);
            }
        }
        defaults.under(&self.defaults).under(&asked.under(&subject.layer()).without_gaps())
    }

    /// The file whose folder an option's path is relative to: the settings file, or the empty path for a flag. A choice
    /// in the menu counts as the settings file's, since "Keep for next time" would write it there.
    pub(super) fn named_in(&self, source: Option<Source>) -> &Path {
        self.file.path.as_deref().filter(|_| source != Some(Source::Given)).unwrap_or(Path::new(""))
    }

    fn settings_from(&self, subject: Subject, layer: Layer) -> Result<Settings, Conflict> {
        let mut options = layer.options();
        let opens_menu =
            matches!(self.purpose, Purpose::Watching) && self.is_unattended() && options.menu == Some(true);
        let screensaver = self.is_unattended() && !opens_menu;
        let plays_show = matches!(subject, Subject::Show(..));
        let hides_bar =
            layer.source(OptionId::NoHud).filter(|&source| source != Source::Defaults).and(options.no_hud);
        let flags = self.given.options();
        if screensaver && flags.no_hud == Some(false) && layer.words(OptionId::NoHud).is_some() {
            let error = Error::usage("a screensaver has no HUD", "leave out --no-hud=false");
            return Err(Conflict { option: OptionId::NoHud, error });
        }
        let is_timer_given = self.at_start().gives(Material::Timer);
        if flags.quit_at_end == Some(true) && !is_timer_given && options.quit_at_end.is_some() {
            let error = Error::usage("--quit-at-end has no timer to wait for", "give --timer or --until");
            return Err(Conflict { option: OptionId::QuitAtEnd, error });
        }
        let fit = match options.size {
            Some(size) => matches!(size, Size::Fit(_)),
            None => (screensaver || plays_show) && options.map_file().is_none(),
        };
        let world = self.world_from(&layer, screensaver, fit || plays_show)?;
        let mut themes = self.themes_from(&layer)?;
        let mut show = self.show_from(&layer, world.seed)?;
        let has_tick_range = options.skip.is_some() || options.ticks.is_some();
        let films_whole_act =
            matches!(self.purpose, Purpose::Filming { .. }) && plays_show && !has_tick_range;
        if films_whole_act {
            show.make_one_card();
        }
        let filming = match &show.acts()[..] {
            [act] if films_whole_act => act.filming,
            _ => Filming::FromTheStart,
        };
        show.repeats_exactly = filming == Filming::InALoop;
        if show.repeats_exactly {
            themes.rotation.truncate(1);
        }
        show.every = options.every.unwrap_or(if show.is_card { CARD_TIME } else { show.every });
        show.always_ends = show.repeats_exactly
            || themes.rotation.len() > 1
            || matches!(self.purpose, Purpose::Measuring { one_act: true });
        if plays_show {
            show.check().map_err(|error| blame(error, &layer, &[OptionId::Size, OptionId::Show]))?;
        }
        // This is set only after `check`, which would limit the board to the usual display. A still picture may be
        // larger.
        show.is_still = show.repeats_exactly && matches!(self.purpose, Purpose::Filming { is_gif: false });
        options.theme = Some(themes.words());
        options.ground = Some(themes.all[themes.rotation[0]].theme.ground);
        if !plays_show {
            options.snakes = Some(world.snakes);
        }
        options.brain = Some(world.brain_makers.iter().map(|maker| maker.name).collect());
        options.brain = options.brain.filter(|names| !names.is_empty()).or(Some(vec!["wander"]));
        options.gems = Some(world.gem_count());
        options.walk = world.walk.or(Some(WALK));
        options.tries = world.tries.or(Some(TRIES));
        options.size =
            if fit { options.size.or(Some(Size::Fit(FITTED_CELLS))) } else { Some(Size::Exact(world.size)) };
        options.spawn = Some(world.spawn);
        Ok(Settings {
            choices: self.clone(),
            // A recording of one act that makes something, such as a picture, has no bar unless the user asks for it.
            has_bar: !screensaver && !hides_bar.unwrap_or(filming != Filming::FromTheStart),
            opens_menu,
            usual_fps: match self.purpose {
                Purpose::Wallpaper => WALLPAPER_FPS,
                Purpose::Filming { .. } => FILM_FPS,
                _ => DEFAULT_FPS,
            },
            left_out: Vec::new(),
            subject,
            layer,
            options,
            world,
            fit,
            show,
            plays_show,
            screensaver,
            themes,
            filming,
        })
    }

    fn show_from(&self, layer: &Layer, seed: u64) -> Result<ShowSettings, Conflict> {
        let options = layer.options();
        let named_in = self.named_in(layer.source(OptionId::Picture));
        let pictures = options.picture.as_ref().map(|name| self.files.open_pictures(name, named_in, seed));
        let usual = ShowSettings::default();
        let show = ShowSettings {
            pictures: pictures.transpose().map_err(|error| Conflict { option: OptionId::Picture, error })?,
            board: options.exact_size(),
            snakes: options.snakes,
            acts: if let Some(ShowChoice::Acts(acts)) = options.show { acts } else { Acts::All },
            tick: options.tick,
            speed: options.speed.unwrap_or(usual.speed),
            text: options.say,
            timer: options.timer.map(Timer::Lasting).or(options.until),
            has_strays: options.calm != Some(true),
            is_wallpaper: matches!(self.purpose, Purpose::Wallpaper),
            conventions: Conventions {
                twelve_hours: options.hours == Some(12),
                date_form: options.date_order.unwrap_or_default(),
            },
            ..usual
        };
        let Some((act, material)) = show.first_lack() else { return Ok(show) };
        let name = OptionId::giving(material).name();
        let cause = format!("the act `{}` has nothing to show", act.name);
        let error = match layer.source(OptionId::Show) {
            Some(Source::File { .. }) => {
                Error::usage(cause, format!("add `{name}` with {}", material.words()))
            }
            _ => Error::bad_option(cause, name, material.words()),
        };
        Err(Conflict { option: OptionId::Show, error })
    }

    /// The conflict for the first flag that the chosen game's rules do not allow. `None` if no game was chosen.
    fn clash_with_game(&self) -> Option<Conflict> {
        let Purpose::Playing(Some(game)) = self.purpose else { return None };
        let option = self.given.first(|option| settles(game, option, &self.given.options()))?;
        let cause = format!("the rules of `{}` leave no choice of --{}", game.name, option.name());
        Some(Conflict { option, error: Error::usage(cause, "leave it out") })
    }
}

/// Whether the rules of this game leave no choice of the option.
pub fn settles(game: &Game, option: OptionId, given: &Options) -> bool {
    match option {
        OptionId::Wrap => game.edges != Edges::Choice,
        OptionId::Level => game.levels.iter().all(|level| level.name != given.level),
        OptionId::Show | OptionId::Tick | OptionId::Speed | OptionId::NoHud => true,
        OptionId::Seed => false,
        _ => option.gives().is_some() || option.row().group == Group::World,
    }
}
