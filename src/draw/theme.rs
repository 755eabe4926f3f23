//! Themes: a few colours each, from which all the shades are mixed.

use std::borrow::Cow;

use super::Colour;

#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    pub name: Cow<'static, str>,
    /// Around the board.
    pub page: Colour,
    pub board: Colour,
    /// Every other cell. The board's own colour means none.
    pub checker: Colour,
    /// A dot in each cell. The board's own colour means none.
    pub dots: Colour,
    pub wall: Colour,
    pub text: Colour,
    pub gem: Colour,
    pub player: Colour,
    /// Never empty.
    pub snakes: Cow<'static, [Colour]>,
}

const fn hex(rgb: u32) -> Colour {
    Colour::hex(rgb)
}

macro_rules! theme {
    ($name:literal, [$($snake:literal),+], $($field:ident: $rgb:literal),+) => {
        Theme { name: Cow::Borrowed($name), snakes: Cow::Borrowed(&[$(hex($snake)),+]), $($field: hex($rgb)),+ }
    };
}

#[rustfmt::skip]
const BUILT_IN: &[Theme] = &[
    theme!("night", [0x9be04a, 0xf472b6, 0x38bdf8, 0xfb923c, 0xb78cfc, 0x4fe0c8, 0xf8676b, 0x7c8cf8, 0x34c77b, 0xe879f9],
        page: 0x090b10, board: 0x11151d, checker: 0x11151d, dots: 0x252d3b, wall: 0x354158,
        text: 0xe8ecf3, gem: 0xffcf4d, player: 0xffffff),
    theme!("paper", [0x17171c, 0x3b2a2c, 0x222f42, 0x3a3a40, 0x22372c, 0x352840],
        page: 0xece8e0, board: 0xffffff, checker: 0xffffff, dots: 0xe0dcd3, wall: 0xc9c2b4,
        text: 0x1c1c21, gem: 0xe83352, player: 0x1f6feb),
    theme!("candy", [0xff66b2, 0xff9ccd, 0xe8459a, 0xff7f9f, 0xf07ad8],
        page: 0x1f1f1f, board: 0x3a3a3a, checker: 0x2c2c2c, dots: 0x3a3a3a, wall: 0x7a6a86,
        text: 0xfff0f7, gem: 0x6ff0d8, player: 0xfff3a8),
    theme!("terminal", [0x00ff00, 0x00c020, 0x86ff4a, 0x19e07a, 0x5cc800],
        page: 0x000000, board: 0x000000, checker: 0x000000, dots: 0x0b330b, wall: 0x145214,
        text: 0x7dff7d, gem: 0xff2a2a, player: 0xffffff),
    // Okabe and Ito's palette for colour-blind viewers, with its yellow kept for the gems.
    theme!("colorblind", [0x56b4e9, 0xe69f00, 0x009e73, 0xcc79a7, 0x0072b2, 0xd55e00],
        page: 0x0c0c0e, board: 0x16161a, checker: 0x16161a, dots: 0x2e2e35, wall: 0x4b4b55,
        text: 0xf2f2f2, gem: 0xf0e442, player: 0xffffff),
];

impl Theme {
    /// The default comes first.
    pub fn built_in() -> Vec<Self> {
        BUILT_IN.to_vec()
    }

    pub fn names(themes: &[Self]) -> Vec<String> {
        themes.iter().map(|theme| theme.name.to_string()).collect()
    }

    pub fn snake(&self, id: u32) -> Colour {
        self.snakes[id as usize % self.snakes.len()]
    }

    pub fn colour_of(&self, id: u32, is_player: bool) -> Colour {
        if is_player { self.player } else { self.snake(id) }
    }

    pub fn quiet_text(&self) -> Colour {
        self.text.mix(self.page, 0.42)
    }

    /// The same without anything that would burn in: no frame, dots or squares, and the default on pure black.
    pub fn bare(&self) -> Self {
        let ground = if *self == BUILT_IN[0] { Colour::BLACK } else { self.board };
        Self { page: ground, board: ground, checker: ground, dots: ground, ..self.clone() }
    }
}
