//! The kinds of row that several pages of the menu share.

use crate::app::scene::{Button, Row, TILES_A_ROW};
use crate::app::{Action, MenuAction, Page};
use crate::game::printable;
use crate::look::Colour;
use crate::options::{Offer, OptionId, Settings};
use crate::show::{ACTS, Act, Material};

pub fn link(label: &str, page: Page) -> Button {
    Button::new(format!("{label}…"), "", Action::Open(page))
}

pub fn in_rows(
    buttons: impl IntoIterator<Item = Button>,
    length: usize,
    row: fn(Vec<Button>) -> Row,
) -> Vec<Row> {
    let buttons: Vec<_> = buttons.into_iter().collect();
    buttons.chunks(length).map(|buttons| row(buttons.to_vec())).collect()
}

/// The end of a user's text, such as a path, made printable and cut to at most `characters` characters.
pub fn end_of(text: &str, characters: usize) -> String {
    let text = printable(text);
    match text.chars().count().saturating_sub(characters) {
        0 => text,
        hidden => ['…'].into_iter().chain(text.chars().skip(hidden + 1)).collect(),
    }
}

pub fn offer_of(option: OptionId) -> Offer {
    option.row().about.offer.expect("the menu shows only options that have an offer")
}

pub fn option_button(settings: &Settings, label: &str, option: OptionId, words: &'static str) -> Button {
    Button::new(label, "", MenuAction::Set(option, words))
        .chosen(settings.uses(option) && settings.has(option, words))
}

/// An option's row of buttons. A value that none of them offers, such as one from the settings file, gets an extra
/// button.
pub fn setting(settings: &Settings, option: OptionId) -> Row {
    let offer = offer_of(option);
    let mut buttons: Vec<_> =
        offer.buttons.iter().map(|&(label, words)| option_button(settings, label, option, words)).collect();
    let is_offered = offer.buttons.iter().any(|&(_, words)| settings.has(option, words));
    let own = settings.layer.words(option).filter(|_| !is_offered).map(|words| end_of(words, 12));
    let form = Page::Form(option);
    let action = offer.field.map_or(MenuAction::Retain(option).into(), |_| Action::Open(form));
    match own {
        Some(words) => buttons.push(Button::new(words, "", action).chosen(true)),
        None => buttons.extend(offer.field.map(|_| link("Other", form))),
    }
    Row::Setting(offer.title, buttons)
}

/// A box for each act, ticked for those that play. A timer is offered only where it has been given a time.
pub fn act_rows(settings: &Settings) -> Vec<Row> {
    let playing = settings.acts();
    let is_offered = |(_, act): &(usize, &Act)| act.needs != Some(Material::Timer) || playing.contains(act);
    let boxes = ACTS.iter().enumerate().filter(is_offered).map(|(place, act)| Button {
        sample: Some(act.name),
        ..Button::new(act.title, "", MenuAction::ToggleAct(place)).chosen(playing.contains(&act))
    });
    let whole_show =
        Button::new("The whole show", "", MenuAction::WholeShow).chosen(settings.has(OptionId::Show, "all"));
    let wholes = [whole_show, option_button(settings, "None: just snakes", OptionId::Show, "none")];
    let mut rows = in_rows(boxes, TILES_A_ROW, Row::Tiles);
    rows.push(Row::Setting("Or tick", wholes.into()));
    rows
}

/// The row that links to the page of themes. Its button shows the colours of the first chosen theme.
pub fn theme_setting(settings: &Settings) -> Row {
    let themes = &settings.themes;
    let name = match themes.rotation[..] {
        [place] => end_of(&themes.all[place].theme.name, 24),
        _ => format!("{} in turn", themes.rotation.len()),
    };
    let button = Button { swatch: swatch(settings, themes.rotation[0]), ..link(&name, Page::Themes) };
    Row::Setting("Theme", vec![button])
}

pub fn theme_rows(settings: &Settings) -> Vec<Row> {
    let themes = &settings.themes;
    let buttons = themes.all.iter().enumerate().map(|(place, named)| Button {
        swatch: swatch(settings, place),
        ..Button::new(end_of(&named.theme.name, 16), "", MenuAction::Theme(place))
            .chosen(themes.rotation.contains(&place))
    });
    let mut rows = in_rows(buttons, 3, Row::Buttons);
    let all = Button::new("Another with each act", "", MenuAction::Set(OptionId::Theme, "all"));
    rows.push(Row::Buttons(vec![all]));
    rows
}

fn swatch(settings: &Settings, place: usize) -> Option<(Colour, [Colour; 4])> {
    let theme = &settings.themes.all[place].theme;
    Some((theme.board, [0, 1, 2, 3].map(|look| theme.snake(look))))
}
