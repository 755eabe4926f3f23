//! What the app can be asked to do. Watching, the menu and a game each have their own actions.

use std::time::Duration;

use crate::app::watching::terrarium::{TerrariumAction, TerrariumPage};
use crate::options::{ModeTable, OptionId};
use crate::{Direction, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Quit,
    FullScreen,
    NextTheme,
    ToggleMenu,
    Open(Page),
    /// Opens the start screen of the game at this index in `GAMES`.
    OpenGame(usize),
    /// Presses the button that the bar offers at the moment, such as "Larger board".
    TakeOffer,
    /// Saves the message or the photo as a greeting card. A web page shows its own sharing buttons for this action.
    Share,
    Watch(WatchAction),
    Menu(MenuAction),
    Game(GameAction),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WatchAction {
    AddSnake,
    /// Brings a snake on at this cell, or near it, without waiting.
    PlaceSnake(Point),
    /// Lays a treat at this cell: a gem that the nearest snakes race for.
    LayTreat(Point),
    RemoveSnake,
    /// Makes the board's sides 1.5 times as long, for a crowd that has filled it.
    Enlarge,
    Pause,
    Step,
    Slower,
    Faster,
    StartOver,
    ToggleBar,
    NextBrain,
    NextAct,
    /// Sets the option to this value, written as it would be after the option's flag.
    Set(OptionId, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    Back,
    Confirm,
    /// Sets the option to this value, written as it would be after the option's flag. An empty value unsets it.
    Set(OptionId, &'static str),
    /// Does nothing. It is the action of the extra button that shows a current value which the menu does not offer.
    Retain(OptionId),
    /// Chooses the theme at this index in `ThemeList::all`.
    Theme(usize),
    /// Ticks or unticks the act at this index in `ACTS`.
    ToggleAct(usize),
    /// Ticks all the acts of the ordinary show.
    WholeShow,
    /// Chooses the ready-made world at this index in `PRESETS`.
    Preset(usize),
    /// Gives the timer this caption.
    Caption(&'static str),
    Browse(Browse),
    Terrarium(TerrariumAction),
    /// Switches the screensaver or wallpaper on, or off for `None`. The duration is a screensaver's idle time.
    Switch(Option<Duration>),
    /// Shows what the screensaver or the wallpaper would play.
    Try,
    /// Writes what has been chosen into the settings file.
    Keep,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameAction {
    Confirm,
    /// Ends a game that is under way.
    Leave,
    Pause,
    Level(usize),
    Wrap(bool),
    Steer(Direction),
}

impl From<WatchAction> for Action {
    fn from(action: WatchAction) -> Self {
        Self::Watch(action)
    }
}

impl From<MenuAction> for Action {
    fn from(action: MenuAction) -> Self {
        Self::Menu(action)
    }
}

impl From<GameAction> for Action {
    fn from(action: GameAction) -> Self {
        Self::Game(action)
    }
}

/// A move in the menu's file browser, where the user picks photos.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Browse {
    /// Picks the folder or picture at this index in the list.
    Entry(usize),
    Up,
    More,
}

/// A page of the menu.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Main,
    Watch,
    /// The page with a tick box for each act of the show.
    Acts,
    Snakes,
    Look,
    Themes,
    /// A form in which to type this option's value.
    Form(OptionId),
    /// A form in which to type a timer's caption.
    Caption,
    /// The screensaver's or the wallpaper's own settings.
    Mode(ModeTable),
    Games,
    Terrarium(TerrariumPage),
    /// The high scores of one game and level, by its index among all the levels of all the games.
    Ranking(usize),
    Keys,
}

impl Page {
    pub const STORY: Self = Self::Terrarium(TerrariumPage::Story);
    pub const CARD: Self = Self::Terrarium(TerrariumPage::Card);
    pub const RENAMING: Self = Self::Terrarium(TerrariumPage::Renaming);

    /// Whether the board still takes clicks and drags while this page is open.
    pub fn leaves_board_free(self) -> bool {
        matches!(self, Self::Terrarium(TerrariumPage::Card | TerrariumPage::Family))
    }
}
