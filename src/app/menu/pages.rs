//! What each page of the menu holds. The options, the acts, the themes and the games come from their tables.

use super::rows::{
    act_rows, end_of, in_rows, link, offer_of, option_button, setting, theme_rows, theme_setting,
};
use super::{Menu, Switch};
use crate::app::play::panels::{headed_ranking, trouble_rows};
use crate::app::scene::{Button, Panel, Row, TILES_A_ROW};
use crate::app::watching::Watching;
use crate::app::{Action, MenuAction, Page, Scores};
use crate::game::{Entry, GAMES, Game, Level};
use crate::options::{Buttons, DECLARED, Group, ModeTable, OptionId, PRESETS, Settings};

/// The wallpaper page's buttons for the `quiet` act. A size is the cells along the screen's shorter side.
const QUIET_SNAKES: [(&str, OptionId, Buttons); 2] = [
    ("How many", OptionId::Snakes, &[("Few", "2"), ("Usual", ""), ("Many", "12")]),
    ("How large", OptionId::Size, &[("Small", "48"), ("Usual", ""), ("Large", "22")]),
];

fn mode_title(mode: ModeTable) -> &'static str {
    ["My screensaver", "My wallpaper"][mode as usize]
}

impl Menu {
    pub fn panel(&self, watching: &Watching, scores: &Scores) -> Panel {
        let settings = self.settings(watching);
        let confirm = |label| Some(Button::new(label, "enter", MenuAction::Confirm).chosen(true));
        let (title, mut rows, main_button) = match self.shown.page {
            Page::Main => ("Black Mamba", main_rows(watching), keep_button(settings)),
            Page::Watch => ("Watch", watch_rows(watching), None),
            Page::Acts => ("Tick the acts to play in turn", act_rows(settings), None),
            Page::Snakes => ("Snakes", snake_rows(settings), keep_button(settings)),
            Page::Look => ("Look", look_rows(settings), keep_button(settings)),
            Page::Themes => ("Theme", theme_rows(settings), None),
            Page::Form(option) => {
                let offer = offer_of(option);
                let button = offer.field.and_then(|(_, label)| confirm(label));
                (offer.title, self.form_rows(option, settings), button)
            }
            Page::Caption => (
                "Caption",
                self.field_rows("Caption", "What should stand above the timer?", settings),
                confirm("Set"),
            ),
            Page::Mode(mode) => (
                mode_title(mode),
                self.switch.iter().flat_map(Switch::rows).chain(mode_rows(settings)).collect(),
                Some(Button::new("Try it", "", MenuAction::Try)),
            ),
            Page::Games => {
                ("Games", game_rows(scores), Some(link("Ranking", Page::Ranking(last_scored(scores)))))
            }
            Page::Ranking(place) => ("Ranking", ranking_rows(scores, place), None),
            Page::Terrarium(page) => {
                let mut panel = watching.terrarium_panel(page);
                if self.has_field() {
                    panel.rows.splice(..0, self.field_rows("Name", "What should it be called?", settings));
                }
                if let Some(Row::Buttons(last)) = panel.rows.last_mut() {
                    last.extend(self.exit_buttons());
                }
                return panel;
            }
            Page::Keys => ("Keys", watching.key_rows(), None),
        };
        rows.push(Row::Buttons(main_button.into_iter().chain(self.exit_buttons()).collect()));
        Panel { title: title.into(), rows, avoids: None }
    }

    fn exit_buttons(&self) -> Vec<Button> {
        let back = |label| Button::new(label, "esc", MenuAction::Back);
        match self.shown.page {
            _ if !self.earlier.is_empty() => vec![back("Back"), Button::new("Close", "", Action::ToggleMenu)],
            Page::Games => vec![back("Just watch")],
            _ => vec![back("Close")],
        }
    }
}

fn keep_button(settings: &Settings) -> Option<Button> {
    settings.choices.file.path.as_ref().map(|_| Button::new("Keep for next time", "", MenuAction::Keep))
}

fn main_rows(watching: &Watching) -> Vec<Row> {
    let settings = &watching.settings;
    let entry = |label, page, words, now: &str| {
        Row::Choice(Button::new(label, "", Action::Open(page)), words, now.into())
    };
    let watched = match settings.acts()[..] {
        [] => "Snakes",
        [act] => act.title,
        _ => "The show",
    };
    let snakes = if settings.plays_show { String::new() } else { settings.world.snakes.to_string() };
    let theme = end_of(&watching.themes.present(false).name, 16);
    let mut rows = vec![
        entry("Watch", Page::Watch, "Terrarium, clock, greeting, timer, photos", watched),
        entry("Snakes", Page::Snakes, "How many, their board and their habits", &snakes),
        entry("Look", Page::Look, "Colours, speed and dimming", &theme),
        entry("Games", Page::Games, "Steer a snake yourself", ""),
    ];
    if settings.choices.file.path.is_some() {
        let mode = |mode, words| entry(mode_title(mode), Page::Mode(mode), words, "");
        rows.push(mode(ModeTable::Screensaver, "Have snakes start while you are away"));
        if settings.choices.platform.has_wallpaper {
            rows.push(mode(ModeTable::Wallpaper, "Snakes on your own desktop"));
        }
    }
    rows.push(entry("Keys", Page::Keys, "What each key and click does", ""));
    rows
}

