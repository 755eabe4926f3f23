//! Themes: a few colours each, from which all the shades are mixed.

use std::borrow::Cow;

use super::Colour;
use super::land::{DUNES, Land, Relief};
use super::skin::SKIN_NAMES;
use crate::Point;
use crate::chance::scatter;

/// What the snakes crawl on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Sand,
    Plain,
    /// Whatever lies behind the picture, where the display can be seen through. Elsewhere it is black.
    None,
}

impl Ground {
    pub const NAMES: [(&str, Self); 3] = [("sand", Self::Sand), ("plain", Self::Plain), ("none", Self::None)];
}

/// The colours of everything on the screen. None of its lists is empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    pub name: Cow<'static, str>,
    /// The colour around the board.
    pub page: Colour,
    pub board: Colour,
    /// The colour of every second cell, as on a chessboard. If it equals `board`, no squares show.
    pub checker: Colour,
    /// The colour of a dot in each cell. If it equals `board`, no dots show.
    pub dots: Colour,
    /// The ground under the acts whose snakes roam. Writing, weaves and games always have a plain one.
    pub ground: Ground,
    /// The colour of level sand. Without one, it is mixed from the board's and the walls'.
    pub sand: Option<Colour>,
    /// The landscape that gives the sand its colours and relief. Only the default theme gets one, from `in_land`.
    pub land: Option<&'static Land>,
    pub wall: Colour,
    pub text: Colour,
    pub player: Colour,
    pub gems: Cow<'static, [Colour]>,
    pub snakes: Cow<'static, [Colour]>,
    pub skins: Cow<'static, [&'static str]>,
    /// Whether a terminal shows each colour as the nearest of its own sixteen.
    pub ansi: bool,
}

const fn hex(rgb: u32) -> Colour {
    Colour::hex(rgb)
}

macro_rules! theme {
    ($name:literal, [$($snake:literal),+], gems: [$($gem:literal),+], $($field:ident: $rgb:literal),+ $(; sand: $sand:literal)?) => {
        Theme {
            name: Cow::Borrowed($name),
            snakes: Cow::Borrowed(&[$(hex($snake)),+]),
            gems: Cow::Borrowed(&[$(hex($gem)),+]),
            skins: Cow::Borrowed(&SKIN_NAMES),
            ground: *[Ground::Plain $(, { let _ = $sand; Ground::Sand })?].last().unwrap(),
            sand: *[None $(, Some(hex($sand)))?].last().unwrap(),
            land: None,
            ansi: matches!($name.as_bytes(), b"ansi"),
            $($field: hex($rgb)),+
        }
    };
}

/// Terminal colour numbers, each with the colour that the `ansi` theme uses for it outside a terminal.
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub const ANSI_COLOURS: [(u8, Colour); 13] = [
    (1, hex(0xe0403c)),
    (2, hex(0x38c048)),
    (3, hex(0xe8c020)),
    (4, hex(0x4078f0)),
    (5, hex(0xc850d0)),
    (6, hex(0x20b8c8)),
    (8, hex(0x585858)),
    (9, hex(0xee9694)),
    (10, hex(0x92dc9a)),
    (11, hex(0xf2dc84)),
    (12, hex(0x96b5f7)),
    (13, hex(0xe19fe5)),
    (14, hex(0x84d8e1)),
];

