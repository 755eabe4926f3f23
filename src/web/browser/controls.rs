//! Describes a scene's bar, panel and messages as JSON, from which the page's script makes HTML.

use serde_json::{Value, json};

use super::portraits;
use crate::Direction;
use crate::app::scene::{Button, Item, Panel, Row, Scene, Screen};
use crate::app::{Action, GameAction, MenuAction, Page, WatchAction};
use crate::draw::pixels::Rect;
use crate::look::{Colour, Ground, Theme};
use crate::options::OptionId;
use crate::web::wording;

/// Every action that a button has had so far. The script refers to an action by its index in this list.
#[derive(Default)]
pub struct Controls {
    actions: Vec<Action>,
}

fn css(colour: Colour) -> String {
    let [red, green, blue] = colour.rgb();
    format!("rgb({red} {green} {blue})")
}

/// The kind of the button with this action. The page's script and style sheet tell buttons apart by their kinds.
fn kind_of(action: Action) -> &'static str {
    use MenuAction::{Caption, Preset, Set, ToggleAct, WholeShow};
    match action {
        Action::Menu(Set(..) | MenuAction::Theme(_) | Preset(_) | Caption(_) | WholeShow) => "option",
        Action::Game(GameAction::Level(_) | GameAction::Wrap(_)) | Action::Watch(WatchAction::Set(..)) => {
            "option"
        }
        Action::Menu(ToggleAct(_)) => "tick",
        Action::Game(GameAction::Steer(_)) => "steer",
        Action::Watch(WatchAction::AddSnake) => "add",
        Action::Share => "share",
        Action::FullScreen => "full-screen",
        Action::ToggleMenu => "menu",
        Action::Open(Page::Keys) => "keys",
        _ => "other",
    }
}

/// The canvas's text alternative, which a screen reader reads.
fn in_words(scene: &Scene<'_>) -> String {
    let mut words = vec![scene.title.as_str()];
    if let Some(panel) = &scene.panel {
        words.push(&panel.title);
        words.extend(
            panel.rows.iter().filter_map(|row| if let Row::Text(text) = row { Some(&**text) } else { None }),
        );
    }
    words.join(". ")
}

impl Controls {
    pub fn action(&self, id: usize) -> Option<Action> {
        self.actions.get(id).copied()
    }

    /// The scene's controls as JSON. `avoided` is the area of the canvas that the panel must not hide.
    pub fn describe(&mut self, scene: &Scene<'_>, avoided: Option<Rect>) -> Value {
        let is_game = matches!(scene.screen, Screen::GamePanel | Screen::Playing);
        let activity = match scene.screen {
            Screen::Watching => "watching",
            Screen::Screensaver => "screensaver",
            Screen::Menu(_) => "menu",
            Screen::GamePanel => "choosing",
            Screen::Playing => "playing",
        };
        let theme = scene.theme;
        let ground = scene.veil.map_or(theme.page, |veil| Colour(veil.over(theme.page.0, veil.opacity())));
        let ground = match scene.ground {
            Ground::None => "transparent".into(),
            Ground::Sand | Ground::Plain => css(Colour(scene.filter.filter(ground.0))),
        };
        let items = || scene.bar.iter().flat_map(|bar| bar.left.iter().chain(&bar.right));
        let count = |item: &Item| match item {
            Item::Count(before, value, after) => Some(json!([before, value, after])),
            _ => None,
        };
        let mut bar: Vec<_> = items()
            .filter_map(|item| if let Item::Button(button) = item { Some(button.clone()) } else { None })
            .collect();
        // A touch screen has no keys, so the page gets a Pause or Menu button even where a window has none.
        if is_game {
            bar.push(Button::new("Pause", "P", GameAction::Pause));
        } else if bar.is_empty() {
            bar.push(Button::new("Menu", "M", Action::ToggleMenu));
        }
        let rows = || scene.panel.iter().flat_map(|panel| &panel.rows);
        json!({
            "title": scene.title,
            "text": in_words(scene),
            "activity": activity,
            "isGame": is_game,
            "avoided": avoided.map(|rect| [rect.left, rect.top, rect.right, rect.bottom]),
            "colours": {"ground": ground, "page": css(theme.page), "sand": css(theme.sand()), "ink": css(theme.text), "accent": css(theme.gem())},
            "bar": self.buttons(&bar),
            "counts": items().filter_map(count).collect::<Vec<_>>(),
            "pad": scene.pad.as_ref().map(|[_, edges]| self.pad(edges)),
            "panel": scene.panel.as_ref().map(|panel| self.panel(panel, scene)),
            "field": rows().find_map(|row| if let Row::Field { text, .. } = row { Some(text) } else { None }),
            "toast": scene.toast.as_deref().map(wording::plain),
            "isToastFading": scene.toast_opacity < 1.0,
            "countdown": scene.countdown.map(|digit| [digit as i32, scene.countdown_quarter()]),
        })
    }

