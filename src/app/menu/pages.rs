//! What each page of the menu holds. The options, the acts, the themes and the games come from their tables.

use super::Menu;
use crate::app::play::panels::{ranking_row, trouble_rows};
use crate::app::scene::{Button, Panel, Row};
use crate::app::{Action, App, Page};
use crate::game::{GAMES, printable};
use crate::options::{DECLARED, Offer, OptionId};
use crate::show::ACTS;

const BUTTONS_A_ROW: usize = 3;
/// The end of a longer text is shown.
const WIDEST_FIELD: usize = 32;

/// The options that the menu offers, either with a field or without.
fn offers(with_field: bool) -> impl Iterator<Item = (OptionId, Offer)> {
    let all = DECLARED.iter().filter_map(|option| Some((option.id, option.about.offer?)));
    all.filter(move |(_, offer)| offer.field.is_some() == with_field)
}

fn in_rows(buttons: impl IntoIterator<Item = Button>) -> Vec<Row> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    buttons.chunks(BUTTONS_A_ROW).map(|row| Row::Buttons(row.to_vec())).collect()
}

fn link(label: &str, page: Page) -> Button {
    Button::new(format!("{label}…"), "", Action::Open(page))
}

fn field_rows(label: &'static str, question: &str, confirm: &str, field: &str) -> Vec<Row> {
    // A page's own field scrolls.
    let widest = if cfg!(target_arch = "wasm32") { usize::MAX } else { WIDEST_FIELD };
    let hidden = field.chars().count().saturating_sub(widest);
    vec![
        Row::Note(question.into()),
        Row::Field { label, text: printable(field).chars().skip(hidden).collect() },
        Row::Buttons(vec![Button::new(confirm, "enter", Action::Confirm).chosen(true)]),
    ]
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
            Page::Form(option) => self.form(option, &menu.field),
            Page::Themes => ("Theme", self.theme_rows()),
            Page::Settings => ("Settings", self.setting_rows()),
            Page::Games => ("Black Mamba: games", self.game_rows()),
            Page::Ranking(place) => ("Ranking", self.ranking_rows(place)),
            Page::Terrarium => ("Terrarium", self.story_rows()),
            Page::Renaming => {
                ("Rename the family", field_rows("Name", "What should it be called?", "Rename", &menu.field))
            }
            Page::StartingOver => (
                "Start the terrarium over?",
                vec![
                    Row::Text("All its families go, and new founders come.".into()),
                    Row::Note("A copy of the old one is kept.".into()),
                    Row::Buttons(vec![
                        Button::new("No, keep it", "", Action::Open(Page::Terrarium)),
                        Button::new("Start over", "", Action::Confirm),
                    ]),
                ],
            ),
            Page::Keys => ("Keys", self.watching.key_rows()),
        };
        rows.push(Row::Buttons(if menu.page == menu.first_page {
            vec![Button::new(
                if menu.page == Page::Games { "Just watch" } else { "Close" },
                "esc",
                Action::Back,
            )]
        } else {
            vec![Button::new("Back", "esc", Action::Back), Button::new("Close", "", Action::Menu)]
        }));
        Panel { title: title.into(), rows }
    }

    fn option_button(&self, label: impl Into<String>, option: OptionId, words: &'static str) -> Button {
        Button::new(label, "", Action::Set(option, words)).chosen(self.settings.has(option, words))
    }

    fn offered(&self, option: OptionId, offer: Offer) -> Vec<Button> {
        offer.buttons.iter().map(|&(label, words)| self.option_button(label, option, words)).collect()
    }

    fn main_rows(&self) -> Vec<Row> {
        let watch = [("Plain", "none"), ("The show", "all"), ("Clock", "clock")];
        let mut buttons =
            watch.map(|(label, value)| self.option_button(label, OptionId::Show, value)).to_vec();
        buttons.extend(offers(true).map(|(option, offer)| link(offer.title, Page::Form(option))));
        buttons.extend([
            link("One act", Page::Acts),
            link("Theme", Page::Themes),
            link("Settings", Page::Settings),
        ]);
        buttons.extend([
            link("Games", Page::Games),
            link("Ranking", Page::Ranking(0)),
            link("Keys", Page::Keys),
        ]);
        let can_keep = self.settings.choices.file.path.is_some();
        let keep = can_keep.then(|| Button::new("Keep these settings", "", Action::Keep));
        buttons.extend(keep);
        buttons.push(link("Terrarium", Page::Terrarium));
        buttons.push(Button::new("Close", "esc", Action::Menu));
        in_rows(buttons)
    }

    fn act_rows(&self) -> Vec<Row> {
        let acts = ACTS.iter().filter(|act| act.needs.is_none());
        in_rows(acts.map(|act| self.option_button(capitalised(act.name), OptionId::Show, act.name)))
    }

    /// Its title and its rows.
    fn form(&self, option: OptionId, field: &str) -> (&'static str, Vec<Row>) {
        let offer = option.row().about.offer.expect("only what is offered has a form");
        let (question, confirm) = offer.field.unwrap_or_default();
        let mut rows = field_rows(offer.title, question, confirm, field);
        rows.extend(in_rows(self.offered(option, offer)));
        (offer.title, rows)
    }

    fn theme_rows(&self) -> Vec<Row> {
        let themes = &self.watching.themes;
        in_rows(themes.iter().enumerate().map(|(place, theme)| Button {
            swatch: Some((theme.board, [0, 1, 2, 3].map(|look| theme.snake(look)))),
            ..Button::new(printable(&theme.name), "", Action::Theme(place)).chosen(place == themes.place())
        }))
    }

    fn setting_rows(&self) -> Vec<Row> {
        let rows_of = |(option, offer): (_, Offer)| {
            [Row::Note(offer.title.into()), Row::Buttons(self.offered(option, offer))]
        };
        let full_screen = Row::Buttons(vec![Button::new("Full screen", "F", Action::FullScreen)]);
        offers(false).flat_map(rows_of).chain([full_screen]).collect()
    }

    fn game_rows(&self) -> Vec<Row> {
        let choices = GAMES.iter().enumerate().map(|(place, game)| {
            let tables =
                game.levels.iter().flat_map(|level| self.scores.ranking.table(game.name, level.name));
            let best = tables.map(|entry| entry.score).max().map(|score| format!("Best: {score}"));
            Row::Choice(
                Button::new(game.title, "", Action::OpenGame(place)),
                game.summary,
                best.unwrap_or_default(),
            )
        });
        choices.chain(trouble_rows(&self.scores)).collect()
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
