//! The inputs that a display reports: keys, the pointer and the window's focus.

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
    /// A key in the position of W, A, S or D on a US keyboard, with the character it types and the way it steers.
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
    /// Whether this input's effect should be drawn at once, before the next frame is due.
    pub fn is_urgent(&self) -> bool {
        !matches!(self, Self::Pointer { .. } | Self::PointerDisplaced)
    }
}

/// The longest time between the two clicks of a double click.
pub const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
/// The furthest that the pointer may move between the two clicks of a double click.
const DOUBLE_CLICK_PIXELS: u32 = 5;

#[derive(Default)]
pub struct Pointer {
    /// The pointer's position in pixels. `None` until it has moved, and after the system has moved it.
    pub place: Option<(i32, i32)>,
    /// The time and position of the last click that changed which buttons are on the screen.
    pub first_click: Option<(Duration, (i32, i32))>,
    pub hovered: Option<Action>,
    pub pressed: Option<Action>,
    pub stroke: Option<stroke::Stroke>,
}

impl Pointer {
    /// Whether a click now ends a double click whose first half changed the buttons. Such a click is ignored.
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
    /// The action of a click with this mouse button, given the on-screen button and the cell under the pointer.
    pub fn action(self, over: Option<Action>, cell: Option<Point>) -> Option<Action> {
        match self {
            Self::Left => over.or(cell.map(|cell| WatchAction::PlaceSnake(cell).into())),
            Self::Right => cell.map(|cell| WatchAction::LayTreat(cell).into()),
            Self::Other => None,
        }
    }
}

/// The shortcut keys, as a US keyboard types them.
const SHORTCUT_KEYS: &str = "qwrtpasdhbm[]fe";
/// What each of `SHORTCUT_KEYS` types in the Russian, Ukrainian, Greek, Hebrew, Arabic, Korean and Thai layouts. A
/// minus sign marks a key that needs no entry.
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

/// The direction that an arrow key, or one of WASD and HJKL, stands for.
pub fn direction_of(key: Key) -> Option<Direction> {
    match key {
        Key::Arrow(way) | Key::Placed(_, way) => Some(way),
        Key::Char(typed) => "wdsakljh".find(shortcut(typed)).map(|place| Direction::ALL[place % 4]),
        _ => None,
    }
}
