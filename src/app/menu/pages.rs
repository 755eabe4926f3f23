//! What each page of the menu holds. The options, the acts, the themes and the games come from their tables.

use super::Menu;
use super::rows::{
    act_rows, end_of, in_rows, link, offer_of, option_button, setting, theme_rows, theme_setting,
};
use crate::app::play::panels::{headed_ranking, trouble_rows};
use crate::app::scene::{Button, Panel, Row, TILES_A_ROW};
use crate::app::{Action, App, Page};
use crate::game::GAMES;
use crate::options::{Declaration, Group, ModeTable, OptionId, PRESETS, Settings};

const HAS_WALLPAPER: bool = cfg!(all(unix, not(target_os = "macos")));

fn mode_title(mode: ModeTable) -> &'static str {
    ["My screensaver", "My wallpaper"][mode as usize]
}

impl App {
    pub(in crate::app) fn menu_panel(&self, menu: &Menu) -> Panel {
        let settings = self.settings_in_menu();
        let confirm = |label| Some(Button::new(label, "enter", Action::Confirm).chosen(true));
        let (title, mut rows, way_on) = match menu.shown.page {
            Page::Main => ("Black Mamba", self.main_rows(), self.keep_button()),
            Page::Watch => ("Watch", self.watch_rows(), None),
            Page::Acts => ("Tick the acts to play in turn", act_rows(settings), None),
            Page::Snakes => ("Snakes", self.snake_rows(), self.keep_button()),
            Page::Look => ("Look", self.look_rows(), self.keep_button()),
            Page::Themes => ("Theme", theme_rows(settings), None),
            Page::Form(option) => {
                let offer = offer_of(option);
                (offer.title, menu.form_rows(option), offer.field.and_then(|(_, label)| confirm(label)))
            }
            Page::Caption => {
                ("Caption", menu.field_rows("Caption", "What should stand above the timer?"), confirm("Set"))
            }
            Page::Mode(mode) => {
                (mode_title(mode), mode_rows(mode, settings), Some(Button::new("Try it", "", Action::Try)))
            }
            Page::Games => ("Games", self.game_rows(), Some(link("Ranking", Page::Ranking(0)))),
            Page::Ranking(place) => ("Ranking", self.ranking_rows(place), None),
            Page::Terrarium => ("Terrarium", self.story_rows(), None),
            Page::Renaming => {
                ("Rename the family", menu.field_rows("Name", "What should it be called?"), confirm("Rename"))
            }
            Page::StartingOver => {
                let warning = Row::Text("All its families go, and new founders come.".into());
                let rows = vec![warning, Row::Note("A copy of the old one is kept.".into())];
                ("Start the terrarium over?", rows, Some(Button::new("Start over", "", Action::Confirm)))
            }
            Page::Keys => ("Keys", self.watching.key_rows(), None),
        };
        let ways_out = match menu.shown.page {
            _ if !menu.earlier.is_empty() => {
                vec![Button::new("Back", "esc", Action::Back), Button::new("Close", "", Action::Menu)]
            }
            Page::Games => vec![Button::new("Just watch", "esc", Action::Back)],
            _ => vec![Button::new("Close", "esc", Action::Back)],
        };
        rows.push(Row::Buttons(way_on.into_iter().chain(ways_out).collect()));
        Panel { title: title.into(), rows, avoids: None }
    }

    fn keep_button(&self) -> Option<Button> {
        self.settings.choices.file.path.as_ref().map(|_| Button::new("Keep for next time", "", Action::Keep))
    }

    fn main_rows(&self) -> Vec<Row> {
        let settings = &self.settings;
        let entry = |label, page, words, now: &str| {
            Row::Choice(Button::new(label, "", Action::Open(page)), words, now.into())
        };
        let watched = match settings.acts()[..] {
            [] => "Snakes",
            [act] => act.title,
            _ => "The show",
        };
        let snakes = if settings.plays_show { String::new() } else { settings.world.snakes.to_string() };
        let themes = &self.watching.themes;
        let theme = end_of(&themes.get(themes.place(), false).name, 16);
        let mut rows = vec![
            entry("Watch", Page::Watch, "The terrarium, a clock, a timer, your photos", watched),
            entry("Snakes", Page::Snakes, "How many, their board and their habits", &snakes),
            entry("Look", Page::Look, "Colours, speed and dimming", &theme),
            entry("Games", Page::Games, "Steer a snake yourself", ""),
        ];
        if settings.choices.file.path.is_some() {
            let mode = |mode, words| entry(mode_title(mode), Page::Mode(mode), words, "");
            rows.push(mode(ModeTable::Screensaver, "What plays while you are away"));
            rows.extend(HAS_WALLPAPER.then(|| mode(ModeTable::Wallpaper, "Snakes on your own desktop")));
        }
        rows.push(entry("Keys", Page::Keys, "What each key and click does", ""));
        rows
    }

