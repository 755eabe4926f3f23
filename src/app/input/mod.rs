//! What a display reports, and what the app can be asked to do.

pub mod double_click;
pub mod stroke;
pub mod waking;

use crate::options::{ModeTable, OptionId};
use crate::{Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Char(char),
    /// What a key types, where the display tells that it lies in the place of W, A, S or D.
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
    /// Any other key, except those that only shift the next one.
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
    /// A mouse button went down, and what it does there.
    Press(Option<Action>),
    Release,
    FocusLost,
    /// The system has moved the pointer, as it does when the monitors change.
    PointerDisplaced,
    /// An action that a signal or the window system asks for.
    Do(Action),
}

impl Input {
    /// Whether its answer should be shown at once, before the next frame is due.
    pub fn is_urgent(&self) -> bool {
        !matches!(self, Self::Pointer { .. } | Self::PointerDisplaced)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    AddSnake,
    /// Brings a snake on at this cell, or near it, without waiting.
    PlaceSnake(Point),
    /// Lays a gem that the nearest snakes race for.
    LayTreat(Point),
    /// Makes the board half as large again, for a crowd that has filled it.
    Enlarge,
    /// Does whatever the bar offers at the moment.
    TakeOffer,
    RemoveSnake,
    Pause,
    Step,
    Slower,
    Faster,
    StartOver,
    ToggleHud,
    FullScreen,
    NextTheme,
    NextBrain,
    NextAct,
    /// Opens the menu, or closes it.
    Menu,
    Open(Page),
    /// Gives the option these words. Empty ones take it away.
    Set(OptionId, &'static str),
    /// Does nothing. It is for the button of a value that the option has, and that the menu does not offer.
    Retain(OptionId),
    /// Chooses the theme in this place of the list.
    Theme(usize),
    /// Ticks the act in this row of the table, or unticks it.
    Tick(usize),
    /// The ready-made world in this row of the table.
    Preset(usize),
    /// Gives the timer that is about to be started this caption.
    Caption(&'static str),
    Browse(Browse),
    /// Shows what the screensaver or the wallpaper would play.
    Try,
    /// Saves the message or the photo as a card or, on a page, passes it on.
    Share,
    /// Writes what has been chosen into the settings file.
    Keep,
    /// Opens the start screen of the game in this row of the table.
    OpenGame(usize),
    Level(usize),
    Wrap(bool),
    Steer(Direction),
    Confirm,
    Back,
    Quit,
}

/// A step in the search for photos.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browse {
    /// The folder or the picture in this place of the list.
    Entry(usize),
    Up,
    More,
}

/// A page of the menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Main,
    Watch,
    /// Where the acts of the show are ticked.
    Acts,
    Snakes,
    Look,
    Themes,
    /// With a field in which to type this option's value.
    Form(OptionId),
    /// With a field for a timer's caption.
    Caption,
    /// The screensaver's or the wallpaper's own settings.
    Mode(ModeTable),
    Games,
    /// The terrarium's story, the form for a family's name, and the question before it is started over.
    Terrarium,
    Renaming,
    StartingOver,
    /// The ranking in this place among those of all games and levels.
    Ranking(usize),
    Keys,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MouseButton {
    Left,
    Right,
    Other,
}

impl MouseButton {
    /// What it does, given the button on screen and the board's cell that are under the pointer.
    pub fn action(self, over: Option<Action>, cell: Option<Point>) -> Option<Action> {
        match self {
            Self::Left => over.or(cell.map(Action::PlaceSnake)),
            Self::Right => cell.map(Action::LayTreat),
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
