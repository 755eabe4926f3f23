//! What is to be shown, in terms that suit pixels and terminal cells alike.

pub mod compose;
pub mod nightlight;

use super::animation::cues::Cues;
use super::{Action, AnimatedWorld, MenuAction, Page};
use crate::look::{Colour, Ground, Theme};
use crate::show::Look;
use crate::show::habitat::Habitat;
use crate::{Point, Snake};

/// Which of the program's screens a scene shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Screen {
    Watching,
    Screensaver,
    Menu(Page),
    /// A game's start, pause or ending.
    GamePanel,
    Playing,
}

/// When a window should keep the monitor from going to sleep.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DisplayOn {
    Never,
    InFullScreen,
    Always,
}

#[derive(Clone)]
pub struct Scene<'a> {
    #[cfg_attr(all(feature = "app", not(test)), expect(dead_code))]
    pub screen: Screen,
    pub animated: &'a AnimatedWorld,
    pub cues: Cues,
    pub habitat: Option<&'a Habitat>,
    /// The ids of the snakes that get a ring round their heads, so that the user can find them.
    pub marked: Vec<u32>,
    /// The length of the spawn strip, if snakes come on at the corner.
    pub strip: Option<u32>,
    pub title: String,
    pub theme: &'a Theme,
    /// Whether the board fills the display with no frame or pattern, since those would burn into the screen.
    pub bare: bool,
    pub ground: Ground,
    /// The earlier worlds whose snakes are still leaving. Each has its own board, drawn under this scene's snakes.
    pub leaving: Vec<Scene<'a>>,
    /// The fading ground of the last world that left, drawn over this scene's backdrop. Over sand only its opacity
    /// counts.
    pub veil: Option<Colour>,
    /// The tint over the whole picture, given as the colour that white becomes after dimming and the night light.
    pub filter: Colour,
    /// Whether to leave out the sparks.
    pub calm: bool,
    #[cfg_attr(any(target_arch = "wasm32", target_os = "macos"), expect(dead_code))]
    pub keeps_display_on: DisplayOn,
    pub bar: Option<Bar>,
    /// The buttons on either side of a direction pad below the board.
    pub pad: Option<[Button; 2]>,
    pub panel: Option<Panel>,
    /// A few words over the board.
    pub toast: Option<String>,
    pub toast_opacity: f32,
    /// A large digit in the middle of the board.
    pub countdown: Option<u32>,
    /// The button that Enter presses.
    pub focused: Option<Action>,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub hovered: Option<Action>,
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub pressed: Option<Action>,
}

impl Scene<'_> {
    /// The colour of the food in this cell, even if it has just been eaten: a plant's fruit, or else a gem.
    pub fn food_colour(&self, at: Point) -> Colour {
        let plant = self.habitat.and_then(|habitat| habitat.plant_at(at));
        plant.map_or(self.theme.gem_at(at), |plant| plant.kind.fruit_colour(self.theme))
    }

    /// Whether a gem or a wall in this cell belongs to the terrarium's scenery, and is drawn as a part of that.
    pub fn is_habitat(&self, at: Point) -> bool {
        self.habitat.is_some_and(|habitat| habitat.stands_in(at))
    }

    pub fn snake_colour(&self, look: Look, is_player: bool) -> Colour {
        if is_player { self.theme.player } else { look.colour(self.theme) }
    }

    /// The countdown digit's distance from the top, in quarters of the board: 1 or 3, to keep clear of the player.
    pub fn countdown_quarter(&self) -> i32 {
        let world = self.animated.world();
        let head = world.snakes().find(Snake::is_player).map(|player| player.head());
        if head.is_some_and(|head| head.y < world.board_size().rows / 2) { 3 } else { 1 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BarPlace {
    Above,
    Below,
    /// Over the board's bottom edge, so that the board keeps its size.
    Floating,
}

/// The line of buttons and counts beside the board. Where room is short, items are dropped from the right.
#[derive(Clone, PartialEq)]
pub struct Bar {
    pub place: BarPlace,
    pub left: Vec<Item>,
    pub right: Vec<Item>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Item {
    Button(Button),
    /// A value, with a word in a quieter colour before it and after it. Either word may be empty.
    Count(&'static str, String, &'static str),
    /// A dot in the colour of each of these snakes.
    Dots(Vec<u32>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    /// The key that does what the button does.
    pub hint: &'static str,
    pub action: Action,
    /// Whether the button is highlighted, as the current choice or as the panel's main button.
    pub chosen: bool,
    /// A sample of a theme: its board's colour, and four of its snakes' colours.
    pub swatch: Option<(Colour, [Colour; 4])>,
    /// The name of the act whose thumbnail the button shows, or `none` for the plain simulation's.
    pub sample: Option<&'static str>,
    /// The look of the snake whose portrait the button shows.
    pub portrait: Option<Look>,
}

impl Button {
    pub fn new(label: impl Into<String>, hint: &'static str, action: impl Into<Action>) -> Self {
        Self {
            label: label.into(),
            hint,
            action: action.into(),
            chosen: false,
            swatch: None,
            sample: None,
            portrait: None,
        }
    }

    /// Whether it is a box to tick, so that several in a row can be chosen together.
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub fn is_tick_box(&self) -> bool {
        matches!(self.action, Action::Menu(MenuAction::ToggleAct(_)))
    }

    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen, ..self }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub title: String,
    pub rows: Vec<Row>,
    /// The player's head. The panel must not cover this cell or its neighbours, so that a crash can be seen.
    pub avoids: Option<Point>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Text(String),
    Note(String),
    /// Text being typed.
    Field {
        label: &'static str,
        text: String,
        /// Whether the text is selected, so that the next letter replaces it.
        is_selected: bool,
    },
    /// An instruction in two wordings: one for a keyboard and one for a touch screen.
    Hint {
        keys: &'static str,
        touch: &'static str,
    },
    /// Buttons that share the panel's width equally.
    Buttons(Vec<Button>),
    /// A label, and its buttons. The labels of a panel line up.
    Setting(&'static str, Vec<Button>),
    /// Up to [`TILES_A_ROW`] buttons, each with a picture unless the display is a terminal.
    Tiles(Vec<Button>),
    /// A button as wide as the panel, with a few words about it, and a note in its corner.
    Choice(Button, &'static str, String),
    Table(Table),
    /// Portraits of up to six snakes, each with a caption. A single portrait is drawn large.
    Portraits(Vec<(Look, String)>),
    /// A stacked chart: its columns from left to right, each a list of bands (colour, size) from the bottom up.
    Chart(Vec<Vec<(Colour, u32)>>),
    /// The labels under a chart's left end, its middle and its right end.
    Axis([String; 3]),
}

pub const TILES_A_ROW: usize = 4;
pub const CHART_COLUMNS: usize = 48;

impl Row {
    pub fn buttons(&self) -> &[Button] {
        match self {
            Self::Buttons(buttons) | Self::Setting(_, buttons) | Self::Tiles(buttons) => buttons,
            Self::Choice(button, ..) => std::slice::from_ref(button),
            _ => &[],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub columns: &'static [Column],
    /// Whether the first line names the columns.
    pub has_headings: bool,
    pub lines: Vec<Vec<String>>,
    /// The line that is highlighted.
    pub marked: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Column {
    pub right_aligned: bool,
    /// Whether the column's text has the theme's fainter text colour.
    pub quiet: bool,
}