#[rustfmt::skip]
const BUILT_IN: &[Theme] = &[
    theme!("night", [0x9be04a, 0xf472b6, 0x38bdf8, 0xfb923c, 0xb78cfc, 0x4fe0c8, 0xf8574b, 0x7c8cf8, 0x34c77b, 0xf0d060],
        gems: [0xffcf4d, 0x5ee4f5, 0xff6b8b], page: 0x090b10, board: 0x11151d, checker: 0x11151d, dots: 0x252d3b,
        wall: 0x354158, text: 0xe8ecf3, player: 0xffffff; sand: 0x212642),
    theme!("paper", [0x26262c, 0x562a2c, 0x223456, 0x4c3c20, 0x20462e, 0x422a54],
        gems: [0xe83352, 0x14a07a, 0xf09a14], page: 0xece8e0, board: 0xffffff, checker: 0xffffff, dots: 0xe0dcd3,
        wall: 0xc9c2b4, text: 0x1c1c21, player: 0x1f6feb),
    theme!("candy", [0xff66b2, 0xffb0d8, 0xe8459a, 0xff8a8a, 0xe080f0],
        gems: [0x6ff0d8, 0x8fd0ff, 0xc8f888], page: 0x1f1f1f, board: 0x3a3a3a, checker: 0x2c2c2c, dots: 0x3a3a3a,
        wall: 0x7a6a86, text: 0xfff0f7, player: 0xfff3a8),
    theme!("terminal", [0x00ff00, 0x00c020, 0x86ff4a, 0x19e07a, 0x5cc800],
        gems: [0xff2a2a, 0xffb000], page: 0x000000, board: 0x000000, checker: 0x000000, dots: 0x0b330b,
        wall: 0x145214, text: 0x7dff7d, player: 0xffffff),
    // Okabe and Ito's palette for colour-blind viewers, with its yellow kept for the gems.
    theme!("colorblind", [0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0x0072b2, 0xd55e00],
        gems: [0xf0e442, 0xe0e8f0], page: 0x0c0c0e, board: 0x16161a, checker: 0x16161a, dots: 0x2e2e35,
        wall: 0x4b4b55, text: 0xf2f2f2, player: 0xffffff),
    // The palettes of these five are their authors' work, and are credited in docs/settings.md.
    theme!("catppuccin", [0xa6e3a1, 0xf5c2e7, 0x89b4fa, 0xfab387, 0xcba6f7, 0x94e2d5, 0xf38ba8, 0xb4befe],
        gems: [0xf9e2af, 0x89dceb, 0xeba0ac], page: 0x11111b, board: 0x1e1e2e, checker: 0x1e1e2e, dots: 0x313244,
        wall: 0x45475a, text: 0xcdd6f4, player: 0xf5e0dc),
    theme!("gruvbox", [0xb8bb26, 0xd3869b, 0x83a598, 0xfe8019, 0x8ec07c, 0xfb4934, 0xd79921],
        gems: [0xfabd2f, 0x8ec07c, 0xfb4934], page: 0x1d2021, board: 0x282828, checker: 0x282828, dots: 0x3c3836,
        wall: 0x665c54, text: 0xebdbb2, player: 0xfbf1c7),
    theme!("nord", [0xa3be8c, 0xb48ead, 0x88c0d0, 0xd08770, 0x81a1c1, 0x8fbcbb, 0xbf616a],
        gems: [0xebcb8b, 0x88c0d0, 0xd8dee9], page: 0x2e3440, board: 0x2e3440, checker: 0x2e3440, dots: 0x434c5e,
        wall: 0x4c566a, text: 0xeceff4, player: 0xeceff4),
    theme!("dracula", [0x50fa7b, 0xff79c6, 0x8be9fd, 0xffb86c, 0xbd93f9, 0xff5555],
        gems: [0xf1fa8c, 0x8be9fd, 0xff79c6], page: 0x21222c, board: 0x282a36, checker: 0x282a36, dots: 0x44475a,
        wall: 0x6272a4, text: 0xf8f8f2, player: 0xf8f8f2),
    theme!("tokyo-night", [0x9ece6a, 0xf7768e, 0x7aa2f7, 0xff9e64, 0xbb9af7, 0x73daca, 0x2ac3de],
        gems: [0xe0af68, 0x7dcfff, 0xf7768e], page: 0x16161e, board: 0x1a1b26, checker: 0x1a1b26, dots: 0x292e42,
        wall: 0x414868, text: 0xc0caf5, player: 0xffffff),
    theme!("ansi", [0x38c048, 0xc850d0, 0x4078f0, 0xe0403c, 0x20b8c8],
        gems: [0xe8c020], page: 0x000000, board: 0x000000, checker: 0x000000, dots: 0x262626,
        wall: 0x585858, text: 0xe4e4e4, player: 0xffffff),
    theme!("desert", [0x5cb02c, 0xe0489a, 0x1c96dc, 0xf06a18, 0x8e5ce8, 0x10b0a0, 0xdc3430, 0x4c5ce0, 0x14905a, 0x3a3440],
        gems: [0xe8204c, 0x10b8e0, 0x18c060], page: 0xe6cfa4, board: 0xd9b985, checker: 0xd9b985, dots: 0xc4a26c,
        wall: 0x9a8672, text: 0x2a1c10, player: 0x20242c; sand: 0xd0ad7a),
];

impl Theme {
    /// The built-in themes, with the default first.
    pub fn built_in() -> Vec<Self> {
        BUILT_IN.to_vec()
    }

    /// Makes a legible theme from a terminal's colours. The `hues` are red, green, yellow, blue, magenta and cyan.
    pub fn from_scheme(name: String, board: Colour, text: Colour, hues: [Colour; 6]) -> Self {
        let text = text.standing_out(board, 7.0);
        let [red, green, yellow, blue, magenta, cyan] = hues.map(|hue| hue.standing_out(board, 3.0));
        let orange = red.mix(yellow, 0.55).standing_out(board, 3.0);
        Self {
            name: name.into(),
            page: board,
            board,
            checker: board,
            dots: board.mix(text, 0.12),
            wall: board.mix(text, 0.28),
            text,
            player: text.standing_out(board, 15.0),
            gems: vec![yellow, cyan, red].into(),
            snakes: vec![green, magenta, blue, orange, cyan, red].into(),
            skins: Cow::Borrowed(&SKIN_NAMES),
            ground: Ground::Plain,
            sand: None,
            land: None,
            ansi: false,
        }
    }

