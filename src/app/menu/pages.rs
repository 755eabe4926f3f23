//! What each page of the menu holds. The acts, the themes and the games come from their tables.

use super::{Menu, Page};
use crate::app::play::panels::{ranking_row, trouble_rows};
use crate::app::scene::{Button, Panel, Row};
use crate::app::{Action, App};
use crate::game::{GAMES, printable};
use crate::show::{ACTS, Acts, Material};

const BUTTONS_A_ROW: usize = 3;
/// The end of a longer text is shown.
const WIDEST_FIELD: usize = 32;

/// Each button's words, and the value that it gives.
type Offers = &'static [(&'static str, &'static str)];

/// The title, the option, and what is offered for it.
const SETTINGS: [(&str, &str, Offers); 4] = [
    ("Speed", "speed", &[("Slow", "50"), ("Usual", "100"), ("Brisk", "150"), ("Fast", "300")]),
    ("Dimming", "dim", &[("None", "0"), ("25%", "25"), ("50%", "50"), ("75%", "75")]),
    ("Sparks and stray snakes", "calm", &[("Lively", "false"), ("Calm", "true")]),
    ("The clock", "hours", &[("12 hours", "12"), ("24 hours", "24")]),
];

struct Form {
    material: Material,
    title: &'static str,
    /// What to type, where there are files and where there are none.
    prompts: [&'static str; 2],
    offers: [Offers; 2],
    confirm: &'static str,
}

const MESSAGES: Offers =
    &[("Back soon", "Back soon"), ("Time and date", "{time}\\n{date}"), ("No message", "")];
const TIMERS: Offers = &[
    ("1 min", "1m"),
    ("5 min", "5m"),
    ("10 min", "10m"),
    ("15 min", "15m"),
    ("25 min", "25m"),
    ("1 hour", "1h"),
];
const FORMS: [Form; 3] = [
    Form {
        material: Material::Text,
        title: "Message",
        prompts: ["What should the snakes write?"; 2],
        offers: [MESSAGES; 2],
        confirm: "Write it",
    },
    Form {
        material: Material::Timer,
        title: "Timer",
        prompts: ["How long? For example 20, 90s or 1h30m."; 2],
        offers: [TIMERS; 2],
        confirm: "Start",
    },
    Form {
        material: Material::Picture,
        title: "Picture",
        prompts: [
            "The path of a picture, or of a folder.",
            "Type an emoji, or choose, drop or paste a picture.",
        ],
        offers: [&[("My Pictures folder", "~/Pictures")], &[("🎂", "🎂"), ("🐍", "🐍"), ("🌻", "🌻")]],
        confirm: "Weave it",
    },
];

fn in_rows(buttons: impl IntoIterator<Item = Button>) -> Vec<Row> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    buttons.chunks(BUTTONS_A_ROW).map(|row| Row::Buttons(row.to_vec())).collect()
}

fn link(label: &str, page: Page) -> Button {
    Button::new(format!("{label}…"), "", Action::Open(page))
}

fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl App {
    pub(in crate::app) fn menu_panel(&self, menu: &Menu) -> Panel {
        let (title, mut rows) = match menu.page {
            Page::Main => return Panel { title: "Black Mamba".into(), rows: self.main_rows() },
            Page::Acts => ("Watch one act", self.act_rows()),
            Page::Giving(material) => {
                let form = FORMS.iter().find(|form| form.material == material).expect("each has a form");
                (form.title, self.form_rows(form, &menu.field))
            }
            Page::Themes => ("Theme", self.theme_rows()),
            Page::Settings => ("Settings", self.setting_rows()),
            Page::Ranking(place) => ("Ranking", self.ranking_rows(place)),
            Page::Keys => ("Keys", self.watching.key_rows(self.settings.can_quit)),
        };
        rows.push(Row::Buttons(vec![
            Button::new("Back", "esc", Action::Back),
            Button::new("Close", "", Action::Menu),
        ]));
        Panel { title: title.into(), rows }
    }

    /// An option's value, as it would be written.
    fn value_of(&self, option: &str) -> String {
        let show = &self.settings.show;
        match option {
            "show" if self.act().is_none() => "none".into(),
            "show" if show.acts == Acts::All => "all".into(),
            "show" => self.act().map_or("", |act| act.name).into(),
            "speed" => show.speed.to_string(),
            "dim" => (self.settings.dimming * 100.0).round().to_string(),
            "calm" => self.settings.calm.to_string(),
            "hours" => if show.conventions.twelve_hours { "12" } else { "24" }.into(),
            _ => String::new(),
        }
    }

    fn offer(&self, label: impl Into<String>, option: &'static str, value: &'static str) -> Button {
        let is_chosen = !value.is_empty() && self.value_of(option) == value;
        Button::new(label, "", Action::Set(option, value)).chosen(is_chosen)
    }

    fn can_keep(&self) -> bool {
        self.chooser.as_ref().is_some_and(|chooser| chooser.can_keep())
    }

    fn main_rows(&self) -> Vec<Row> {
        let watch = [("Plain", "none"), ("The show", "all"), ("Clock", "clock")];
        let mut buttons = watch.map(|(label, value)| self.offer(label, "show", value)).to_vec();
        buttons.extend(FORMS.iter().map(|form| link(form.title, Page::Giving(form.material))));
        buttons.extend([
            link("One act", Page::Acts),
            link("Theme", Page::Themes),
            link("Settings", Page::Settings),
        ]);
        buttons.extend([
            Button::new("Games…", "", Action::Games),
            link("Ranking", Page::Ranking(0)),
            link("Keys", Page::Keys),
        ]);
        let keep = self.can_keep().then(|| Button::new("Keep these settings", "", Action::Keep));
        buttons.extend(keep);
        buttons.push(Button::new("Close", "esc", Action::Menu));
        in_rows(buttons)
    }

    fn act_rows(&self) -> Vec<Row> {
        let acts = ACTS.iter().filter(|act| act.needs.is_none());
        in_rows(acts.map(|act| self.offer(capitalised(act.name), "show", act.name)))
    }

    fn form_rows(&self, form: &Form, field: &str) -> Vec<Row> {
        let kind = usize::from(!self.can_keep());
        let option = form.material.options()[0];
        let hidden = if self.can_keep() { field.chars().count().saturating_sub(WIDEST_FIELD) } else { 0 };
        let mut rows = vec![
            Row::Note(form.prompts[kind].into()),
            Row::Field { label: form.title, text: printable(field).chars().skip(hidden).collect() },
            Row::Buttons(vec![Button::new(form.confirm, "enter", Action::Confirm).chosen(true)]),
        ];
        rows.extend(in_rows(
            form.offers[kind].iter().map(|&(label, value)| self.offer(label, option, value)),
        ));
        rows
    }

    fn theme_rows(&self) -> Vec<Row> {
        let themes = &self.watching.themes;
        in_rows(themes.iter().enumerate().map(|(place, theme)| Button {
            swatch: Some((theme.board, [0, 1, 2, 3].map(|look| theme.snake(look)))),
            ..Button::new(printable(&theme.name), "", Action::Theme(place)).chosen(place == themes.place)
        }))
    }

    fn setting_rows(&self) -> Vec<Row> {
        let rows_of = |(title, option, offers): (&str, _, Offers)| {
            let buttons = offers.iter().map(|&(label, value)| self.offer(label, option, value));
            [Row::Note(title.into()), Row::Buttons(buttons.collect())]
        };
        let full_screen = Row::Buttons(vec![Button::new("Full screen", "F", Action::FullScreen)]);
        SETTINGS.into_iter().flat_map(rows_of).chain([full_screen]).collect()
    }

    fn ranking_rows(&self, shown: usize) -> Vec<Row> {
        let tables: Vec<_> =
            GAMES.iter().flat_map(|game| game.levels.iter().map(move |level| (game, level))).collect();
        let mut rows = in_rows(tables.iter().enumerate().map(|(place, (game, level))| {
            let label = level.name.map_or(game.title.into(), |name| format!("{}, {name}", game.title));
            Button::new(label, "", Action::Open(Page::Ranking(place))).chosen(place == shown)
        }));
        let (game, level) = tables[shown];
        let entries = self.scores.ranking.table(game.name, level.name);
        rows.push(ranking_row(&entries, None).unwrap_or(Row::Note("Nobody has scored here yet.".into())));
        rows.extend(trouble_rows(&self.scores));
        rows
    }
}