    fn pad(&mut self, edges: &Button) -> Vec<Value> {
        let names = ["Up", "Right", "Down", "Left"];
        let arrows = Direction::ALL.map(|way| Button::new(names[way as usize], "", GameAction::Steer(way)));
        arrows.iter().chain([edges]).map(|button| self.button(button)).collect()
    }

    fn buttons(&mut self, buttons: &[Button]) -> Vec<Value> {
        buttons.iter().map(|button| self.button(button)).collect()
    }

    fn button(&mut self, button: &Button) -> Value {
        if !self.actions.contains(&button.action) {
            self.actions.push(button.action);
        }
        json!({
            "id": self.actions.iter().position(|&action| action == button.action),
            "label": button.label,
            "hint": button.hint,
            "chosen": button.chosen,
            "kind": kind_of(button.action),
            "sample": button.sample,
            "swatch": button.swatch.map(|(ground, dots)| [ground].into_iter().chain(dots).map(css).collect::<Vec<_>>()),
        })
    }

    fn panel(&mut self, panel: &Panel, scene: &Scene<'_>) -> Value {
        // A tap beside a "pinned" panel does not close it. To the other kinds the script adds buttons of its own.
        let kind = match scene.screen {
            Screen::Menu(Page::Main) => Some("main"),
            Screen::Menu(Page::Look) => Some("look"),
            Screen::Menu(Page::Form(OptionId::Picture)) => Some("picture"),
            Screen::Menu(Page::STORY) => Some("story"),
            Screen::Menu(page) if page.leaves_board_free() => Some("pinned"),
            _ => None,
        };
        let rows: Vec<_> = panel.rows.iter().map(|row| self.row(row, scene.theme)).collect();
        let focus = self.actions.iter().position(|&action| Some(action) == scene.focused);
        json!({"title": panel.title, "kind": kind, "focus": focus, "rows": rows})
    }

    fn row(&mut self, row: &Row, theme: &Theme) -> Value {
        match row {
            Row::Text(text) => json!({"text": wording::plain(text)}),
            Row::Note(text) => json!({"note": text}),
            Row::Hint { keys, touch } => json!({"note": keys, "touch": touch}),
            Row::Field { label, .. } => json!({"field": label}),
            Row::Buttons(buttons) => json!({"buttons": self.buttons(buttons)}),
            Row::Setting(label, buttons) => json!({"label": label, "buttons": self.buttons(buttons)}),
            Row::Tiles(buttons) => {
                let mut tiles = self.buttons(buttons);
                for (tile, button) in tiles.iter_mut().zip(buttons) {
                    tile["portrait"] = json!(button.portrait.map(|look| portraits::id_of(look, theme)));
                }
                json!({"tiles": tiles})
            }
            Row::Choice(button, words, note) => {
                json!({"choice": self.button(button), "words": words, "corner": note})
            }
            Row::Chart(columns) => {
                let bands = |column: &Vec<(Colour, u32)>| {
                    column.iter().map(|&(colour, size)| (css(colour), size)).collect()
                };
                json!({"chart": columns.iter().map(bands).collect::<Vec<Vec<_>>>()})
            }
            Row::Portraits(snakes) => {
                let portraits =
                    snakes.iter().map(|(look, caption)| (portraits::id_of(*look, theme), caption));
                json!({"portraits": portraits.collect::<Vec<_>>()})
            }
            Row::Axis(labels) => json!({"axis": labels}),
            Row::Table(table) => {
                json!({"table": table.lines, "hasHeadings": table.has_headings, "marked": table.marked})
            }
        }
    }
}