    fn watch_rows(&self) -> Vec<Row> {
        let settings = &self.settings;
        let act = |label, words, sample| Button {
            sample: Some(sample),
            ..option_button(settings, label, OptionId::Show, words)
        };
        let form = |option: OptionId, sample| Button {
            sample: Some(sample),
            chosen: settings.only_act().is_some_and(|act| act.needs == option.gives()),
            ..link(offer_of(option).title, Page::Form(option))
        };
        let mut tiles = vec![
            act("Snakes", "none", "none"),
            act("Terrarium", "terrarium", "terrarium"),
            act("The show", "all", "carpet"),
            act("Clock", "clock", "clock"),
            form(OptionId::Say, "say"),
            form(OptionId::Timer, "timer"),
            form(OptionId::Picture, "picture"),
        ];
        let is_another = tiles.iter().all(|tile| !tile.chosen);
        tiles.push(Button { sample: Some("maze"), ..link("Pick acts", Page::Acts).chosen(is_another) });
        let mut rows = in_rows(tiles, TILES_A_ROW, Row::Tiles);
        let story = self.terrarium().map(|_| link("The terrarium's families", Page::Terrarium));
        rows.extend(story.map(|link| Row::Buttons(vec![link])));
        rows
    }

    /// A row for each option of these groups that the menu offers, and that has no page of its own.
    fn setting_rows(&self, groups: &[Group]) -> Vec<Row> {
        let offered =
            Declaration::of(groups).filter(|row| row.about.offer.is_some() && row.about.gives.is_none());
        offered.map(|row| setting(&self.settings, row.id)).collect()
    }

    fn snake_rows(&self) -> Vec<Row> {
        let presets = PRESETS.into_iter().enumerate().map(|(place, preset)| {
            Button::new(preset.0, "", Action::Preset(place)).chosen(self.settings.has_preset(preset))
        });
        let mut rows = vec![Row::Setting("Ready-made", presets.collect())];
        rows.extend(self.setting_rows(&[Group::World]));
        rows.push(setting(&self.settings, OptionId::Ground));
        rows
    }

    fn look_rows(&self) -> Vec<Row> {
        let mut rows = vec![theme_setting(&self.settings)];
        rows.extend(self.setting_rows(&[Group::Look]));
        rows.extend(self.setting_rows(&[Group::Show]));
        rows
    }

    fn game_rows(&self) -> Vec<Row> {
        let choices = GAMES.iter().enumerate().map(|(place, game)| {
            let tables =
                game.levels.iter().flat_map(|level| self.scores.ranking.table(game.name, level.name));
            let best = tables.map(|entry| entry.score).max().map(|score| format!("Best: {score}"));
            let button = Button::new(game.title, "", Action::OpenGame(place));
            Row::Choice(button, game.summary, best.unwrap_or_default())
        });
        choices.chain(trouble_rows(&self.scores)).collect()
    }

    fn ranking_rows(&self, shown: usize) -> Vec<Row> {
        let tables: Vec<_> =
            GAMES.iter().flat_map(|game| game.levels.iter().map(move |level| (game, level))).collect();
        let buttons = tables.iter().enumerate().map(|(place, (game, level))| {
            let label = level.name.map_or(game.title.into(), |name| format!("{}, {name}", game.title));
            Button::new(label, "", Action::Open(Page::Ranking(place))).chosen(place == shown)
        });
        let mut rows = in_rows(buttons, 3, Row::Buttons);
        let (game, level) = tables[shown];
        let entries = self.scores.ranking.table(game.name, level.name);
        rows.push(
            headed_ranking(&entries).map_or(Row::Note("Nobody has scored here yet.".into()), Row::Table),
        );
        rows.extend(trouble_rows(&self.scores));
        rows
    }
}

fn mode_rows(mode: ModeTable, settings: &Settings) -> Vec<Row> {
    let mut rows = act_rows(settings);
    for (option, question) in [(OptionId::Picture, Some("Choose a folder")), (OptionId::Say, None)] {
        let label =
            settings.layer.words(option).map(|words| end_of(words, 36)).or(question.map(String::from));
        rows.extend(
            label.map(|label| Row::Setting(offer_of(option).title, vec![link(&label, Page::Form(option))])),
        );
    }
    rows.extend([theme_setting(settings), setting(settings, OptionId::Night)]);
    let advice = settings.choices.files.how_to_install(mode).iter().copied();
    rows.extend(
        ["Each choice here is saved at once."].into_iter().chain(advice).map(|line| Row::Note(line.into())),
    );
    rows
}
