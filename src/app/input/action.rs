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
    /// Opens the menu, or closes it.
    ToggleMenu,
    Open(Page),
    /// Opens the start screen of the game in this row of the table.
    OpenGame(usize),
    /// Presses the button that the bar offers at the moment, such as "Larger board".
    TakeOffer,
    /// Saves the message or the photo as a card or, on a page, passes it on.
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
    /// Lays a gem that the nearest snakes race for.
    LayTreat(Point),
    RemoveSnake,
    /// Makes the board half as large again, for a crowd that has filled it.
    Enlarge,
    Pause,
    Step,
    Slower,
    Faster,
    StartOver,
    ToggleBar,
    NextBrain,
    NextAct,
    /// Gives the option these words.
    Set(OptionId, &'static str),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    Back,
    Confirm,
    /// Sets the option to these words, as they would stand after its flag. Empty words undo it.
    Set(OptionId, &'static str),
    /// Does nothing. It belongs to the button that shows an option's present value, when that is none of those offered.
    Retain(OptionId),
    /// Chooses the theme in this place of the list.
    Theme(usize),
    /// Ticks the act in this row of the table, or unticks it.
    ToggleAct(usize),
    /// Ticks all the acts of the ordinary show.
    WholeShow,
    /// Chooses the ready-made world in this row of the table.
    Preset(usize),
    /// Gives the timer this caption.
    Caption(&'static str),
    Browse(Browse),
    Terrarium(TerrariumAction),
    /// Switches the screensaver or the wallpaper on, or off for `None`. A screensaver starts after this time without
    /// input.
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
    /// A form in which to type this option's value.
    Form(OptionId),
    /// A form in which to type a timer's caption.
    Caption,
    /// The screensaver's or the wallpaper's own settings.
    Mode(ModeTable),
    Games,
    Terrarium(TerrariumPage),
    /// The ranking in this place among those of all games and levels.
    Ranking(usize),
    Keys,
}

impl Page {
    pub const STORY: Self = Self::Terrarium(TerrariumPage::Story);
    pub const CARD: Self = Self::Terrarium(TerrariumPage::Card);
    pub const RENAMING: Self = Self::Terrarium(TerrariumPage::Renaming);

    /// Whether the board beside it still takes clicks and drags.
    pub fn leaves_board_free(self) -> bool {
        matches!(self, Self::Terrarium(TerrariumPage::Card | TerrariumPage::Family))
    }
}