fn watch_rows(watching: &Watching) -> Vec<Row> {
    let settings = &watching.settings;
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
    let story = watching.is_terrarium().then(|| link("The terrarium's families", Page::STORY));
    rows.extend(story.map(|link| Row::Buttons(vec![link])));
    rows
}

/// A row for each option of this group that the menu offers, and that has no page of its own.
fn setting_rows(settings: &Settings, group: Group) -> Vec<Row> {
    let offered = DECLARED.iter().filter(|row| row.about.offer.is_some() && row.about.gives.is_none());
    offered.filter(|row| row.group == group).map(|row| setting(settings, row.id)).collect()
}

fn snake_rows(settings: &Settings) -> Vec<Row> {
    let presets = PRESETS.into_iter().enumerate().map(|(place, preset)| {
        Button::new(preset.0, "", MenuAction::Preset(place)).chosen(settings.has_preset(preset))
    });
    let mut rows = vec![Row::Setting("Ready-made", presets.collect())];
    rows.extend(setting_rows(settings, Group::World));
    rows.push(setting(settings, OptionId::Ground));
    rows
}

fn look_rows(settings: &Settings) -> Vec<Row> {
    let mut rows = vec![theme_setting(settings)];
    rows.extend(setting_rows(settings, Group::Look));
    rows.extend(setting_rows(settings, Group::Show));
    rows
}

fn game_rows(scores: &Scores) -> Vec<Row> {
    let choices = GAMES.iter().enumerate().map(|(place, game)| {
        let tables = game.levels.iter().flat_map(|level| scores.ranking.table(game.name, level.name));
        let best = tables.map(|entry| entry.score).max().map(|score| format!("Best: {score}"));
        let button = Button::new(game.title, "", Action::OpenGame(place));
        Row::Choice(button, game.summary, best.unwrap_or_default())
    });
    choices.chain(trouble_rows(scores)).collect()
}

/// Each game's levels, in the order of the ranking's pages.
fn ranking_tables() -> impl Iterator<Item = (&'static Game, &'static Level)> {
    GAMES.iter().flat_map(|game| game.levels.iter().map(move |level| (game, level)))
}

/// The ranking's page for the game and level that last got a score, which is the last entry in the stored list.
fn last_scored(scores: &Scores) -> usize {
    let page_of =
        |entry: &Entry| ranking_tables().position(|(game, level)| entry.is_for(game.name, level.name));
    scores.ranking.scores.last().and_then(page_of).unwrap_or(0)
}

fn ranking_rows(scores: &Scores, shown: usize) -> Vec<Row> {
    let tables: Vec<_> = ranking_tables().collect();
    let buttons = tables.iter().enumerate().map(|(place, (game, level))| {
        let label = level.name.map_or(game.title.into(), |name| format!("{}, {name}", game.title));
        Button::new(label, "", Action::Open(Page::Ranking(place))).chosen(place == shown)
    });
    let mut rows = in_rows(buttons, 3, Row::Buttons);
    let (game, level) = tables[shown];
    let entries = scores.ranking.table(game.name, level.name);
    rows.push(headed_ranking(&entries).map_or(Row::Note("Nobody has scored here yet.".into()), Row::Table));
    rows.extend(trouble_rows(scores));
    rows
}

fn mode_rows(settings: &Settings) -> Vec<Row> {
    let mut rows = act_rows(settings);
    for (option, question) in [(OptionId::Picture, Some("Choose a folder")), (OptionId::Say, None)] {
        let label =
            settings.layer.words(option).map(|words| end_of(words, 36)).or(question.map(String::from));
        let button = label.map(|label| link(&label, Page::Form(option)));
        rows.extend(button.map(|button| Row::Setting(offer_of(option).title, vec![button])));
    }
    for (title, option, offered) in
        QUIET_SNAKES.into_iter().filter(|row| settings.plays_show && settings.uses(row.1))
    {
        let buttons = offered.iter().map(|&(label, words)| option_button(settings, label, option, words));
        rows.push(Row::Setting(title, buttons.collect()));
    }
    if settings.choices.mode() == ModeTable::Wallpaper && !settings.uses(OptionId::Snakes) {
        rows.push(Row::Note("Tick only Quiet to choose how many snakes, and how large.".into()));
    }
    rows.extend([theme_setting(settings), setting(settings, OptionId::Night)]);
    rows.push(Row::Note("Each choice here is saved at once.".into()));
    rows
}