    pub fn snake(&self, look: u32) -> Colour {
        self.snakes[look as usize % self.snakes.len()]
    }

    pub fn snakes_by_hue(&self) -> Vec<Colour> {
        let mut colours = self.snakes.to_vec();
        colours.sort_by_cached_key(|colour| colour.hsv().0.to_bits());
        colours
    }

    /// Whether inherited skins and fruit must use its colours. False only for the default snakes on a dark ground.
    pub fn has_own_palette(&self) -> bool {
        self.snakes != BUILT_IN[0].snakes || self.board.lightness().max(self.sand().lightness()) > 0.25
    }

    /// The colours of its snakes, and then those of its gems.
    pub(super) fn palette(&self) -> impl Iterator<Item = Colour> {
        self.snakes.iter().chain(&*self.gems).copied()
    }

    /// The nearest colour among those of its snakes and gems.
    pub fn nearest_to(&self, wanted: Colour) -> Colour {
        self.palette().min_by_key(|colour| colour.difference(wanted)).unwrap_or(wanted)
    }

    /// The first gem colour. It is also the accent colour, as for the selected item of a menu.
    pub fn gem(&self) -> Colour {
        self.gems[0]
    }

    /// The colour of the gem in this cell. Gems three rows apart match, so the two dots of the clock's colon do.
    pub fn gem_at(&self, at: Point) -> Colour {
        self.gems[(scatter(at.x.into(), (at.y % 3).into()) % self.gems.len() as u64) as usize]
    }

    pub fn sand(&self) -> Colour {
        self.sand.unwrap_or_else(|| self.board.mix(self.wall, 0.4))
    }

    /// The brightest that its sand gets. Light is paler than the sand, and shade deeper.
    pub fn sand_in_light(&self) -> Colour {
        let (hue, saturation, value) = self.sand().hsv();
        let light = Colour::from_hsv(hue, 0.68 * saturation, (value + 0.23).min(1.0));
        self.land.map_or(light, |land| land.sand[2])
    }

    pub fn sand_in_shade(&self) -> Colour {
        let (hue, saturation, value) = self.sand().hsv();
        // Shade on warm sand is redder.
        let hue = if (0.03..0.2).contains(&hue) { hue - 0.025 } else { hue };
        let shade = Colour::from_hsv(hue, (1.4 * saturation).min(1.0), (value - 0.36).max(0.3 * value));
        self.land.map_or(shade, |land| land.sand[0])
    }

    pub fn relief(&self) -> Relief {
        self.land.map_or(DUNES, |land| land.relief)
    }

    pub fn stone(&self) -> Colour {
        self.land.map_or_else(|| self.wall.standing_out(self.sand(), 1.9), |land| land.stone)
    }

    /// The colour for a leaf or a flower: `natural`, or a dull shade of the nearest in the theme's own palette.
    pub fn muted(&self, natural: Colour) -> Colour {
        if !self.has_own_palette() {
            return natural;
        }
        let (hue, saturation, value) = natural.hsv();
        let nearest = self.nearest_to(Colour::from_hsv(hue, (1.5 * saturation).min(1.0), 0.8));
        self.wall.mix(nearest, 0.1 + 0.8 * value * value)
    }

    pub fn in_land(&self, land: &'static Land) -> Self {
        Self { land: Some(land), sand: Some(land.sand[1]), ..self.clone() }
    }

    pub fn is_light(&self) -> bool {
        self.board.lightness() > 0.45
    }

    pub fn quiet_text(&self) -> Colour {
        self.text.mix(self.page, if self.ground == Ground::Sand && self.is_light() { 0.26 } else { 0.42 })
    }

    /// The same theme on a plain black background. A transparent ground stays transparent.
    pub fn at_night(&self) -> Self {
        let ground = if self.ground == Ground::None { Ground::None } else { Ground::Plain };
        let black = Colour::BLACK;
        let text = self.text.standing_out(black, 12.0);
        Self { page: black, board: black, checker: black, dots: black, ground, text, ..self.clone() }
    }

    /// The same theme without the frame, dots and squares, which would burn in. The default also turns pure black.
    pub fn bare(&self) -> Self {
        let is_default = Self { ground: BUILT_IN[0].ground, ..self.clone() } == BUILT_IN[0];
        let ground = if is_default { Colour::BLACK } else { self.board };
        Self { page: ground, board: ground, checker: ground, dots: ground, ..self.clone() }
    }
}
