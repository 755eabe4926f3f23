//! The keyboard shortcuts while watching, their help page, and the window's title.

use super::Watching;
use crate::app::input::shortcut;
use crate::app::scene::{Column, Row, Table};
use crate::app::{Action, Key, Page, WatchAction};
use crate::game::printable;
use crate::options::OptionId;

/// For each shortcut: the characters that trigger it, its name and its description in the help, and its action.
const KEYS: [(&str, &str, &str, Action); 18] = [
    ("m", "M", "The menu", Action::ToggleMenu),
    (" +=", "Space or +", "Add a snake", Action::Watch(WatchAction::AddSnake)),
    ("-", "-", "Take one away", Action::Watch(WatchAction::RemoveSnake)),
    ("e", "E", "Do what the bar offers", Action::TakeOffer),
    ("p", "P", "Pause", Action::Watch(WatchAction::Pause)),
    (".", ".", "Step, while paused", Action::Watch(WatchAction::Step)),
    ("[", "[", "Slower", Action::Watch(WatchAction::Slower)),
    ("]", "]", "Faster", Action::Watch(WatchAction::Faster)),
    ("r", "R", "Start over with a new seed", Action::Watch(WatchAction::StartOver)),
    ("s", "S", "Start the show, or its next act", Action::Watch(WatchAction::NextAct)),
    ("0", "0", "Back to the plain simulation", Action::Watch(WatchAction::Set(OptionId::Show, "none"))),
    ("b", "B", "Next brain", Action::Watch(WatchAction::NextBrain)),
    ("t", "T", "Next theme", Action::NextTheme),
    ("h", "H", "Hide the bar", Action::Watch(WatchAction::ToggleBar)),
    ("f", "F or F11", "Full screen", Action::FullScreen),
    ("", "Enter", "Play a game", Action::Open(Page::Games)),
    ("?", "?", "These keys", Action::Open(Page::Keys)),
    ("q", "Esc or Q", "Quit", Action::Quit),
];

pub fn action_of(key: Key) -> Option<Action> {
    match key {
        Key::Enter => Some(Action::Open(Page::Games)),
        Key::Escape => Some(Action::Quit),
        Key::F11 => Some(Action::FullScreen),
        Key::Char(typed) => {
            KEYS.iter().find(|(keys, ..)| keys.contains(shortcut(typed))).map(|&(.., action)| action)
        }
        _ => None,
    }
}

impl Watching {
    pub fn title(&self) -> String {
        let waiting = self.playback.animated.world().waiting().len();
        let snakes = self.playback.population();
        let count = format!("{snakes} snake{}", if snakes == 1 { "" } else { "s" });
        let title = match self.playback.director.status().words {
            Some(words) => format!("Black Mamba: {}", printable(words)),
            None if waiting == 0 => format!("Black Mamba: {count}"),
            None => format!("Black Mamba: {count}, {waiting} waiting"),
        };
        self.playback.act.map_or(title.clone(), |act| format!("{title} ({})", act.name))
    }

    pub fn key_rows(&self) -> Vec<Row> {
        const COLUMNS: &[Column] =
            &[Column { right_aligned: true, quiet: false }, Column { right_aligned: false, quiet: true }];
        let clicks = [("Click", "Bring a snake on there"), ("Drag or right click", "Lay treats")];
        let lines = KEYS
            .iter()
            .filter(|&&(.., action)| self.settings.choices.platform.can_quit || action != Action::Quit)
            .map(|&(_, key, words, _)| (key, words))
            .chain(clicks)
            .map(|(key, words)| vec![key.into(), self.meaning_here(key).unwrap_or(words).into()])
            .collect();
        let seed = Row::Text(format!("Seed {}", self.plain.seed));
        vec![Row::Table(Table { columns: COLUMNS, has_headings: false, lines, marked: None }), seed]
    }
}
