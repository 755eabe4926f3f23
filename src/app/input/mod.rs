//! What a display reports.

pub mod action;
pub mod stroke;
pub mod waking;

use std::time::Duration;

use action::{Action, WatchAction};

use crate::{Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub enum Key {
    Char(char),
    /// A key that lies where W, A, S or D lies on a US keyboard: the character that it types, and the way that it
    /// steers.
    Placed(char, Direction),
    /// A character from the clipboard. Only a field takes it.
    Pasted(char),
    /// The space bar, as it repeats while it is held.
    HeldSpace,
    Arrow(Direction),
    Tab,
    Enter,
    Escape,
    Backspace,
    F11,
    /// Any other key, except modifiers such as Shift.
    Other,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Key(Key),
    /// The pointer's place in pixels, and the button and the board's cell under it.
    Pointer {
        x: i32,
        y: i32,
        over: Option<Action>,
        cell: Option<Point>,
    },
    /// A mouse button went down. It holds the action of whatever lies under the pointer.
    Press(Option<Action>),
    Release,
    FocusLost,
    /// The system has moved the pointer, as it does when the monitors change.
    PointerDisplaced,
    /// An action that a signal or the window system asks for.
    Do(Action),
}

impl Input {
    /// Whether its effect should be drawn at once, before the next frame is due.
    pub fn is_urgent(&self) -> bool {
        !matches!(self, Self::Pointer { .. } | Self::PointerDisplaced)
    }
}

/// The two clicks of a double click are no further apart than this time, and this many pixels.
pub const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
const DOUBLE_CLICK_PIXELS: u32 = 5;

/// What the pointer is doing.
#[derive(Default)]
pub struct Pointer {
    /// In pixels. `None` until the pointer has moved, and after the system has displaced it.
    pub place: Option<(i32, i32)>,
    /// When and where the last click that brought other buttons on the screen was made.
    pub first_click: Option<(Duration, (i32, i32))>,
    pub hovered: Option<Action>,
    pub pressed: Option<Action>,
    pub stroke: Option<stroke::Stroke>,
}

impl Pointer {
    /// The second click of a double click must not press a button that the first has brought under the pointer.
    pub fn is_second_click(&self, now: Duration) -> bool {
        self.first_click.zip(self.place).is_some_and(|((then, first), (x, y))| {
            let distance = x.abs_diff(first.0).max(y.abs_diff(first.1));
            now < then + DOUBLE_CLICK_TIME && distance <= DOUBLE_CLICK_PIXELS
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub enum MouseButton {
    Left,
    Right,
    Other,
}

impl MouseButton {
    /// What it does, given the button on screen and the board's cell that are under the pointer.
    pub fn action(self, over: Option<Action>, cell: Option<Point>) -> Option<Action> {
        match self {
            Self::Left => over.or(cell.map(|cell| WatchAction::PlaceSnake(cell).into())),
            Self::Right => cell.map(|cell| WatchAction::LayTreat(cell).into()),
            Self::Other => None,
        }
    }
}

/// The keys of the shortcuts, and what other layouts type on them: Russian, Ukrainian, Greek, Hebrew, Arabic,
/// Korean and Thai. The minus sign marks a key that types something Latin.
const SHORTCUT_KEYS: &str = "qwrtpasdhbm[]fe";
const OTHER_LAYOUTS: [&str; 7] = [
    "йцкезфывриьхъау",
    "------і-----ї",
    ";ςρτπασδηβμ--φε",
    "--ראפשדגינצ--כק",
    "ضصقفحشسيا-ةجدبث",
    "ㅂㅈㄱㅅㅔㅁㄴㅇㅗㅠㅡ--ㄹㄷ",
    "ๆไพะยฟหก้ิทบลดำ",
];

/// The shortcut that a typed character stands for, whatever its case and script.
pub fn shortcut(typed: char) -> char {
    let typed = typed.to_lowercase().next().unwrap_or(typed);
    let mut keys = OTHER_LAYOUTS.iter().flat_map(|layout| layout.chars().zip(SHORTCUT_KEYS.chars()));
    match typed {
        '؟' => '?',
        _ if typed.is_ascii() => typed,
        _ => keys.find(|&(other, _)| other == typed).map_or(typed, |(_, latin)| latin),
    }
}

/// The way in which an arrow key, or one of WASD and HJKL, leads.
pub fn direction_of(key: Key) -> Option<Direction> {
    match key {
        Key::Arrow(way) | Key::Placed(_, way) => Some(way),
        Key::Char(typed) => "wdsakljh".find(shortcut(typed)).map(|place| Direction::ALL[place % 4]),
        _ => None,
    }
}
